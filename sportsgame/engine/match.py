"""A match: the one path by which any input becomes a new state and an entry in the log."""

from collections.abc import Callable
from typing import Any, Generic

import msgspec
from msgspec import Raw, structs

from . import flow, officiating, requests
from .dice import Dice, FairDice
from .errors import Illegal
from .events import Event, Halted, MatchStarted
from .inputs import (
    Act,
    Fault,
    Forfeit,
    Input,
    Lapse,
    Pose,
    Request,
    Ruling,
    SetScore,
    Start,
    Tick,
    TimeOut,
)
from .log import Entry, Setup, encode
from .moves import Result, Wait
from .options import OptionsT
from .play import Play, StateT
from .seats import Score
from .sport import Sport
from .status import Clock, Status
from .voice import Voice

History = Callable[[int], Entry[Event]]


class Match(Generic[StateT, OptionsT]):
    """A match in progress. It does no I/O and reads no clock: time comes in with each input.

    Args:
        dice: By default, the checkable dice that the setup's seed gives.
        history: Fetches an earlier entry by its number, for undo.

    Attributes:
        last: The latest entry, and `n` its number; -1 before `Start`.
        wait: Who is awaited.
    """

    last: Entry[Event]

    def __init__(
        self,
        sport: Sport[StateT, OptionsT],
        setup: Setup,
        dice: Dice | None = None,
        history: History | None = None,
    ) -> None:
        self.sport = sport
        self.setup = setup
        self.history = history
        self.options = msgspec.convert(setup.options, sport.options_type)
        status = Status(
            seats={seat.id: structs.replace(seat) for seat in setup.seats},
            clock=Clock(left=self.options.length),
            referee=setup.referee,
            grace=setup.practice,
        )
        self.play: Play[StateT, OptionsT] = Play(
            setup, self.options, status, dice or FairDice(setup.seed, setup.words)
        )
        self.free_verbs = {verb.name for verb in sport.verbs if verb.kind == "free"}
        self.wait = flow.NOBODY
        self.n = -1

    @property
    def state(self) -> StateT:
        """The sport's state."""
        return self.play.state

    @property
    def status(self) -> Status:
        """The engine's state."""
        return self.play.status

    @property
    def result(self) -> Result | None:
        """How the match ended, once it has."""
        return self.play.status.result

    @property
    def score(self) -> Score:
        """Home's score and away's."""
        return self.result.score if self.result else self.sport.score(self.play)

    def voice(self, spoken: bool = False, width: int = 78) -> Voice:
        """A voice for the present moment."""
        return Voice(self.setup, self.status, self.n, spoken, width)

    def submit(self, given: Input, elapsed: float = 0.0, at: float = 0.0) -> Entry[Event]:
        """Take an input, `elapsed` seconds after the last, and return its entry.

        Raises:
            Refused: The input is not allowed. After this or any other error, nothing has changed.
        """
        elapsed = round(elapsed, 3)
        try:
            self.advance(given, elapsed)
            self.last = self.snapshot(given, elapsed, at)
        except BaseException:
            if hasattr(self, "last"):
                self.restore(self.last)
            raise
        return self.last

    def advance(self, given: Input, elapsed: float = 0.0) -> None:
        """`submit`, without an entry or a way back: for simulation."""
        play = self.play
        play.events, play.dice.faces, play.dice.sides = [], [], []
        if play.status.result and not isinstance(given, SetScore | Forfeit):
            raise Illegal("The match is over.", "")
        if (self.n < 0) != isinstance(given, Start):
            raise Illegal("A match starts once, before anything else.", "")
        self.n += 1
        if elapsed:
            flow.spend(self, play.status.clock, elapsed)
        self._dispatch(given)
        flow.settle(self)
        play.status.rolled = play.dice.counter

    def _dispatch(self, given: Input) -> None:
        match given:
            case Act():
                flow.act(self, given)
            case Start():
                self.play.emit(MatchStarted())
                self.play.restart_timer()
                self.sport.start(self.play)
                flow.moved_on(self)
                self.status.undo_to = None
            case TimeOut():
                flow.time_out(self)
            case Request():
                requests.grant(self, given)
            case Pose():
                requests.pose(self, given)
            case Ruling():
                officiating.rule(self, given)
            case Lapse(why=why):
                flow.finish(self, Result(None, self.score, "abandoned"), why)
            case Fault():
                self.status.paused = "fault"
                self.play.emit(Halted("fault"))
            case Tick():
                pass

    def snapshot(self, given: Input, elapsed: float = 0.0, at: float = 0.0) -> Entry[Event]:
        """The entry for an input that has just been taken."""
        return Entry(
            n=self.n,
            at=round(at, 3),
            elapsed=elapsed,
            input=given,
            dice=self.play.dice.faces,
            sides=self.play.dice.sides,
            events=self.play.events,
            score=self.score,
            status=Raw(encode(self.status)),
            state=Raw(encode(self.state)),
        )

    def restore(self, entry: Entry[Event]) -> None:
        """Stand the match as it was after an entry: to resume it, to show it, or to roll back."""
        self.play.status = entry.read_status()
        self.play.state = msgspec.json.decode(entry.state, type=self.sport.state_type)
        self.play.dice.counter = self.status.rolled
        self.play.new_turn = False
        self.last, self.n = entry, entry.n
        self.wait = self.ask_sport()

    def ask_sport(self) -> Wait:
        """Who the sport awaits now: nobody, once play is over."""
        over = self.play.status.result or self.sport.outcome(self.play)
        return flow.NOBODY if over else self.sport.wait(self.play)


AnyMatch = Match[Any, Any]
