"""Reading `+roll` as FS3's players write it: `Ana=Beater-4 vs. Cy=Broomflying`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sportsgame.engine import NO_HINT, Illegal, Malformed, choose_word, quoted

from ..sheets import ATTRIBUTES, SKILLS, Ability

_EXAMPLE = "Type it like +roll Beater, or +roll Ana=Beater vs Cy=Broomflying."
_VERSUS = re.compile(r"\s+(?:vs\.\s*|(?:vs|versus)\s+)", re.IGNORECASE)
_ABILITY = re.compile(r"([a-z]+)(?:\+([a-z]+))?([+-][0-9]{1,2})?")


class RollSide(NamedTuple):
    """One side of a roll. `name` is empty if nobody was named."""

    name: str
    ability: Ability


def read_roll(text: str) -> list[RollSide]:
    """A roll's one side, or an opposed roll's two."""
    if not text.strip():
        raise Malformed("Roll what?", _EXAMPLE)
    sides = [side.rpartition("=") for side in _VERSUS.split(text.strip())]
    if len(sides) > 2:
        raise Malformed("A roll has two sides at most.", _EXAMPLE)
    return [RollSide(name.strip(), read_ability(ability)) for name, _, ability in sides]


def read_ability(text: str) -> Ability:
    """Such as "Beater-4", "Broomflying + Reaction" or "Mind"."""
    found = _ABILITY.fullmatch("".join(text.lower().split()))
    if not found:
        raise Malformed(f"{quoted(text)} is not a roll.", _EXAMPLE)
    words = filter(None, found.group(1, 2))
    names = [choose_word(word, SKILLS + ATTRIBUTES, "skill or attribute") for word in words]
    skills = [name for name in names if name in SKILLS]
    attributes = [name for name in names if name in ATTRIBUTES]
    if len(skills) > 1 or len(attributes) > 1:
        raise Malformed(
            "A roll adds one skill to one attribute.", "Type it like +roll Broomflying + Reaction."
        )
    return Ability("".join(skills), "".join(attributes), int(found[3] or 0))


def is_forced(switches: Sequence[str]) -> bool:
    """Whether the switches of `+roll` say /force. Any other is refused."""
    return bool(switches and choose_word("/".join(switches), ("force",), "switch of +roll"))


def refuse_awareness(sides: list[RollSide]) -> None:
    """Refuse the roll against a cheat, which the match makes by itself."""
    if sorted(side.ability.skill for side in sides) == ["awareness", "stealth"]:
        raise Illegal(
            "The match rolls Awareness against Stealth itself.",
            "It does so when a beater types swing/line or swing/head.",
        )


def refuse_automatic(sides: list[RollSide]) -> None:
    """Refuse a player the opposed rolls that the match makes by itself."""
    refuse_awareness(sides)
    if [side.ability.skill for side in sides] == ["broomflying", "broomflying"]:
        raise Illegal("The match rolls initiative and its tie-breaks itself.", NO_HINT)
