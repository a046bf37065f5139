"""The time, and timers. Everything in the MUD asks here, so that a test can bring its own clock.

Twisted's timers follow the wall clock, which can be stepped either way. Ours do not.
"""

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from twisted.internet import reactor

#: How far the two clocks may drift apart, in seconds, before the wall clock counts as stepped.
_STEP = 0.5
_LONGEST_REST = 0.5


class Timer:
    """A call that is `due` at a reading of the monotonic clock."""

    def __init__(self, clock: "Clock", delay: float, function: Callable[[], object]) -> None:
        self._clock, self._function = clock, function
        self.due = clock.monotonic() + delay
        self._call = clock.timers.callLater(delay, self._ring)
        clock.pending.add(self)

    def active(self) -> bool:
        """It has neither rung nor been cancelled."""
        return self in self._clock.pending

    def cancel(self) -> None:
        """See that it does not ring, if it has not."""
        if self._call.active():
            self._call.cancel()
        self._clock.pending.discard(self)

    def realign(self) -> None:
        """Set Twisted's timer afresh."""
        if self._call.active():
            self._call.cancel()
        wait = max(0.0, self.due - self._clock.monotonic())
        self._call = self._clock.timers.callLater(wait, self._ring)

    def _ring(self) -> None:
        if self.due - self._clock.monotonic() > _STEP:
            self.realign()
        else:
            self._clock.pending.discard(self)
            self._function()


class Clock:
    """The real time.

    Args:
        timers: Where timers are set: Twisted's reactor, or anything with its `IReactorTime`.

    Attributes:
        rest: The pause between slices of long work. It is longer than a command takes, so that
            one which has waited for a slice is answered before the next.
    """

    rest = 0.02

    def __init__(self, timers: Any = reactor) -> None:
        self.timers = timers
        self.pending: set[Timer] = set()

    def now(self) -> float:
        """Unix time, for dates that are stored or shown."""
        return float(self.timers.seconds())

    def monotonic(self) -> float:
        """Seconds that never step, for measuring how long something took."""
        return time.monotonic()

    def rest_after(self, worked: float) -> float:
        """The pause after a slice. One that could not be cut short earns as long a rest."""
        return max(self.rest, min(worked, _LONGEST_REST))

    def later(self, delay: float, function: Callable[..., object], *args: Any) -> Timer:
        """Call a function after some seconds."""
        return Timer(self, delay, partial(function, *args))

    def realign(self) -> None:
        """Set every timer afresh, after the wall clock has stepped."""
        for timer in sorted(self.pending, key=lambda timer: timer.due):
            timer.realign()

    def watch_for_steps(self) -> None:
        """Keep watch from a thread, since a step back would hold up any timer that did so."""
        threading.Thread(target=self._watch, name="sportsgame clock", daemon=True).start()

    def _watch(self) -> None:
        offset = self.now() - self.monotonic()
        while True:
            time.sleep(_STEP)
            if abs((found := self.now() - self.monotonic()) - offset) > _STEP:
                offset = found
                self.timers.callFromThread(self.realign)


current = Clock()
