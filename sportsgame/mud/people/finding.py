"""Finding a character: by id, by name, or among those online."""

from typing import Any

import evennia
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from sportsgame.engine import Malformed, choose, quoted, tidy
from sportsgame.engine.model.seats import Person

from .. import CATEGORY


def fetch(object_id: int | None) -> Any:
    """The object with an id, or None if it has been deleted."""
    if object_id is None:
        return None
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def person(character: Any) -> Person:
    """A character, as matches know it."""
    return Person(character.id, character.key)


def online() -> list[Any]:
    """The characters that people are playing now."""
    return list({s.puppet: None for s in evennia.SESSION_HANDLER.values() if s.puppet})


def named(name: str) -> Any:
    """The person's character with just this name, or None."""
    found = ObjectDB.objects.filter(db_key__iexact=name).order_by("id")
    people = (each for each in found if isinstance(each, DefaultCharacter))
    return next((each for each in people if not each.tags.has("prop", CATEGORY)), None)


def find_character(word: str) -> Any:
    """The character whose name was typed: whole, or in part if they are online."""
    if not (name := tidy(word, "A name")):
        raise Malformed("Name someone.")
    if found := named(name):
        return found
    alike = {c.key: c for c in online() if c.key.casefold().startswith(name.casefold())}
    if not alike:
        raise Malformed(f"Nobody is called {quoted(name)}.")
    return choose(name, alike, "player")
