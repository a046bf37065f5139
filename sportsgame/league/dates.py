"""Fixtures' dates: read on the typist's clock, and shown on the reader's."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sportsgame.engine import Malformed, counted, quoted

DAY = 86400
_DATE = re.compile(
    r"(2[0-9]{3})-([0-9]{1,2})-([0-9]{1,2})(?:t|,? (?:at )?)([0-9]{1,2})(?::([0-9]{2}))? ?(am|pm)?"
)


class Dated(NamedTuple):
    """A Unix time, and the zone on whose clock it was given."""

    when: float
    zone: str


def read_date(text: str, zone: str, now: float) -> Dated:
    """A date and time, as someone in a zone typed it at a Unix time."""
    found = _DATE.fullmatch(" ".join(text.lower().split()))
    try:
        if found and (not found[6] or 1 <= int(found[4]) <= 12):
            year, month, day, hour, minute = (int(part or 0) for part in found.groups()[:5])
            hour = hour % 12 + 12 * (found[6] == "pm") if found[6] else hour
            return Dated(moment(datetime(year, month, day, hour, minute), zone), zone)
    except ValueError:
        pass
    raise Malformed(f"{quoted(text)} is not a date and time.", "Type one like 2027-01-10 20:00.")


def moment(local: datetime, zone: str, days_on: int = 0) -> float:
    """Unix time. Counting days on the zone's own clock keeps league night at the same hour."""
    return (local + timedelta(days=days_on)).replace(tzinfo=ZoneInfo(zone)).timestamp()


def local_time(dated: Dated) -> datetime:
    """What its zone's clock reads. `moment` turns that back."""
    return datetime.fromtimestamp(dated.when, ZoneInfo(dated.zone)).replace(tzinfo=None)


def days_later(when: float, days: int, zone: str) -> float:
    """The same hour, on a zone's clock, some days on."""
    return moment(datetime.fromtimestamp(when, ZoneInfo(zone)), zone, days)


def not_before(floor: float, when: float, every: int, zone: str) -> float:
    """A date; or if it is before a floor, the first that is not, of those `every` few days on."""
    steps = max(0, int((floor - when) // (every * DAY)))
    while (found := days_later(when, steps * every, zone)) < floor:
        steps += 1
    return found


def show_date(when: float | None, zone: str) -> str:
    """Such as "Sun 10 Jan 2027 20:00 CET"; nothing for a fixture with no date."""
    if when is None:
        return ""
    local = datetime.fromtimestamp(when, ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %Y %H:%M %Z}"


def how_long(seconds: float) -> str:
    """Roughly, such as "3 days", "20 hours" or "5 minutes"."""
    for unit, size in (("day", DAY), ("hour", 3600)):
        if seconds >= 2 * size:
            return counted(round(seconds / size), unit)
    return counted(max(1, round(seconds / 60)), "minute")


def show_day(when: float, zone: str) -> str:
    """Such as "10 Jan 2027"."""
    local = datetime.fromtimestamp(when, ZoneInfo(zone))
    return f"{local.day} {local:%b %Y}"
