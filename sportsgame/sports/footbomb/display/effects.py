"""Bands, effects and markers in words, which the commentary shares with boards and cards."""

from typing import Literal

from sportsgame.engine import Phrasebook, Span, Voice, listing, plain, read_phrases

from ..chips import Effect
from ..field import LEVELS, band_name, half
from ..state import Marker

PHRASES = read_phrases("footbomb", __name__.removesuffix(".display.effects"))
#: For where there is no match's voice to hand.
BOOK = Phrasebook("footbomb", PHRASES, spoken=False)


def band_span(voice: Voice, band: int) -> Span:
    """A band's name, in its colour."""
    return Span(band_name(voice.setup.teams, band), voice.colour(half(band)))


def effect_words(
    book: Phrasebook, effect: Effect, form: Literal["brief", "boost", "guard", "aura"] = "boost"
) -> str:
    """What an effect does, such as "2 more dice on the next Info or Speed roll"."""
    kind, key, n = effect.kind, f"effect.brief.{effect.kind}", effect.amount
    brief = book.count(key, n) if kind == "dice" else book.phrase(key, n=n)
    if form == "brief":
        return plain(brief)
    skills = listing(map(str.title, effect.skills), plain(book.phrase("effect.or")))
    which = "attack" if kind == "damage" else "skills" if skills else "any"
    roll = book.phrase(f"effect.{form}.{which}", skills=skills)
    return plain(book.phrase(f"effect.full.{kind}", brief=brief, roll=roll))


def summon_words(book: Phrasebook, damage: str, effect: Effect | None) -> str:
    """What a summon does, if anything, such as "strikes opponents who enter for 2"."""
    does = [book.phrase("summon.strikes", damage=damage)] if damage else []
    if effect and effect.kind == "heal":
        does.append(book.phrase("summon.heals", n=effect.amount))
    elif effect:
        key = "summon.hinders" if effect.hostile else "summon.helps"
        does.append(book.phrase(key, effect=effect_words(book, effect, "aura")))
    return plain(book.series(does))


def marker_words(book: Phrasebook, marker: Marker) -> str:
    """What something on the field is, such as "a light hazard"."""
    if marker.level:
        return plain(book.phrase(f"hazard.{LEVELS[marker.level - 1]}"))
    does = summon_words(book, damage_words(*marker.strikes), marker.effect)
    return plain(book.phrase("summon.active" if does else f"marker.kind.{marker.kind}", does=does))


def damage_words(damage: int, times: int) -> str:
    """Such as "2" or "2x3", or nothing for none."""
    return "" if not damage else f"{damage}x{times}" if times > 1 else str(damage)
