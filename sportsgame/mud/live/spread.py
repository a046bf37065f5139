"""Long work, done a slice at a time so that nobody's command waits for it.

Each piece has an owner, such as a person or a match. One owner's work is done in order, and
owners take turns. Nothing here outlasts the Server, so `startup` looks for what was left undone.
"""

import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from evennia.utils import logger

from sportsgame.steps import REST, Steps

from .. import clock
from .saving import RETRY, Unsaved, saving_each

#: Seconds of work before a pause. A command gets longer at first, so that most finish at once.
SLICE, FIRST_SLICE = 0.01, 0.04

_queues: dict[Hashable, deque[Steps[None]]] = {}
_timer: clock.Timer | None = None
#: When each owner's first work began, in this turn of the reactor.
_began: dict[Hashable, float] = {}


def backlog(owner: Hashable) -> int:
    """How many pieces of work an owner has waiting."""
    return len(_queues.get(owner, ()))


def now(owner: Hashable, work: Steps[None]) -> None:
    """Start some work at once, unless its owner has earlier work.

    Pasted commands all come in one turn of the reactor, and share the one first slice.
    """
    began = time.perf_counter()
    if not _began:
        clock.current.later(0, _began.clear)
    until = _began.setdefault(owner, began) + FIRST_SLICE
    if backlog(owner) or began > until or not _advance(work, until):
        soon(owner, work)
    if (worked := time.perf_counter() - began) > SLICE:
        _pause(worked)


def soon(owner: Hashable, work: Steps[None]) -> None:
    """Start some work after the next pause."""
    _queues.setdefault(owner, deque()).append(work)
    _wake()


def chore(owner: Hashable, work: Callable[..., Steps[None]], *args: Any) -> None:
    """Do some housekeeping soon. It is begun again for as long as the database refuses it."""

    def attempt() -> Steps[None]:
        try:
            yield from saving_each(work(*args))
        except Unsaved:
            clock.current.later(RETRY, chore, owner, work, *args)

    soon(owner, attempt())


def forget() -> None:
    """Drop all work, as the Server's end would."""
    _queues.clear()
    _began.clear()
    if _timer:
        _timer.cancel()


def _advance(work: Steps[None], until: float) -> bool:
    """Take at least one step. Returns whether the work is over."""
    try:
        for pause in work:
            if pause == REST or time.perf_counter() >= until:
                return False
    except Exception:
        logger.log_trace("sportsgame: some work failed.")
    return True


def _wake(worked: float = 0.0) -> None:
    global _timer
    if _queues and not (_timer and _timer.active()):
        _timer = clock.current.later(clock.current.rest_after(worked), _slice)


def _pause(worked: float) -> None:
    """Count the pause from now, so that whoever has been waiting is answered first."""
    if _timer:
        _timer.cancel()
    _wake(worked)


def _slice() -> None:
    began = time.perf_counter()
    until = began + SLICE
    while _queues:
        owner, queue = next(iter(_queues.items()))
        if finished := _advance(queue[0], until):
            queue.popleft()
        del _queues[owner]
        if queue:
            _queues[owner] = queue
        if not finished or time.perf_counter() >= until:
            break
    _pause(time.perf_counter() - began)
