"""Django signals, for a game's own rewards and announcements. `docs/api.md` describes each."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.dispatch import Signal
from evennia.utils import logger

#: Sent with `script`.
match_started = Signal()
#: Sent with `script`, `side` and `points`.
match_scored = Signal()
#: Sent with `script` and `result`, in the transaction that settles the match.
match_finished = Signal()
#: Sent with `match_id` and `result`.
result_corrected = Signal()
#: Sent with `league` and `club`, both names.
season_won = Signal()


def safely(hook: Callable[..., object], *args: Any, **kwargs: Any) -> None:
    """Call a hook. If it raises, that is logged, and the match goes on.

    Within a transaction it gets a savepoint, so that a write of its own that fails spoils no other.
    After any other error its writes are kept, since Evennia's caches keep them too.
    """
    failed = f"sportsgame: {getattr(hook, '__qualname__', hook)} failed."
    try:
        with transaction.atomic() if connection.in_atomic_block else nullcontext():
            try:
                hook(*args, **kwargs)
            except DatabaseError:
                raise
            except Exception:
                logger.log_trace(failed)
    except DatabaseError:
        logger.log_trace(failed)


def emit(signal: Signal, sender: object, **arguments: Any) -> None:
    """Send a signal, calling each receiver `safely`. Django's `send_robust` has no savepoints."""
    for receiver in signal._live_receivers(sender)[0]:
        safely(receiver, signal=signal, sender=sender, **arguments)
