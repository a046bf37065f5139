"""The runner: it takes a match's inputs, saves each before anyone is told, and keeps its timer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from evennia.utils import logger

from sportsgame.engine import Illegal, Move, Refused, Score, SeatId, Typed
from sportsgame.engine.match import schedule
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.match.typed import play_typed
from sportsgame.engine.model.inputs import Act, Fault, Input, Lapse
from sportsgame.store import matches

from ..clock import Clock
from .saving import RETRY, Unsaved, saving

#: However long the server was down, a match that stood still gets this long after it.
RESTART_GRACE = 3600.0


class Listener:
    """Whoever passes a runner's news on."""

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        """The match's latest entry has been committed."""

    def finish(self) -> None:
        """Another input is coming, so all that follows from the last must be done now."""

    def faulted(self) -> None:
        """The sport's code has failed, and the match is about to pause."""


class Runner:
    """Runs a match that has kicked off. It knows nothing of rooms, people or scripts.

    Args:
        bots: What bots choose with.
    """

    def __init__(
        self, match_id: int, match: AnyMatch, listener: Listener, clock: Clock, bots: Random
    ) -> None:
        self.match_id, self.match = match_id, match
        self.listener, self._clock, self._bots = listener, clock, bots
        self._timer: Any = None
        self._counting_from = clock.monotonic()
        self._stood_before_start = clock.now() - match.last.at

    @property
    def elapsed(self) -> float:
        """Seconds since the latest entry, not counting downtime."""
        return max(0.0, self._clock.monotonic() - self._counting_from)

    # Inputs

    def submit(self, given: Input) -> None:
        """Play an input, save it, and pass it on.

        Raises:
            Refused: It is not allowed, or could not be saved. Nothing has changed.
        """
        self.catch_up()
        self._take(lambda: self._play(given))

    def submit_typed(self, seats: Sequence[SeatId], typed: Typed) -> None:
        """Submit the move that a person has typed, for whichever of their seats can make it."""

        def attempt(seat: SeatId, move: Move) -> None:
            self._play(Act(seat, move))

        self.catch_up()
        self._take(lambda: play_typed(self.match, seats, typed, attempt))

    def _play(self, given: Input, at_least: float = 0.0) -> None:
        self.match.submit(given, max(self.elapsed, at_least), self._clock.now())

    def _take(self, play: Callable[[], None]) -> None:
        """The one path for every input. `play` gives the match exactly one."""
        match, before = self.match, self.match.last
        with self.guarded():
            play()
        try:
            with saving():
                matches.append(self.match_id, match, scored=match.last.score != before.score)
        except Unsaved:
            match.restore(before)
            raise
        self._stood_before_start = 0.0
        self.start()
        self.listener.saved(match, before.score)

    # Faults

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Run a sport's code. If it fails, this match alone pauses, and staff are told."""
        try:
            yield
        except Refused:
            raise
        except Exception:
            self.pause_for_fault()
            raise Illegal("A fault in the rules stopped that.", "Staff have been told.") from None

    def pause_for_fault(self) -> None:
        """Log a fault in the sport's code, and pause until a referee comes."""
        match = self.match
        logger.log_trace(f"sportsgame: match {self.match_id} ({match.setup.sport}) met a fault.")
        if match.result or match.status.paused == "fault":
            return
        self.stop()
        self.listener.faulted()

        def pause() -> None:
            try:
                match.submit(Fault(), at=self._clock.now())
            except Exception:
                logger.log_trace()
                raise Illegal("Even pausing failed.") from None

        with suppress(Refused):  # with no timer, it waits for a referee all the same
            self._take(pause)

    # The timer

    def start(self, delay: float = 0.0) -> None:
        """Set the timer, counting from now or from `delay` seconds hence."""
        self._counting_from = self._clock.monotonic() + delay
        self._set_timer()

    def stop(self) -> None:
        """Cancel the timer."""
        if self._timer and self._timer.active():
            self._timer.cancel()
        self._timer = None

    def catch_up(self) -> None:
        """Do whatever is due, so that a time-out comes before a move that arrives just after it."""
        self.listener.finish()
        timer = self._timer
        if timer and (timer.called or timer.getTime() <= self._clock.now()):
            self._ring()

    def _set_timer(self, at_least: float = 0.0) -> None:
        self.stop()
        if coming := schedule.due(self.match):
            delay = coming.delay
            if isinstance(coming.what, Lapse):
                delay = max(RESTART_GRACE, delay - self._stood_before_start)
            wait = self._counting_from + delay - self._clock.monotonic()
            self._timer = self._clock.later(max(at_least, wait), self.catch_up)

    def _ring(self) -> None:
        self.stop()
        if (coming := schedule.due(self.match)) is None:
            return

        def play() -> None:
            self._play(schedule.resolve(self.match, coming.what, self._bots), coming.delay)

        try:
            self._take(play)
        except Unsaved:
            self._counting_from += RETRY  # the wait for the database is charged to nobody
            self._set_timer(at_least=RETRY)
        except Refused:  # the sport refused its own bot's move, or has failed already
            self.pause_for_fault()
