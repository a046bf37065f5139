"""What a failed write becomes: a refusal, like any other input that did not happen."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db import OperationalError, connection
from evennia.utils import logger

from sportsgame.engine import Refused
from sportsgame.steps import Steps

from .. import clock, rollback

#: After a failed write that nobody typed, the wait before trying again.
RETRY = 5.0
#: How long a write waits for another program to let go of SQLite. The whole game waits with it.
PATIENCE = 0.25
#: The level of `synchronous` at which a commit outlasts a power cut, in any journal mode.
_EXTRA = 3

_failed_at = -math.inf


class Unsaved(Refused):
    """The database would not take a write, so the input did not happen."""

    def __init__(self) -> None:
        super().__init__("That could not be saved, so it did not happen.", "Try again shortly.")


def forget_failures() -> None:
    """Reset the retry state, as at start-up."""
    global _failed_at
    _failed_at = -math.inf


@contextmanager
def _promptly_and_durably(patience: float) -> Iterator[None]:
    """Set SQLite up for our own writes. Evennia 5 has it sync none, and wait 5 s for a lock."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    sqlite, wanted = connection.connection, {"busy_timeout": round(patience * 1000)}
    if not sqlite.in_transaction:  # SQLite cannot change it within one
        wanted["synchronous"] = _EXTRA
    usual = {name: sqlite.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted}
    for name, value in wanted.items():
        sqlite.execute(f"PRAGMA {name} = {value}")
    try:
        yield
    finally:
        for name, value in usual.items() if connection.connection is sqlite else ():
            sqlite.execute(f"PRAGMA {name} = {value}")


@contextmanager
def saving() -> Iterator[None]:
    """Turn a failed write into a refusal. Of a run of them, only the first waits or is logged."""
    global _failed_at
    failing = clock.current.monotonic() - _failed_at < 2 * RETRY
    try:
        with _promptly_and_durably(0 if failing else PATIENCE):
            yield
    except DatabaseError as error:
        passing = isinstance(rollback.first_failure(error), OperationalError)
        if not (failing and passing):
            logger.log_trace("sportsgame: a write failed.")
        if passing:
            _failed_at = clock.current.monotonic()
        if not connection.in_atomic_block and not connection.is_usable():
            connection.close()  # the next query reconnects
        raise Unsaved from None


def saving_each(work: Steps[object]) -> Steps[None]:
    """Take each step of some work under `saving`."""
    while True:
        with saving():
            pause = next(work, "done")
        if pause == "done":
            return
        yield pause
