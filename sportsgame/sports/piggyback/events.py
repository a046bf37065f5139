"""What can happen in Piggyback. Squares are named, as in "k7"."""

from typing import Literal

from sportsgame.engine import Event, SeatId, Side

from .state import Who


class RosterChosen(Event, frozen=True):
    side: Side
    roster: str
    shirts: tuple[int, int]


class TossWon(Event, frozen=True):
    side: Side


class DriveBegan(Event, frozen=True):
    kickers: Side


class LinedUp(Event, frozen=True):
    """A formation has been tried, or with `final`, the set-up is done."""

    side: Side
    formation: str = ""
    final: bool = False


class Placed(Event, frozen=True):
    """By a coach or the referee. `where` is a square, or a stance."""

    who: Who
    where: str


class Kicked(Event, frozen=True):
    """`square` is empty if the kick went out."""

    side: Side
    aim: str
    square: str


class Touchback(Event, frozen=True):
    side: Side


class BallGiven(Event, frozen=True):
    who: Who
    square: str


class TurnBegan(Event, frozen=True):
    side: Side
    turn: int
    of: int
    overtime: bool = False


class TurnEnded(Event, frozen=True):
    side: Side
    why: Literal["turnover", "time", "ended"]


class Declared(Event, frozen=True):
    who: Who
    action: str


class Rested(Event, frozen=True):
    who: Who


class StoodUp(Event, frozen=True):
    who: Who


class Moved(Event, frozen=True):
    """Steps that needed no roll."""

    who: Who
    path: tuple[str, ...]
    rider: Who | None = None
    ball: bool = False


class Rolled(Event, frozen=True):
    """A D6 against a target. `reroll` names the skill, or "team", if it is a second try."""

    who: Who
    test: str
    target: int
    face: int
    square: str = ""
    reroll: str = ""


class Climbed(Event, frozen=True):
    rider: Who
    carrier: Who
    square: str


class Lifted(Event, frozen=True):
    rider: Who
    carrier: Who
    square: str


class Dismounted(Event, frozen=True):
    rider: Who
    carrier: Who


class ThrownOff(Event, frozen=True):
    """`square` is empty for the crowd."""

    rider: Who
    square: str


class Thrown(Event, frozen=True):
    who: Who
    range: str
    square: str
    receiver: Who | None = None


class Fumbled(Event, frozen=True):
    who: Who


class HandedOff(Event, frozen=True):
    who: Who
    receiver: Who


class BallMoved(Event, frozen=True):
    """`square` is empty if it left the pitch."""

    how: Literal["bounce", "scatter", "throw-in", "referee"]
    square: str


class Blocked(Event, frozen=True):
    """The dice of a block; `strengths` are the attacker's and the defender's."""

    who: Who
    victim: Who
    strengths: tuple[int, int]
    faces: tuple[str, ...]
    reroll: bool = False


class DiePicked(Event, frozen=True):
    side: Side
    face: str


class SkillUsed(Event, frozen=True):
    """Block or Dodge has kept a figure on its feet."""

    who: Who
    skill: str


class Pushed(Event, frozen=True):
    """`square` is empty for the crowd."""

    who: Who
    square: str
    rider: Who | None = None


class FollowedUp(Event, frozen=True):
    who: Who
    square: str


class Fell(Event, frozen=True):
    who: Who
    square: str
    ball: bool = False


class ArmourRolled(Event, frozen=True):
    who: Who
    total: int
    armour: int


class Injured(Event, frozen=True):
    who: Who
    total: int
    result: str


class Fouled(Event, frozen=True):
    who: Who
    victim: Who
    assists: int


class SentOff(Event, frozen=True):
    who: Who


class Recovered(Event, frozen=True):
    """A knocked-out figure's roll to return."""

    who: Who
    face: int
    back: bool


class Touchdown(Event, frozen=True):
    who: Who
    carrier: Who | None = None
    out_of_turn: bool = False


class HalfTime(Event, frozen=True):
    pass


class OvertimeBegan(Event, frozen=True):
    turns: int


class TieBroken(Event, frozen=True):
    """A side gets the deciding point. `square` is the ball's, or empty if it took a toss."""

    side: Side
    square: str
    holder: Who | None = None


class Forfeited(Event, frozen=True):
    side: Side


class OrderGiven(Event, frozen=True):
    seat: SeatId
    order: str
    value: str


class Assigned(Event, frozen=True):
    seat: SeatId
    figures: tuple[Who, ...]


class Became(Event, frozen=True):
    """A figure is now a player's own character, or with `ended`, is so no longer."""

    seat: SeatId
    who: Who
    ended: bool = False


class Refreshed(Event, frozen=True):
    """The referee lets a figure act again."""

    who: Who


class RerollsSet(Event, frozen=True):
    side: Side
    rerolls: int
