"""Finding sports by name: ours, other packages' entry points, and those that a host adds."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from .errors import Malformed
from .reading import choose_word
from .sport import AnySport, Sport

#: The entry point group for sports, and the package that holds our own.
GROUP = "sportsgame.sports"


@cache
def _paths() -> dict[str, str]:
    ours = pkgutil.iter_modules(import_module(GROUP).__path__)
    return {
        **{module.name: f"{GROUP}.{module.name}:SPORT" for module in ours},
        **{point.name: point.value for point in entry_points(group=GROUP)},
    }


_loaded: dict[str, AnySport] = {}


def _load(path: str) -> AnySport:
    sport = pkgutil.resolve_name(path)
    if not isinstance(sport, Sport):
        raise TypeError(f"{path} is not an instance of Sport")
    return sport


def register(sport: AnySport | str) -> AnySport:
    """Add a sport, or the one at a dotted path."""
    found = _load(sport) if isinstance(sport, str) else sport
    _loaded[found.key] = found
    return found


def sport_keys() -> list[str]:
    """The keys of all known sports."""
    return sorted({*_paths(), *_loaded})


def get_sport(name: str) -> AnySport:
    """The sport with this key, or this unambiguous prefix of one."""
    if name in _loaded:
        return _loaded[name]
    key = choose_word(name.replace("'", ""), sport_keys(), "sport")
    if key not in _loaded:
        try:
            _loaded[key] = _load(_paths()[key])
        except Exception as error:  # one broken sport must not take the others down
            raise Malformed(f"The sport {key} failed to load: {error!r}.", "") from error
    return _loaded[key]


def all_sports() -> list[AnySport]:
    """Every sport that loads. The system checks name any that does not."""
    sports = []
    for key in sport_keys():
        try:
            sports.append(get_sport(key))
        except Malformed:
            continue
    return sorted(sports, key=lambda sport: sport.rank)
