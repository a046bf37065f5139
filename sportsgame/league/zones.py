"""Time zones, as players name them.

A zone is a string: a name in the tz database, or a fixed offset such as "UTC+5:30".
"""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from sportsgame.engine import Ambiguous, Malformed, listing, quoted, search_key

#: What people mean by each abbreviation. One that is listed twice has to be asked about.
_ABBREVIATIONS = {
    "UTC": "UTC Z",
    "GMT": "GMT",
    "Africa/Johannesburg": "SAST",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "America/Adak": "HDT",
    "America/Anchorage": "AKST AKDT",
    "America/Chicago": "CST CDT CT",
    "America/Denver": "MST MDT MT",
    "America/Halifax": "AST ADT",
    "America/Havana": "CST",
    "America/Los_Angeles": "PST PDT PT",
    "America/New_York": "EST EDT ET",
    "America/Sao_Paulo": "BRT",
    "America/St_Johns": "NST NDT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Jakarta": "WIB",
    "Asia/Jayapura": "WIT",
    "Asia/Jerusalem": "IST IDT",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST",
    "Asia/Makassar": "WITA",
    "Asia/Manila": "PHT",
    "Asia/Riyadh": "AST",
    "Asia/Seoul": "KST",
    "Asia/Shanghai": "CST",
    "Asia/Singapore": "SGT SST",
    "Asia/Tokyo": "JST",
    "Australia/Adelaide": "ACST ACDT",
    "Australia/Perth": "AWST",
    "Australia/Sydney": "AEST AEDT",
    "Europe/Athens": "EET EEST",
    "Europe/Dublin": "IST",
    "Europe/Lisbon": "WET WEST",
    "Europe/London": "BST",
    "Europe/Moscow": "MSK",
    "Europe/Paris": "CET CEST MET MEST",
    "Pacific/Auckland": "NZST NZDT",
    "Pacific/Guam": "CHST",
    "Pacific/Honolulu": "HST",
    "Pacific/Pago_Pago": "SST",
}
#: These have a usual meaning, but another to a reader in Havana or Manila.
_ALSO_LOCAL = ("CDT", "PST")
#: The tz database ends a zone's name with each of these, but people mean other places by them too.
_NO_ONE_PLACE = ("east", "north", "south", "general", "continental", "san_juan", "victoria")
_OFFSET = re.compile(r"(?:(?:utc|gmt) ?([+-]) ?|([+-]))(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")


def clock_of(zone: str) -> tzinfo:
    """A zone's rules."""
    offset = read_offset(zone)
    return ZoneInfo(zone) if offset is None else timezone(offset)


def read_offset(text: str) -> timedelta | None:
    """How far ahead of UTC "GMT+2" or "-05:30" is. None for any other kind of text."""
    if not (found := _OFFSET.fullmatch(search_key(text))):
        return None
    size = timedelta(hours=int(found[3]), minutes=int(found[4] or 0))
    return -size if "-" in found.group(1, 2) else size


def show_offset(offset: timedelta) -> str:
    """Such as "UTC", "UTC-4" or "UTC+5:30"."""
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "-" if offset < timedelta() else "+"
    return f"UTC{sign}{hours}:{minutes:02}".removesuffix(":00") if offset else "UTC"


def read_zone(text: str, own: str, now: float) -> str:
    """The zone that was typed, by someone whose zone is `own` at the Unix time `now`."""
    if not (found := meanings(text, own, now)):
        hint = "Try a city such as Paris, or America/New_York, EST or UTC+2."
        raise Malformed(f"There is no time zone called {quoted(text)}.", hint)
    if found[1:] and found[0] != own:
        raise Ambiguous(
            f"{quoted(text)} could be {listing(found, 'or')}.", "Type one of those, or your city."
        )
    return found[0]


def meanings(text: str, own: str, now: float) -> list[str]:
    """The zones that some text could name, with the typist's own first if it is one."""
    key = search_key(text)
    if (offset := read_offset(key)) is not None:
        return [show_offset(offset)]
    name, _, bracketed = key.removesuffix(")").partition(" (")
    if (offset := read_offset(bracketed)) is not None:
        for zone in (own, *_abbreviated().get(name.upper(), ())):
            if key in (show_zone(each).lower() for each in _seasons(zone, now)):
                return [zone]
        return [show_offset(offset)]
    if usual := _abbreviated().get(key.upper()):
        if own not in usual and key not in (f"{each:%Z}".lower() for each in _seasons(own, now)):
            return usual
        return [own] if _is_shared(key.upper()) else [own, *usual]
    named = _named().get(key.replace(" ", "_"), "")
    if named.startswith(("Etc/GMT+", "Etc/GMT-")):  # whose signs are the reverse of everyone's
        return [show_offset(ZoneInfo(named).utcoffset(None) or timedelta())]
    return [named] if named else []


def show_zone(local: datetime) -> str:
    """The zone of a time: "CET", or where a reader could mistake that, "IST (UTC+5:30)"."""
    name, offset = f"{local:%Z}", show_offset(local.utcoffset() or timedelta())
    if not (usual := _abbreviated().get(name.upper())):
        return offset
    there = local.astimezone(ZoneInfo(usual[0]))
    same = (there.tzname(), there.utcoffset()) == (name, local.utcoffset())
    return name if same and not _is_shared(name) else f"{name} ({offset})"


def _seasons(zone: str, now: float) -> list[datetime]:
    """A day of this winter and one of this summer, on a zone's clock."""
    year = datetime.fromtimestamp(now, UTC).year
    return [datetime(year, month, 15, tzinfo=clock_of(zone)) for month in (1, 7)]


def _is_shared(abbreviation: str) -> bool:
    return abbreviation in _ALSO_LOCAL or len(_abbreviated().get(abbreviation, ())) > 1


@cache
def _abbreviated() -> dict[str, list[str]]:
    zones: dict[str, list[str]] = {}
    for zone, abbreviations in _ABBREVIATIONS.items():
        for each in abbreviations.split():
            zones.setdefault(each, []).append(zone)
    return zones


@cache
def _named() -> dict[str, str]:
    """Zones by city and by whole name. `available_timezones` takes 40 ms to list the same."""
    zones = sorted(files("tzdata").joinpath("zones").read_text().split())
    cities = {zone.rpartition("/")[2].lower(): zone for zone in zones}
    return {city: zone for city, zone in cities.items() if city not in _NO_ONE_PLACE} | {
        zone.lower(): zone for zone in zones
    }
