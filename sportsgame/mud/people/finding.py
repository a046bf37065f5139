"""Finding a character: by id, by name, or among those online."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

import evennia
from django.db.models import Value
from django.db.models.functions import Replace, Trim
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from sportsgame.engine import Malformed, choose, name_key, quoted, search_key, tidy
from sportsgame.engine.match.lobby import unique_name
from sportsgame.engine.model.seats import Person

from .. import CATEGORY
from . import names

#: `names.own`, as the database works it out.
_OWN_NAME = Trim(Replace("db_key", Value("\n")))


def fetch(object_id: int | None) -> Any:
    """The object with an id, or None if it has been deleted."""
    if object_id is None:
        return None
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def person(character: Any) -> Person:
    """A character under their own name, as clubs know them. Matches use `names.person`."""
    return Person(character.id, names.own(character))


def online() -> list[Any]:
    """The characters that people are playing now."""
    return list({s.puppet: None for s in evennia.SESSION_HANDLER.values() if s.puppet})


def is_person(thing: Any) -> bool:
    """It is a character, and not the body of one of our bots."""
    return isinstance(thing, DefaultCharacter) and not thing.tags.has("prop", CATEGORY)


def _called(wanted: Collection[str], key: Callable[[str], str]) -> list[Any]:
    """The people's characters whose names have some keys, oldest first. No database folds names."""
    everyone = DefaultCharacter.objects.all_family().order_by("id").values_list("id", "db_key")
    return [found for id, name in everyone if key(name) in wanted and is_person(found := fetch(id))]


def named(name: str) -> Any:
    """The person's character with just this name, or None."""
    found = ObjectDB.objects.alias(own=_OWN_NAME).filter(own__iexact=name).order_by("id")
    # MySQL finds Zoë too, when asked for Zoe.
    exact = (each for each in found if names.own(each).casefold() == name.casefold())
    first = next(filter(is_person, exact), None)
    return first or next(iter(_called([name_key(name)], name_key)), None)


def all_named(wanted: Iterable[str]) -> dict[str, int]:
    """The ids of the people's characters with any of some names, by `name_key`."""
    keys = set(map(name_key, wanted))
    found = _called(keys, name_key) if keys else []
    return {name_key(each.key): each.id for each in reversed(found)}


def find_character(word: str) -> Any:
    """The character whose own name was typed: whole, or in part if they are online undisguised.

    Accents may be left out, but one that is typed must be there.
    """
    if not (name := tidy(word, "A name", names.LONGEST)):
        raise Malformed("Name someone.")
    if found := named(name):
        return found
    wanted = name_key(name)
    alike = _called([wanted], search_key) or [
        each
        for each in online()
        if any(key(each.key).startswith(wanted) for key in (name_key, search_key))
        and not names.is_incognito(each)
    ]
    if not alike:
        raise Malformed(f"Nobody is called {quoted(name)}.")
    return choose(name, {names.own(each): each for each in alike}, "player")


def find_as_seen(word: str, looker: Any) -> tuple[Any, str]:
    """Someone by their own name, or if they are online as a looker knows them; and which that was.

    An answer must use that name, or it would tell the asker the other.
    """
    try:
        found = find_character(word)
        return found, names.own(found)
    except Malformed:
        wanted, seen = f" {search_key(word)}", dict[str, Any]()
        for each in online() if word else ():
            known = names.shown(each), names.known_to(looker, each)
            if name := next((name for name in known if wanted in f" {search_key(name)}"), None):
                seen[unique_name(name, seen)] = each
        if not seen:
            raise
    found = choose(word, seen, "player")
    return found, names.shown(found)


def account_of(character: Any) -> Any:
    """The account that is playing a character; else the one that its puppet lock names; or None."""
    if character.account:
        return character.account
    ids = map(int, re.findall(r"\bpid\(#?([0-9]+)\)", character.locks.get("puppet")))
    found = (AccountDB.get_cached_instance(id) or AccountDB.objects.get_id(id) for id in ids)
    return next((each for each in found if each and character.access(each, "puppet")), None)


def alter_egos(character: Any) -> list[Any]:
    """A character, and the others of its account."""
    account = account_of(character)
    others = [*account.characters, *account.get_all_puppets()] if account else []
    return list(dict.fromkeys(filter(None, [character, *others])))
