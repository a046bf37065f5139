"""Reading a spreadsheet of clubs and their players."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from sportsgame.engine import (
    SIDES,
    Column,
    Malformed,
    Row,
    Stat,
    listing,
    name_key,
    quoted,
    search_key,
    tidy_name,
    whole_number,
)
from sportsgame.engine.sport.registry import all_sports

from .grids import Note
from .tables import read_table

MOST_MEMBERS = 100
# On a role-play game the player is the person at the keyboard, and the character is who is signed.
_CHARACTER = (
    "character", "character name", "character's name", "character ic", "characters", "char",
    "char name", "ic name", "name ic", "ic", "pc", "pc name", "player character",
)  # fmt: skip
_PLAYER = ("name", "player", "player name", "full name", "member")
_FIRST_NAME = ("first name", "given name", "forename", "first")
_COLUMNS = (
    Column("club", ("team", "club name", "team name", "squad", "clubs", "teams")),
    Column("name", (*_CHARACTER, *_PLAYER, *_FIRST_NAME)),
    Column("first name", (*_FIRST_NAME, "name"), required=False),
    Column("last name", ("surname", "family name", "last"), required=False),
    Column("captain", ("is captain", "team captain", "capt"), required=False),
)
_YES = {"yes", "y", "true", "1", "x", "c", "(c)", "©", "captain", "\u2713", "\u2714"}
_NO = {"", "no", "n", "false", "0"}
_TITLE = r"(?:team |club )?(?:captain|capt\.?)"
_CAPTAIN_MARK = re.compile(
    rf"(?i)[(\[\uff08] ?(?:c\.?|cap\.?|cpt\.?|skipper|{_TITLE}) ?[)\]\uff09]"
    rf"|[©\u24b8]\ufe0f?|(?:,| [-\u2013\u2014]) ?{_TITLE}$"
)
_VICE_MARK = re.compile(r"(?i)[(\[](?:v[./]?c\.?|vice(?:[- ]captain)?)[)\]]")
_UNDECIDED = re.compile(r"(?i)\?+|tb[acd]|unknown")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
#: What a name has when its cell holds something more, such as a position or a second name.
_MORE_THAN_A_NAME = re.compile(r"[(\[*,;/&]| - ")
_ANY_STAT = Stat(0, -999, 999)


class Player(Struct):
    """One row of a roster.

    Attributes:
        columns: The stats that their sheet has columns for, and "captain" if it has that one or
            the file names their club's captain.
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
    known = {**dict.fromkeys(map(str.casefold, extra_stats), _ANY_STAT), **_stat_ranges()}
    columns = [*_COLUMNS, *(Column(name, required=False) for name in known)]
    rows = _by_sheet_name(read_table(path, columns, encoding, note, by_sheet="club"), note)
    if not rows:
        raise Malformed("The file has a heading, but no players under it.")
    if unknown := _unknown_numbers(rows):
        note(f"Left out, since no sport has such a stat: {listing(map(quoted, unknown))}.")
    players: list[Player] = []
    clubs: dict[str, dict[str, tuple[Row, Player]]] = {}
    for row, club in _spelled_alike(_with_clubs(rows, note), note):
        player = _player(row, club, known)
        _join(clubs.setdefault(name_key(club).replace(".", ""), {}), row, player)
        players.append(player)
    if odd := [quoted(each.name) for each in players if _MORE_THAN_A_NAME.search(each.name)]:
        note(f"Signed exactly as written, so check that each is one name: {listing(odd[:10])}.")
    if len(sheets := {row.sheet: 0 for row in rows if "club" in row.headings}) > 1:
        note(f"These sheets are read together: {listing(map(quoted, sheets))}.")
    captained = {player.club for player in players if player.captain}
    for player in players:
        if player.club in captained:  # so that a new captain replaces the old one
            player.columns |= {"captain"}
    return players


def _stat_ranges() -> dict[str, Stat]:
    """Each stat's widest range in any sport. A match checks it again against its own sport's."""
    ranges: dict[str, Stat] = {}
    for sport in all_sports():
        for name, stat in sport.sheet_rules.stats.items():
            seen = ranges.get(name, stat)
            ranges[name] = Stat(0, min(stat.least, seen.least), max(stat.most, seen.most))
    return ranges


def _unknown_numbers(rows: list[Row]) -> list[str]:
    """The headings of other columns that hold a number. One with none is only remarks."""
    headings = (
        heading
        for row in rows
        for heading in row.others
        if re.fullmatch(r"[-+]?[0-9][0-9.,]*", row.figure(heading))
    )
    return list(dict.fromkeys(headings))


def _by_sheet_name(rows: list[Row], note: Note) -> list[Row]:
    """Keep the sheets with no club column only if the workbook has a sheet for each club."""
    named = listing(map(quoted, {row.sheet: 0 for row in rows if "club" not in row.headings}))
    if not named:
        return rows
    if all(search_key(row.sheet) in search_key(row["club"]) for row in rows if row["club"]):
        note(f"With no club column, a sheet's name is taken as its club: {named}.")
        return rows
    note(f"Left out, since other sheets have a club column and these have none: {named}.")
    return [row for row in rows if "club" in row.headings]


