"""Lengths of time, as people type them and as we show them."""

import re
from math import inf

from .reading import quoted
from .refusals import Ambiguous, Malformed

_SIZES = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
_UNIT = r"w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?"
_PART = re.compile(rf"({_NUMBER}) ?({_UNIT})")
_PARTS = re.compile(rf"(?:{_PART.pattern},? ?(?:and )?){{1,5}}(?P<rest>[0-9]{{1,2}})?")
_STOPWATCH = re.compile(r"[0-9]{1,9}(?::[0-5][0-9]){1,2}")


def duration(text: str, least: float = 0, most: float = inf, long: float = inf) -> float:
    """Seconds, from "90s", "1h30", "3 minutes" or "20:00".

    The caller checks the range. Here it only settles whether a bare number is of minutes or of
    seconds, which is asked if both would fit. A number that is `long` or more is of seconds.
    """
    typed = " ".join(text.lower().split())
    if re.fullmatch(_NUMBER, typed):
        seconds, as_minutes = round(float(typed), 3), round(60 * float(typed), 3)
        if not 0 < seconds < long or most <= 60 or not least <= as_minutes <= most:
            return seconds
        if seconds < least:
            return as_minutes
        raise Ambiguous(f"Is {typed} in minutes or in seconds?", f"Type {typed}m or {typed}s.")
    if (found := with_units(typed)) is None:
        raise Malformed(f"{quoted(text)} is not a duration.", "Type one like 90s, 1h30m or 20:00.")
    return found


def with_units(text: str) -> float | None:
    """The seconds in any duration but a bare number. None for other text."""
    typed = text.lower()
    if _STOPWATCH.fullmatch(typed):
        return float(sum(int(n) * 60**place for place, n in enumerate(typed.split(":")[::-1])))
    if not (found := _PARTS.fullmatch(typed)):
        return None
    parts = [(float(number), _SIZES[unit[0]]) for number, unit in _PART.findall(typed)]
    if found["rest"]:  # the 30 of 1h30 is in the next unit down
        if not (smaller := [size for size in _SIZES.values() if size < parts[-1][1]]):
            return None
        parts.append((float(found["rest"]), smaller[0]))
    return round(sum(number * size for number, size in parts), 3)


def show_duration(seconds: float) -> str:
    """Seconds, as `duration` reads them."""
    for unit in "dhm":
        if seconds >= _SIZES[unit] and seconds % _SIZES[unit] == 0:
            return f"{int(seconds // _SIZES[unit])}{unit}"
    return f"{round(seconds, 3):.12g}s"
