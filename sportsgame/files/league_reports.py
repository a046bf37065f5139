"""A league's table and fixtures, as documents and as a calendar."""

from datetime import UTC, datetime, timedelta

from icalendar import vText
from icalendar.parser import Contentline
from msgspec import structs

from sportsgame.engine import bold, dim, spans
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Meeting, Overview
from sportsgame.league.standings import TIE_BREAKS
from sportsgame.steps import Steps

from .blocks import Document, Heading, Table

_COLUMNS = ("Place", "Club", "Played", "Won", "Drawn", "Lost", "For", "Against", "Points", "Rating")
_ICAL_TIME = "%Y%m%dT%H%M%SZ"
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
    knockout = league.season.format == "knockout"
    return [
        *document,
        [dim("A knockout: clubs are in order of how far they got." if knockout else TIE_BREAKS)],
    ]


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


def _event(league: Overview, meeting: Meeting, when: float, stamp: str) -> bytes:
    """Written a line at a time, since icalendar's `Event` takes ten times as long."""
    start = datetime.fromtimestamp(when, UTC)
    about = f"{league.name}, {meeting.round}. {meeting.result}".strip()
    lines = (
        "BEGIN:VEVENT",
        f"SUMMARY:{vText(pairing(meeting)).to_ical().decode()}",
        f"DTSTART:{start:{_ICAL_TIME}}",
        f"DTEND:{start + timedelta(hours=1):{_ICAL_TIME}}",
        f"DTSTAMP:{stamp}",
        f"UID:{league.slug}-{meeting.number}@sportsgame",
        f"DESCRIPTION:{vText(about).to_ical().decode()}",
        "END:VEVENT",
    )
    return b"".join(Contentline(line).to_ical() + b"\r\n" for line in lines)  # type: ignore[no-untyped-call]


def calendar(league: Overview, now: datetime) -> Steps[bytes]:
    """The dated fixtures as iCalendar. Each keeps its id, so that a new export moves it."""
    parts = [b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//sportsgame//fixtures//EN\r\n"]
    stamp = f"{now.astimezone(UTC):{_ICAL_TIME}}"
    for meeting in league.fixtures:
        if meeting.number and meeting.when is not None:
            parts.append(_event(league, meeting, meeting.when, stamp))
            yield None
    return b"".join([*parts, b"END:VCALENDAR\r\n"])
