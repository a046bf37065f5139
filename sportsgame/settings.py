"""One call that adds the contrib to a game's settings, and the settings that it reads."""

from typing import Any

#: Each can be set in a game's settings, with `SPORTSGAME_` before its name.
DEFAULTS: dict[str, Any] = {
    "REFEREE_LOCK": "perm(Builder)",
    "LEAGUE_LOCK": "perm(Builder)",
    "ADMIN_LOCK": "perm(Admin)",
    "PLAY_LOCK": "all()",
    "TRAVEL": "walk",
    "NAMES": "",
    "CHANNEL": None,
    "WEB_LOGIN": False,
    "STATS": "sheets",
    "EXTRA_STATS": {},
    "SPORTS": [],
    "ENABLED": None,
    "PHRASES": {},
    "SCRIPTS": {},
    "PITCH_TYPECLASS": "sportsgame.mud.typeclasses.Pitch",
    "BALL_TYPECLASS": "sportsgame.mud.typeclasses.Ball",
    "ATHLETE_TYPECLASS": "sportsgame.mud.typeclasses.Athlete",
    "MAX_MATCHES": 1000,
    "MAX_ENTRIES": 20_000,
    "RATE_LIMITS": True,
}

#: What `install` appends to each of these lists.
ADDITIONS = {
    "INSTALLED_APPS": ("sportsgame.apps.SportsConfig", "sportsgame.apps.PagesConfig"),
    "AT_SERVER_STARTSTOP_MODULE": ("sportsgame.mud.startup",),
    "INPUT_FUNC_MODULES": ("sportsgame.mud.inputfuncs",),
    "PORTAL_SERVICES_PLUGIN_MODULES": ("sportsgame.web.addresses",),
}
_SHARED_LOGIN = "evennia.web.utils.middleware.SharedLoginMiddleware"


def _put_before(settings: dict[str, Any], name: str, theirs: str, ours: str) -> None:
    listed = list(settings.get(name, ()))
    if theirs in listed and ours not in listed:
        listed.insert(listed.index(theirs), ours)
        settings[name] = listed


def install(settings: dict[str, Any]) -> None:
    """Call this as `install(globals())` at the end of `server/conf/settings.py`."""
    for name, additions in ADDITIONS.items():
        before = settings.get(name) or []
        before = [before] if isinstance(before, str) else list(before)
        settings[name] = before + [each for each in additions if each not in before]
    _put_before(settings, "MIDDLEWARE", _SHARED_LOGIN, "sportsgame.web.middleware.spare_sessions")
    for database in settings.get("DATABASES", {}).values():
        # Or a transaction that reads and then writes fails at once if a page is writing too.
        if database["ENGINE"] == "django.db.backends.sqlite3":
            database.setdefault("OPTIONS", {}).setdefault("transaction_mode", "IMMEDIATE")
    # First, so that a game's own help on a sport replaces ours.
    helps = ["sportsgame.mud.help_entries", *settings.get("FILE_HELP_ENTRY_MODULES", ())]
    settings["FILE_HELP_ENTRY_MODULES"] = list(dict.fromkeys(helps))


def setting(name: str) -> Any:
    """The game's value for one of `DEFAULTS`."""
    from django.conf import settings  # not at the top: a settings file imports this module

    return getattr(settings, f"SPORTSGAME_{name}", DEFAULTS[name])


def teleports() -> bool:
    """This game lets us move people."""
    return bool(setting("TRAVEL") == "teleport")
