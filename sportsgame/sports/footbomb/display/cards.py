"""Chips and sheets in words, for a match and for the commands outside one."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from sportsgame.engine import Line, Span, Words, bold, counted, dim, listing, plain, spans, table

from ..chips import MELEE, MISSILES, SKILLS, Chip
from ..field import LEVELS
from ..navis import ORDERS, STATS, Navi
from ..rules.chip_rules import hazard_level
from .effects import BOOK, effect_words, summon_words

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


def rule_words(chip: Chip) -> str:
    """What the rules do with a chip, in a sentence or two."""
    reach = f"up to {counted(chip.reach, 'band')} away" if chip.reach else "in your band"
    effect = None if "Guard" in chip.tags else chip.effect
    gives = effect_words(BOOK, effect) if effect else ""
    parts = []
    if chip.category == "Rush":
        tackle = f", and tackles there for {chip.damage}" if chip.damage else ""
        parts.append(f"Moves you {counted(chip.stride, 'band')}{tackle}.")
    elif chip.category == "Hazard":
        hazard = BOOK.phrase(f"hazard.{LEVELS[hazard_level(*chip.strikes()) - 1]}")
        parts.append(f"Lays {plain(hazard)} {reach}.")
    elif chip.category == "Summon":
        does = summon_words(BOOK, chip.damage, effect)
        parts.append(f"Places a summon {reach}" + (f". It {does}." if does else "."))
    elif chip.damage and chip.category in MELEE:
        parts.append(f"Tackles for {chip.damage} {reach}, or parries.")
    elif chip.damage and chip.category in MISSILES:
        parts.append(f"Shoots {counted(chip.carry, 'band')} at power {chip.damage}.")
    if effect and chip.supports:
        where = "" if effect.kind == "heal" else f", {reach}"
        parts.append(f"{gives[0].upper()}{gives[1:]}{where}.")
    elif effect and chip.category != "Summon":
        whom = "A tackle that it wins brings" if effect.hostile else "For its user:"
        parts.append(f"{whom} {gives}.")
    if "Guard" in chip.tags:
        does_then = f": {effect_words(BOOK, chip.effect, 'guard')}" if chip.effect else ""
        parts.append(f"As a Guard, waits for the next tackle on you{does_then}.")
    return " ".join(parts) or "The rules leave it to the referee."


def chip_card(chip: Chip) -> list[Line]:
    """All that there is to know of a chip."""
    facts = [chip.category, chip.range, chip.damage and f"damage {chip.damage}", *chip.tags]
    rules = [rule_words(chip), *(_TAGS[tag] for tag in chip.tags if tag in _TAGS)]
    lines = [spans(bold(chip.name), ": ", ", ".join(filter(None, facts)), ".")]
    lines.append(spans(" ".join(rules)))
    if chip.text:
        prose = spans("For the referee to apply: ", chip.text)
        lines.append(prose if chip.prose else [dim(chip.text)])
    if chip.aliases:
        lines.append([dim(f"Also called {listing(chip.aliases, 'or')}.")])
    return lines


def chip_table(chips: Iterable[Chip], spoken: bool, used: Collection[str] = ()) -> list[Line]:
    """Chips, one a row."""
    rows: list[Sequence[Words]] = [("Chip", "Category", "Damage", "Range", "Notes")]
    for chip in chips:
        effects = [effect_words(BOOK, chip.effect, "brief")] if chip.effect else []
        notes = "USED" if chip.name in used else ", ".join([*chip.tags, *effects])
        name = dim(chip.name) if chip.name in used else Span(chip.name)
        rows.append((name, chip.category, chip.damage, chip.range, notes))
    return table(rows, spoken)


def persona_lines(navi: Navi) -> list[Line]:
    """A Navi's name and description, if it has either."""
    name, description = navi.persona.name, navi.persona.description
    lines = [spans("Name: ", bold(name))] if name else []
    return [*lines, spans("Looks: ", description)] if description else lines


def stat_lines(navi: Navi, reductions: Sequence[str] = ()) -> list[Line]:
    """Each stat with its three skills, as they stand."""
    skills: dict[str, list[str]] = {stat: [] for stat in STATS}
    for name, stat in SKILLS.items():
        full, lost = navi.stats[name], reductions.count(name)
        skills[stat].append(f"{name.title()} {full - lost}" + (f" (of {full})" if lost else ""))
    return [
        spans(bold(f"{stat.title()} {navi.stats[stat]}"), f": {', '.join(skills[stat])}.")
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
