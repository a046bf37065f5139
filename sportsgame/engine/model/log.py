"""A match's log: a setup, frozen at kick-off, and one entry for each accepted input."""

from functools import cache
from typing import Any, Generic, TypeVar, Union

import msgspec
from msgspec import Raw, Struct, structs

from .events import Event, MatchEvent, Posed
from .inputs import Input, Pose, Signal
from .remarks import Memory, Remark
from .seats import Person, Score, Seat, SeatId, Sheet, Side, Team
from .status import Status

#: The version of the layout of setups and entries, in the database and in match files.
FORMAT = 2

EventT = TypeVar("EventT", bound=Event, covariant=True)


class Setup(Struct, frozen=True, kw_only=True):
    """What was fixed at kick-off.

    Attributes:
        rules: The version of the sport's rules that was played.
        sheets: By seat, and under `WHISTLE` the referee's.
        words: What players gave when they readied. The dice depend on them.
        seed: The dice's secret. It reaches no audience before full time.
    """

    format: int = FORMAT
    sport: str
    rules: int
    options: dict[str, Any]
    teams: dict[Side, Team]
    seats: list[Seat]
    sheets: dict[SeatId, Sheet]
    referee: Person | None = None
    practice: bool = False
    commitment: str = ""
    words: list[str] = []
    seed: str = ""


class Entry(Struct, Generic[EventT], frozen=True, kw_only=True, omit_defaults=True):
    """One accepted input, and all that came of it.

    Attributes:
        n: Its number, from 0.
        at: When it happened, in Unix time; 0 in simulation.
        elapsed: Seconds since the entry before, not counting downtime.
        dice: The faces rolled, in order, and `sides` the size of each die.
        status: The engine's state afterwards, and `state` the sport's, both as JSON.
        memory: The commentator's, and `remarks` what they said. Neither has any part in play.
    """

    n: int
    at: float
    elapsed: float
    input: Input
    dice: list[int]
    sides: list[int]
    events: list[EventT]
    score: Score
    status: Raw
    state: Raw
    memory: Memory | None = None
    remarks: tuple[Remark, ...] = ()

    def read_status(self) -> Status:
        """A fresh copy of the engine's state after this entry."""
        return msgspec.json.decode(self.status, type=Status)


def reworded(entry: Entry[Event], pose: Pose) -> Entry[Event]:
    """A pose's entry with other words, just as if they had been posed at the time."""
    return structs.replace(entry, input=pose, events=[Posed.of(pose), *entry.events[1:]])


def is_undo(entry: Entry[Event]) -> bool:
    """An entry is a referee's undo."""
    return isinstance(entry.input, Signal) and entry.input.what == "undo"


def is_play(entry: Entry[Event]) -> bool:
    """An entry changed play, so that an undo could take it back. Talk and the clock do not."""
    return entry.read_status().prompt == entry.n and not is_undo(entry)


def taken_back(before: Entry[Event], entry: Entry[Event]) -> range:
    """If an entry is an undo, its number and those of the entries whose play it took back."""
    if is_undo(entry):
        return range((before.read_status().undo_to or 0) + 1, entry.n + 1)
    return range(0)


encode = msgspec.json.Encoder().encode


@cache
def entry_decoder(events: tuple[type[Event], ...]) -> "msgspec.json.Decoder[Entry[Event]]":
    """A reader of entries that hold the engine's events and a sport's."""
    kinds: Any = Union[(*MatchEvent.__subclasses__(), *events)]
    return msgspec.json.Decoder(Entry[kinds])
