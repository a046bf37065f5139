"""Footbomb's chip tables: from a spreadsheet's rows to chips."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from sportsgame.engine import (
    Column,
    Imported,
    Importer,
    Malformed,
    Refused,
    Row,
    listing,
    name_key,
    quoted,
    tidy,
    tidy_name,
)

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
NO_CATEGORY = "Other"


def _read(rows: list[Row]) -> Imported:
    """Every chip in a table, or a refusal that names the first cell that no chip can have."""
    chips: dict[str, tuple[Row, Chip]] = {}
    doubts: dict[tuple[str, str], list[str]] = defaultdict(list)
    sections = []
    for row in rows:
        if not any(row[each.name] for each in COLUMNS[1:]):
            sections.append(f"Row {row.label} has only a name, so it is left out as a heading.")
            continue
        chip, unplayed = _chip(row)
        for column, cause in unplayed.items():
            doubts[row.headings[column], cause].append(row.label)
        earlier, first = chips.setdefault(name_key(chip.name), (row, chip))
        if first != chip:
            cause = f"{chip.name} is also in row {earlier.label}, with other values."
            raise row.fault("chip", cause, "Rename or remove one.")
    if not chips:
        raise Malformed("The file has a heading, but no chips under it.")
    notes = [
        f"{'Rows' if numbers[1:] else 'Row'} {listing(numbers)}, column {heading}: {cause} "
        "It is left to the referee."
        for (heading, cause), numbers in doubts.items()
    ]
    records = {chip.name.casefold(): chip for _, chip in chips.values()}
    return Imported(records, [*notes, *sections])


def _chip(row: Row) -> tuple[Chip, dict[str, str]]:
    """A row's chip; and by column, why the rules cannot play a cell, which joins its prose."""
    chip, unplayed = _as_printed(row), {}
    for column, read in (("damage", _with_damage), ("range", _with_range), ("plays", _with_effect)):
        try:
            chip = read(chip, row) if row.value(column) else chip
        except Refused as refusal:
            unplayed[column] = refusal.cause
    with row.reading("effect"):
        cells = [f"{column.title()}: {row[column]}." for column in unplayed]
        text = tidy(" ".join([*cells, row.value("effect")]), "A chip's text", MAX_TEXT)
    chip = structs.replace(chip, text=text, prose=bool(unplayed) or not chip.effect)
    if chip.category == NO_CATEGORY:
        unplayed["category"] = "The chip has no category."
    elif chip.category not in CATEGORIES:
        unplayed["category"] = f"{quoted(chip.category)} is no category of Footbomb's."
    return chip, unplayed


def _as_printed(row: Row) -> Chip:
    with row.reading("chip"):
        name = _name(row["chip"])
    with row.reading("category"):
        category = _spelled(tidy(row.value("category"), "A category"), CATEGORIES) or NO_CATEGORY
    with row.reading("tags"):
        tags = _listed((_spelled(tag, TAGS) for tag in _split(row, "tags")), "A tag")
    with row.reading("alias"):
        aliases = _listed(_split(row, "alias"), "An alias")
    return Chip(name, category, tags=tags, aliases=aliases)


def _with_damage(chip: Chip, row: Row) -> Chip:
    return structs.replace(chip, damage=read_damage(row.figure("damage")))


def _with_range(chip: Chip, row: Row) -> Chip:
    if (reach := _spelled(row["range"], RANGES)) not in RANGES:
        raise Malformed(f"{quoted(reach)} is not Close, Near or Far.")
    return structs.replace(chip, range=reach)


def _with_effect(chip: Chip, row: Row) -> Chip:
    check_effect(chip := structs.replace(chip, effect=read_effect(row["plays"])))
    return chip


def _name(text: str) -> str:
    name = tidy_name(text, "A chip's name")
    if not name:
        raise Malformed("The chip has no name.", "Name it, or empty the row.")
    if {",", "="} & set(name):
        cause = f"{quoted(name)} could not be typed in the game."
        raise Malformed(cause, "Leave out any comma or equals sign.")
    return name


def _spelled(word: str, known: Iterable[str]) -> str:
    """A word as the rules spell it, whatever its case, width or number; any other, as it is."""
    bare = unicodedata.normalize("NFKC", word).lower().removesuffix(".").removesuffix("s")
    return next((each for each in known if bare == each.lower()), word)


def _split(row: Row, column: str) -> list[str]:
    parts = re.split(r"[,;\[\]]", row.value(column))
    return [part.strip() for part in parts if part.strip()]


def _listed(words: Iterable[str], what: str) -> tuple[str, ...]:
    listed = tuple(dict.fromkeys(tidy(word, what) for word in words))
    if len(listed) > MAX_LISTED:
        raise Malformed(f"A cell can list {MAX_LISTED} at most.")
    return listed


CHIP_IMPORTER = Importer("chips", "chip", HELP, "footbomb", COLUMNS, _read)
