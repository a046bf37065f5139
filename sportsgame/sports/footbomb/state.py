"""Footbomb's options and state."""

from copy import copy
from typing import Annotated, Final, Literal, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct, structs

from sportsgame import engine
from sportsgame.engine import DURATION, OTHER, Refused, SeatId, Side

from .chips import Chip, Effect
from .field import read_gimmicks
from .navis import ORDERS, Navi

#: What a move is aimed at: a band, a seat, `GOAL`, `BOMB`, or a summon's `Marker.target`.
Aim: TypeAlias = int | str
GOAL: Final = "goal"
BOMB: Final = "bomb"
#: What a warm-up waits for each person to try.
Lesson: TypeAlias = Literal["shot", "chip"]


class Options(engine.Options, frozen=True, kw_only=True):
    """What a game master may tune."""

    goals: Annotated[int, Meta(ge=1, le=20, description="The goals that win")] = 3
    hp: Annotated[int, Meta(ge=10, le=400, description="Percent of its HP that a goalie has")] = 100
    max_rounds: Annotated[
        int, Meta(ge=1, le=1000, description="After these rounds, goals and then HP decide")
    ] = 250
    order: Annotated[
        Literal["alternate", "blocks"], Meta(description="Teams alternate, or act in blocks")
    ] = "alternate"
    difficulty: Annotated[
        Literal["easy", "normal", "hard"], Meta(description="A hit is 4, 5 or 6 and up")
    ] = "normal"
    goal_step: Annotated[int, Meta(ge=0, le=1, description="Bands from Far to the goal")] = 0
    ask_time: Annotated[
        float, Meta(ge=1, le=3600, description="How long a reaction may take", extra=DURATION)
    ] = 30
    recover_hp: Annotated[int, Meta(ge=0, le=20, description="HP gained after a goal")] = 2
    recover_chips: Annotated[int, Meta(ge=1, le=20, description="Chips re-armed after a goal")] = 3
    recover_skills: Annotated[
        int, Meta(ge=1, le=20, description="Skill reductions undone after a goal")
    ] = 2
    gimmicks: Annotated[
        str, Meta(max_length=200, description="Set out at kick-off: near light Lava; home far Flag")
    ] = ""
    warm_up: Annotated[
        int,
        Meta(ge=0, le=20, description="Rounds that wait for each person to try a shot and a chip"),
    ] = 0

    def __post_init__(self) -> None:
        try:
            read_gimmicks(self.gimmicks)
        except Refused as refusal:
            raise ValueError(str(refusal)) from None


class Guard(Struct, frozen=True, omit_defaults=True):
    """A Guard that waits for the next tackle. `text` is prose for the referee to apply then."""

    name: str
    effect: Effect | None = None
    text: str = ""


class Player(Struct, omit_defaults=True):
    """What has become of a Navi since kick-off. Chips are kept by name.

    Attributes:
        used: The chips of its folder that are spent.
        refreshed: Those that Refresh has re-armed once.
        reductions: The skills that are lowered, once for each point.
        boosts: Effects that wait for its next roll or attack.
        untried: What its person has yet to try, in a match with a warm-up.
    """

    band: int
    folder: list[str]
    pack: list[str] = []
    used: list[str] = []
    refreshed: list[str] = []
    reductions: list[str] = []
    boosts: list[Effect] = []
    guard: Guard | None = None
    orders: dict[str, str] = {}
    untried: list[Lesson] = []

    @property
    def ready(self) -> list[str]:
        """The chips that it can play."""
        return [name for name in self.folder if name not in self.used]

    def order(self, reaction: str) -> str:
        """Its standing order for a reaction."""
        return self.orders.get(reaction) or ORDERS[reaction][0]


class Marker(Struct, frozen=True, omit_defaults=True):
    """Something in a band.

    Attributes:
        kind: A "mark" is an element's, and a "marker" the referee's.
        owner: Who put it there, or None for the referee.
        level: As a hazard, 1 for light to 3 for extreme; 0 if it is none.
        strikes: A summon's damage, and how many times, to an opponent who enters.
    """

    name: str
    kind: Literal["hazard", "summon", "mark", "marker"]
    band: int
    owner: SeatId | None = None
    level: int = 0
    strikes: tuple[int, int] = (0, 1)
    piercing: bool = False
    effect: Effect | None = None

    @property
    def target(self) -> str:
        """How a move names it, unlike any seat."""
        return f"*{self.name}"


class Flight(Struct, omit_defaults=True):
    """A shot or a pass on its way.

    Attributes:
        end: The band where it will come down.
        short: That is short of its aim.
        tried: Opponents who have had their chance at it.
    """

    shooter: SeatId
    aim: Aim
    power: int
    end: int
    short: bool = False
    accurate: bool = False
    tried: list[SeatId] = []


class Clash(Struct, omit_defaults=True):
    """A tackle that has hit, and is not yet settled.

    Attributes:
        times: How many times its damage is dealt.
        melee: The tackler is there in person, to be parried or to take the bomb.
        rider: What its chip does to the loser.
        damage: What the holder is asked to pay.
    """

    tackler: SeatId
    target: SeatId
    hits: int
    times: int = 1
    melee: bool = True
    piercing: bool = False
    rider: Effect | None = None
    damage: int = 0


