"""A league's table and fixtures, as documents."""

from msgspec import structs

from sportsgame.engine import bold, dim, spans
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Meeting, Overview
from sportsgame.league.standings import explanation

from .blocks import Document, Heading, Table

_COLUMNS = ("Place", "Club", "Played", "Won", "Drawn", "Lost", "For", "Against", "Points", "Rating")
_SHORT = ("#", "Club", "P", "W", "D", "L", "For", "Agst", "Pts", "Rating")


def standings_table(league: Overview, short: bool = False) -> Table:
    """The table. `short` headings fit it in 78 columns."""
    return Table([_SHORT if short else _COLUMNS, *map(structs.astuple, league.table)])


def standings(league: Overview, short: bool = False) -> Document:
    """The table, with the league's champion and its tie-breaks."""
    document: Document = [Heading(f"{league.name} ({league.sport})")]
    if league.champion:
        document.append(spans("Champions: ", bold(league.champion), "."))
    document.append(standings_table(league, short))
    document += map(spans, league.notes)
    return [*document, [dim(explanation(league.season))]]


def pairing(meeting: Meeting) -> str:
    """Who meets whom."""
    return f"{meeting.home} v {meeting.away}" if meeting.away else f"{meeting.home} have a bye"


def fixtures_table(league: Overview, zone: str) -> Table:
    """Every fixture and bye, with dates on a zone's clock."""
    rows: list[list[str | int]] = [["Fixture", "Round", "Date", "Home", "Away", "Result"]]
    for m in league.fixtures:
        when, result = show_date(m.when, zone), m.result if m.away else "bye"
        rows.append([m.number or "", m.round, when, m.home, m.away, result])
    return Table(rows)


def fixtures(league: Overview, zone: str) -> Document:
    """The fixtures under their league's name."""
    return [Heading(f"{league.name}: fixtures"), fixtures_table(league, zone)]
