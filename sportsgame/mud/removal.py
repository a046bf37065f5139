"""Taking our objects out of a game, so that nothing in it needs the contrib any more."""

from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter
from evennia.scripts.models import ScriptDB

from . import CATEGORY
from .fitting import Fitted, base_path
from .matches import props, travel


class Leftovers(NamedTuple):
    """What the contrib has in a game.

    Attributes:
        made: What we made: props, trophies, temporary pitches and their exits.
        built: The game's own rooms and characters that are of our classes.
        scripts: The scripts of open matches.
    """

    made: list[Any]
    built: list[Any]
    scripts: list[Any]


def find() -> Leftovers:
    """Everything of ours. Only one object of each typeclass is loaded to see if it is."""
    paths = ObjectDB.objects.order_by().values_list("db_typeclass_path", flat=True).distinct()
    ours = dict.fromkeys(props.tagged("prop"))
    for path in set(paths) - {settings.BASE_CHARACTER_TYPECLASS, settings.BASE_ROOM_TYPECLASS}:
        found = ObjectDB.objects.filter(db_typeclass_path=path).order_by("id")
        if isinstance(found.first(), Fitted):
            ours.update(dict.fromkeys(found))
    built = [each for each in ours if _is_the_games(each)]
    made = sorted((each for each in ours if each not in built), key=travel.is_temporary)
    return Leftovers(made, built, list(ScriptDB.objects.filter(db_desc=CATEGORY)))


def _is_the_games(thing: Any) -> bool:
    if isinstance(thing, DefaultCharacter):
        return not thing.tags.has("prop", CATEGORY)
    return getattr(thing, "is_pitch", False) and not travel.is_temporary(thing)


@transaction.atomic
def remove(leftovers: Leftovers) -> None:
    """Return all visitors, delete what we made, and give the rest the game's own base classes."""
    for thing in (*leftovers.made, *leftovers.built):
        if getattr(thing, "is_pitch", False):
            travel.evacuate(thing)
    for script in leftovers.scripts:
        script.delete()
    for thing in leftovers.made:
        if thing.pk:
            props.remove(thing)
    for thing in leftovers.built:
        thing.tags.clear(category=CATEGORY)
        thing.swap_typeclass(base_path(type(thing)), run_start_hooks=None)
