"""Where a character's two Navis are kept. The first has the stats of their Footbomb sheet."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from sportsgame.engine import Illegal
from sportsgame.engine.sport.sport import AnySport
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import Chip
from sportsgame.sports.footbomb.navis import Kit, Navi, Persona, starter
from sportsgame.sports.footbomb.outfitting import Catalogue, Choices
from sportsgame.store import library

from ... import CATEGORY
from ...people import stats

_KITS = ("footbomb_kit", "footbomb_kit_2")
_PERSONAS = ("footbomb_persona", "footbomb_persona_2")
_SECOND_STATS = "footbomb_stats_2"


def catalogue() -> Catalogue:
    """The game's chips. An import comes from another process, so they are read afresh."""
    return _catalogue_of(library.as_json(SPORT.key))


@lru_cache(maxsize=1)
def _catalogue_of(stored: str) -> Catalogue:
    return Catalogue(msgspec.json.decode(stored, type=list[Chip]))


def _enough_for(choices: Choices) -> Catalogue:
    """Just a kit's chips, since a game may have thousands; or all, if one needs its aliases."""
    keys = {name.casefold() for name in (*choices.folder, *choices.pack)}
    some = Catalogue(msgspec.json.decode(library.as_json(SPORT.key, keys), type=list[Chip]))
    return some if keys <= some.chips.keys() else catalogue()


def navi_of(character: Any, sport: AnySport, nth: int = 0, chips: Catalogue | None = None) -> Navi:
    """Someone's first Navi, or with `nth` 1 their second. What is not set is a starter's."""
    usual, saved = starter(nth), character.attributes.get(_KITS[nth], category=CATEGORY)
    choices = msgspec.json.decode(saved, type=Choices) if saved else Choices.of(usual.kit)
    if nth:
        numbers = dict(character.attributes.get(_SECOND_STATS, usual.stats, category=CATEGORY))
    else:
        numbers = stats.sheet_of(character, sport).stats
    words = character.attributes.get(_PERSONAS[nth], "{}", category=CATEGORY)
    persona = msgspec.json.decode(words, type=Persona)
    return Navi(numbers, choices.kit(chips or _enough_for(choices)), persona)


def save_persona(character: Any, nth: int, persona: Persona) -> None:
    """Keep a Navi's name and description."""
    saved = msgspec.json.encode(persona).decode()
    character.attributes.add(_PERSONAS[nth], saved, category=CATEGORY)


def save_kit(character: Any, nth: int, kit: Kit) -> None:
    """Keep a Navi's element, powers, chips and orders."""
    saved = msgspec.json.encode(Choices.of(kit)).decode()
    character.attributes.add(_KITS[nth], saved, category=CATEGORY)


def save_stats(
    character: Any, sport: AnySport, nth: int, numbers: Mapping[str, int], limited: bool
) -> None:
    """Keep a Navi's stats and skills: if `limited`, only such as a new Navi has."""
    if nth:
        if limited:
            sport.sheet_rules.check_own(numbers)
        character.attributes.add(_SECOND_STATS, dict(numbers), category=CATEGORY)
    elif stats.own_sheets():
        stats.set_own(character, sport, numbers, limited)
    else:
        cause = "In this game, your first Navi's stats come from your character."
        raise Illegal(cause, "Staff can change them.")


def reset(character: Any, sport: AnySport, nth: int) -> None:
    """Go back to the starter."""
    for key in (_KITS[nth], _PERSONAS[nth]):
        character.attributes.remove(key, category=CATEGORY)
    if nth:
        character.attributes.remove(_SECOND_STATS, category=CATEGORY)
    else:
        stats.reset_own(character, sport)
