"""The runner: it takes a match's inputs, saves each before anyone is told, and keeps its timer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from random import Random

from django.db import transaction
from evennia.utils import logger
from msgspec import structs

from sportsgame.engine import Illegal, Move, Refused, Score, SeatId, Typed
from sportsgame.engine.match import flow, schedule, votes
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.match.typed import play_typed
from sportsgame.engine.model.inputs import Act, CallStaff, Fault, Input, Lapse, Request, Tick
from sportsgame.store import matches

from ..clock import Clock, Timer
from .log_limit import LogLimit
from .saving import RETRY, Unsaved, saving

#: However long the server was down, a match that stood still gets this long after it.
RESTART_GRACE = 3600.0
#: Once the database is back, the clocks wait this long for someone whose input it refused.
SECOND_CHANCE = 10.0
#: The least time between bots' moves, in a match that nobody has been at for a while.
UNATTENDED_PACE = 2.0


class Listener:
    """Whoever passes a runner's news on.

    Attributes:
        fixture: The match is a league's, and so waits for staff where another would lapse.
    """

    fixture = False

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        """The match's latest entry has been committed."""

    def finish(self) -> None:
        """Another input is coming, so all that follows from the last must be done now."""

    def sign_off(self) -> None:
        """The Server is stopping, so nothing can be kept back any longer."""

    def deserted(self) -> bool:
        """No person has been there to tell for a while."""
        return False

    def referee_is_away(self) -> bool:
        """Whoever holds the whistle is logged out."""
        return False

    def is_alone(self, asker: Request) -> bool:
        """All the rivals of whoever makes a request are logged out."""
        return False

    def call_staff(self, call: CallStaff) -> None:
        """Store news for staff. It commits with the call's entry, so no crash can lose it."""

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
        self._limit = LogLimit(match, listener.fixture)
        self._timer: Timer | None = None
        self._played = 0.0  # since the latest entry, before a restart or a failed write
        self._stalled = self._owed = False
        self._counting_from = clock.monotonic()
        self._stood_already = clock.now() - match.last.at  # towards the day that it may stand

    @property
    def elapsed(self) -> float:
        """Seconds since the latest entry, not counting downtime or a wait for the database."""
        if self._stalled:
            return self._played
        return self._played + max(0.0, self._clock.monotonic() - self._counting_from)

    # Inputs

    def submit(self, given: Input) -> None:
        """Play an input, save it, and pass it on.

        Raises:
            Refused: It is not allowed, or could not be saved. Nothing has changed.
        """
        self.catch_up()
        self._take(lambda: self._play(self._with_notice(given)), typed=True)

    def _with_notice(self, given: Input) -> Input:
        """No rival, and no referee who has logged out, can keep a match waiting for good."""
        if not (isinstance(given, Request) and given.what == "resume" and not given.off):
            return given
        status = self.match.status
        deserted = status.held and not status.paused and self.listener.referee_is_away()
        stood = self._clock.now() - self.match.last.at
        if status.paused == "agreed" and stood >= votes.NOTICE and self.listener.is_alone(given):
            return structs.replace(given, notice=0.0)  # nobody is there to give it to
        if deserted or status.paused in ("agreed", "referee"):
            return structs.replace(given, notice=votes.NOTICE)
        return given

    def submit_typed(self, seats: Sequence[SeatId], typed: Typed) -> None:
        """Submit the move that a person has typed, for whichever of their seats can make it."""

        def attempt(seat: SeatId, move: Move) -> None:
            self._play(Act(seat, move, capped=flow.needs_cap(self.match, move)))

        self.catch_up()
        self._take(lambda: play_typed(self.match, seats, typed, attempt), typed=True)

    def _play(self, given: Input, at_least: float = 0.0) -> None:
        self._limit.play(given, max(self.elapsed, at_least), self._clock.now())

    def _take(self, play: Callable[[], None], typed: bool = False, grace: float = 0.0) -> None:
        """The one path for every input. `play` gives the match exactly one."""
        match, before, elapsed = self.match, self.match.last, self.elapsed
        with self.guarded():
            play()
        call = match.last.input if isinstance(match.last.input, CallStaff) else None
        try:
            with saving(), transaction.atomic() if call else nullcontext():
                matches.append(self.match_id, match, scored=match.last.score != before.score)
                if call:
                    self.listener.call_staff(call)
        except Unsaved:
            match.restore(before)
            self._stall(elapsed, typed)
            raise
        # Talk in a paused fixture does not put off the call to staff.
        waits = self.listener.fixture and match.status.paused and before.read_status().paused
        self._stood_already = self._stood_already + elapsed if waits and not call else 0.0
        self._stalled, self._owed = False, False
        self.start(grace, played=0.0)
        self.listener.saved(match, before.score)

    # Faults

    def _stall(self, elapsed: float, typed: bool) -> None:
        """Stop the clocks until a write gets through."""
        self._played, self._stalled, self._owed = elapsed, True, self._owed or typed
        self._set_timer()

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
        if match.result or match.status.paused in ("fault", "limit"):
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

    def start(self, delay: float = 0.0, played: float | None = None) -> None:
        """Set the timer, counting from now or from `delay` seconds hence.

        Args:
            played: How long the match has run since its latest entry, if that has changed.
        """
        self._played = self._played if played is None else played
        self._counting_from = self._clock.monotonic() + delay
        self._set_timer()

    def stop(self) -> None:
        """Cancel the timer."""
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def catch_up(self) -> None:
        """Do whatever is due, so that a time-out comes before a move that arrives just after it."""
        self.listener.finish()
        timer = self._timer
        if timer and (not timer.active() or timer.due <= self._clock.monotonic()):
            self._ring()

    def _due(self) -> schedule.Due | None:
        if last := self._limit.due():
            return schedule.Due(0.0, last)
        return schedule.due(self.match, self.listener.fixture)

    def _set_timer(self) -> None:
        self.stop()
        if (coming := self._due()) is None:
            return
        delay = coming.delay
        if isinstance(coming.what, Lapse | CallStaff):
            delay = max(min(delay, RESTART_GRACE), delay - self._stood_already)
        elif isinstance(coming.what, str) and self.listener.deserted():
            delay = max(UNATTENDED_PACE, delay)
        wait = self._counting_from + max(0.0, delay - self._played) - self._clock.monotonic()
        self._timer = self._clock.later(RETRY if self._stalled else max(0.0, wait), self.catch_up)

    def _ring(self) -> None:
        self.stop()
        if (coming := self._due()) is None:
            return
        if self._stalled and (self._owed or coming.delay > self._played + 1):
            coming = schedule.Due(0.0, Tick())  # which shows everyone that play can go on

        def play() -> None:
            self._play(schedule.resolve(self.match, coming.what, self._bots), coming.delay)

        try:
            self._take(play, grace=SECOND_CHANCE if self._owed else 0.0)
        except Unsaved:
            pass  # the timer is set to try again
        except Refused:  # the sport refused its own bot's move, or has failed already
            self.pause_for_fault()
