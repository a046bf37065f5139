"""How a match stands. The flow of play, requests and rulings all work on this."""

from collections.abc import Callable
from typing import Any, Generic

import msgspec
from msgspec import Raw, structs

from ..model.dice import Dice, FairDice
from ..model.events import Event
from ..model.inputs import Input
from ..model.log import Entry, Setup, encode
from ..model.moves import Result, Wait
from ..model.options import OptionsT
from ..model.seats import Score, SeatId
from ..model.status import Clock, Status
from ..sport.play import Play, StateT
from ..sport.sport import Sport
from ..sport.voice import Voice

History = Callable[[int], Entry[Event]]


#: Who is awaited once play is over.
NOBODY = Wait((), "")


class Position(Generic[StateT, OptionsT]):
    """A match at one moment: its sport, its play, and who is awaited. `Match` moves it on.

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
            setup, self.options, status, dice or FairDice(setup.seed, setup.words), sport
        )
        self.free_verbs = {verb.name for verb in sport.verbs if verb.kind == "free"}
        self.wait = NOBODY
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
        return Voice(self.setup, self.status, self.n, spoken, width, self.sport.phrases)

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

    def is_automatic(self, seat: SeatId) -> bool:
        """Nobody need type an awaited seat's move: a bot or a standing order makes it."""
        if self.play.status.seats[seat].bot:
            return True
        return self.sport.standing_move(self.play, seat) is not None

    def ask_sport(self) -> Wait:
        """Who the sport awaits now: nobody, once play is over."""
        over = self.play.status.result or self.sport.outcome(self.play)
        return NOBODY if over else self.sport.wait(self.play)


AnyPosition = Position[Any, Any]
