"""Writing iCalendar (RFC 5545), a line at a time: icalendar's `Event` takes ten times as long."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from icalendar import vText
from icalendar.parser import Contentline

from sportsgame.steps import Steps

# A calendar must have a component, and a league may have no dates yet.
_UTC_ZONE = (
    "BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000",
    "TZOFFSETFROM:+0000", "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE",
)  # fmt: skip


class Event(NamedTuple):
    """One event, in Unix time. Of two with one `uid`, that with the higher `sequence` holds."""

    uid: str
    sequence: int
    modified: float
    start: float
    end: float
    summary: str
    description: str
    cancelled: bool


def write(name: str, events: Iterable[Event]) -> Steps[bytes]:
    """A calendar. `NAME` is RFC 7986's, and `X-WR-CALNAME` what most programs read instead."""
    parts = [
        _folded("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//sportsgame//fixtures//EN"),
        _folded(f"NAME:{_text(name)}", f"X-WR-CALNAME:{_text(name)}", *_UTC_ZONE),
    ]
    for event in events:
        parts.append(_event(event))
        yield None
    return b"".join([*parts, _folded("END:VCALENDAR")])


def _event(event: Event) -> bytes:
    return _folded(
        "BEGIN:VEVENT",
        f"SUMMARY:{_text(event.summary)}",
        f"DTSTART:{_time(event.start)}",
        f"DTEND:{_time(event.end)}",
        f"DTSTAMP:{_time(event.modified)}",  # with no METHOD, this too is its latest revision
        f"LAST-MODIFIED:{_time(event.modified)}",
        f"SEQUENCE:{event.sequence}",
        f"STATUS:{'CANCELLED' if event.cancelled else 'CONFIRMED'}",
        f"UID:{event.uid}",
        f"DESCRIPTION:{_text(event.description.strip())}",
        "END:VEVENT",
    )


def _time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    return vText(text).to_ical().decode()


def _folded(*lines: str) -> bytes:
    return b"".join(Contentline(line).to_ical() + b"\r\n" for line in lines)  # type: ignore[no-untyped-call]
