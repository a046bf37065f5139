"""Django signals, for a game's own rewards and announcements. `docs/api.md` describes each."""

import weakref
from collections.abc import Callable
from contextlib import nullcontext
from inspect import iscoroutinefunction, ismethod
from typing import Any

from asgiref.sync import async_to_sync
from django.db import DatabaseError, OperationalError, connection
from django.dispatch import Signal
from evennia.utils import logger

from . import rollback


def safely(hook: Callable[..., object], *args: Any, **kwargs: Any) -> None:
    """Call a hook. If it raises, that is logged, and the match goes on.

    Within a transaction it gets a savepoint, so that a write of its own that fails spoils no other.
    But if the database itself has failed, so does that transaction, which can then be tried again.
    After any other error its writes are kept.
    """
    failed = f"sportsgame: {getattr(hook, '__qualname__', hook)} failed."
    try:
        with rollback.atomic() if connection.in_atomic_block else nullcontext():
            try:
                hook(*args, **kwargs)
            except DatabaseError:
                raise
            except Exception:
                logger.log_trace(failed)
    except DatabaseError as error:
        if rollback.is_open() and _may_pass(rollback.first_failure(error)):
            raise
        logger.log_trace(failed)


def _may_pass(error: BaseException) -> bool:
    """A lock or a full disk may. SQLite raises the same class for a mistake in a query."""
    mistake = getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_ERROR"
    return isinstance(error, OperationalError) and not mistake


def _reference(receiver: Any) -> Any:
    return weakref.WeakMethod(receiver) if ismethod(receiver) else weakref.ref(receiver)


class SafeSignal(Signal):
    """Calls each receiver `safely`. Django's `send_robust` would give none of them a savepoint."""

    def connect(
        self, receiver: Any, sender: Any = None, weak: bool = True, dispatch_uid: Any = None
    ) -> None:
        find = _reference(receiver) if weak else lambda: receiver

        def call(**arguments: Any) -> None:
            if found := find():
                safely(async_to_sync(found) if iscoroutinefunction(found) else found, **arguments)

        super().connect(call, sender, False, dispatch_uid or _reference(receiver))

    def disconnect(self, receiver: Any = None, sender: Any = None, dispatch_uid: Any = None) -> Any:
        return super().disconnect(None, sender, dispatch_uid or _reference(receiver))


#: Sent with `script`.
match_started = SafeSignal()
#: Sent with `script`, `side` and `points`.
match_scored = SafeSignal()
#: Sent with `script` and `result`, in the transaction that settles the match.
match_finished = SafeSignal()
#: Sent with `match_id` and `result`.
result_corrected = SafeSignal()
#: Sent with `league` and `club`, both names.
season_won = SafeSignal()
#: Sent with `kind`, `text`, `match_id` and `league`, for all that the game's channel would carry.
news_posted = SafeSignal()
