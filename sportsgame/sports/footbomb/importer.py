"""Footbomb's chip tables: from a spreadsheet's rows to chips."""

import re
from collections import Counter
from collections.abc import Iterable

from sportsgame.engine import Column, Imported, Importer, Malformed, Row, counted, quoted, tidy

from .chips import CATEGORIES, RANGES, TAGS, Chip, check_effect, read_damage, read_effect

COLUMNS = (
    Column("chip", ("name", "chip name", "battlechip")),
    Column("damage", ("dmg",)),
    Column("range"),
    Column("category", ("type",)),
    Column("tags", ("tag",), required=False),
    Column("effect", ("text", "description"), required=False),
    Column("alias", ("aliases",), required=False),
    Column("plays", required=False),
)
HELP = (
    "Load Footbomb chips from a TSV, CSV or xlsx FILE: all of them, or none.\n\n"
    "It needs the columns Chip, Dmg, Range and Category, and reads Tags, Effect, Alias and Plays "
    "if they are there. A chip replaces any of the same name."
)
MAX_TEXT = 1000
MAX_LISTED = 20

# The ways in which people write that a cell has nothing.
_NOTHING = re.compile(r"(?i)[-\u2010-\u2015\u2212]*|n/?a|none|null")


def _read(rows: list[Row]) -> Imported:
    """Every chip in a table, or a refusal that names the first bad cell."""
    chips: dict[str, tuple[int, Chip]] = {}
    for row in rows:
        chip = _chip(row)
        number, first = chips.setdefault(chip.name.casefold(), (row.number, chip))
        if first != chip:
            cause = f"{chip.name} is also in row {number}, with other values."
            raise row.fault("chip", cause, "Rename or remove one.")
    if not chips:
        raise Malformed("The file has a heading, but no chips under it.")
    notes = [
        f"{category} is no category of Footbomb's, so the rules leave "
        f"{counted(number, 'chip')} to the referee."
        for category, number in Counter(chip.category for _, chip in chips.values()).items()
        if category not in CATEGORIES
    ]
    return Imported({key: chip for key, (_, chip) in chips.items()}, notes)


def _cell(row: Row, column: str) -> str:
    return "" if _NOTHING.fullmatch(row[column]) else row[column]


def _chip(row: Row) -> Chip:
    with row.reading("chip"):
        name = _name(row["chip"])
    with row.reading("damage"):
        damage = _cell(row, "damage") and read_damage(row["damage"])
    with row.reading("range"):
        reach = _spelled(_cell(row, "range"), RANGES)
        if reach not in ("", *RANGES):
            raise Malformed(f"{quoted(reach)} is not a range.", "Write Close, Near, Far or -.")
    with row.reading("category"):
        category = _spelled(tidy(_cell(row, "category"), "A category"), CATEGORIES)
        if not category:
            raise Malformed(f"{name} has no category.", "Write one such as Blade or Shot.")
    with row.reading("tags"):
        tags = _listed((_spelled(tag, TAGS) for tag in _split(row, "tags")), "A tag")
    with row.reading("effect"):
        text = tidy(_cell(row, "effect"), "A chip's text", MAX_TEXT)
    with row.reading("alias"):
        aliases = _listed(_split(row, "alias"), "An alias")
    with row.reading("plays"):
        effect = read_effect(row["plays"]) if _cell(row, "plays") else None
        chip = Chip(name, category, damage, reach, tags, effect, text, not effect, aliases)
        check_effect(chip)
    return chip


def _name(text: str) -> str:
    name = tidy(text, "A chip's name")
    if not name:
        raise Malformed("The chip has no name.", "Name it, or empty the row.")
    if {",", "="} & set(name):
        cause = f"{quoted(name)} could not be typed in the game."
        raise Malformed(cause, "Leave out any comma or equals sign.")
    return name


def _spelled(word: str, known: Iterable[str]) -> str:
    """A word as the rules spell it, whatever its case or number; any other, as it is."""
    return next((each for each in known if word.lower().removesuffix("s") == each.lower()), word)


def _split(row: Row, column: str) -> list[str]:
    parts = re.split(r"[,;\[\]]", _cell(row, column))
    return [part.strip() for part in parts if part.strip()]


def _listed(words: Iterable[str], what: str) -> tuple[str, ...]:
    listed = tuple(dict.fromkeys(tidy(word, what) for word in words))
    if len(listed) > MAX_LISTED:
        raise Malformed(f"A cell can list {MAX_LISTED} at most.")
    return listed


CHIP_IMPORTER = Importer("chips", "chip", HELP, "footbomb", COLUMNS, _read)
