"""Reading a spreadsheet of clubs and their players."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec import Struct

from sportsgame.engine import SIDES, Column, Malformed, Row, Stat, quoted, whole_number
from sportsgame.engine.sport.registry import all_sports
from sportsgame.engine.text.reading import tidy_name

from .tables import read_table

MOST_MEMBERS = 100
_COLUMNS = (
    Column("club", ("team",)),
    Column("name", ("player",)),
    Column("captain", required=False),
)
_YES = {"yes", "y", "true", "1", "x", "c", "captain", "\u2713", "\u2714"}
_NO = {"", "no", "n", "false", "0", "-"}
_ANY_STAT = Stat(0, -999, 999)


class Player(Struct):
    """One row of a roster.

    Attributes:
        columns: The file's other columns than club and name. It says nothing of the rest.
    """

    club: str
    name: str
    captain: bool
    stats: dict[str, int]
    columns: frozenset[str] = frozenset()


def read_rosters(path: Path) -> list[Player]:
    """Every player in a file, or a refusal that names the row and the column at fault."""
    rows = read_table(path, _COLUMNS)
    known = _stat_ranges(rows)
    players: list[Player] = []
    clubs: dict[str, list[tuple[Row, Player]]] = {}
    for row in rows:
        player = Player(_name(row, "club"), _name(row, "name"), _captain(row), _stats(row, known))
        player.columns = frozenset(map(str.casefold, (*row.headings, *row.others))) - {
            "club",
            "name",
        }
        mates = clubs.setdefault(player.club.casefold(), [])
        _check_against(row, player, mates)
        player.club = mates[0][1].club if mates else player.club
        mates.append((row, player))
        players.append(player)
    if not players:
        raise Malformed("The file has a heading, but no players under it.")
    return players


def _stat_ranges(rows: list[Row]) -> dict[str, Stat]:
    """Each stat's widest range in any sport. A match checks it again against its own sport's.

    A column that no sport knows is a game's own stat if it holds any number, and otherwise remarks.
    """
    ranges: dict[str, Stat] = {}
    for sport in all_sports():
        for name, stat in sport.sheet_rules.stats.items():
            seen = ranges.get(name, stat)
            ranges[name] = Stat(0, min(stat.least, seen.least), max(stat.most, seen.most))
    cells = (cell for row in rows for cell in row.others.items())
    numeric = {heading.casefold() for heading, text in cells if re.fullmatch(r"-?[0-9]{1,3}", text)}
    return {**dict.fromkeys(numeric, _ANY_STAT), **ranges}


def _name(row: Row, column: str) -> str:
    with row.reading(column):
        name = tidy_name(row[column], "A name")
    if not name:
        raise row.fault(column, "it is empty.")
    if column == "club" and name.casefold() in SIDES:
        raise row.fault(column, "a club cannot be called home or away.")
    return name


def _captain(row: Row) -> bool:
    word = row["captain"].casefold()
    if word not in _YES | _NO:
        raise row.fault("captain", f"{quoted(row['captain'])} is not yes or no.")
    return word in _YES


def _stats(row: Row, known: Mapping[str, Stat]) -> dict[str, int]:
    stats = {}
    for heading, text in row.others.items():
        name = heading.casefold()
        if text and (stat := known.get(name)):
            if name in stats:
                raise row.fault(heading, "the heading has it twice.")
            with row.reading(heading):
                number = re.sub(r"[.,]0+$", "", text)
                stats[name] = whole_number(number, "a stat", stat.least, stat.most)
    return stats


def _check_against(row: Row, player: Player, mates: Iterable[tuple[Row, Player]]) -> None:
    for count, (earlier, mate) in enumerate(mates, 1):
        if mate.name.casefold() == player.name.casefold():
            raise row.fault(
                "name", f"{mate.name} is in this club already, in row {earlier.number}."
            )
        if mate.captain and player.captain:
            raise row.fault("captain", f"this club has a captain already, in row {earlier.number}.")
        if count == MOST_MEMBERS:
            raise row.fault("club", f"a club has {MOST_MEMBERS} players at most.")
