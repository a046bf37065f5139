"""The time, and timers. Everything in the MUD asks here, so that a test can bring its own clock."""

import time
from collections.abc import Callable
from typing import Any

from twisted.internet import reactor


class Clock:
    """The real time.

    Args:
        timers: Where timers are set: Twisted's reactor, or anything with its `IReactorTime`.
    """

    def __init__(self, timers: Any = reactor) -> None:
        self.timers = timers

    def now(self) -> float:
        """Unix time, for dates that are stored or shown."""
        return float(self.timers.seconds())

    def monotonic(self) -> float:
        """Seconds that never step back, for measuring how long something took."""
        return time.monotonic()

    def later(self, delay: float, function: Callable[..., object], *args: Any) -> Any:
        """Call a function after some seconds. Returns the timer, which can be cancelled."""
        return self.timers.callLater(delay, function, *args)


current = Clock()
