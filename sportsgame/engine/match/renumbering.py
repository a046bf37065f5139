"""A finished match without its people's ids, which would tell who was behind a disguise."""

from collections import defaultdict
from itertools import count

import msgspec
from msgspec import structs

from ..model.events import Event
from ..model.inputs import Input
from ..model.log import Entry, Setup
from ..model.seats import Person
from ..sport.sport import AnySport
from ..text.refusals import Refused
from .match import Match
from .verification import Mismatch


class Renumbering:
    """The same match, with its people numbered from 1.

    A sport may keep ids anywhere in its state, so the match is played again. If today's rules do
    not play it as it was played, that raises `Mismatch`.
    """

    def __init__(self, sport: AnySport, setup: Setup) -> None:
        if setup.rules != sport.rules_version:
            raise Mismatch("The match was played under other rules.")
        self._numbers: dict[int, int] = defaultdict(count(1).__next__)
        seats = [structs.replace(seat, person=self._masked(seat.person)) for seat in setup.seats]
        self.setup = structs.replace(setup, seats=seats, referee=self._masked(setup.referee))
        self._entries: list[Entry[Event]] = []
        try:
            self._match = Match(sport, self.setup, history=self._entries.__getitem__)
        except msgspec.ValidationError:
            raise Mismatch("The match was played with other options.") from None

    def _masked(self, who: Person | int | None) -> Person | int | None:
        if isinstance(who, Person):
            return Person(self._numbers[who.id], who.name)
        return None if who is None else self._numbers[who]

    def _without_ids(self, given: Input) -> Input:
        people = {name: getattr(given, name, None) for name in ("person", "by", "to")}
        changes = {
            name: self._masked(who) for name, who in people.items() if isinstance(who, Person | int)
        }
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