def _with_clubs(rows: list[Row], note: Note) -> Iterator[tuple[Row, str]]:
    """Each row with its club: its own, its sheet's name, or the one above it."""
    filled = []
    for _, grouped in groupby(rows, lambda row: row.sheet):
        sheet = list(grouped)
        # A merged cell is saved in a CSV as its text and then blanks. Where a club is written
        # twice, cells were not merged, and a blank may mean a player with no club.
        written = Counter(search_key(row["club"]) for row in sheet if row["club"])
        merged = set(written.values()) == {1}
        club, above = "", None
        for row in sheet:
            if "club" not in row.headings:
                club = _club(row, row.sheet)
            elif merged and not row["club"] and above == row.number - 1:
                filled.append(row.label)
            else:
                club = _club(row, row["club"])
            above = row.number
            yield row, club
    if filled:
        note(f"An empty club cell is read as the club above it, starting at row {filled[0]}.")


def _spelled_alike(rows: Iterable[tuple[Row, str]], note: Note) -> Iterator[tuple[Row, str]]:
    """As in commands, a club's accents may be left out, but one that is written counts."""
    first: dict[str, str] = {}
    remarked = set()
    for row, club in rows:
        earlier = first.setdefault(search_key(club), club)
        if name_key(club) == search_key(club):
            club = earlier
        elif name_key(club) != name_key(earlier) and club not in remarked:
            remarked.add(club)
            note(f"{earlier} and {club} differ only by accents, and are read as two clubs.")
        yield row, club


def _club(row: Row, text: str) -> str:
    club = _name(row, "club", text)
    if club.casefold() in SIDES:
        raise row.fault("club", "a club cannot be called home or away.")
    return club


def _name(row: Row, column: str, text: str) -> str:
    with row.reading(column):
        name = tidy_name(text, "A name")
    if not name:
        raise row.fault(column, "it is empty.")
    if row[column] and not _is_name(row, column):
        raise row.fault(column, f"{quoted(name)} is not a name.", "Give one, or remove the row.")
    if row.headings.get(column, "").casefold().endswith("s") and re.search("[,;|/]", name):
        raise row.fault(column, f"{quoted(name)} looks like a list.", "Give each its own row.")
    return name


def _is_name(row: Row, column: str) -> bool:
    """A dash or "n/a" is no name, nor is "none" a club's, but a person may be called Nan."""
    if _UNDECIDED.fullmatch(row[column]) or _SPREADSHEET_ERROR.fullmatch(row[column]):
        return False
    return bool(row.value(column)) or (column != "club" and row[column].isalpha())


def _player(row: Row, club: str, known: Mapping[str, Stat]) -> Player:
    text, last = row["name"], row["last name"] if _is_name(row, "last name") else ""
    if row.headings["name"] == row.headings.get("first name") and not text.endswith(f" {last}"):
        text = f"{text} {last}"
    text, marks = _CAPTAIN_MARK.subn(" ", _VICE_MARK.sub(" ", text))
    name, columns = _name(row, "name", text), frozenset(row.headings) & {"captain", *known}
    return Player(
        club,
        name,
        _captain(row, bool(marks) or _is_marked_elsewhere(row)),
        _stats(row, known),
        columns,
    )


def _is_marked_elsewhere(row: Row) -> bool:
    """A column such as Role says "Captain", or the person behind the character has the mark."""
    return any(
        re.fullmatch(f"(?i){_TITLE}", text)
        or (name_key(heading) in _PLAYER and _CAPTAIN_MARK.search(text))
        for heading, text in row.others.items()
    )


def _captain(row: Row, marked: bool) -> bool:
    word = row.value("captain").casefold().removesuffix(".")
    if word not in _YES | _NO:
        raise row.fault("captain", f"{quoted(row['captain'])} is not yes or no.")
    if marked and word and word in _NO:
        raise row.fault("captain", "it says no, but the row is marked as the captain's.")
    return marked or word in _YES


def _stats(row: Row, known: Mapping[str, Stat]) -> dict[str, int]:
    stats = {}
    for name in row.headings:
        if (stat := known.get(name)) and row.value(name) and not _UNDECIDED.fullmatch(row[name]):
            with row.reading(name):
                stats[name] = whole_number(row.figure(name), "a stat", stat.least, stat.most)
    return stats


def _join(mates: dict[str, tuple[Row, Player]], row: Row, player: Player) -> None:
    """Add a player to their club's, by name key. The club keeps its first spelling."""
    first_row, first = next(iter(mates.values()), (row, player))
    if name_key(first.club) != name_key(player.club):
        cause = f"{quoted(player.club)} is nearly {quoted(first.club)}, in row {first_row.label}."
        raise row.fault("club", cause, "Spell them alike, or further apart.")
    if (key := name_key(player.name)) in mates:
        earlier, mate = mates[key]
        raise row.fault("name", f"{mate.name} is in this club already, in row {earlier.label}.")
    for earlier, mate in mates.values():
        if player.captain and mate.captain:
            column = "captain" if row["captain"] else "name"
            raise row.fault(column, f"this club has a captain already, in row {earlier.label}.")
    if len(mates) == MOST_MEMBERS:
        raise row.fault("club", f"a club has {MOST_MEMBERS} players at most.")
    player.club, mates[key] = first.club, (row, player)
