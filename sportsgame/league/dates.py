"""Fixtures' dates: read on the typist's clock, and shown on the reader's."""

import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sportsgame.engine import Ambiguous, counted, listing

from .typed_dates import day_in_words, read_day, split_at_time
from .zones import clock_of, meanings, read_offset, read_zone, show_offset, show_zone

DAY = 86400


class Dated(NamedTuple):
    """A Unix time, and the zone on whose clock it was given."""

    when: float
    zone: str


def read_date(text: str, zone: str, now: float) -> Dated:
    """A date and time, as someone in a zone typed it at a Unix time. It may name another zone."""
    before, at, after = split_at_time(text)
    name, offset, rest = _take_zone(after, zone, now)
    zones = meanings(name, zone, now) if name else [zone]
    if offset is None:
        chosen = read_zone(name, zone, now) if name else zone
    else:
        chosen = show_offset(offset)
    present, own = (datetime.fromtimestamp(now, clock_of(each)) for each in (chosen, zone))
    local = datetime.combine(read_day(text, before + rest, at, present, own.date()), at)
    # An offset or an abbreviation tells zones apart, and the two of a time that comes twice.
    for each in zones if name else ():
        for found in _occurrences(local, each):
            if f"{found:%Z}".lower() == name and offset in (None, found.utcoffset()):
                return Dated(found.timestamp(), each)
    times = _occurrences(local, chosen)
    if len(times) == 1:
        return Dated(times[0].timestamp(), chosen)
    day = f"On {day_in_words(local)} the clocks in {chosen}"
    if not times:
        raise Ambiguous(f"{day} go forward, and skip {at:%H:%M}.", "Type an earlier or later time.")
    both = listing((f"{at:%H:%M} {show_zone(each)}" for each in times), "or")
    raise Ambiguous(f"{day} go back, so {at:%H:%M} comes twice.", f"Type {both}.")


def _take_zone(words: list[str], own: str, now: float) -> tuple[str, timedelta | None, list[str]]:
    """From the words after a time: any zone's name, any offset in brackets, and the rest."""
    text, offset = " ".join(words), None
    if found := re.search(r"\((.*?)\)", text):
        offset = read_offset(found[1])
        words = text.replace(found[0], f" {found[1] if offset is None else ''} ").split()
    for size in range(len(words), 0, -1):
        for name, rest in (words[:size], words[size:]), (words[-size:], words[:-size]):
            if meanings(" ".join(name), own, now):
                return " ".join(name), offset, rest
    return "", offset, words


def _occurrences(local: datetime, zone: str) -> list[datetime]:
    """When a zone's clock reads this: once, or as the clocks change, never or twice."""
    clock = clock_of(zone)
    instants = sorted({local.replace(tzinfo=clock, fold=fold).astimezone(UTC) for fold in (0, 1)})
    readings = (each.astimezone(clock) for each in instants)
    return [each for each in readings if each.replace(tzinfo=None) == local]


def moment(local: datetime, zone: str, days_on: int = 0) -> float:
    """Unix time. Counting days on the zone's own clock keeps league night at the same hour."""
    return (local + timedelta(days=days_on)).replace(tzinfo=clock_of(zone)).timestamp()


def local_time(dated: Dated) -> datetime:
    """What its zone's clock reads. `moment` turns that back."""
    return datetime.fromtimestamp(dated.when, clock_of(dated.zone)).replace(tzinfo=None)


def days_later(when: float, days: int, zone: str) -> float:
    """The same hour, on a zone's clock, some days on."""
    return moment(datetime.fromtimestamp(when, clock_of(zone)), zone, days)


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
    local = datetime.fromtimestamp(when, clock_of(zone))
    return f"{local:%a} {day_in_words(local)} {local:%H:%M} {show_zone(local)}"


def how_long(seconds: float) -> str:
    """Roughly, such as "3 days", "20 hours" or "5 minutes"."""
    for unit, size in (("day", DAY), ("hour", 3600)):
        if seconds >= 2 * size:
            return counted(round(seconds / size), unit)
    return counted(max(1, round(seconds / 60)), "minute")


def show_day(when: float, zone: str) -> str:
    """Such as "10 Jan 2027"."""
    return day_in_words(datetime.fromtimestamp(when, clock_of(zone)))
