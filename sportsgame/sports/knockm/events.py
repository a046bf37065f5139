"""What can happen in Knock'M."""

from typing import Literal, TypeAlias

from sportsgame.engine import Event, Score, SeatId, Side

from .dice import Victory
from .tables import Cheat, Flight, Verdict

#: Why a player left play: a "wild" bludger tags whoever fails, and a "fall" is embarrassing.
#: Only a match of several sets tells "sent_off", which outlasts the set, from "referee".
Cause: TypeAlias = Literal["hit", "wild", "fall", "cheat", "foul", "referee", "sent_off"]
#: The name on the Awareness roll of a match that has no referee.
BOT_REFEREE = "The referee"


class Staked(Event, frozen=True):
    """What the match is for."""

    prize: str = ""
    trophy: bool = False


class Awarded(Event, frozen=True):
    """Who gets what was staked. With no `side`, nobody does."""

    side: Side | None
    prize: str = ""
    trophy: bool = False


class SetBegan(Event, frozen=True):
    """A `decider` is the last set, between teams that are level."""

    number: int
    decider: bool = False


class SetEnded(Event, frozen=True):
    """`score` is in sets, with this one counted. `last` is true if it ends the match."""

    number: int
    winner: Side | None
    score: Score
    last: bool = False


class FreeSwing(Event, frozen=True):
    side: Side


class RoundBegan(Event, frozen=True):
    """`order` has each player's hits for initiative, then in any roll-offs."""

    round: int
    order: list[tuple[SeatId, list[int]]]
    first: Side | None = None
    people_first: bool = False


class Rolled(Event, frozen=True):
    """Any roll but initiative. `result` is its hits, or -1 for an Embarrassing Failure."""

    name: str
    ability: str
    faces: list[int]
    result: int
    title: str
    seat: SeatId | None = None


class ShowRoll(Event, frozen=True):
    """The roll before this one changed nothing. `by` is the referee who called for it."""

    by: str = ""


class Opposed(Event, frozen=True):
    """The outcome of two rolls that the referee called for. `failed` is true if both did."""

    winner: SeatId | None = None
    victory: Victory | None = None
    failed: bool = False


class CheatTried(Event, frozen=True):
    seat: SeatId
    target: SeatId
    cheat: Cheat


class CheatJudged(Event, frozen=True):
    """`second` is true for the second cheat on a swing."""

    seat: SeatId
    verdict: Verdict
    second: bool = False


class Swung(Event, frozen=True):
    seat: SeatId
    target: SeatId
    flight: Flight
    victory: Victory | None = None
    headshot: bool = False


class BroomHit(Event, frozen=True):
    seat: SeatId
    total: int


class Rattled(Event, frozen=True):
    seat: SeatId


class Fouled(Event, frozen=True):
    """A swing at someone who is out."""

    seat: SeatId
    target: SeatId | None = None


class Sidelined(Event, frozen=True):
    """`injuries` is the player's new total, if this added one."""

    seat: SeatId
    cause: Cause
    damage: int = 0
    injuries: int = 0


class Eliminated(Event, frozen=True):
    seat: SeatId
    cause: Cause
    damage: int = 0


class ReturnEarned(Event, frozen=True):
    """`choosers` are the people who may recall someone else, if there is anyone else."""

    seat: SeatId
    choosers: tuple[SeatId, ...] = ()


class Recalled(Event, frozen=True):
    by: SeatId
    seat: SeatId
    instead_of: SeatId


class Returned(Event, frozen=True):
    seat: SeatId


class WalkedOff(Event, frozen=True):
    seat: SeatId


class Corrected(Event, frozen=True):
    """The referee has set a player's damage or injuries."""

    seat: SeatId
    damage: int
    injuries: int


class Decided(Event, frozen=True):
    """A set is over, as `beaten` have nobody in play; if empty, as time is up.

    Attributes:
        cheater: Their hit won it, though they were put out for it and left nobody in play.
    """

    beaten: tuple[Side, ...] = ()
    cheater: SeatId | None = None
