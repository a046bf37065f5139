"""The commentator's voice: names in their colours, and wording that varies."""

from collections.abc import Iterable
from zlib import crc32

from .log import Setup
from .seats import SeatId, Side
from .status import Status
from .text import Line, Span, Words, fill, series


class Voice:
    """Puts one moment of a match into words.

    Attributes:
        spoken: It is for a screen reader: no drawings, and no meaning in colour or punctuation.
        width: The columns that a drawing may use.
    """

    def __init__(
        self, setup: Setup, status: Status, n: int = 0, spoken: bool = False, width: int = 78
    ) -> None:
        self.setup = setup
        self.status = status
        self.spoken = spoken
        self.width = width
        self._n = n

    def say(self, *templates: str, **values: Words) -> Line:
        """Fill in one of the templates. The same moment of a match always picks the same one."""
        turn = crc32(f"{self.setup.commitment[:8]}{self._n}{templates[0]}".encode())
        return fill(templates[(turn >> 8) % len(templates)], **values)

    def who(self, seat: SeatId) -> Span:
        """A player's name, in their team's colour."""
        player = self.status.seats[seat]
        return Span(player.name, self.colour(player.side))

    def team(self, side: Side) -> Span:
        """A team's name, in its colour."""
        return Span(self.setup.teams[side].name, self.colour(side))

    def colour(self, side: Side) -> str:
        """A team's colour, as a span's style."""
        return self.setup.teams[side].colour

    def side(self, seat: SeatId) -> Side:
        """The side that a seat is on."""
        return self.status.seats[seat].side

    def group(self, seats: Iterable[SeatId]) -> Line:
        """Several players' names; a whole team of more than one goes by the team's."""
        named: dict[Span, None] = {}
        chosen = list(seats)
        for seat in chosen:
            side = self.side(seat)
            team = [each.id for each in self.status.seats.values() if each.side == side]
            whole = len(team) > 1 and all(each in chosen for each in team)
            named[self.team(side) if whole else self.who(seat)] = None
        return series(named)
