"""Finding sports by name: ours, other packages' entry points, and those that a host adds."""

import pkgutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from ..model.log import entry_decoder
from ..text.reading import choose_word
from ..text.refusals import Malformed
from .sport import AnySport, Sport

#: The entry point group for sports, and the package that holds our own.
GROUP = "sportsgame.sports"
NONE_OFFERED = "No sport is on offer in this game."

_registered: dict[str, AnySport] = {}
_from_settings: dict[str, AnySport] = {}
_enabled: set[str] | None = None


@cache
def installed() -> dict[str, str]:
    """The paths of our sports and of other packages', by key."""
    ours = pkgutil.iter_modules(import_module(GROUP).__path__)
    return {
        **{module.name: f"{GROUP}.{module.name}:SPORT" for module in ours},
        **{point.name: point.value for point in entry_points(group=GROUP)},
    }


@cache
def load(path: str) -> AnySport:
    """The sport at a dotted path."""
    try:
        sport = pkgutil.resolve_name(path)
    except AttributeError:  # which it also raises for a module whose own import fails
        import_module(path.replace(":", ".").rpartition(".")[0])
        raise
    if not isinstance(sport, Sport):
        raise TypeError(f"{path} is not an instance of Sport")
    return _storable(sport)


def _storable(sport: AnySport) -> AnySport:
    """Raise `TypeError` now, and not when a match is read back, if two events share a tag."""
    entry_decoder(sport.events)
    return sport


def register(sport: AnySport | str) -> AnySport:
    """Add a sport, or the one at a dotted path. It replaces any other with its key."""
    found = load(sport) if isinstance(sport, str) else _storable(sport)
    _registered[found.key] = found
    return found


@contextmanager
def restored() -> Iterator[None]:
    """Forget, afterwards, whatever is registered within."""
    before = dict(_registered)
    try:
        yield
    finally:
        _registered.clear()
        _registered.update(before)


def configure(sports: Iterable[AnySport], enabled: Iterable[str] | None) -> None:
    """Take a game's settings: its own sports, and the keys of those on offer, or None for all."""
    global _from_settings, _enabled
    _from_settings = {sport.key: sport for sport in sports}
    _enabled = None if enabled is None else set(enabled)


def sport_keys() -> list[str]:
    """The keys of all known sports, on offer or not."""
    return sorted({*installed(), *_from_settings, *_registered})


def offered_keys() -> list[str]:
    """The keys of the sports on offer."""
    return [key for key in sport_keys() if _enabled is None or key in _enabled]


def get_sport(name: str) -> AnySport:
    """The sport with this key, or this unambiguous prefix of one, even if it is not on offer."""
    known = name in _registered or name in _from_settings or name in installed()
    key = name if known else choose_word(name.replace("'", ""), sport_keys(), "sport")
    try:
        return _registered.get(key) or _from_settings.get(key) or load(installed()[key])
    except Exception as error:  # one broken sport must not take the others down
        raise Malformed(f"The sport {key} failed to load: {error!r}.") from error


def choose_sport(word: str) -> AnySport:
    """The sport on offer whose name was typed."""
    if not (keys := offered_keys()):
        raise Malformed(NONE_OFFERED)
    return get_sport(choose_word(word.replace("'", ""), keys, "sport"))


def all_sports() -> list[AnySport]:
    """Every sport on offer that loads, easiest first. The system checks name any that does not."""
    sports = []
    for key in offered_keys():
        try:
            sports.append(get_sport(key))
        except Malformed:
            continue
    return sorted(sports, key=lambda sport: sport.rank)
