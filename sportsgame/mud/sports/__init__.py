"""Each sport's thin counterpart in the MUD: a module here, named by the sport's key.

A module has `SCRIPT`, its subclass of the match script, and may have:

- `COMMANDS`: commands for every character.
- `PITCH_COMMANDS`: commands on a pitch with no match, which yield to the game's own.
- `sheet_lines(character, spoken)`: more to show under `+sport/sheet`.
- `furnish(room)`: puts things in the demo arena's lobby.
"""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from sportsgame.settings import setting


@cache
def _modules() -> dict[str, ModuleType]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return {name: import_module(f"{__name__}.{name}") for name in names}


def hook(sport: str, name: str) -> Any:
    """Something from a sport's module, or None."""
    return getattr(_modules().get(sport), name, None)


def hooks(name: str) -> list[Any]:
    """Something from each sport's module that has it."""
    return [found for sport in _modules() if (found := hook(sport, name))]


def script_class(sport: str) -> Any:
    """The class of a sport's match scripts: the game's, the sport's own, or the plain one."""
    if path := setting("SCRIPTS").get(sport):
        return pkgutil.resolve_name(path)
    return hook(sport, "SCRIPT") or pkgutil.resolve_name("sportsgame.mud.scripts.MatchScript")
