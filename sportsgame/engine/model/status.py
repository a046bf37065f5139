"""The engine's half of a match's state: seats, clock, and whatever is holding play up."""

from typing import Literal

from msgspec import Struct, field

from .inputs import Act, AddTime
from .moves import Result
from .seats import Person, Seat, SeatId, Sheet

WARNING = 30.0


def _to_the_millisecond(seconds: float) -> float:
    return round(seconds, 3) if seconds % 1 else seconds  # spares simulation a slow call


def left_after(left: float, spent: float) -> float:
    """Time left after spending some, to the millisecond, so that timers land exactly on 0."""
    return _to_the_millisecond(left - spent) if spent < left else 0.0


class Clock(Struct, omit_defaults=True):
    """Seconds left on each timer, as of the latest entry. Some are stored under older names.

    Attributes:
        left: The match clock, or None if the match has no length.
        played: Time that the match clock has run.
        started: The first move has been made, which sets the match clock going.
        stopped: The referee has stopped the match clock, though play goes on.
        rung: The bell has sounded.
        turn: The turn's timer, and `turn_length` its full length.
        question: The timer of a short question, and `question_length` its full length.
        call: The referee's time to call a foul.
        pose: The wait for the next pose.
        bots_waited: Time since play last changed. Bots count from then, so talk can't stall them.
    """

    left: float | None = None
    played: float = 0.0
    started: bool = False
    stopped: bool = False
    rung: bool = False
    turn: float = 0.0
    turn_length: float = field(default=0.0, name="span")
    question: float | None = field(default=None, name="aside")
    question_length: float = field(default=0.0, name="aside_span")
    warned: bool = False
    call: float = 0.0
    pose: float = 0.0
    bots_waited: float = field(default=0.0, name="thought")

    @property
    def timer(self) -> float:
        """Time left for those who are awaited."""
        return self.turn if self.question is None else self.question

    @property
    def warn_at(self) -> float:
        """The timer's reading at which its warning sounds."""
        length = self.turn_length if self.question is None else self.question_length
        return round(min(WARNING, length / 3), 3)

    def run_match(self, seconds: float) -> None:
        """Spend time on the match clock, if it is going."""
        if self.started and not self.stopped:
            self.played = _to_the_millisecond(self.played + seconds)
            if self.left is not None:
                self.left = left_after(self.left, seconds)

    def run_timer(self, seconds: float) -> None:
        """Spend the time of those who are awaited."""
        if self.question is None:
            self.turn = left_after(self.turn, seconds)
        else:
            self.question = left_after(self.question, seconds)


class Ballot(Struct):
    """A vote that has `left` seconds before it lapses, or if it is to resume, is granted."""

    what: str
    person: int
    seat: SeatId
    left: float


class Status(Struct, omit_defaults=True):
    """All that the engine knows of a match beyond its sport's own state.

    Attributes:
        sheets: Those of substitutes and later referees. The rest are in the setup.
        held: Play waits until the referee says go.
        posing: The seat whose pose play waits for.
        to_pose: Those who pose after that one; or during a turn, those it has concerned so far.
        queue: Moves typed while play waited for the referee or a pose.
        deferred: People who have let their team's bots answer this prompt.
        votes: Those who have asked to pause, resume or concede; and `ballots`, for how long.
        idle: Time-outs since any person's input.
        grace: In practice, the person has yet to move, and no timer runs for them.
        rolled: The dice counter. Undo leaves it alone.
        prompt: The number of the entry that last changed play. A click on an older one is stale.
        undo_to: The entry that an undo would restore.
        kept: The free moves and changes of time since then, which an undo makes again.
        tally: Each player's feats by name, for reports and careers.
    """

    seats: dict[SeatId, Seat]
    clock: Clock
    sheets: dict[SeatId, Sheet] = {}
    referee: Person | None = None
    paused: Literal["referee", "agreed", "idle", "fault", "limit"] | None = None
    held: bool = False
    posing: SeatId | None = None
    to_pose: list[SeatId] = []
    queue: list[Act] = []
    deferred: list[SeatId] = []
    votes: dict[str, list[int]] = {}
    ballots: list[Ballot] = []
    idle: int = 0
    grace: bool = False
    rolled: int = 0
    prompt: int = 0
    undo_to: int | None = None
    kept: list[Act | AddTime] = []
    tally: dict[str, dict[str, int]] = {}
    result: Result | None = None

    @property
    def with_referee(self) -> bool:
        """Play waits for the referee, and moves queue."""
        return self.held or self.clock.call > 0

    def seats_of(self, person: int) -> list[Seat]:
        """The seats that a person may play."""
        return [seat for seat in self.seats.values() if seat.person == person and not seat.gone]
