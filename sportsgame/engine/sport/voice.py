"""The commentator's voice: names in their colours, and wording that varies."""

from collections.abc import Iterable
from zlib import crc32

from ..model.log import Setup
from ..model.seats import SeatId, Side
from ..model.status import Status
from ..text.lines import Line, Span, Words, fill, plain, series
from ..text.phrases import SHARED, Phrases, as_several, fill_wording, host_wordings, tables

#: The part of a sport's table whose phrases take the place of their namesakes in bare commentary.
BARE = "bare"
#: The part that adds wordings to their namesakes. A match of format 1 keeps the words that it had.
MORE = "more"


class Phrasebook:
    """Puts a sport's phrases into words. By itself, it serves rolls that are made outside a match.

    Args:
        spoken: It is for a screen reader: no drawings, and no meaning in colour or punctuation.
        moment: Decides between a phrase's wordings.
    """

    def __init__(self, sport_key: str, phrases: Phrases, spoken: bool, moment: str = "") -> None:
        self.spoken = spoken
        self._bare, self._more = False, False
        self._sport_key, self._phrases, self._moment = sport_key, phrases, moment

    def phrase(self, key: str, /, **values: Words) -> Line:
        """Fill in a phrase from the sport's table, or the host's wording of it.

        Args:
            key: One of the sport's keys; or of the shared table, starting with "match.".
            values: For its placeholders. They stay text, whoever wrote them.
        """
        return fill_wording(self._pick(self.wordings(key)), values)

    def wordings(self, key: str) -> tuple[str, ...]:
        """All the ways of putting a phrase."""
        if key.startswith(f"{SHARED}."):
            return host_wordings.get(key) or as_several(tables[SHARED][key.partition(".")[2]])
        if self._bare and f"{BARE}.{key}" in self._phrases:
            key = f"{BARE}.{key}"
        if self.reworded(key):
            return host_wordings[f"{self._sport_key}.{key}"]
        more = self._more and f"{MORE}.{key}" in self._phrases
        return as_several(self._phrases[key]) + (self.wordings(f"{MORE}.{key}") if more else ())

    def reworded(self, key: str) -> bool:
        """The host has words of its own for one of the sport's phrases, and so wants them heard."""
        return f"{self._sport_key}.{key}" in host_wordings

    def count(self, key: str, n: int) -> Line:
        """A number and its noun, from the phrases `<key>.one` and `<key>.many`."""
        return self.phrase(f"{key}.{'one' if abs(n) == 1 else 'many'}", n=n)

    def series(self, items: Iterable[Words]) -> Line:
        """List things as in a sentence, with the host's word for "and"."""
        return series(items, plain(self.phrase("match.and")))

    def say(self, *templates: str, **values: Words) -> Line:
        """Fill in one of some templates that are in no table, so that no host can change them."""
        return fill(self._pick(templates), **values)

    def _pick(self, wordings: tuple[str, ...]) -> str:
        """The same moment of a match always picks the same wording."""
        if len(wordings) == 1:
            return wordings[0]
        turn = crc32(f"{self._moment}{wordings[0]}".encode())
        return wordings[(turn >> 8) % len(wordings)]


class Voice(Phrasebook):
    """Puts one moment of a match into words.

    Attributes:
        width: The columns that a drawing may use.
    """

    def __init__(
        self,
        setup: Setup,
        status: Status,
        n: int = 0,
        spoken: bool = False,
        width: int = 78,
        phrases: Phrases | None = None,
    ) -> None:
        phrases = phrases or tables.get(setup.sport, {})
        super().__init__(setup.sport, phrases, spoken, f"{setup.commitment[:8]}{n}")
        self._bare = setup.options.get("commentary") == BARE
        self._more = setup.format > 1
        self.setup = setup
        self.status = status
        self.width = width

    def nth_phrase(self, key: str, nth: int, /, **values: Words) -> Line:
        """`phrase`, taking the wordings in turn. Each match starts at one of its own."""
        wordings = self.wordings(key)
        first = crc32(f"{self.setup.commitment}{key}".encode())
        return fill_wording(wordings[(first + nth) % len(wordings)], values)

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
        return self.series(named)
