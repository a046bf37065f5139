"""Events: what happened, as data. Words come later, from `commentary` and each sport."""

from collections.abc import Iterable
from types import ModuleType
from typing import ClassVar, Literal

from msgspec import Struct

from ..text.lines import Line, Span
from .inputs import AnyRuling, Pose, snake_case
from .moves import Result
from .seats import SeatId

#: The tags that the first release gave the engine's events. No others will ever be taken.
RESERVED_TAGS = frozenset((
    "asked", "bell_rang", "halted", "match_ended", "match_started", "move_dropped", "move_queued",
    "posed", "ruled", "seat_reclaimed", "timed_out", "warned",
))  # fmt: skip


def _sport_tag(class_name: str) -> str:
    tag = snake_case(class_name)
    return f"sport:{tag}" if tag in RESERVED_TAGS else tag


def _engine_tag(class_name: str) -> str:
    tag = snake_case(class_name)
    return tag if tag in RESERVED_TAGS else f"match:{tag}"


class Event(Struct, frozen=True, tag_field="kind", tag=_sport_tag, omit_defaults=True):
    """Something that happened.

    Stored matches are told from their events, so an event carries all that its telling needs,
    keeps its name, and gains only fields that have defaults. Any name will do: one that the
    engine also uses is stored under a tag of its own.

    Attributes:
        secret: No audience learns of it before full time.
    """

    secret: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        """Its name in JSON and in simulation counts."""
        return str(self.__struct_config__.tag)


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """The event classes that a module defines."""
    return tuple(
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Event) and value is not Event
        if value.__module__ == module.__name__
    )


class MatchEvent(Event, frozen=True, tag=_engine_tag):
    """An event of the engine's own, which a match of any sport can have."""


def public(events: Iterable[Event]) -> list[Event]:
    """Those of some events that are a sport's own, and no secret."""
    return [event for event in events if not (event.secret or isinstance(event, MatchEvent))]


class MatchStarted(MatchEvent, frozen=True):
    """Kick-off."""


class MatchEnded(MatchEvent, frozen=True):
    """Full time, or a later correction of the result."""

    result: Result
    why: str = ""
    late: bool = False

    @property
    def corrects(self) -> bool:
        """The match had its result already."""
        return self.late or self.result.how == "corrected"


class BellRang(MatchEvent, frozen=True):
    """The match clock ran out."""


class Warned(MatchEvent, frozen=True):
    """The timer is running low."""

    seats: tuple[SeatId, ...]
    seconds: float


class TimedOut(MatchEvent, frozen=True):
    """The timer ran out."""

    seats: tuple[SeatId, ...]


class MoveQueued(MatchEvent, frozen=True):
    """A move waits for the referee or a pose. Which move is not told: it may be a cheat."""

    seat: SeatId
    replaces: bool = False
    for_poses: bool = False


class MoveDropped(MatchEvent, frozen=True):
    """A queued move was overtaken."""

    seat: SeatId


class Posed(MatchEvent, frozen=True):
    """Role-play. The pitch has heard it already; spectators and the log have not."""

    name: str
    text: str
    styled: Line = []
    speech: bool = False

    @classmethod
    def of(cls, pose: Pose) -> "Posed":
        """The event for a pose."""
        return cls(pose.person.name, pose.text, pose.styled, pose.speech)

    @property
    def prose(self) -> Line:
        """Its words, in their styles."""
        return self.styled or [Span(self.text)]


class Asked(MatchEvent, frozen=True):
    """A player's request; `granted` is False while it waits for others to agree."""

    seat: SeatId
    what: str
    granted: bool = True


class VoteDropped(MatchEvent, frozen=True):
    """A request that waited for others to agree has lapsed, or was taken back."""

    seat: SeatId
    what: str
    lapsed: bool = False


class NoticeGiven(MatchEvent, frozen=True):
    """Play will restart after some seconds, at one player's request."""

    seconds: float


class OrderDropped(MatchEvent, frozen=True):
    """A free move does not fit the play that an undo has restored."""

    seat: SeatId


class SeatReclaimed(MatchEvent, frozen=True):
    """A person took their seat back from `/auto`."""

    seat: SeatId


class Halted(MatchEvent, frozen=True):
    """The match paused itself."""

    why: Literal["idle", "fault"]


class StaffCalled(MatchEvent, frozen=True):
    """A league's fixture has filled its log, or stood still for a day."""

    why: Literal["limit", "standstill"]


class Ruled(MatchEvent, frozen=True):
    """A referee's decision. `about` is the name of the player that it concerned, at the time."""

    ruling: AnyRuling
    about: str = ""
