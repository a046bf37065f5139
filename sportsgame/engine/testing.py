"""A match for tests to read like a moment of play: loaded dice, typed moves, plain text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from msgspec import structs

from .display.commentary import tell
from .match.lobby import Entrant, Lobby
from .match.match import Match
from .match.schedule import due
from .match.typed import read_move
from .model.dice import LoadedDice
from .model.events import Event
from .model.inputs import Call, Input, Start, TimeOut
from .model.log import Entry, Setup
from .model.moves import Typed
from .model.options import OptionsT
from .model.seats import SIDES, Person, SeatId, Sheet
from .sport.play import StateT
from .sport.sport import Sport
from .text.lines import plain

REFEREE = Person(1000, "Ref")


class Scrimmage(Generic[StateT, OptionsT]):
    """A started match between people, whose dice roll only what they are given.

    Args:
        home: The home players' names, and `away` their opponents'. Bots fill any gaps.
        settings: Options, as `name=value`.
        dice: Faces for whatever kick-off rolls.
        sheets: Sheets by player's name, in place of the default.
        referee: Whether `REFEREE` holds the whistle.
    """

    def __init__(
        self,
        sport: Sport[StateT, OptionsT],
        home: Sequence[str],
        away: Sequence[str],
        *settings: str,
        dice: Iterable[int] = (),
        sheets: Mapping[str, Sheet] | None = None,
        referee: bool = False,
        practice: bool = False,
    ) -> None:
        lobby = Lobby.open(sport, sport.options(*settings))
        lobby.referee, lobby.practice = REFEREE if referee else None, practice
        ids = {name: number for number, name in enumerate(dict.fromkeys([*home, *away]), 1)}
        for side, names in zip(SIDES, (home, away), strict=True):
            for name in names:
                lobby.join(Person(ids[name], name), side)

        def sheet_of(entrant: Entrant, index: int) -> Sheet | None:
            own = sport.sheet_rules.default() if entrant.person else None
            return (sheets or {}).get(entrant.name, own)

        self.setup: Setup = lobby.setup(sheet_of, (sheets or {}).get(REFEREE.name))
        self.dice = LoadedDice()
        self.entries: list[Entry[Event]] = []
        self.match = Match(sport, self.setup, self.dice, self.entries.__getitem__)
        self.submit(Start(), dice)

    @property
    def state(self) -> StateT:
        """The sport's state. A test may arrange it directly, and then call `arranged`."""
        return self.match.state

    def arranged(self) -> None:
        """Take the state as a test has set it, as though the last entry had left it so."""
        last = self.entries[-1]
        self.entries[-1] = structs.replace(self.match.snapshot(last.input), memory=last.memory)
        self.match.restore(self.entries[-1])

    def seat(self, name: str) -> SeatId:
        """A player's seat."""
        return self.match.play.find_seat(name)

    @property
    def awaited(self) -> list[str]:
        """The names of those awaited."""
        return [self.match.play.name(seat) for seat in self.match.wait.seats]

    def submit(self, given: Input, dice: Iterable[int] = (), elapsed: float = 0.0) -> str:
        """Take an input that must roll exactly `dice`, and return what everyone is told."""
        self.dice.waiting = list(dice)
        self.entries.append(self.match.submit(given, elapsed))
        if self.dice.waiting:
            raise AssertionError(f"These loaded dice were not rolled: {self.dice.waiting}")
        lines = tell(self.match.sport, self.entries[-1].events, self.match.voice())
        return "\n".join(map(plain, lines))

    def play(self, name: str, line: str, dice: Iterable[int] = (), elapsed: float = 0.0) -> str:
        """A player types a line."""
        return self.submit(read_move(self.match, [self.seat(name)], line), dice, elapsed)

    def rule(self, line: str, dice: Iterable[int] = ()) -> str:
        """The referee makes one of the sport's own rulings."""
        move = self.match.sport.parse_ruling(self.match.play, Typed.read(line))
        return self.submit(Call(move, by=REFEREE), dice)

    def time_out(self, dice: Iterable[int] = ()) -> str:
        """Nobody types anything until the timer runs out."""
        while (coming := due(self.match)) and not isinstance(coming.what, str):
            if isinstance(coming.what, TimeOut):
                return self.submit(coming.what, dice, coming.delay)
            self.submit(coming.what, (), coming.delay)
        raise AssertionError("No time-out is coming.")
