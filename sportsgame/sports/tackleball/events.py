"""What can happen in Tackleball. Spots are metres from home's line."""

from typing import Literal

from sportsgame.engine import Event, SeatId, Side


class Checked(Event, frozen=True):
    """A check, honest or not: nothing here says which."""

    seat: SeatId
    attributes: tuple[str, ...]
    difficulty: int
    faces: list[int]
    successes: int


class RuckWon(Event, frozen=True):
    seat: SeatId
    spot: int


class RuckTied(Event, frozen=True):
    """`afresh` is true when everyone may roll again."""

    afresh: bool


class Ran(Event, frozen=True):
    seat: SeatId
    spot: int
    successes: int


class Tackled(Event, frozen=True):
    seat: SeatId
    runner: SeatId
    spot: int


class TackleMissed(Event, frozen=True):
    seat: SeatId
    runner: SeatId


class Unchallenged(Event, frozen=True):
    """Nobody tackled the runner, or nobody could."""

    runner: SeatId


class LetGo(Event, frozen=True):
    seat: SeatId


class Passed(Event, frozen=True):
    seat: SeatId
    receiver: SeatId | None
    try_on: bool


class Caught(Event, frozen=True):
    seat: SeatId
    spot: int


class Intercepted(Event, frozen=True):
    seat: SeatId
    spot: int


class BallLoose(Event, frozen=True):
    """`seat` lost it, unless it was spilled between several."""

    seat: SeatId | None
    spot: int
    cause: Literal["run", "pass", "spill", "time"]


class Kicked(Event, frozen=True):
    """A kick to touch. `dead` is true if it went past the line."""

    seat: SeatId
    spot: int
    successes: int
    dead: bool


class Try(Event, frozen=True):
    seat: SeatId


class Goal(Event, frozen=True):
    seat: SeatId
    verb: str


class GoalMissed(Event, frozen=True):
    """A kick at the posts that failed; with no `seat`, a conversion that was never taken."""

    seat: SeatId | None
    verb: str
    spot: int


class Restart(Event, frozen=True):
    """A ruck on the halfway line."""

    kick_off: bool = False


class Penalty(Event, frozen=True):
    """`side` is awarded the ball.

    For a check, `seat` made it. With those that followed, `checks` are void, and so are `points`.
    """

    side: Side
    spot: int
    cause: Literal["check", "dissent", "time"]
    seat: SeatId | None = None
    points: int = 0
    checks: int = 1


class DissentNoted(Event, frozen=True):
    """`side` will be penalised once the conversion is taken."""

    side: Side


class Placed(Event, frozen=True):
    """The referee put the ball somewhere, loose if there is no `side`."""

    spot: int
    side: Side | None
    seat: SeatId | None = None


class OrdersGiven(Event, frozen=True):
    """`rolls` are all that are now made for `seat`."""

    seat: SeatId
    rolls: tuple[str, ...]


class Cheated(Event, frozen=True):
    """The check just made was a wrong one, and `proper` was the right one."""

    secret = True

    seat: SeatId
    made: str
    proper: str
