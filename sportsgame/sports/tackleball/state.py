"""Tackleball's options, sheets and state."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType, field

from sportsgame import engine
from sportsgame.engine import AWAY, DURATION, HOME, Illegal, SeatId, Side, Stat

LENGTH = 100
HALFWAY = 50
ATTRIBUTES = (
    "agility", "attention", "coordination", "courage", "endurance", "insight", "muscle",
    "perception", "reflex",
)  # fmt: skip
POINTS = 27


class Options(engine.Options, frozen=True, kw_only=True):
    """What a house may change."""

    length: Annotated[
        float, Meta(ge=5, le=86400, description="How long the match lasts", extra=DURATION)
    ] = 3600
    dice: Annotated[
        Literal["plain", "firan"], Meta(description="firan is kinder to a big pool that fails")
    ] = "plain"
    penalties: Annotated[bool, Meta(description="Wrong checks count, unless called")] = False
    call_time: Annotated[
        float, Meta(ge=0, le=300, description="The referee's time to call a check", extra=DURATION)
    ] = 10
    play_on: Annotated[
        Annotated[int, Meta(ge=1, le=12)] | None,
        Meta(description="Play never waits for a call, which can reach this many checks back"),
    ] = None
    referee_eye: Annotated[
        int, Meta(ge=0, le=100, description="Percent of cheats that a bot referee spots")
    ] = 50


class Sheets(engine.SheetRules):
    """Points are capped and so are 5s: four 5s would beat a flat sheet nearly every time."""

    advice = f"Your own sheet has up to {POINTS} points, none below 2 and at most one 5."

    def __init__(self) -> None:
        super().__init__(dict.fromkeys(ATTRIBUTES, Stat(default=3, least=1, most=5)))

    def check_own(self, stats: Mapping[str, int]) -> None:
        values = [stats[name] for name in ATTRIBUTES]
        if min(values) < 2:
            raise Illegal("No attribute may be below 2.")
        if values.count(5) > 1:
            raise Illegal("Only one attribute may be 5.")
        if sum(values) > POINTS:
            raise Illegal(
                f"That makes {sum(values)} points, and you have {POINTS}.",
                "Lower another attribute in the same command.",
            )


class Roll(Struct, frozen=True):
    """One side's roll in a ruck or under a pass, kept until the other side's is in."""

    seat: SeatId
    successes: int


class LastCheck(Struct):
    """What a penalty on a check would have to take back.

    Attributes:
        ball: Where the ball lay before it.
        tacklers: Who was barred from tackling before it.
        feats: The scores and tackles that followed from it.
        names: Who then filled the seats that made it and those. Format 1 does not store them.
    """

    seat: SeatId
    ball: int
    tacklers: dict[Side, SeatId]
    feats: list[tuple[SeatId, str]] = []
    names: dict[SeatId, str] | UnsetType = UNSET


class State(Struct):
    """How play stands.

    Attributes:
        ball: Metres from home's line. Home attacks the 100m line.
        possession: The side that holds the ball. It does so through its pass, and through the
            first rolls of the ruck after a tackle.
        holder: Its player with the ball, or the passer. If None, whoever acts first has it.
        successes: Of the run, pass or try that sets the next difficulty.
        receiver: Who a pass is for. If None, the first team-mate to check the catch.
        try_on: The pass in the air reaches the line.
        tackler: Who is rucking after their own tackle, at the easier difficulty.
        rolls: The rolls made so far in a ruck or under a pass.
        passed: Those who have tied in this ruck, or have declined this tackle or interception.
        tacklers: Each side's last tackler, who may not try the next one.
        penalty: The side in possession may kick a penalty goal.
        dissent: A side whose penalty for dissent waits for a conversion.
        latest: Each side's last check and who made it, to tell a team-mate who comes second.
        off: Those sent off.
        over: Time is up and the last play has ended.
        earlier: With `play_on`, the checks before the last that can still be called.
        orders: The rolls that are made for each player, by name. These two are stored only
            once they are used, so that a match without them is stored as it always was.
    """

    phase: Literal["ruck", "hold", "tackle", "catch", "convert"] = "ruck"
    ball: int = HALFWAY
    score: dict[Side, int] = field(default_factory=lambda: {HOME: 0, AWAY: 0})
    possession: Side | None = None
    holder: SeatId | None = None
    successes: int = 0
    receiver: SeatId | None = None
    try_on: bool = False
    tackler: SeatId | None = None
    rolls: dict[Side, Roll] = {}
    passed: list[SeatId] = []
    tacklers: dict[Side, SeatId] = {}
    penalty: bool = False
    dissent: Side | None = None
    last_check: LastCheck | None = None
    latest: dict[Side, tuple[SeatId, str]] = {}
    off: list[SeatId] = []
    over: bool = False
    earlier: list[LastCheck] | UnsetType = UNSET
    orders: dict[str, list[str]] | UnsetType = UNSET


Play: TypeAlias = engine.Play[State, Options]
#: The base of each class that gives `Tackleball` some of its methods.
Part: TypeAlias = engine.Sport[State, Options]


def gained(side: Side, ball: int) -> int:
    """Turn a spot on the pitch into metres from `side`'s own line, or the other way about."""
    return ball if side == HOME else LENGTH - ball


def team(play: Play, side: Side) -> tuple[SeatId, ...]:
    """A side's players on the pitch."""
    off = play.state.off
    return tuple(seat for seat in play.seats[side] if seat not in off) if off else play.seats[side]
