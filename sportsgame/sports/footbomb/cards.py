"""Chips, effects and sheets in words, for a match and for the commands outside one."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from sportsgame.engine import Line, Span, Voice, Words, bold, counted, dim, listing, spans, table

from .chip_rules import hazard_level
from .chips import MELEE, MISSILES, SKILLS, Chip, Effect
from .field import LEVELS, band_name, half
from .navis import ORDERS, STATS, Navi
from .state import Marker

_TAGS = {
    "Simple": "It takes no action.",
    "Piercing": "Stamina resists it a step harder.",
    "Accurate": "Speed intercepts it a step harder.",
}
_ORDERS = {
    "intercept": "A shot goes by",
    "catch": "A pass arrives",
    "resist": "You are tackled",
    "parry": "Instead of resisting",
    "tackled": "You go down with the bomb",
    "scramble": "A new bomb appears",
}


def band_span(voice: Voice, band: int) -> Span:
    """A band's name, in its colour."""
    return Span(band_name(voice.setup.teams, band), voice.colour(half(band)))


def effect_words(effect: Effect, brief: bool = False, roll: str = "the next {}roll") -> str:
    """What an effect does, such as "2 more dice on the next Info or Speed roll"."""
    skills = listing((skill.title() for skill in effect.skills), "or")
    which = roll.format(f"{skills} " if skills else "")
    short, rest = {
        "heal": (f"heal {effect.amount}", " HP"),
        "dice": (counted(effect.amount, "more die", "more dice"), f" on {which}"),
        "damage": (
            f"{effect.amount} more damage",
            f" on {roll.format('').replace('roll', 'shot or tackle')}",
        ),
        "downshift": ("a downshift", f" on {which}"),
        "upshift": ("an upshift", f" on {which}"),
        "block": (f"{effect.amount} less damage", ""),
        "push": ("a push", " of one band"),
    }[effect.kind]
    return short if brief else short + rest


def guard_words(effect: Effect) -> str:
    """What a Guard does when its tackle comes."""
    return effect_words(effect, roll="the {}defence")


def _summon_words(strikes: str, effect: Effect | None) -> list[str]:
    words = [f"strikes opponents who enter for {strikes}"] if strikes else []
    if effect and effect.kind == "heal":
        words.append(f"heals {effect.amount} HP when an ally's turn starts in its band")
    elif effect:
        whom = "opponents" if effect.hostile else "allies"
        words.append(f"gives {whom} in its band {effect_words(effect, roll='every {}roll')}")
    return words


def _hazard_words(level: int) -> str:
    return f"{'an' if level == len(LEVELS) else 'a'} {LEVELS[level - 1]} hazard"


def marker_words(marker: Marker) -> str:
    """What something on the field is, such as "a light hazard"."""
    if marker.level:
        return _hazard_words(marker.level)
    if marker.kind != "summon":
        return f"a {marker.kind}"
    damage, times = marker.strikes
    does = _summon_words(f"{damage}" + f"x{times}" * (times > 1) if damage else "", marker.effect)
    return "a summon" + (f" that {listing(does)}" if does else "")


def rule_words(chip: Chip) -> str:
    """What the rules do with a chip, in a sentence or two."""
    reach = f"up to {counted(chip.reach, 'band')} away" if chip.reach else "in your band"
    effect = None if "Guard" in chip.tags else chip.effect
    parts = []
    if chip.category == "Rush":
        tackle = f", and tackles there for {chip.damage}" if chip.damage else ""
        parts.append(f"Moves you {counted(chip.stride, 'band')}{tackle}.")
    elif chip.category == "Hazard":
        parts.append(f"Lays {_hazard_words(hazard_level(*chip.strikes()))} {reach}.")
    elif chip.category == "Summon":
        does = _summon_words(chip.damage, effect)
        parts.append(f"Places a summon {reach}" + (f". It {listing(does)}." if does else "."))
    elif chip.damage and chip.category in MELEE:
        parts.append(f"Tackles for {chip.damage} {reach}, or parries.")
    elif chip.damage and chip.category in MISSILES:
        parts.append(f"Shoots {counted(chip.carry, 'band')} at power {chip.damage}.")
    if effect and chip.supports:
        where = "" if effect.kind == "heal" else f", {reach}"
        parts.append(f"{effect_words(effect)[0].upper()}{effect_words(effect)[1:]}{where}.")
    elif effect and chip.category != "Summon":
        whom = "A tackle that it wins brings" if effect.hostile else "For its user:"
        parts.append(f"{whom} {effect_words(effect)}.")
    if "Guard" in chip.tags:
        does_then = f": {guard_words(chip.effect)}" if chip.effect else ""
        parts.append(f"As a Guard, waits for the next tackle on you{does_then}.")
    return " ".join(parts) or "The rules leave it to the referee."


def chip_card(chip: Chip) -> list[Line]:
    """All that there is to know of a chip."""
    facts = [chip.category, chip.range, chip.damage and f"damage {chip.damage}", *chip.tags]
    rules = [rule_words(chip), *(_TAGS[tag] for tag in chip.tags if tag in _TAGS)]
    lines = [spans(bold(chip.name), ": ", ", ".join(filter(None, facts)), ".")]
    lines.append(spans(" ".join(rules)))
    if chip.text:
        lines.append(
            spans("For the referee to apply: ", chip.text) if chip.prose else [dim(chip.text)]
        )
    if chip.aliases:
        lines.append([dim(f"Also called {listing(chip.aliases, 'or')}.")])
    return lines


def chip_table(chips: Iterable[Chip], spoken: bool, used: Collection[str] = ()) -> list[Line]:
    """Chips, one a row."""
    rows: list[Sequence[Words]] = [("Chip", "Category", "Damage", "Range", "Notes")]
    for chip in chips:
        notes = [*chip.tags, *([effect_words(chip.effect, brief=True)] if chip.effect else ())]
        spent = chip.name in used
        name = dim(chip.name) if spent else Span(chip.name)
        rows.append(
            (name, chip.category, chip.damage, chip.range, "USED" if spent else ", ".join(notes))
        )
    return table(rows, spoken)


def stat_lines(navi: Navi, reductions: Sequence[str] = ()) -> list[Line]:
    """Each stat with its three skills, as they stand."""

    def skill(name: str) -> str:
        lost = reductions.count(name)
        return f"{name.title()} {navi.stats[name] - lost}" + f" (of {navi.stats[name]})" * bool(
            lost
        )

    return [
        spans(
            bold(f"{stat.title()} {navi.stats[stat]}"),
            ": " + ", ".join(skill(name) for name, over in SKILLS.items() if over == stat) + ".",
        )
        for stat in STATS
    ]


def kit_line(navi: Navi) -> Line:
    """A Navi's element, powers and HP."""
    powers = listing(navi.kit.powers) or "none"
    return spans(f"Element: {navi.kit.element}. Powers and programs: {powers}. HP: {navi.hp}.")


def order_table(orders: Mapping[str, str], spoken: bool) -> list[Line]:
    """Standing orders, and what each could be instead."""
    rows: list[Sequence[Words]] = [("Reaction", "Order", "When", "Choices")]
    for reaction, choices in ORDERS.items():
        could = "best, or any skill" if reaction == "scramble" else ", ".join(choices)
        rows.append((reaction, bold(orders.get(reaction, choices[0])), _ORDERS[reaction], could))
    return table(rows, spoken)
