"""A game that `evennia --init` has made, with the README's five lines."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from .arena import ADMIN, HURRY, QUICK_START, ROOT, RealGame, wait_until
from .docs import code_blocks

BIN = Path(sys.executable).parent
ENV = {**os.environ, **ADMIN, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
ENV.pop("DJANGO_SETTINGS_MODULE", None)  # pytest-django names ours there
SETTINGS, URLS, CMDSETS = "server/conf/settings.py", "web/urls.py", "commands/default_cmdsets.py"
#: Evennia's own settings, but for two that only make a test wait.
STOCK = """
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DELAY_CMD_LOGINSTART = 0.02
"""


def append(file, text):
    file.write_text(f"{file.read_text()}\n{textwrap.dedent(text)}")


def add_commands(folder, code):
    file, marker = folder / CMDSETS, "\n\nclass AccountCmdSet"
    file.write_text(
        file.read_text().replace(marker, textwrap.indent(textwrap.dedent(code), " " * 8) + marker)
    )


def run(*command, **more):
    """Run a program, which must succeed, and return all that it printed."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=900, **more
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def new_game(folder):
    """Put such a game in a folder. Migrating takes long, so it is made once and copied."""
    lines = code_blocks("README.md", "python")
    migrations = sorted(ROOT.glob("sportsgame/store/migrations/*.py"))
    key = hashlib.sha256("".join([*lines, *map(Path.read_text, migrations)]).encode()).hexdigest()
    parent = ROOT / ".arena_cache" / f"host-{version('evennia')}-{key[:12]}"
    parent.mkdir(parents=True, exist_ok=True)
    with (parent / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (parent / "made").exists():
            shutil.rmtree(parent / "game", ignore_errors=True)
            _make(parent, *lines)
            (parent / "made").touch()
    return shutil.copytree(parent / "game", folder)


def _make(parent, settings, urls, commands):
    assert len((settings + urls + commands).splitlines()) <= 5
    run(BIN / "evennia", "--init", "game", cwd=parent, env=ENV)
    folder = parent / "game"
    append(folder / SETTINGS, QUICK_START)
    append(folder / SETTINGS, settings)
    append(folder / URLS, urls)
    add_commands(folder, commands)
    run(BIN / "evennia", "migrate", cwd=folder, env=ENV)


@contextmanager
def running(folder, more=HURRY):
    """Start such a game, on loopback and with any more lines of settings."""
    game = RealGame(folder)
    append(folder / SETTINGS, more)
    append(
        folder / SETTINGS,
        f"""
        TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
        WEBSOCKET_CLIENT_INTERFACE = "127.0.0.1"
        TELNET_PORTS, WEBSERVER_PORTS = [{game.port}], [({game.port + 1}, {game.port + 5})]
        WEBSOCKET_CLIENT_PORT, AMP_PORT = {game.port + 2}, {game.port + 6}
        """,
    )
    try:
        run(BIN / "evennia", "start", cwd=folder, env=ENV)
        wait_until(lambda: "restarted in 'reset' mode" in game.log, "the first restart", 120)
        yield game
        assert "Traceback" not in game.log, game.log
    finally:
        game.hang_up()
        run(BIN / "evennia", "stop", cwd=folder, env=ENV)
