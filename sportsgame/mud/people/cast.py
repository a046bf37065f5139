"""The people who go by descriptions in one match or room, and what each listener calls them."""

from collections.abc import Iterable
from typing import Any

from sportsgame.engine.text.renaming import Names, renamed_text
from sportsgame.store.gathering import Gathering

from . import finding, names


class Cast:
    """Some names that are not their bearers' own.

    Args:
        bearers: Each name, with its character; or with None if nobody may recognise them by it.
        others: More names that are in use, and that nobody else can therefore be read as.
    """

    def __init__(self, bearers: dict[str, Any], others: Iterable[str] = ()) -> None:
        self._names, self._others = list(bearers), list(others)
        self._recognisable = {
            name: (who, names.seen_by_all(who))
            for name, who in bearers.items()
            if who and not names.is_masked(who)
        }

    @classmethod
    def of_match(
        cls, gathering: Gathering, others: Iterable[str] = (), more: Iterable[int] = ()
    ) -> "Cast":
        """Those in the scene of a match, and any `more`. A mask stays one once it is off."""
        if not gathering.aliases:
            return cls({})
        wanted = {gathering.maker.id, *gathering.guests, *gathering.witnesses, *more}
        bearers = {
            name: None if name in gathering.masks else finding.fetch(person)
            for name, person in gathering.aliases.items()
            if person in wanted
        }
        return cls(bearers, others)

    @classmethod
    def of_people(cls, people: Iterable[Any]) -> "Cast":
        """Some characters as they are now. Those who look alike cannot be told apart."""
        bearers: dict[str, Any] = {}
        for character in filter(names.is_incognito, set(people)):
            name = names.shown(character)
            bearers[name] = None if name in bearers else character
        return cls(bearers)

    def known_to(self, listener: Any) -> Names:
        """Each name, and what a listener reads in its place."""
        if not self._names:
            return ()
        known = {name: name for name in self._names}
        taken = {name.casefold() for name in (*self._names, *self._others)}
        for name, (who, usual) in self._recognisable.items():
            theirs = names.seen_by(listener, who)
            if theirs != usual and theirs.casefold() not in taken:
                known[name] = theirs
                taken.add(theirs.casefold())
        return tuple(known.items())

    def typed_by(self, listener: Any, text: str) -> str:
        """What someone has typed, with the match's names in place of those that they know."""
        pairs = tuple((known, name) for name, known in self.known_to(listener) if known != name)
        return renamed_text(text, pairs + tuple((name, name) for name in self._names))
