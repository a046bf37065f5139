"""The name that someone plays under. In a game with descriptions or masks, a key is a secret."""

import pkgutil
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from evennia.utils.ansi import strip_ansi

from sportsgame.engine.match.lobby import unique_name, unnumbered
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.reading import REORDERING, is_visible
from sportsgame.settings import setting

#: As long as rpsystem lets a description be.
LONGEST = 60
#: What rpsystem's `mask` command puts after a description.
_MASK_MARK = "[masked]"


def own(character: Any) -> str:
    """Someone's real name. A key that was typed into a game's menu may still end in a newline."""
    return str(character.key).strip()


def _visible(name: str) -> str:
    return REORDERING.sub("", name) if is_visible(name) else "Someone"


@lru_cache(maxsize=4096)  # each listener has a name for each player, at every move
def _tidied(name: str | None) -> str:
    return _visible(" ".join(strip_ansi(name or "").split())[:LONGEST])


def _fit_to_show(character: Any, name: str | None) -> str:
    return _visible(own(character)) if name == character.key else _tidied(name)


def seen_by(looker: Any, character: Any) -> str:
    """What the game calls someone, for one looker. With rpsystem, that follows their `recog`."""
    return _fit_to_show(character, character.get_display_name(looker))


def seen_by_all(character: Any) -> str:
    """What someone's room sees."""
    return seen_by(character.location or character.home, character)


def shown(character: Any) -> str:
    """What the game's `SPORTSGAME_NAMES` calls someone, or else what their room sees."""
    if naming := setting("NAMES"):
        name = (naming if callable(naming) else pkgutil.resolve_name(naming))(character)
        return _fit_to_show(character, name)
    return seen_by_all(character)


def known_to(looker: Any, character: Any) -> str:
    """A looker's own name for someone who is in no mask, or else the name that they show."""
    theirs = seen_by(looker, character)
    return shown(character) if theirs == seen_by_all(character) or is_masked(character) else theirs


def person(character: Any) -> Person:
    """A character, as matches know it."""
    return Person(character.id, shown(character))


def by_name(characters: Iterable[Any]) -> dict[str, Any]:
    """Some characters, by the names that they show. Any that look alike are numbered."""
    found: dict[str, Any] = {}
    for character in characters:
        found[unique_name(shown(character), found)] = character
    return found


def is_own(name: str, character: Any) -> bool:
    """A name is someone's own, perhaps with a title. An sdesc may have that word by chance."""
    if name.casefold() == _visible(own(character)).casefold():
        return True
    titled = re.search(rf"(?<!\w){re.escape(own(character))}(?!\w)", name)
    return bool(titled) and not hasattr(character, "sdesc")


def is_incognito(character: Any) -> bool:
    """They go by a description or a mask, and so their own name is a secret."""
    return bool(getattr(character, "is_masked", False)) or not is_own(shown(character), character)


def is_masked(character: Any) -> bool:
    """They are incognito, and not merely under their everyday description.

    A character's own `is_masked` decides. Failing that, only rpsystem's sdesc is known to be one.
    """
    if not is_incognito(character):
        return False
    if (said := getattr(character, "is_masked", None)) is not None:
        return bool(said)
    if not hasattr(character, "sdesc") or shown(character) != _tidied(character.sdesc.get()):
        return True
    return not character.access(character, "enable_recog", default=True, no_superuser_bypass=True)


def was_everyday(name: str, character: Any) -> bool:
    """A name that someone played under in format 2, which kept no note of masks, was none."""
    if is_own(unnumbered(name), character):
        return True
    if not hasattr(character, "sdesc") or _MASK_MARK in name:
        return False
    everyday = _tidied(character.db.unmasked_sdesc or character.sdesc.get())
    # Under a host's own names or masks, a disguise would have had no mark.
    by_rpsystem = not (setting("NAMES") or hasattr(character, "is_masked"))
    return by_rpsystem or (unnumbered(name) == everyday and not is_masked(character))
