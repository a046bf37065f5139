"""A finished match without its people's ids, which would tell who was behind a disguise."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from msgspec import structs

from ..model.events import Event
from ..model.inputs import Input
from ..model.log import Entry, Setup
from ..model.seats import Person
from ..sport.sport import AnySport
from .match import Match


def renumbered(
    sport: AnySport, setup: Setup, entries: Sequence[Entry[Event]]
) -> tuple[Setup, list[Entry[Event]]]:
    """The same match, with its people numbered from 1.

    A sport may keep ids anywhere in its state, so the match is played again. Its rules must be
    of the version that it was played under.
    """
    numbers: dict[int, int] = defaultdict(count(1).__next__)

    def masked(who: Person | int | None) -> Person | int | None:
        if isinstance(who, Person):
            return Person(numbers[who.id], who.name)
        return None if who is None else numbers[who]

    def without_ids(given: Input) -> Input:
        people = {name: getattr(given, name, None) for name in ("person", "by", "to")}
        changes = {
            name: masked(who) for name, who in people.items() if isinstance(who, Person | int)
        }
        return structs.replace(given, **changes)

    seats = [structs.replace(seat, person=masked(seat.person)) for seat in setup.seats]
    setup = structs.replace(setup, seats=seats, referee=masked(setup.referee))
    again: list[Entry[Event]] = []
    match = Match(sport, setup, history=again.__getitem__)
    for entry in entries:
        again.append(match.submit(without_ids(entry.input), entry.elapsed, entry.at))
    return setup, again
