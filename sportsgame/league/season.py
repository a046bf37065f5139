"""A season's options, and what it counts of each match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sportsgame.engine import Score, Side

MOST_CLUBS = 64
LONGEST_BAN = 50


class Season(Struct, frozen=True, kw_only=True):
    """How a league is run."""

    format: Annotated[
        Literal["table", "knockout"], Meta(description="Everyone plays everyone, or losers go out")
    ] = "table"
    legs: Annotated[int, Meta(ge=1, le=4, description="How often each pair meets in a table")] = 1
    playoffs: Annotated[
        Annotated[int, Meta(ge=2, le=16)] | None,
        Meta(description="How many from the top of the table go on to a knockout"),
    ] = None
    win: Annotated[int, Meta(ge=0, le=10, description="Points for a win")] = 3
    draw: Annotated[int, Meta(ge=0, le=10, description="Points for a draw")] = 1
    no_show: Annotated[int, Meta(ge=0, le=10, description="Points lost for not turning up")] = 1
    bots: Annotated[bool, Meta(description="Bots may fill a club's empty seats")] = True
    auto: Annotated[bool, Meta(description="Players may use +match/auto")] = False
    days: Annotated[int, Meta(ge=1, le=90, description="Days from one round to the next")] = 7
    arrange: Annotated[bool, Meta(description="Captains may agree their own dates")] = True
    leeway: Annotated[
        Annotated[int, Meta(ge=1, le=90)] | None,
        Meta(description="How many days an agreed date may be from the one that staff gave"),
    ] = None
    notice: Annotated[
        Annotated[int, Meta(ge=1, le=336)] | None,
        Meta(description="How many hours ahead a date must be proposed"),
    ] = None
    both_captains: Annotated[
        bool, Meta(description="It takes both captains to open a fixture early")
    ] = False
    sendoff_ban: Annotated[
        Annotated[int, Meta(ge=1, le=LONGEST_BAN)] | None,
        Meta(description="How many fixtures a player misses after a sending-off"),
    ] = None
    withdrawn: Annotated[
        Literal["stand", "void"],
        Meta(description="Whether a withdrawn club's results stay in the table"),
    ] = "stand"


class Verdict(Struct, frozen=True):
    """A fixture's result.

    Attributes:
        winner: None for a draw, or if both sides were absent.
        absent: The sides that did not turn up.
        forfeit: It was not won on the pitch, so it changes no rating.
        withdrawn: The sides that had left the league, which makes it a walkover.
    """

    winner: Side | None
    score: Score = (0, 0)
    absent: tuple[Side, ...] = ()
    forfeit: bool = False
    withdrawn: tuple[Side, ...] = ()

    @property
    def called_off(self) -> bool:
        """Nobody played, since a side was absent or had withdrawn."""
        return bool(self.absent or self.withdrawn)

    @property
    def drawn(self) -> bool:
        """It was played, and nobody won."""
        return self.winner is None and not self.called_off


class Game(Struct, frozen=True, gc=False):
    """A fixture that has its result. Clubs are known by their ids."""

    home: int
    away: int
    verdict: Verdict


class Penalties(Struct, frozen=True):
    """What a table has besides results: the points `docked` by club, and the clubs `withdrawn`."""

    docked: dict[int, int] = {}
    withdrawn: frozenset[int] = frozenset()
