"""The demo arena's settings. The data folder's own `server/conf/settings.py` overrides them."""

import os
import runpy
from pathlib import Path
from typing import Any

from evennia.settings_default import *  # noqa: F403

from sportsgame.settings import install

_data = Path.cwd() / "server"
_host = os.environ.get("SPORTSGAME_ARENA_HOST", "127.0.0.1")
_port = int(os.environ.get("SPORTSGAME_ARENA_PORT", "4000"))

SERVERNAME = "The Arena"
GAME_SLOGAN = "Team sports, by text"
SECRET_KEY = (_data / "arena-secret.txt").read_text()

TELNET_INTERFACES = WEBSERVER_INTERFACES = [_host]
WEBSOCKET_CLIENT_INTERFACE = _host
TELNET_PORTS = [_port]
WEBSERVER_PORTS = [(_port + 1, _port + 5)]
WEBSOCKET_CLIENT_PORT = _port + 2
AMP_HOST, AMP_PORT = "127.0.0.1", _port + 6
TELNET_OOB_ENABLED = True

AMP_SERVER_PROTOCOL_CLASS = "server.conf.portal.SupervisedAMP"
TELNET_PROTOCOL_CLASS = "sportsgame.mud.protocols.Telnet"
WEBSOCKET_PROTOCOL_CLASS = "sportsgame.mud.protocols.WebSocket"

# Two teams, and their crowd, may all be behind one router.
CREATION_THROTTLE_LIMIT = 50
MAX_CONNECTION_RATE = 50

# Names such as Cy are welcome, and `help no` must find Piggyback's verb.
AUTH_USERNAME_VALIDATORS: list[dict[str, Any]] = [
    {**each, "OPTIONS": {"limit_value": 2}} if "MinLength" in each["NAME"] else each
    for each in globals()["AUTH_USERNAME_VALIDATORS"]
]
LUNR_STOP_WORD_FILTER_EXCEPTIONS = ["no"]

SPORTSGAME_TRAVEL = "teleport"
SPORTSGAME_CHANNEL = "Touchline"
DEFAULT_CHANNELS = [
    *globals()["DEFAULT_CHANNELS"],
    {
        "key": SPORTSGAME_CHANNEL,
        "desc": "Open matches, kick-offs, results and champions",
        "locks": "control:perm(Admin);listen:all();send:perm(Builder)",
    },
]

# These sports come from MUSHes, whose players break a line with %r and indent one with %t.
COLOR_ANSI_EXTRA_MAP = [("%r", "\r\n"), ("%R", "\r\n"), ("%t", "\t"), ("%T", "\t")]

# Evennia's own pragmas reach only one connection, and give up safety for speed.
SQLITE3_PRAGMAS = ()
DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(_data / "evennia.db3"),
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
        },
    }
}

ROOT_URLCONF = "server.conf.urls"
CONNECTION_SCREEN_MODULE = "server.conf.connection_screens"
AT_INITIAL_SETUP_HOOK_MODULE = "world.arena"
AT_SERVER_STARTSTOP_MODULE = ["server.conf.at_server_startstop"]
CMDSET_CHARACTER = "commands.default_cmdsets.CharacterCmdSet"
CMDSET_ACCOUNT = "commands.default_cmdsets.AccountCmdSet"
BASE_CHARACTER_TYPECLASS = "typeclasses.characters.Character"

# The arena has none of the other modules that a new game's template makes.
CMDSET_UNLOGGEDIN = "evennia.commands.default.cmdset_unloggedin.UnloggedinCmdSet"
CMDSET_SESSION = "evennia.commands.default.cmdset_session.SessionCmdSet"
BASE_ACCOUNT_TYPECLASS = "evennia.accounts.accounts.DefaultAccount"
BASE_GUEST_TYPECLASS = "evennia.accounts.accounts.DefaultGuest"
BASE_OBJECT_TYPECLASS = "evennia.objects.objects.DefaultObject"
BASE_ROOM_TYPECLASS = "evennia.objects.objects.DefaultRoom"
BASE_EXIT_TYPECLASS = "evennia.objects.objects.DefaultExit"
BASE_CHANNEL_TYPECLASS = "evennia.comms.comms.DefaultChannel"
BASE_SCRIPT_TYPECLASS = "evennia.scripts.scripts.DefaultScript"
LOCK_FUNC_MODULES = ("evennia.locks.lockfuncs",)
INPUT_FUNC_MODULES = [m for m in globals()["INPUT_FUNC_MODULES"] if m.startswith("evennia.")]
FUNCPARSER_OUTGOING_MESSAGES_MODULES = ["evennia.utils.funcparser"]
FUNCPARSER_PROTOTYPE_PARSING_MODULES = ["evennia.prototypes.protfuncs"]
MSSP_META_MODULE = WEB_PLUGINS_MODULE = "server.conf.plugins"
SERVER_SERVICES_PLUGIN_MODULES: list[str] = []
PORTAL_SERVICES_PLUGIN_MODULES: list[str] = []
PROTOTYPE_MODULES: list[str] = []
FILE_HELP_ENTRY_MODULES: list[str] = []
STATICFILES_DIRS = [path for path in [_data.parent / "web" / "static"] if path.is_dir()]

_own = runpy.run_path(str(_data / "conf" / "settings.py"), dict(globals()))
globals().update({name: value for name, value in _own.items() if name.isupper()})

install(globals())
