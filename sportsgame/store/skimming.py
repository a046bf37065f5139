"""Searching a match's whole log, a block at a step, without holding all of it."""

from collections import UserList
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any

from sportsgame.engine import Event, get_sport
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, taken_back
from sportsgame.files import summary
from sportsgame.files.blocks import Document
from sportsgame.files.match_file import MatchLog
from sportsgame.files.review import Review
from sportsgame.steps import Steps

from . import matches, packing
from .models import MatchRow


def report(row: MatchRow) -> Steps[Document]:
    """A match's report."""
    found = Review(get_sport(row.sport), matches.setup_of(row))
    for bodies in packing.stretches(row.id):
        found.add(matches.decode(row.sport, bodies))
        yield None
    return (yield from summary.written(found))


def undone(row: MatchRow, first: int, last: int | None = None) -> Steps[set[int]]:
    """The numbers of the entries that were taken back by an undo from entry `first` to `last`."""
    numbers: set[int] = set()
    before: list[bytes] = []
    for bodies in packing.stretches(row.id, max(0, first - 1), last=last):
        numbers |= undone_among(row, before + bodies)
        before = bodies[-1:]
        yield None
    return numbers


def undone_among(row: MatchRow, bodies: list[bytes]) -> set[int]:
    """The same, for the undos in a run of a match's entries, as they are stored."""
    undos = (pair for pair in pairwise(bodies) if b'"what":"undo"' in pair[1])
    return {number for pair in undos for number in taken_back(*matches.decode(row.sport, pair))}


def latest_pose(row: MatchRow, person: int, words: str) -> Steps[Entry[Event] | None]:
    """The entry of someone's latest pose or speech that has some words in it."""
    opening = f'"input":{{"kind":"pose","person":{{"id":{person},'.encode()
    for bodies in packing.stretches(row.id, backwards=True):
        for entry in matches.decode(row.sport, (b for b in reversed(bodies) if opening in b)):
            if isinstance(entry.input, Pose) and entry.input.text and words in entry.input.text:
                return entry
        yield None
    return None


def posers(row: MatchRow) -> Steps[set[int]]:
    """The ids of those who have posed or spoken."""
    found: set[int] = set()
    for bodies in packing.stretches(row.id):
        posed = matches.decode(row.sport, (b for b in bodies if b'"input":{"kind":"pose"' in b))
        found.update(each.input.person.id for each in posed if isinstance(each.input, Pose))
        yield None
    return found


class _Unread(UserList[Any]):
    """A list that is read at its first use."""

    def __init__(self, given: Iterable[Any] = (), read: Callable[[], list[Any]] | None = None):
        self._read = read or (lambda: list(given))

    @cached_property
    def data(self) -> list[Any]:  # type: ignore[override]
        return self._read()


def log_on_demand(row: MatchRow) -> MatchLog:
    """A match's whole log, for hooks. It costs nothing unless one looks at the entries."""
    entries: Any = _Unread(read=lambda: matches.entries(row))
    return MatchLog(matches.setup_of(row), entries, row.id)
