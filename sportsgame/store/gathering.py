"""Where a match is held, who is there, and who may read what they have written."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct, field

from sportsgame.engine import Event
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, reworded
from sportsgame.engine.model.seats import Person


class Gathering(Struct):
    """What is stored of a match beside its log. People are their characters' ids.

    Attributes:
        pitch: The id of its room, or 0 if it has none.
        guests: Its maker, its players and those invited. They may see it if it is private.
        witnesses: Its referees, and those who were on its pitch while its log was open.
        barred: Those who were kicked, until they are invited again.
        watchers: Those who follow it from elsewhere; and `watching_as`, the names they came under.
        rematch_of: The match that `+match/again` followed.
        fixture: The id of its league fixture.
        told: Those who have been told who can read its log.
        accounts: The account that was playing each character when they came.
        incognito: Those who have gone by another name than their own.
        aliases: Those names, each with its bearer; and `masks`, those that were disguises.
        agreed: What each person last chose with `+match/share`.
        shared: Whether the words of everyone else are public; None to follow the option `publish`.
        closing: It is over, and its log is open for closing poses.
    """

    maker: Person
    pitch: int
    guests: list[int] = []
    witnesses: list[int] = []
    barred: list[int] = []
    watchers: list[int] = []
    watching_as: dict[int, str] = {}
    rematch_of: int | None = None
    fixture: int | None = None
    told: list[int] = []
    accounts: dict[int, int] = {}
    incognito: list[int] = field(default=[], name="disguised")
    aliases: dict[str, int] = {}
    masks: list[str] = []
    agreed: dict[int, bool] = {}
    shared: bool | None = None
    closing: bool = False

    def is_published(self, options: Mapping[str, Any]) -> bool:
        """Words are public unless their writer says otherwise, as they all were in format 1."""
        return options.get("publish", True) if self.shared is None else self.shared

    def is_shared_by(self, person: int, options: Mapping[str, Any]) -> bool:
        """Anyone who can see the match may read a person's words."""
        return self.agreed.get(person, self.is_published(options))

    def has_reader(self, people: Collection[int]) -> bool:
        """One of some people is its maker, a guest or a witness."""
        return not {self.maker.id, *self.guests, *self.witnesses}.isdisjoint(people)

    def keeps_back(self, entry: Entry[Event], options: Mapping[str, Any]) -> bool:
        """An entry is of words that strangers may not read."""
        pose = entry.input
        return isinstance(pose, Pose) and not self.is_shared_by(pose.person.id, options)

    def for_strangers(
        self, entries: Iterable[Entry[Event]], options: Mapping[str, Any]
    ) -> Iterator[Entry[Event]]:
        """Some entries, with only the words that have been shared."""
        return (wordless(each) if self.keeps_back(each, options) else each for each in entries)


def wordless(entry: Entry[Event]) -> Entry[Event]:
    """A pose's entry as if it had been withdrawn, and without its poser's name."""
    pose = entry.input
    assert isinstance(pose, Pose)
    return reworded(entry, Pose(Person(pose.person.id, ""), "", speech=pose.speech))
