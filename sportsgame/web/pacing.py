"""Keeping pages from holding up the game.

Views run in the Server's threads, and Python runs one thread at a time. So however many ask, our
pages take turns, and between them they rest for as long as they work.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

#: Seconds of work between rests.
SLICE = 0.004
#: A request that has worked for this many seconds is long, and only so many may be at once.
LONG, MOST_LONG = 0.5, 2

_working = threading.Lock()
_long_requests = threading.Semaphore(MOST_LONG)
_rest_until = 0.0


class Busy(Exception):
    """Too many long requests are being answered already."""


class Turn:
    """One request's share of the time."""

    def __init__(self) -> None:
        self.began, self.is_long = 0.0, False
        self._cpu_before = time.thread_time()

    def take(self) -> None:
        """Wait for the turn, and for the rest after the last one."""
        _working.acquire()
        time.sleep(max(0.0, _rest_until - time.monotonic()))
        self.began = time.monotonic()

    def give_up(self) -> float:
        """End the turn. Returns how long it took."""
        global _rest_until
        worked = time.monotonic() - self.began
        _rest_until = time.monotonic() + min(worked, LONG)
        _working.release()
        return worked

    def breathe(self) -> None:
        """Let the game and other requests go first, if this one has worked for a slice."""
        if time.monotonic() - self.began < SLICE:
            return
        if not self.is_long and time.thread_time() - self._cpu_before > LONG:
            self.is_long = _long_requests.acquire(blocking=False)
            if not self.is_long:
                raise Busy
        time.sleep(min(self.give_up(), LONG))
        self.take()


@contextmanager
def turn() -> Iterator[Turn]:
    """Work on a page."""
    own = Turn()
    own.take()
    try:
        yield own
    finally:
        own.give_up()
        if own.is_long:
            _long_requests.release()
