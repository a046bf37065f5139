"""The arena's data folder: making it, and readying its database."""

import hashlib
import os
import secrets
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import click

from sportsgame.engine import Malformed

from .game import ARENA_CODE, SECRET, SETTINGS

_OVERRIDES = '''"""Settings for this arena. Each one here overrides the arena's own."""

# SERVERNAME = "Our arena"
'''
_PACKAGE = Path(__file__).parent.parent


def make_folder(folder: Path) -> None:
    """Lay out a data folder, or check one that exists."""
    try:
        if (folder / SETTINGS).exists() and not (folder / SECRET).exists():
            raise Malformed(f"{folder} holds another Evennia game.", "Name a folder for the arena.")
        for part in ("conf", "logs"):
            (folder / "server" / part).mkdir(parents=True, exist_ok=True)
        if not (folder / SECRET).exists():
            (folder / SECRET).touch(0o600)
            (folder / SECRET).write_text(secrets.token_urlsafe(50))
        if not (folder / SETTINGS).exists():
            (folder / SETTINGS).write_text(_OVERRIDES)
    except OSError as error:
        raise cannot_write(folder, error) from None


def cannot_write(folder: Path, error: OSError) -> Malformed:
    """The refusal for a folder that cannot hold the arena."""
    return Malformed(f"Cannot write to {folder}: {error.strerror}.", "Name another folder.")


def environment(host: str, port: int) -> dict[str, str]:
    """The environment in which the arena's processes run."""
    paths = [str(ARENA_CODE), os.environ.get("PYTHONPATH", "")]
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "DJANGO_SETTINGS_MODULE": "server.conf.settings",
        "SPORTSGAME_ARENA_HOST": host,
        "SPORTSGAME_ARENA_PORT": str(port),
    }


def prepare(folder: Path, env: dict[str, str]) -> None:
    """Migrate the database and build the world, unless nothing has changed since the last time."""
    inputs = [
        f"{version('evennia')} {version('django')}".encode(),
        (folder / SETTINGS).read_bytes(),
    ]
    # Preparing also collects static files: ours, and any in the folder that override them.
    for place in (_PACKAGE / "store" / "migrations", _PACKAGE / "web" / "static", folder / "web"):
        found = sorted(path for path in place.rglob("*") if path.suffix != ".pyc")
        inputs += [path.read_bytes() for path in found if path.is_file()]
    wanted = hashlib.sha256(b"".join(inputs)).hexdigest()
    stamp, database = folder / "server" / "prepared", folder / "server" / "evennia.db3"
    if database.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    click.echo(f"Setting up the arena in {folder} ...")
    log = folder / "server" / "logs" / "setup.log"
    with log.open("wb") as errors:
        command = [sys.executable, "-m", "server.prepare"]
        failed = subprocess.run(command, cwd=folder, env=env, stderr=errors).returncode
    if failed:
        raise Malformed(f"Setting up failed: {last_line(log)}", f"{log} has more.")
    stamp.write_text(wanted)


def last_line(log: Path) -> str:
    """The last thing that a process wrote, which after a crash is its cause."""
    lines = log.read_text(errors="replace").strip().splitlines() if log.exists() else []
    causes = [line for line in lines[-30:] if "Error" in line] or lines
    return causes[-1].strip() if causes else "no reason was given."
