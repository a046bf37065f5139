"""A league's table and fixtures, as documents."""

from msgspec import structs

from sportsgame.engine import bold, dim, spans
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Meeting, Overview
from sportsgame.league.standings import explanation

from .blocks import Document, Heading, Table

_COLUMNS = ("Place", "Club", "Played", "Won", "Drawn", "Lost", "For", "Against", "Points", "Rating")
_SHORT = ("#", "Club", "P", "W", "D", "L", "For", "Agst", "Pts", "Rating")
_FIXTURE = ("Fixture", "Round", "Date", "Home", "Away")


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
    """The fixtures for a spreadsheet, which would read a score such as 3-10 as a date."""
    rows: list[list[str | int]] = [[*_FIXTURE, "Home score", "Away score", "Note"]]
    for meeting in league.fixtures:
        note = meeting.note if meeting.away else "bye"
        rows.append([*_fixture(meeting, zone), *(meeting.score or ("", "")), note])
    return Table(rows)


def fixtures(league: Overview, zone: str) -> Document:
    """Every fixture and bye under their league's name, with dates on a zone's clock."""
    rows = [[*_fixture(m, zone), m.result if m.away else "bye"] for m in league.fixtures]
    return [Heading(f"{league.name}: fixtures"), Table([[*_FIXTURE, "Result"], *rows])]


def _fixture(meeting: Meeting, zone: str) -> list[str | int]:
    when = show_date(meeting.when, zone)
    return [meeting.number or "", meeting.round, when, meeting.home, meeting.away]
