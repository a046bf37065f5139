"""`sportsgame backup`: copy a game's whole database as of one moment, while it runs."""

import os
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from sportsgame.engine import Illegal, Malformed

from .game import game_option, open_game

_ENDINGS = {"sqlite": "db3", "postgresql": "dump"}


@click.command()
@click.argument("file", type=click.Path(path_type=Path, resolve_path=True), required=False)
@game_option
def backup(file: Path | None, game: Path | None) -> None:
    """Copy a game's database, even while it runs. Default: into server/backups."""
    open_game(game, migrated=False)
    from django.db import connection

    if connection.vendor not in _ENDINGS:
        raise Illegal(
            f"Only SQLite and PostgreSQL can be copied, not {connection.display_name}.",
            "Use its own tool, such as mysqldump --single-transaction.",
        )
    if file is None or file.is_dir():
        name = f"evennia-{datetime.now(UTC):%Y%m%d-%H%M%S}.{_ENDINGS[connection.vendor]}"
        file = (file or Path("server", "backups").resolve()) / name
    if file.exists():
        raise Illegal(f"{file} exists already.", "Name another file.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        # It holds passwords' hashes and dice seeds, so only its owner may read it.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            (part := Path(folder, "part")).touch(0o600)
            how = (_sqlite if connection.vendor == "sqlite" else _postgresql)(
                connection, part, file
            )
            part.rename(file)
    except OSError as error:
        raise Malformed(f"Cannot write {file}: {error}.") from None
    click.echo(f"Saved {file} ({file.stat().st_size / 1e6:.1f} MB).")
    click.echo(f"To restore it, stop the game and {how}.")


def _sqlite(connection: Any, part: Path, file: Path) -> str:
    connection.cursor().execute("VACUUM INTO %s", [str(part)])
    name = connection.settings_dict["NAME"]
    return f"copy it over {name}. Delete any {Path(name).name}-wal and -shm files first"


def _postgresql(connection: Any, part: Path, file: Path) -> str:
    arguments, env = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = ["pg_dump", "--format=custom", f"--file={part}", *arguments[1:]]
    done = subprocess.run(
        command, env={**os.environ, **(env or {})}, capture_output=True, text=True
    )
    if done.returncode:
        raise Malformed(f"pg_dump failed: {done.stderr.strip()}")
    return f"run: pg_restore --clean --dbname {connection.settings_dict['NAME']} {file}"
