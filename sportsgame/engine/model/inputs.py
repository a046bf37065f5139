"""Everything that can happen to a match. Each accepted input is one entry of its log."""

import re
from typing import Literal, TypeAlias

from msgspec import Struct

from ..text.lines import Line, plain
from .moves import Move
from .seats import Person, Score, SeatId, Sheet, Side


def snake_case(name: str) -> str:
    """A class's name as its `kind` in JSON."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


class _Tagged(Struct, frozen=True, tag_field="kind", tag=snake_case, omit_defaults=True):
    pass


class Start(_Tagged, frozen=True):
    """The first entry of every match."""


class Act(_Tagged, frozen=True):
    """A seat's move: typed by its person, chosen by its bot, queued, or by standing order.

    One that is `capped` cannot be repeated to waste time. Older logs have none, and replay as ever.
    """

    seat: SeatId
    move: Move
    via: Literal["person", "bot", "queue", "order"] = "person"
    capped: bool = False


class Tick(_Tagged, frozen=True):
    """Time has passed: up to a warning, the bell or the end of a wait."""


class TimeOut(_Tagged, frozen=True):
    """Those awaited did not answer in time."""


class Lapse(_Tagged, frozen=True):
    """The match cannot go on. It is abandoned, unless its score `stands` as the result."""

    why: str
    stands: bool = False


class CallStaff(_Tagged, frozen=True):
    """A league's fixture waits for staff where a friendly would lapse. A full log pauses it."""

    why: Literal["limit", "standstill"]


class Fault(_Tagged, frozen=True):
    """The sport's code failed, so the match pauses for staff."""


class Pose(_Tagged, frozen=True):
    """Role-play on the pitch. Its words decide nothing, so its poser may rewrite them later.

    Attributes:
        text: Its words, with a line break between paragraphs. Once withdrawn, it has none.
        styled: The same words as `prose`, if any of them has a style.
        speech: It was said, and so is nobody's turn in a pose order.
    """

    person: Person
    text: str
    styled: Line = []
    speech: bool = False

    @classmethod
    def of(cls, person: Person, prose: Line, speech: bool = False) -> "Pose":
        """The input for some prose."""
        return cls(person, plain(prose), prose if any(s.style for s in prose) else [], speech)


class Request(_Tagged, frozen=True):
    """What a player asks for all their seats. With `off`, they take back a vote or auto.

    A concession in a league has its `walkover`, as a `Forfeit` does. A request to resume that
    gives `notice` is granted after so many seconds, whether or not anyone has agreed.
    """

    person: int
    what: Literal["auto", "defer", "leave", "concede", "pause", "resume", "skip"]
    off: bool = False
    walkover: Score | None = None
    notice: float | None = None


class Ruling(_Tagged, frozen=True, kw_only=True):
    """A referee's decision, with who made it and why."""

    by: Person
    why: str = ""


class Whistle(Ruling, frozen=True):
    """`to` referees from now on; None leaves the match without a referee."""

    to: Person | None
    sheet: Sheet | None = None


class Signal(Ruling, frozen=True):
    """A ruling that needs no more than its name. "void" takes a finished match's result away."""

    what: Literal[
        "pause", "resume", "hold", "go", "stop_clock", "start_clock", "undo", "end", "abandon",
        "void",
    ]  # fmt: skip


class AddTime(Ruling, frozen=True):
    """Add to the match clock or to the turn's timer; a negative number takes time away."""

    seconds: float
    to: Literal["match", "turn"] = "match"


class ActFor(Ruling, frozen=True):
    """The referee makes a seat's move."""

    seat: SeatId
    move: Move


class Substitute(Ruling, frozen=True):
    """Someone else takes a seat: a person, or with `person` None a bot.

    One that is `by` that very person is no ruling: they have come late to a match with no referee.
    """

    seat: SeatId
    name: str
    person: int | None
    sheet: Sheet


class SendOff(Ruling, frozen=True):
    """A player takes no further part."""

    seat: SeatId


class SetScore(Ruling, frozen=True):
    """Correct the score, or after full time the result."""

    score: Score


class Forfeit(Ruling, frozen=True):
    """`side` loses, whatever the score. One that is `late` corrects a result after full time.

    In a league it has a `walkover`: the winner's score and the loser's, unless play gave better.
    """

    side: Side
    late: bool = False
    walkover: Score | None = None


class Call(Ruling, frozen=True):
    """One of the sport's own rulings, such as a penalty."""

    move: Move


AnyRuling: TypeAlias = (
    Whistle | Signal | AddTime | ActFor | Substitute | SendOff | SetScore | Forfeit | Call
)
Input: TypeAlias = (
    Start | Act | Tick | TimeOut | Lapse | CallStaff | Fault | Pose | Request | AnyRuling
)
