"""The parts of a typed date: its time of day, its zone and its day.

dateutil reads the day. It would guess at whatever is missing or unclear, so it is given nothing
else, and is asked for every reading.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from dateutil import parser

from sportsgame.engine import Ambiguous, Malformed, listing, quoted, search_key

_LONGEST = 100
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_ON = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_ISO_DAY = r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}"
#: Other ways to write a time, each with the way that `_TIME` reads.
_RESPELLINGS = (
    (r"\b([0-9]{8})t([0-9]{2})([0-9]{2})([0-9]{2})?", r"\1 \2:\3"),
    (rf"({_ISO_DAY})(?:t| (?=[0-9]{{1,2}}$))", r"\1 at "),
    (r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),
    (r"\b([0-9]{1,2})(?:h|\.(?=[0-9]{2} ?[ap]m))([0-9]{2})", r"\1:\2"),
    (r"\b(at [0-9]{1,2})\.([0-9]{2})", r"\1:\2"),
    (r"\b([0-9]{1,2})h\b", r"\1:00"),
    (r"\b(12 )?(noon|midday)\b", "12pm"),
    (r"@ ?", " at "),
)
_TIME = re.compile(
    r"(?:\bat +|(?<![\w:./+-])(?=[0-9]{1,2}(?::[0-9]| ?[ap]m\b)))(?P<hour>[0-9]{1,2})"
    r"(?::(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2})(?:\.[0-9]+)?)?)?(?![0-9:])"
    r"(?: ?(?P<half>[ap]m)\b)?"
)
_ISO_TIME = re.compile(rf"[0-9-]+t[0-9]|{_ISO_DAY} (1[3-9]|2[0-3]|[0-9]{{2}}:[0-9]{{2}}):")
_EXAMPLES = "Type one like 2027-01-10 20:00, Jan 10 8pm or tomorrow 8pm."


class Parts(NamedTuple):
    """A time of day, and the words before and after it, in lower case."""

    before: list[str]
    time: time
    after: list[str]


def _unreadable(text: str) -> Malformed:
    return Malformed(f"{quoted(text)} is not a date and time.", _EXAMPLES)


def split_at_time(text: str) -> Parts:
    """Find the time of day in some text."""
    if len(text) > _LONGEST:
        raise _unreadable(text)
    typed = search_key(text).replace(",", " ")
    for pattern, spelling in _RESPELLINGS:
        typed = re.sub(pattern, spelling, typed)
    if not (found := _TIME.search(typed)):
        if "midnight" in typed:
            raise Ambiguous("Midnight could start that day or end it.", "Type 00:00 or 23:59.")
        raise Malformed(f"{quoted(text)} has no time of day.", _EXAMPLES)
    before, after = typed[: found.start()], typed[found.end() :].rstrip(". ")
    if after.startswith("-") and not _ISO_TIME.match(search_key(text)):
        raise _unreadable(text)  # as in 10:00-12:00, which gives no offset
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if hour > 23 or minute > 59 or second > 59 or (found["half"] and not 1 <= hour <= 12):
        raise Malformed(f"There is no such time as {quoted(found[0])}.", _EXAMPLES)
    padded = len(found["hour"]) == 2 and (found["minute"] or hour < 10)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "pm")
    elif 1 <= hour <= 12 and not padded:
        said = f"{hour}:{minute:02}".removesuffix(":00")
        raise Ambiguous(f"Is that {said}am or {said}pm?", "Type am or pm, or a time like 20:00.")
    if "tonight" in typed and hour < 12:
        raise Ambiguous("Tonight has no morning hours.", "Type pm, or name the day.")
    return Parts(before.split(), time(hour, minute, second), after.split())


def read_day(text: str, words: list[str], at: time, now: datetime, own_today: date) -> date:
    """The day that some words of a text name. With no year, it is the next such day.

    Args:
        at: The time of day that goes with it.
        now: The present, on the same clock as that.
        own_today: The date on the typist's own clock.
    """
    words = [word for word in words if word not in ("on", "the", "this")]
    named = {word: day for word in words if (day := _weekday(word)) is not None}
    rest, weekdays = " ".join(word for word in words if word not in named), set(named.values())
    if not words:
        raise Malformed(f"{quoted(text)} has no day.", _EXAMPLES)
    if rest in _DAYS_ON:
        days = {today + timedelta(_DAYS_ON[rest]) for today in (now.date(), own_today)}
    elif rest in ("", "next") and len(weekdays) == 1:
        ahead = (min(weekdays) - now.weekday()) % 7
        ahead = ahead or (7 if rest or at <= now.time() else 0)
        days = {now.date() + timedelta(ahead)}
        if rest and ahead < 7:  # some mean the coming one, and some the one after
            days.add(now.date() + timedelta(ahead + 7))
    else:
        days = _calendar_days(rest, now.date())
    if not days or len(weekdays) > 1:
        raise _unreadable(text)
    if not (fitting := sorted(day for day in days if weekdays <= {day.weekday()})):
        cause = f"{day_in_words(min(days))} is a {min(days):%A}"
        raise Ambiguous(f"{cause}, not a {_WEEKDAYS[min(weekdays)].title()}.", "Which do you mean?")
    if fitting[1:]:
        choices = listing(map(day_in_words, fitting), "or")
        raise Ambiguous(f"{quoted(text)} could be on {choices}.", "Type one, with the time.")
    return fitting[0]


def day_in_words(day: date) -> str:
    """Such as "10 Jan 2027"."""
    return f"{day.day} {day:%b %Y}"


def _weekday(word: str) -> int | None:
    start = word.removesuffix(".")
    return next((n for n, day in enumerate(_WEEKDAYS) if start[2:] and day.startswith(start)), None)


def _calendar_days(text: str, today: date) -> set[date]:
    """Each day that "Jan 20" or "03/04/2027" could be."""
    days = set()
    for day_first in (False,) if text[:4].isdigit() else (False, True):
        # What the text leaves out comes from the default, and so differs between these two.
        defaults = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)
        with suppress(ValueError, ArithmeticError):
            one, other = (
                parser.parse(text, default=each, dayfirst=day_first, ignoretz=True)
                for each in defaults
            )
            if (one.month, one.day) != (other.month, other.day) or one.hour == other.hour:
                continue
            if one.year != other.year:
                days.add(_next(one.date(), today))
            # Two digits were meant as a year only if it is this one or the next.
            elif re.search(rf"\b(?=2){one.year}", text) or one.year - today.year in (0, 1):
                days.add(one.date())
    return days


def _next(day: date, today: date) -> date:
    """The first day with this month and number, from today on."""
    year = today.year
    while True:
        with suppress(ValueError):  # 29 February
            if (found := day.replace(year=year)) >= today:
                return found
        year += 1
