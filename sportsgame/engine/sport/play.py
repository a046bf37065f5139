"""What a sport's rules are handed: the state, the players, the dice, and a place for events."""

from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from ..model.dice import Dice
from ..model.events import Event
from ..model.log import Setup
from ..model.moves import Move, Typed
from ..model.options import OptionsT
from ..model.seats import SIDES, WHISTLE, SeatId, Sheet, Side
from ..model.status import Status
from ..text.reading import choose
from ..text.refusals import Refused
from .roller import Roll

StateT = TypeVar("StateT")


class Play(Generic[StateT, OptionsT]):
    """One match, as its rules see it. Rules change `state` in place and `emit` what happened.

    Attributes:
        sport: The `Sport` being played, which may be a host's subclass of yours. So that its
            overrides hold, a function outside the class asks it, or the methods here that do.
    """

    state: StateT

    def __init__(
        self, setup: Setup, options: OptionsT, status: Status, dice: Dice, sport: Any = None
    ) -> None:
        self.sport = sport
        self.setup = setup
        self.options = options
        self.status = status
        self.dice = dice
        self.events: list[Event] = []
        self.new_turn = False
        #: Each side's seats, in the order in which they joined.
        self.seats: dict[Side, tuple[SeatId, ...]] = {
            side: tuple(seat.id for seat in setup.seats if seat.side == side) for side in SIDES
        }
        #: Each seat's side.
        self.side: dict[SeatId, Side] = {seat.id: seat.side for seat in setup.seats}

    def emit(self, event: Event) -> None:
        """Record that something happened."""
        self.events.append(event)

    def awaited(self) -> tuple[SeatId, ...]:
        """Whom the sport waits for."""
        seats: tuple[SeatId, ...] = self.sport.wait(self).seats
        return seats

    def moves(self, seat: SeatId) -> Sequence[Move]:
        """A seat's legal moves, as the sport lists them."""
        moves: Sequence[Move] = self.sport.moves(self, seat)
        return moves

    def read(self, seat: SeatId, typed: Typed) -> Move | None:
        """The move that the sport's `parse` makes of a line, or None if it refuses."""
        try:
            move: Move = self.sport.parse(self, seat, typed)
        except Refused:
            return None
        return move

    def allows(self, seat: SeatId, move: Move) -> bool:
        """The sport's `check` takes a move, whether or not `moves` lists it."""
        try:
            self.sport.check(self, seat, move)
        except Refused:
            return False
        return True

    def command(self, move: Move) -> str:
        """A move, as the sport has it typed."""
        return str(self.sport.command(self, move))

    def roll(self, check: Hashable) -> Roll:
        """Roll a check with the sport's `roller` and the match's dice."""
        rolled: Roll = self.sport.roller.roll(self.dice, check)
        return rolled

    def name(self, seat: SeatId) -> str:
        """The name of whoever fills a seat."""
        return self.status.seats[seat].name

    def team_name(self, side: Side) -> str:
        """A side's name."""
        return self.setup.teams[side].name

    def sheet(self, seat: SeatId) -> Sheet:
        """The sheet of whoever fills a seat."""
        return self.status.sheets.get(seat) or self.setup.sheets[seat]

    def is_person(self, seat: SeatId) -> bool:
        """A person, and not a bot, is playing this seat now."""
        return self.status.seats[seat].bot is None

    def find_seat(self, word: str, what: str = "player") -> SeatId:
        """The seat whose name was typed."""
        return choose(word, {seat.name: seat.id for seat in self.status.seats.values()}, what)

    def find_side(self, word: str) -> Side:
        """The side whose name, or "home" or "away", was typed."""
        names: dict[str, Side] = {self.team_name(side): side for side in SIDES}
        return choose(word, {**{side: side for side in SIDES}, **names}, "team")

    @property
    def refereed(self) -> bool:
        """A person holds the whistle."""
        return self.status.referee is not None

    @property
    def referee_sheet(self) -> Sheet | None:
        """The sheet of the person who holds the whistle, if they have set one."""
        sheet = self.status.sheets.get(WHISTLE) or self.setup.sheets.get(WHISTLE)
        return sheet if self.refereed and sheet and sheet.stats else None

    @property
    def time_up(self) -> bool:
        """The match clock has run out."""
        return self.status.clock.rung

    def restart_timer(self, seconds: float | None = None) -> None:
        """Begin a new turn, of `turn_time` unless told otherwise.

        The `posed` and `stepped` paces make their wait here, between turns.
        """
        clock = self.status.clock
        clock.turn = clock.turn_length = self.options.turn_time if seconds is None else seconds
        clock.warned = False
        self.new_turn = True

    def invite_call(self, seconds: float) -> None:
        """Hold play, and full time, so that a human referee can call a foul."""
        if self.refereed:
            self.status.clock.call = seconds

    def credit(self, seat: SeatId, feat: str, amount: int = 1) -> None:
        """Count a feat, such as "tries", towards a player's report and career."""
        feats = self.status.tally.setdefault(self.name(seat), {})
        feats[feat] = feats.get(feat, 0) + amount
