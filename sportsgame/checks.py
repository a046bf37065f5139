"""Django system checks: each names something missing from a game's installation, and the cure."""

import pkgutil
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from django.conf import settings
from django.core.checks import Error, Warning
from django.db import connection
from django.urls import NoReverseMatch, reverse

from sportsgame import configuring
from sportsgame.engine import Refused, get_sport
from sportsgame.engine.sport.registry import all_sports, sport_keys
from sportsgame.settings import ADDITIONS, DEFAULTS, setting

_PREFIX = "SPORTSGAME_"
#: The settings that may be a function, or its dotted path.
_FUNCTIONS = ("STATS", "NAMES")
#: The types of those that are None by default.
_OPTIONAL: dict[str, type] = {"ENABLED": list, "CHANNEL": str}
_INSTALL = "Call sportsgame.settings.install(globals()) at the end of server/conf/settings.py."
_CHARACTER_SETS = """
    SELECT @@character_set_connection, COALESCE(MAX(character_set_name), @@character_set_database)
    FROM information_schema.columns
    WHERE table_schema = DATABASE() AND table_name = 'objects_objectdb' AND column_name = 'db_key'
"""


def check_installation(**kwargs: Any) -> list[Any]:
    """Everything that is wrong. Checks that import a game's classes wait until Evennia is up."""
    import evennia

    found = [*_lists(), *_names(), *_sports(), *_stats(), *_travel()]
    if not any(problem.is_serious() for problem in found):
        found += _urls()
        if evennia.DefaultObject is not None:
            found += [*_classes(), *_locks(), *_commands()]
    return found


def check_database(databases: Any = None, **kwargs: Any) -> list[Any]:
    """On MySQL, text of three bytes a character. Our own tables always have four."""
    if connection.vendor != "mysql" or connection.alias not in (databases or ()):
        return []
    with connection.cursor() as cursor:
        cursor.execute(_CHARACTER_SETS)
        spoken, stored = cursor.fetchone()
    found = []
    if spoken != "utf8mb4":
        cause = f"The database's connection uses {spoken}, so a pose with an emoji cannot be saved."
        hint = 'Set DATABASES["default"]["OPTIONS"]["charset"] to "utf8mb4".'
        found.append(Warning(cause, hint, id="sportsgame.W005"))
    if stored != "utf8mb4":
        cause = f"Evennia's tables use {stored}, so looking up a name with an emoji fails."
        hint = "Convert the database and its tables to CHARACTER SET utf8mb4."
        found.append(Warning(cause, hint, id="sportsgame.W006"))
    return found


def _lists() -> Iterator[Any]:
    for name, additions in ADDITIONS.items():
        for addition in additions:
            if addition not in getattr(settings, name):
                yield Error(f"{name} lacks {addition}.", _INSTALL, id="sportsgame.E001")


def _names() -> Iterator[Any]:
    for name in dir(settings):
        short = name.removeprefix(_PREFIX)
        if short == name:
            continue
        if short not in DEFAULTS:
            hint = "".join(
                f"Did you mean {_PREFIX}{n}?" for n in get_close_matches(short, DEFAULTS, 1)
            )
            yield Warning(f"{name} is not a setting of sportsgame.", hint, id="sportsgame.W001")
        elif short not in _FUNCTIONS and (setting(short), DEFAULTS[short]) != (None, None):
            kind = _OPTIONAL.get(short) or type(DEFAULTS[short])
            if not isinstance(setting(short), (list, tuple, set) if kind is list else kind):
                yield Error(f"{name} must be a {kind.__name__}.", id="sportsgame.E002")


def _sports() -> Iterator[Any]:
    for name, number in (("SPORTS", "E003"), ("ENABLED", "E007"), ("PHRASES", "E008")):
        for fault in configuring.faults[name]:
            yield Error(f"{_PREFIX}{name}: {fault.cause}", fault.hint, id=f"sportsgame.{number}")
    for key in sport_keys():
        try:
            get_sport(key)
        except Refused as refusal:
            yield Warning(refusal.cause, "Repair or uninstall its package.", id="sportsgame.W002")


def _stats() -> Iterator[Any]:
    source = setting("STATS")
    if source in ("sheets", "attributes", "traits") or callable(source):
        return
    if not isinstance(source, str) or "." not in source:
        hint = 'Use "sheets", "attributes", "traits", or the dotted path of a function.'
        yield Error(f"{_PREFIX}STATS cannot be {source!r}.", hint, id="sportsgame.E004")


def _travel() -> Iterator[Any]:
    if setting("TRAVEL") not in ("teleport", "walk"):
        cause = f"{_PREFIX}TRAVEL cannot be {setting('TRAVEL')!r}."
        yield Error(cause, 'Use "teleport" or "walk".', id="sportsgame.E009")


def _urls() -> Iterator[Any]:
    try:
        reverse("sportsgame:index")
    except NoReverseMatch:
        hint = 'Add path("sports/", include("sportsgame.web.urls")) to web/urls.py.'
        yield Warning("The sports pages are not mounted.", hint, id="sportsgame.W003")


def _classes() -> Iterator[Any]:
    typeclasses = [name for name in DEFAULTS if name.endswith("_TYPECLASS")]
    wanted = [(_PREFIX + name, setting(name), DEFAULTS[name]) for name in typeclasses]
    base = "sportsgame.mud.scripts.MatchScript"
    wanted += [(f"{_PREFIX}SCRIPTS", path, base) for path in setting("SCRIPTS").values()]
    base = "sportsgame.mud.counterparts.Counterpart"
    wanted += [(s.title, s.counterpart, base) for s in all_sports() if s.counterpart]
    if isinstance(source := setting("STATS"), str) and "." in source:
        wanted.append((f"{_PREFIX}STATS", source, ""))
    if (naming := setting("NAMES")) and not callable(naming):
        wanted.append((f"{_PREFIX}NAMES", naming, ""))
    for name, path, base in wanted:
        try:
            found = pkgutil.resolve_name(path)
            fits = issubclass(found, pkgutil.resolve_name(base)) if base else callable(found)
            cause = "" if fits else f"is not a subclass of {base}" if base else "cannot be called"
        except Exception as error:
            cause = f"failed to load: {error!r}"
        if cause:
            yield Error(f"{name}: {path} {cause}.", id="sportsgame.E005")


def _locks() -> Iterator[Any]:
    from evennia.locks.lockhandler import validate_lockstring

    for name in DEFAULTS:
        if name.endswith("_LOCK") and not validate_lockstring(f"may:{setting(name)}")[0]:
            hint = f"Write one like {DEFAULTS[name]!r}."
            yield Error(f"{_PREFIX}{name} is not a lock.", hint, id="sportsgame.E006")


def _commands() -> Iterator[Any]:
    from evennia.commands.cmdsethandler import import_cmdset

    commands = import_cmdset(settings.CMDSET_CHARACTER, None, no_logging=True).commands
    if not any(command.key == "+match" for command in commands):
        hint = "Add self.add(SportsCmdSet) to your CharacterCmdSet, from sportsgame.mud.cmdsets."
        yield Warning("Characters do not have the sports commands.", hint, id="sportsgame.W004")
