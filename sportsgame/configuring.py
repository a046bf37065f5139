"""Handing the engine a game's settings. What is wrong with them is left out, and reported."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sportsgame.engine import Malformed, Refused, get_sport, listing
from sportsgame.engine.sport import registry
from sportsgame.engine.text import phrases
from sportsgame.settings import setting

#: By a setting's name, what was wrong with it. The system checks show these.
faults: dict[str, list[Refused]] = {}


def apply_settings() -> None:
    """Take `SPORTS`, `ENABLED` and `PHRASES`."""
    faults.update(SPORTS=[], ENABLED=[], PHRASES=[])
    sports = []
    for path in _as_list(setting("SPORTS")) or ():
        try:
            sports.append(registry.load(path))
        except Exception as error:
            faults["SPORTS"].append(Malformed(f"{path} failed to load: {error!r}."))
    enabled = _as_list(setting("ENABLED"))
    registry.configure(sports, enabled)
    for key in enabled or ():
        if key not in registry.sport_keys():
            hint = f"The keys are {listing(registry.sport_keys())}."
            faults["ENABLED"].append(Malformed(f"{key!r} is not the key of a sport.", hint))
    phrases.host_wordings.clear()
    if isinstance(given := setting("PHRASES"), Mapping) and given:
        _reword(phrases.flatten(given))


def _as_list(value: Any) -> list[str] | None:
    return list(map(str, value)) if isinstance(value, list | tuple | set) else None


def _reword(given: Mapping[str, Any]) -> None:
    tables = {phrases.SHARED: phrases.tables[phrases.SHARED]}
    for key in registry.sport_keys():
        with suppress(Refused):
            tables[key] = get_sport(key).phrases
    known = phrases.flatten(tables)
    for key in sorted(given):  # so that "try+" adds to what "try" has replaced
        name = key.removesuffix("+")
        try:
            wordings = phrases.host_phrase(key, given[key], known)
        except Refused as refusal:
            faults["PHRASES"].append(refusal)
            continue
        before = () if key == name else phrases.host_wordings.get(name) or known[name]
        phrases.host_wordings[name] = phrases.as_several(before) + wordings
