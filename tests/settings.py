"""The arena's settings, for tests that run in process, on a data folder that is thrown away."""

import atexit
import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from sportsgame.cli.arena import make_folder

_folder = Path(tempfile.mkdtemp(prefix="sportsgame-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
make_folder(_folder)
with contextlib.chdir(_folder):  # Evennia finds a game by the working directory
    from server.conf.settings import *  # noqa: F403

# Each holds words such as: host=127.0.0.1 port=5432 user=me
for _variable, _engine in (("SPORTSGAME_POSTGRES", "postgresql"), ("SPORTSGAME_MYSQL", "mysql")):
    if _address := os.environ.get(_variable):
        _server = {key.upper(): value for key, value in (p.split("=") for p in _address.split())}
        _server.update(ENGINE=f"django.db.backends.{_engine}", NAME="sportsgame")
        if _engine == "mysql":  # at its least helpful: blind to accents, and with no emoji
            _server["TEST"] = {"NAME": "test_sportsgame", "CHARSET": "utf8mb3"}
            _server["NAME"] = ""  # Evennia connects as it is imported, before there is a database
        DATABASES = {"default": _server}

# Evennia imports inflect, whose run-time type checks take seconds to set up.
__import__("typeguard").typechecked = lambda function: function

# Most games have a command class of their own, so every test here runs under one.
COMMAND_DEFAULT_CLASS = "tests.mud.sleepy.SleepyCommand"
