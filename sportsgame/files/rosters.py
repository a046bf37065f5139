"""Reading a spreadsheet of clubs and their players."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from msgspec import Struct

from sportsgame.engine import SIDES, Column, Malformed, Row, Stat, listing, quoted, whole_number
from sportsgame.engine.sport.registry import all_sports
from sportsgame.engine.text.reading import tidy_name

from .tables import Note, read_table

MOST_MEMBERS = 100
_COLUMNS = (
    Column("club", ("team", "club name", "team name", "squad")),
    Column("name", ("player", "player name", "character", "character name", "full name", "member")),
    Column("captain", ("is captain", "team captain", "capt"), required=False),
)
_YES = {"yes", "y", "true", "1", "x", "c", "captain", "\u2713", "\u2714"}
_NO = {"", "no", "n", "false", "0", "-"}
_ANY_STAT = Stat(0, -999, 999)


class Player(Struct):
    """One row of a roster.

    Attributes:
        columns: The stats that the file has columns for, and "captain" if it has that one.
    """

    club: str
    name: str
    captain: bool
    stats: dict[str, int]
    columns: frozenset[str] = frozenset()


def read_rosters(
    path: Path, encoding: str = "", note: Note = print, extra_stats: Collection[str] = ()
) -> list[Player]:
    """Every player in a file, or a refusal that names the row and the column at fault.

    Args:
        extra_stats: Those that the game adds to the sports' own.
    """
    rows = read_table(path, _COLUMNS, encoding, note)
    if not rows:
        raise Malformed("The file has a heading, but no players under it.")
    known = {**dict.fromkeys(map(str.casefold, extra_stats), _ANY_STAT), **_stat_ranges()}
    if unknown := _unknown_numbers(rows, known):
        note(f"Left out, since no sport has such a stat: {listing(map(quoted, unknown))}.")
    headed = map(str.casefold, (*rows[0].headings, *rows[0].others))
    columns = frozenset(headed) & {"captain", *known}
    players: list[Player] = []
    clubs: dict[str, list[tuple[Row, Player]]] = {}
    for row in rows:
        names = _name(row, "club"), _name(row, "name")
        player = Player(*names, _captain(row), _stats(row, known), columns)
        mates = clubs.setdefault(player.club.casefold(), [])
        _check_against(row, player, mates)
        player.club = mates[0][1].club if mates else player.club
        mates.append((row, player))
        players.append(player)
    return players


def _stat_ranges() -> dict[str, Stat]:
    """Each stat's widest range in any sport. A match checks it again against its own sport's."""
    ranges: dict[str, Stat] = {}
    for sport in all_sports():
        for name, stat in sport.sheet_rules.stats.items():
            seen = ranges.get(name, stat)
            ranges[name] = Stat(0, min(stat.least, seen.least), max(stat.most, seen.most))
    return ranges


def _unknown_numbers(rows: list[Row], known: Collection[str]) -> list[str]:
    """The headings of other columns that hold a number. One with none is only remarks."""
    return [
        heading
        for heading in rows[0].others
        if heading.casefold() not in known
        and any(re.fullmatch(r"[-+]?[0-9][0-9.,]*", row.figure(heading)) for row in rows)
    ]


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
                stats[name] = whole_number(row.figure(heading), "a stat", stat.least, stat.most)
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
