"""Django signals, for a game's own rewards and announcements. `docs/api.md` describes each."""

from collections.abc import Callable
from typing import Any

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


def safely(hook: Callable[..., object], *args: Any) -> None:
    """Call a hook. If it raises, that is logged, and the match goes on."""
    try:
        hook(*args)
    except Exception:
        logger.log_trace(f"sportsgame: {getattr(hook, '__qualname__', hook)} failed.")


def emit(signal: Signal, sender: object, **arguments: Any) -> None:
    """Send a signal, and log any receiver that raises."""
    for receiver, outcome in signal.send_robust(sender, **arguments):
        if isinstance(outcome, Exception):
            logger.log_err(f"sportsgame: the receiver {receiver!r} failed: {outcome!r}")
