"""The name that someone plays under. In a game with masks, a character's key is a secret."""

import pkgutil
import re
from collections.abc import Iterable
from typing import Any

from evennia.utils.ansi import strip_ansi

from sportsgame.engine.match.lobby import unique_name
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.reading import REORDERING, is_visible
from sportsgame.settings import setting

#: As long as rpsystem lets a description be.
LONGEST = 60


def own(character: Any) -> str:
    """Someone's real name. A key that was typed into a game's menu may still end in a newline."""
    return str(character.key).strip()


def shown(character: Any) -> str:
    """What the game's `SPORTSGAME_NAMES` calls someone, or else what their room sees."""
    if naming := setting("NAMES"):
        name = (naming if callable(naming) else pkgutil.resolve_name(naming))(character)
    else:
        name = character.get_display_name(character.location or character.home)
    if name == character.key:
        name = own(character)
    else:
        name = " ".join(strip_ansi(name or "").split())[:LONGEST]
    return REORDERING.sub("", name) if is_visible(name) else "Someone"


def person(character: Any) -> Person:
    """A character, as matches know it."""
    return Person(character.id, shown(character))


def by_name(characters: Iterable[Any]) -> dict[str, Any]:
    """Some characters, by the names that they show. Any that look alike are numbered."""
    found: dict[str, Any] = {}
    for character in characters:
        found[unique_name(shown(character), found)] = character
    return found


def is_disguised(character: Any) -> bool:
    """The name that they play under does not give their own away, as a title before it would."""
    return not re.search(rf"(?i)(?<!\w){re.escape(own(character))}(?!\w)", shown(character))
