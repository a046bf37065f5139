"""What each person has chosen with `+sport/prefs`."""

from typing import Annotated, Any

import msgspec
from django.conf import settings
from msgspec import Meta, Struct

from sportsgame.engine.display.recounting import Detail
from sportsgame.league.zones import read_zone

from .. import CATEGORY


class Preferences(Struct, frozen=True):
    """What a person can choose with `+sport/prefs`."""

    prose: Annotated[bool, Meta(description="Sentences in place of drawings and tables")] = False
    detail: Annotated[
        Detail, Meta(description="Every die, each roll beside its outcome, or results alone")
    ] = "brief"
    hints: Annotated[
        bool, Meta(description="Hints in practice, once each; on starts them afresh")
    ] = True
    links: Annotated[bool, Meta(description="Clickable moves, where the client can")] = True
    timezone: Annotated[str, Meta(description="For fixtures, such as Paris, EST or UTC+2")] = ""
    news: Annotated[bool, Meta(description="League news as it comes; +league/news keeps it")] = True
    reminders: Annotated[bool, Meta(description="Reminders of your club's fixtures")] = True


def of(character: Any) -> Preferences:
    """A person's preferences. Every move reads every listener's, so they are kept at hand."""
    known: Preferences | None = getattr(character, "_sports_preferences", None)
    if known is None:
        stored = dict(character.attributes.get("preferences", category=CATEGORY) or {})
        stored["timezone"] = _as_meant(stored.get("timezone", ""))
        known = character._sports_preferences = msgspec.convert(stored, Preferences)
    return known


def _as_meant(zone: str) -> str:
    """Typing GMT+2 or EST once stored the tz database's Etc/GMT+2 or EST, which mean otherwise."""
    misread = zone.startswith(("Etc/GMT+", "Etc/GMT-")) or zone in ("EST", "MST")
    return read_zone(zone.removeprefix("Etc/"), "UTC", 0) if misread else zone


def zone_of(character: Any) -> str:
    """A person's time zone, or else the game's."""
    return of(character).timezone or settings.TIME_ZONE


def store(character: Any, chosen: Preferences) -> None:
    """Store a person's preferences."""
    character.attributes.add("preferences", msgspec.to_builtins(chosen), category=CATEGORY)
    character._sports_preferences = chosen
