"""Chips: what is printed on one, and how those words are read."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias, cast, get_args

import msgspec
from msgspec import Struct

from sportsgame.engine import Malformed, choose_word, listing, quoted, whole_number

#: Each skill, and the stat that it is rolled with.
SKILLS = {
    "sense": "mind", "info": "mind", "coding": "mind",
    "strength": "body", "speed": "body", "stamina": "body",
    "charm": "soul", "bravery": "soul", "affinity": "soul",
}  # fmt: skip
CATEGORIES = ("Blade", "Impact", "Rush", "Shot", "Thrown", "Wave", "Summon", "Hazard", "Support")
MELEE = ("Blade", "Impact")
MISSILES = ("Shot", "Thrown", "Wave")
RANGES = ("Close", "Near", "Far")
#: The tags that the rules play. Any other is prose.
TAGS = ("Accurate", "Guard", "Piercing", "Simple")

Kind: TypeAlias = Literal["heal", "dice", "damage", "downshift", "upshift", "block", "push"]
KINDS: tuple[Kind, ...] = get_args(Kind)
GUARD_KINDS = ("block", "dice", "downshift", "heal")
_COUNTED = ("heal", "dice", "damage", "block")
_ON_A_ROLL = ("dice", "downshift", "upshift")
_FRIENDLY = ("heal", "dice", "damage", "downshift")
_KINDS_OF = {
    "Shot": _FRIENDLY,
    "Thrown": _FRIENDLY,
    "Summon": (*_FRIENDLY, "upshift"),
    **dict.fromkeys((*MELEE, "Rush", "Wave", "Support"), (*_FRIENDLY, "upshift", "push")),
}
_TERM = r"(?:[0-9]{1,2}\+x|x\+[0-9]{1,2}|[0-9]{1,2}|x)"


class Effect(Struct, frozen=True, omit_defaults=True):
    """Something that the rules do for a chip. One that names `skills` touches only their rolls."""

    kind: Kind
    amount: int = 1
    skills: tuple[str, ...] = ()

    @property
    def hostile(self) -> bool:
        """An attack lays it on whoever loses the tackle, and not on the chip's user."""
        return self.kind not in _FRIENDLY

    def touches(self, skill: str) -> bool:
        """It changes a roll of this skill."""
        return self.kind in _ON_A_ROLL and (not self.skills or skill in self.skills)


class Chip(Struct, frozen=True, omit_defaults=True):
    """A chip.

    Attributes:
        category: One of `CATEGORIES`. A chip of any other is all prose.
        damage: As printed, such as "2", "2x3" or "1+X"; empty if it has none.
        range: One of `RANGES`, or empty.
        prose: Its text is an effect for the referee to apply, and not only flavour.
    """

    name: str
    category: str
    damage: str = ""
    range: str = ""
    tags: tuple[str, ...] = ()
    effect: Effect | None = None
    text: str = ""
    prose: bool = False
    aliases: tuple[str, ...] = ()

    @property
    def reach(self) -> int:
        """How many bands away its target may be: Close is the same band."""
        return RANGES.index(self.range) if self.range else 0

    @property
    def carry(self) -> int:
        """How many bands it sends the bomb."""
        return 2 if self.category == "Impact" else self.reach + 1

    @property
    def stride(self) -> int:
        """How many bands it may take its user, as a Rush or with WaveRider."""
        return 2 if self.category == "Rush" and self.range == "Far" else 1

    @property
    def supports(self) -> bool:
        """It has nothing but its effect, or its prose, to play."""
        attacks = bool(self.damage) and self.category in (*MELEE, *MISSILES)
        return not (
            attacks or "Guard" in self.tags or self.category in ("Rush", "Summon", "Hazard")
        )

    @property
    def pushes(self) -> bool:
        """All that it does is push something, so a move says where to."""
        return self.effect is not None and self.effect.kind == "push" and self.supports

    @property
    def for_referee(self) -> str:
        """Its text, unless that is only flavour."""
        return self.text if self.prose else ""

    def strikes(self, x: int = 1) -> tuple[int, int]:
        """Its damage, and how many times that is dealt."""
        return _strikes(self.damage, x)


@lru_cache(maxsize=512)
def _strikes(damage: str, x: int) -> tuple[int, int]:
    terms = damage.replace("X", str(x)).split("x") if damage else ["0"]
    each, *times = (sum(map(int, term.split("+"))) for term in terms)
    return each, times[0] if times else 1


def read_damage(text: str) -> str:
    """Damage in the form that `Chip` keeps, from "2", "2 X 3", "x+1" and the like."""
    typed = "".join(text.lower().split())
    found = re.fullmatch(f"({_TERM})(?:[x*\u00d7]({_TERM}))?", typed)
    if not found:
        raise Malformed(f"{quoted(text)} is not damage.", "Write it like 2, 2x3, 1+X or -.")
    terms = [str(int(term)) if term.isdigit() else term.upper() for term in found.groups() if term]
    return "" if "0" in terms else "x".join(terms)


def read_effect(text: str) -> Effect:
    """An effect, from words such as "heal 3" or "dice 2 info speed"."""
    first, *words = text.replace(",", " ").split() or [""]
    kind, amount = cast(Kind, choose_word(first, KINDS, "effect")), 1
    if kind in _COUNTED and words:
        amount = whole_number(words.pop(0), f"The amount after {kind}", 1, 9)
    if words and kind not in _ON_A_ROLL:
        raise Malformed(f"{quoted(' '.join(words))} cannot follow {kind}.", "Leave it out.")
    return Effect(kind, amount, tuple(choose_word(word, SKILLS, "skill") for word in words))


def check_effect(chip: Chip) -> None:
    """Refuse an effect that the rules could never play on this chip."""
    guard = "Guard" in chip.tags
    kinds = GUARD_KINDS if guard else _KINDS_OF.get(chip.category, ())
    if chip.effect and chip.effect.kind not in kinds:
        cause = f"{'Guard' if guard else chip.category} chips cannot play {chip.effect.kind}."
        raise Malformed(cause, f"They can play {listing(kinds, 'or')}." if kinds else None)


@cache
def stock() -> Mapping[str, Chip]:
    """The chips that come with the sport, by name."""
    data = files(__package__).joinpath("chips.toml").read_bytes()
    tables = msgspec.toml.decode(data)
    return {name: msgspec.convert({"name": name, **table}, Chip) for name, table in tables.items()}
