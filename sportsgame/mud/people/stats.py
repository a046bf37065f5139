"""The one adapter through which a character's stats reach a sheet."""

import pkgutil
from collections.abc import Callable, Mapping
from typing import Any

from sportsgame.engine import Illegal, Sheet, Stat, quoted
from sportsgame.engine.sport.sport import AnySport
from sportsgame.settings import setting

from .. import CATEGORY
from . import names

#: Gives a character's value for a sport's stat, or None for the sport's default.
Source = Callable[[Any, str, str], Any]


def _from_sheets(character: Any, sport: str, stat: str) -> Any:
    return (character.attributes.get(f"sheet_{sport}", category=CATEGORY) or {}).get(stat)


def _from_attributes(character: Any, sport: str, stat: str) -> Any:
    return character.attributes.get(stat)


def _from_traits(character: Any, sport: str, stat: str) -> Any:
    trait = character.traits.get(stat) if hasattr(character, "traits") else None
    return None if trait is None else trait.value


_SOURCES = {"sheets": _from_sheets, "attributes": _from_attributes, "traits": _from_traits}


def _source() -> Source:
    chosen = setting("STATS")
    found: Source = (
        chosen if callable(chosen) else _SOURCES.get(chosen) or pkgutil.resolve_name(chosen)
    )
    return found


def own_sheets() -> bool:
    """Players set their stats themselves, with `+sport/set`."""
    return bool(setting("STATS") == "sheets")


def ranges(sport: AnySport) -> dict[str, Stat]:
    """A sport's stats, with any that the game adds. Those have the range of its first."""
    stats = dict(sport.sheet_rules.stats)
    extras = setting("EXTRA_STATS").get(sport.key, ()) if stats else ()
    return {**stats, **{name.lower(): next(iter(stats.values())) for name in extras}}


def checked(sport: AnySport, owner: str, values: Mapping[str, Any]) -> dict[str, int]:
    """Those of some values that are a sport's stats, or a refusal if the dice cannot play one."""
    stats = {}
    for name, stat in ranges(sport).items():
        value = values.get(name)
        if value is None:
            continue
        try:
            stats[name] = round(float(value))
        except (TypeError, ValueError, OverflowError):
            raise Illegal(f"{owner}'s {name} is {quoted(str(value))}, not a number.") from None
        if not stat.least <= stats[name] <= stat.most:
            raise Illegal(
                f"{owner}'s {name} is {stats[name]}, but {sport.title} needs it from "
                f"{stat.least} to {stat.most}.",
                "Staff can correct it.",
            )
    return stats


def sheet_of(character: Any, sport: AnySport) -> Sheet:
    """A character's sheet as it stands now, with defaults for whatever is not set."""
    source, known = _source(), ranges(sport)
    values = {name: source(character, sport.key, name) for name in known}
    defaults = {name: stat.default for name, stat in known.items()}
    stats = {**defaults, **checked(sport, names.shown(character), values)}
    return Sheet(stats, sport.sheet_rules.default().extras)


def referee_sheet(character: Any, sport: AnySport) -> Sheet | None:
    """A referee's sheet, or None if they have set nothing."""
    source = _source()
    unset = all(source(character, sport.key, name) is None for name in ranges(sport))
    return None if unset else sheet_of(character, sport)


def set_own(
    character: Any, sport: AnySport, changes: Mapping[str, int], limited: bool = True
) -> None:
    """Change someone's own sheet: if `limited`, within what players may give themselves."""
    stats = {**sheet_of(character, sport).stats, **changes}
    if limited:
        sport.sheet_rules.check_own(stats)
    character.attributes.add(f"sheet_{sport.key}", stats, category=CATEGORY)


def reset_own(character: Any, sport: AnySport) -> None:
    """Go back to the default sheet."""
    character.attributes.remove(f"sheet_{sport.key}", category=CATEGORY)
