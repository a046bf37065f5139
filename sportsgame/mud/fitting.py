"""Making our objects fit a game whose commands expect its own rooms, characters and things.

Our typeclasses cannot simply inherit from a game's: its modules import ours, and may subclass
them. So each object takes on its game's base class as it is made or loaded. The database still
names our class, and our methods come first.
"""

from functools import cache
from hashlib import sha256
from typing import Any

from django.conf import settings
from evennia.objects.objects import DefaultCharacter, DefaultExit, DefaultObject, DefaultRoom
from evennia.utils import logger
from evennia.utils.utils import class_from_module

_SETTINGS = {
    DefaultRoom: "BASE_ROOM_TYPECLASS",
    DefaultExit: "BASE_EXIT_TYPECLASS",
    DefaultCharacter: "BASE_CHARACTER_TYPECLASS",
    DefaultObject: "BASE_OBJECT_TYPECLASS",
}


def base_path(typeclass: type) -> str:
    """The path of the game's own class for a room, an exit, a character or a thing."""
    name = next(name for kind, name in _SETTINGS.items() if issubclass(typeclass, kind))
    return str(getattr(settings, name))


@cache
def _joined(ours: Any, path: str) -> Any:
    theirs = class_from_module(path, settings.TYPECLASS_PATHS)
    if issubclass(ours, theirs):
        return ours
    bases = (theirs,) if issubclass(theirs, ours) else (ours, theirs)
    # Django wants each name to be unique, and under 100 characters.
    name = f"{ours.__name__}_{sha256(f'{ours.path} {theirs.path}'.encode()).hexdigest()[:8]}"
    try:
        joined = type(ours)(name, bases, {"__module__": ours.__module__})
    except TypeError:
        logger.log_trace(f"sportsgame: {ours.path} cannot be combined with {path}.")
        return ours
    joined.path, joined.typename = ours.path, ours.typename
    return joined


class Fitted:
    """A mixin that makes an object an instance of its game's base typeclass too."""

    def _fit(self) -> None:
        ours: Any = type(self)
        self.__class__ = _joined(ours, base_path(ours))

    def at_first_save(self) -> None:
        self._fit()
        super().at_first_save()  # type: ignore[misc]

    def at_init(self) -> None:
        self._fit()
        super().at_init()  # type: ignore[misc]


def introduce(prop: Any) -> None:
    """Describe a prop in the ways that contribs expect.

    The clothing contrib reads `db.desc` alone, and rpsystem finds things by their `sdesc` alone.
    """
    if isinstance(prop, DefaultCharacter) and not prop.db.desc:
        prop.db.desc = prop.default_description
    if hasattr(prop, "sdesc"):
        aliases = [alias for alias in prop.aliases.all() if alias != prop.key.lower()]
        prop.sdesc.add(f"{prop.key} ({', '.join(aliases)})" if aliases else prop.key)
