"""What a failed write becomes: a refusal, like any other input that did not happen."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db import connection
from evennia.utils import logger

from sportsgame.engine import Refused

#: After a failed write that nobody typed, the wait before trying again.
RETRY = 5.0


class Unsaved(Refused):
    """The database would not take a write, so the input did not happen."""

    def __init__(self) -> None:
        super().__init__("That could not be saved, so it did not happen.", "Try again shortly.")


@contextmanager
def saving() -> Iterator[None]:
    """Turn a failed write into a refusal, and log it."""
    try:
        yield
    except DatabaseError:
        logger.log_trace("sportsgame: a write failed.")
        if not connection.in_atomic_block and not connection.is_usable():
            connection.close()  # the next query reconnects
        raise Unsaved from None
