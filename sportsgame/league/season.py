"""A season's options, and what it counts of each match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sportsgame.engine import OTHER, Malformed, Score, Side, quoted
from sportsgame.engine.model.moves import walkover_score
from sportsgame.engine.text.reading import read_score

MOST_CLUBS = 64
LONGEST_BAN = 50
MOST_DEDUCTED = 100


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
    tiebreak: Annotated[
        Literal["head-to-head", "difference"],
        Meta(description="What first parts clubs that are level on points"),
    ] = "head-to-head"
    walkover: Annotated[
        str, Meta(description="The score of a forfeit, a concession or a no-show, such as 3-0")
    ] = ""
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


def read_walkover(text: str) -> Score:
    """The winner's score and the loser's, from "3-0", "0-3" or "3"."""
    try:
        score = read_score(f"{text}-0" if text.isdigit() else text)
    except Malformed:
        raise Malformed(f"walkover cannot be {quoted(text)}.", "It takes a score: 3-0.") from None
    if score[0] == score[1] > 0:
        raise Malformed("A walkover needs a winner.", "Type one like 3-0, or 0-0 for no score.")
    return max(score), min(score)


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

    @classmethod
    def unplayed(
        cls, walkover: Score, absent: tuple[Side, ...] = (), withdrawn: tuple[Side, ...] = ()
    ) -> "Verdict":
        """The result when one side does not play, or neither does."""
        missing = absent or withdrawn
        winner = None if missing[1:] else OTHER[missing[0]]
        score = walkover_score(winner, walkover) if winner else (0, 0)
        return cls(winner, score, absent, forfeit=True, withdrawn=withdrawn)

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