class Question(Struct, frozen=True):
    """A reaction that a player has asked to be asked about."""

    seat: SeatId
    about: Literal["intercept", "catch", "defend", "tackled"]


class State(Struct, omit_defaults=True):
    """How play stands.

    Attributes:
        order: The seats in turn order, and `turn` how many turns are over.
        hp: Each goalie's pool, and `full` what a refill makes it.
        lies: The bomb's band, while nobody holds it.
        charges: Effects that wait for the bomb's next shot.
        moved: This turn's free move is spent; `acted` its action, `attacked` its shot or tackle.
        recovering: Those who have yet to choose, after a goal.
        x: The referee's value of X, by chip.
        over: The last round has been played.
        extra_goals: What the warm-up has added to the goals that win.
    """

    players: dict[SeatId, Player]
    order: list[SeatId]
    hp: dict[Side, int]
    full: dict[Side, int]
    score: dict[Side, int]
    turn: int = 0
    holder: SeatId | None = None
    lies: int = 0
    charges: list[Effect] = []
    markers: list[Marker] = []
    moved: bool = False
    acted: bool = False
    attacked: bool = False
    flight: Flight | None = None
    clash: Clash | None = None
    question: Question | None = None
    recovering: list[SeatId] = []
    x: dict[str, int] = {}
    over: bool = False
    extra_goals: int = 0

    @property
    def active(self) -> SeatId:
        """Whose turn it is."""
        return self.order[self.turn % len(self.order)]

    @property
    def round(self) -> int:
        """The round, from 1. After the last, it stays the last."""
        return (self.turn - 1 if self.over else self.turn) // len(self.order) + 1

    @property
    def bomb(self) -> int:
        """The bomb's band."""
        return self.players[self.holder].band if self.holder else self.lies

    @property
    def loose(self) -> bool:
        """The bomb is on the ground."""
        return not (self.holder or self.flight or self.recovering)


Play: TypeAlias = engine.Play[State, Options]
#: The base of each class that gives `Footbomb` some of its methods.
Part: TypeAlias = engine.Sport[State, Options]


class _Sheets(NamedTuple):
    navis: dict[SeatId, Navi]
    chips: dict[Side, dict[str, Chip]]


_read: WeakKeyDictionary[Play, _Sheets] = WeakKeyDictionary()


def _sheets(play: Play) -> _Sheets:
    if (sheets := _read.get(play)) is None:
        navis = {seat: Navi.of(sheet) for seat, sheet in play.setup.sheets.items()}
        chips = {
            side: {c.name: c for s in seats for c in (*navis[s].kit.folder, *navis[s].kit.pack)}
            for side, seats in play.seats.items()
        }
        sheets = _read[play] = _Sheets(navis, chips)
    return sheets


def imagined(play: Play, **changes: object) -> Play:
    """The play as it would be with some changes to its state. It is only to be read."""
    other = copy(play)
    other.state = structs.replace(play.state, **changes)
    _read[other] = _sheets(play)
    return other


def navi(play: Play, seat: SeatId) -> Navi:
    """A seat's Navi as it was at kick-off. It is half of the goalie, so a substitute keeps it."""
    return _sheets(play).navis[seat]


def chips_of(play: Play, seat: SeatId) -> dict[str, Chip]:
    """All the chips that a seat's team brought, by name."""
    return _sheets(play).chips[play.side[seat]]


def ready_chips(play: Play, seat: SeatId) -> list[Chip]:
    """The chips of a seat's folder that are not spent."""
    chips = chips_of(play, seat)
    return [chips[name] for name in play.state.players[seat].ready]


def strikes(play: Play, chip: Chip) -> tuple[int, int]:
    """A chip's damage and how many times it is dealt, with X as the referee has set it."""
    return chip.strikes(play.state.x.get(chip.name, 1))


def skill_now(play: Play, seat: SeatId, skill: str) -> int:
    """A skill, less its reductions."""
    return navi(play, seat).stats[skill] - play.state.players[seat].reductions.count(skill)


def mate(play: Play, seat: SeatId) -> SeatId:
    """A seat's team-mate."""
    first, second = play.seats[play.side[seat]]
    return second if seat == first else first


def own_seats(play: Play, seat: SeatId) -> list[SeatId]:
    """A seat, and any other that the same person plays."""
    person = play.status.seats[seat].person
    others = [] if person is None else [each.id for each in play.status.seats_of(person)]
    return others if seat in others else [seat]


def rivals(play: Play, seat: SeatId) -> tuple[SeatId, ...]:
    """A seat's opponents."""
    return play.seats[OTHER[play.side[seat]]]


def rivals_in(play: Play, seat: SeatId, band: int) -> list[SeatId]:
    """A seat's opponents in a band."""
    return [rival for rival in rivals(play, seat) if play.state.players[rival].band == band]
