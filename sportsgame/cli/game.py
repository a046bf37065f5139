"""Finding an arena or a host's game on disk, and opening its database."""

import os
import sys
from contextlib import chdir
from pathlib import Path

import click

from sportsgame import configuring
from sportsgame.engine import Malformed

DEFAULT_ARENA = Path("arena-data")
#: Within any game's folder; and the file that only an arena's has.
SETTINGS = Path("server", "conf", "settings.py")
SECRET = Path("server", "arena-secret.txt")

_PACKAGE = Path(__file__).resolve().parent.parent
#: The folder with the arena's `server`, `world` and so on: inside a wheel, or atop a checkout.
ARENA_CODE = _PACKAGE / "arena" if (_PACKAGE / "arena" / SETTINGS).exists() else _PACKAGE.parent
#: A clone has the arena's code, which is no game without a data folder.
_ARENA_CODE_FILES = (Path("server", "prepare.py"), Path("world", "arena.py"))

game_option = click.option(
    "--game",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="An arena or a game. Default: the current folder, else arena-data.",
)
#: For the commands that need no game.
sports_option = click.option(
    "--game",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Use the sports and phrases in this game's settings.",
)


def is_game(folder: Path) -> bool:
    """The folder holds an Evennia game, or an arena's data."""
    is_clone = all((folder / file).is_file() for file in _ARENA_CODE_FILES)
    return (folder / SETTINGS).is_file() and not is_clone


def find_game(folder: Path | None) -> Path:
    """The game that was named; or else the current folder's; or else the default arena."""
    folder = Path(folder or (Path() if is_game(Path()) else DEFAULT_ARENA)).resolve()
    if not is_game(folder):
        raise Malformed(
            f"There is no game in {folder}.",
            "Name one with --game, or make an arena with: sportsgame serve",
        )
    return folder


def _use_settings(folder: Path) -> None:
    sys.path[:0] = map(str, [ARENA_CODE, folder] if (folder / SECRET).exists() else [folder])
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"

    import django
    from django.apps import apps

    try:
        with chdir(folder):  # Evennia finds a game by the working directory
            django.setup()
    except Exception as error:  # a host's settings can raise anything
        raise Malformed(f"The settings of the game in {folder} fail: {error!r}.") from None
    if not apps.is_installed("sportsgame.store"):
        raise Malformed(f"The game in {folder} has not installed sportsgame.", "See the README.")


def use_sports(folder: Path | None) -> None:
    """If a game is named, take its sports. One that fails must not leave ours in its place."""
    if folder:
        _use_settings(find_game(folder))
        if faults := configuring.faults["SPORTS"]:
            raise Malformed(f"SPORTSGAME_SPORTS: {faults[0].cause}")


def open_game(folder: Path | None, migrated: bool = True) -> None:
    """Open a game's database. This moves to its folder, so resolve any other paths first.

    Args:
        migrated: Its tables must be this release's.
    """
    from django.db import DatabaseError, connection

    _use_settings(folder := find_game(folder))
    os.chdir(folder)
    try:
        tables = connection.introspection.table_names()
    except DatabaseError as error:
        raise Malformed(f"Cannot open the database of the game in {folder}: {error}.") from None
    if "sportsgame_match" not in tables:
        raise Malformed(f"The game in {folder} has no sports tables yet.", "Run: evennia migrate")
    if migrated and not _is_migrated():
        raise Malformed(
            f"The sports tables of the game in {folder} are an earlier release's.",
            "Start the arena once." if (folder / SECRET).exists() else "Run: evennia migrate",
        )


def _is_migrated() -> bool:
    """Each of our tables is there, with all its columns."""
    from django.apps import apps
    from django.db import DatabaseError

    try:
        for model in apps.get_app_config("sportsgame").get_models():
            model.objects.order_by("pk").first()
    except DatabaseError:
        return False
    return True
