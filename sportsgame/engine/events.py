"""Events: what happened, as data. Words come later, from `commentary` and each sport."""

from types import ModuleType
from typing import ClassVar, Literal

from msgspec import Struct

from .inputs import AnyRuling, snake_case
from .moves import Result
from .seats import SeatId


class Event(Struct, frozen=True, tag_field="kind", tag=snake_case, omit_defaults=True):
    """Something that happened.

    Stored matches are told from their events, so an event carries all that its telling needs,
    keeps its name, and gains only fields that have defaults.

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


class MatchStarted(Event, frozen=True):
    """Kick-off."""


class MatchEnded(Event, frozen=True):
    """Full time, or a later correction of the result."""

    result: Result
    why: str = ""


class BellRang(Event, frozen=True):
    """The match clock ran out."""


class Warned(Event, frozen=True):
    """The timer is running low."""

    seats: tuple[SeatId, ...]
    seconds: float


class TimedOut(Event, frozen=True):
    """The timer ran out."""

    seats: tuple[SeatId, ...]


class MoveQueued(Event, frozen=True):
    """A move waits for the referee. Which move is not told: it may be a cheat."""

    seat: SeatId
    replaces: bool = False


class MoveDropped(Event, frozen=True):
    """A queued move was overtaken."""

    seat: SeatId


class Posed(Event, frozen=True):
    """Role-play. The pitch has heard it already; spectators and the log have not."""

    name: str
    text: str


class Asked(Event, frozen=True):
    """A player's request; `granted` is False while it waits for others to agree."""

    seat: SeatId
    what: str
    granted: bool = True


class SeatReclaimed(Event, frozen=True):
    """A person took their seat back from `/auto`."""

    seat: SeatId


class Halted(Event, frozen=True):
    """The match paused itself."""

    why: Literal["idle", "fault"]


class Ruled(Event, frozen=True):
    """A referee's decision. `about` is the name of the player that it concerned, at the time."""

    ruling: AnyRuling
    about: str = ""
