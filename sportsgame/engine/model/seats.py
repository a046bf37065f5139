"""Who plays: sides, teams, seats and sheets."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from ..text.refusals import Illegal

Side: TypeAlias = Literal["home", "away"]
HOME: Final = "home"
AWAY: Final = "away"
SIDES: tuple[Side, Side] = (HOME, AWAY)
OTHER: Mapping[Side, Side] = {HOME: AWAY, AWAY: HOME}

#: "h1", "h2", ... and "a1", "a2", ...: the names by which rules know their players.
SeatId: TypeAlias = str
#: Stands for a seat among a match's sheets, to hold the referee's.
WHISTLE: Final = "referee"
#: Home's score, then away's.
Score: TypeAlias = tuple[int, int]


class Team(Struct, frozen=True):
    """A side's name, and its colour from `COLOURS`."""

    name: str
    colour: str


class Person(Struct, frozen=True):
    """Someone in the game: their character's id and name."""

    id: int
    name: str


class Seat(Struct, omit_defaults=True):
    """A place in a team, and who fills it now.

    Attributes:
        person: The id of the person whose seat it is, or None for a bot's own.
        bot: The bot that is playing it, or None while its person is.
        gone: Its person has left or was sent off, and cannot take it back.
    """

    id: SeatId
    side: Side
    name: str
    person: int | None = None
    bot: str | None = None
    gone: bool = False


class Sheet(Struct, frozen=True, omit_defaults=True):
    """What a player brings: numbers by lower-case name, and any other JSON the sport needs."""

    stats: dict[str, int] = {}
    extras: dict[str, Any] = {}


class Stat(Struct, frozen=True):
    """A number on a sheet, and its range."""

    default: int
    least: int
    most: int


class SheetRules:
    """A sport's stats. Subclass it to limit what players may give themselves.

    Attributes:
        advice: A sentence on those limits, shown under the sheet.
    """

    advice = ""

    def __init__(self, stats: Mapping[str, Stat]) -> None:
        self.stats = stats

    def default(self) -> Sheet:
        """A playable sheet, for bots and for anyone who has set nothing."""
        return Sheet({name: stat.default for name, stat in self.stats.items()})

    def check_range(self, name: str, value: int) -> None:
        """Refuse a value that the dice cannot play, whoever set it."""
        stat = self.stats[name]
        if not stat.least <= value <= stat.most:
            raise Illegal(f"{name} must be {stat.least} to {stat.most}, not {value}.")

    def check_own(self, stats: Mapping[str, int]) -> None:
        """Refuse a whole set of stats that players may not give themselves."""


class TeamSize(Struct, frozen=True):
    """Seats a side: bots fill up to `least` at kick-off, and to `usual` in practice."""

    least: int
    usual: int
    most: int
