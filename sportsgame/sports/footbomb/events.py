"""What can happen in Footbomb. An `hp` is what a goalie's pool has become."""

from typing import Literal

from sportsgame.engine import Event, SeatId, Side

from .chips import Effect
from .state import Aim, Guard, Marker


class Tossed(Event, frozen=True):
    order: list[SeatId]
    hp: dict[Side, int]


class TurnBegan(Event, frozen=True):
    seat: SeatId


class TurnEnded(Event, frozen=True):
    """A player gave up the rest of their turn."""

    seat: SeatId


class RoundsOver(Event, frozen=True):
    """`level` is true when the goals are, so that HP decides."""

    level: bool
    hp: dict[Side, int]
    full: dict[Side, int]


class Rolled(Event, frozen=True):
    """`hit_on` is the lowest face that hits, if that is not the match's usual one."""

    seat: SeatId
    skill: str
    to: str
    faces: list[int]
    hits: int
    hit_on: int = 0


class Scrambled(Event, frozen=True):
    """One round of a scramble: each roller's skill and hits. A tie has no winner."""

    rolls: dict[SeatId, tuple[str, int]]
    winner: SeatId | None
    again: bool = False


class Moved(Event, frozen=True):
    seat: SeatId
    band: int
    how: Literal["move", "dash", "warp", "rush", "push", "placed"]
    carrying: bool = False


class Failed(Event, frozen=True):
    """A roll for one of these came to nothing."""

    seat: SeatId
    at: Literal["dash", "shot", "tackle", "grab", "element", "catch"]


class PickedUp(Event, frozen=True):
    seat: SeatId
    band: int


class Shot(Event, frozen=True):
    seat: SeatId
    aim: Aim
    power: int
    proxy: bool = False


class LetGo(Event, frozen=True):
    seat: SeatId


class Intercepted(Event, frozen=True):
    seat: SeatId
    band: int


class Caught(Event, frozen=True):
    seat: SeatId
    band: int


class Landed(Event, frozen=True):
    """The bomb is loose."""

    band: int
    how: Literal["aimed", "short", "dropped", "pushed"]


class Saved(Event, frozen=True):
    side: Side
    power: int
    hp: int


class Goal(Event, frozen=True):
    """`against` is the pool that the shot went through."""

    seat: SeatId
    power: int
    against: int


class Refilled(Event, frozen=True):
    side: Side
    hp: int


class Recovered(Event, frozen=True):
    """`names` are the chips re-armed or the skills restored."""

    seat: SeatId
    choice: str
    names: list[str] = []
    gain: int = 0
    hp: int = 0


class Swapped(Event, frozen=True):
    """`source` is the team-mate who gave the chip, or None for the pack."""

    seat: SeatId
    out: str
    into: str
    source: SeatId | None = None


class Tackled(Event, frozen=True):
    seat: SeatId
    target: SeatId
    damage: int


class Resisted(Event, frozen=True):
    seat: SeatId
    tackler: SeatId


class Parried(Event, frozen=True):
    seat: SeatId
    tackler: SeatId
    damage: int


class Yielded(Event, frozen=True):
    """`to` is None when the bomb goes loose; `forced` when the team could not pay."""

    seat: SeatId
    to: SeatId | None
    band: int
    forced: bool = False


class Paid(Event, frozen=True):
    seat: SeatId
    damage: int
    hp: int


class HpChanged(Event, frozen=True):
    side: Side
    by: int
    hp: int


class ChipPlayed(Event, frozen=True):
    """`text` is prose for the referee to apply."""

    seat: SeatId
    chip: str
    use: str
    aim: Aim
    proxy: bool = False
    text: str = ""


class PowerUsed(Event, frozen=True):
    """`left` is what remains of the skill that paid for it, on `payer`'s sheet."""

    seat: SeatId
    power: str
    payer: SeatId
    skill: str
    left: int
    proxy: bool = False


class ChipSet(Event, frozen=True):
    seat: SeatId
    chip: str
    ready: bool


class Boosted(Event, frozen=True):
    """`aim` is a seat or the bomb."""

    aim: str
    effect: Effect


class GuardRaised(Event, frozen=True):
    seat: SeatId
    guard: Guard
    replaces: str = ""


class GuardSpent(Event, frozen=True):
    seat: SeatId
    guard: Guard


class MarkerPlaced(Event, frozen=True):
    marker: Marker


class MarkerRemoved(Event, frozen=True):
    name: str
    by: SeatId | None = None


class Struck(Event, frozen=True):
    """A hazard or a summon had its go at someone who entered its band."""

    seat: SeatId
    name: str
    damage: int


class OrderGiven(Event, frozen=True):
    seats: list[SeatId]
    reaction: str
    order: str


class BombGiven(Event, frozen=True):
    seat: SeatId


class Handed(Event, frozen=True):
    """In the warm-up, someone who has yet to shoot is given the bomb."""

    seat: SeatId


class Extended(Event, frozen=True):
    """A goal would have won during the warm-up, so it now takes `goals`."""

    goals: int


class SkillSet(Event, frozen=True):
    seat: SeatId
    skill: str
    value: int


class XSet(Event, frozen=True):
    chip: str
    value: int
