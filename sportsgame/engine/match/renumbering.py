"""A finished match without its people's ids, which would tell who was behind a disguise."""

from collections import defaultdict
from itertools import count

import msgspec
from msgspec import structs

from ..model.events import Event
from ..model.inputs import Input, Request, Substitute
from ..model.log import Entry, Setup
from ..model.seats import Person
from ..sport.sport import AnySport
from ..text.refusals import Refused
from .lobby import unnumbered
from .match import Match
from .verification import Mismatch


class Renumbering:
    """The same match, with its people numbered from 1.

    Someone who has gone by two names gets two numbers, since one of those may be a mask.
    A sport may keep ids anywhere in its state, so the match is played again. If today's rules do
    not play it as it was played, that raises `Mismatch`.
    """

    def __init__(self, sport: AnySport, setup: Setup) -> None:
        if setup.rules != sport.rules_version:
            raise Mismatch("The match was played under other rules.")
        self._numbers: dict[tuple[int, str], int] = defaultdict(count(1).__next__)
        #: By id, the number under which each person has their seat.
        self._seated: dict[int, int] = {}
        seats = [structs.replace(s, person=self._seat(s.person, s.name)) for s in setup.seats]
        referee = setup.referee and self._renumbered(setup.referee)
        self.setup = structs.replace(setup, seats=seats, referee=referee)
        self._entries: list[Entry[Event]] = []
        try:
            self._match = Match(sport, self.setup, history=self._entries.__getitem__)
        except msgspec.ValidationError:
            raise Mismatch("The match was played with other options.") from None

    def _renumbered(self, who: Person) -> Person:
        return Person(self._numbers[who.id, unnumbered(who.name)], who.name)

    def _seat(self, person: int | None, name: str) -> int | None:
        if person is None:
            return None
        self._seated[person] = self._renumbered(Person(person, name)).id
        return self._seated[person]

    def _without_ids(self, given: Input) -> Input:
        people = {name: getattr(given, name, None) for name in ("person", "by", "to")}
        changes: dict[str, object] = {
            name: self._renumbered(who) for name, who in people.items() if isinstance(who, Person)
        }
        if isinstance(given, Substitute):
            changes["person"] = self._seat(given.person, given.name)
        elif isinstance(given, Request):
            changes["person"] = self._seated.get(given.person, 0)
        return structs.replace(given, **changes)

    def again(self, entry: Entry[Event]) -> Entry[Event]:
        """The match's next entry, renumbered."""
        try:
            played = self._match.submit(self._without_ids(entry.input), entry.elapsed, entry.at)
        except Refused:
            raise Mismatch(f"The rules refuse entry {entry.n}.") from None
        if (played.dice, played.score) != (entry.dice, entry.score):
            raise Mismatch(f"Entry {entry.n} comes out otherwise.")
        self._entries.append(played)
        return played
