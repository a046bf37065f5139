"""`sportsgame import rosters`."""

import json
from pathlib import Path

import click
import msgspec

from sportsgame.engine import counted
from sportsgame.files.rosters import read_rosters

from .game import game_option, open_game


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@game_option
@click.option("--check", is_flag=True, help="Store nothing, and print what was read as JSON.")
def rosters(file: Path, game: Path | None, check: bool) -> None:
    """Load clubs, from columns club, name, captain and any stats."""
    players = read_rosters(file)
    if check:
        click.echo(json.dumps(msgspec.to_builtins(players), indent=2))
        return
    open_game(game)
    from sportsgame.store import clubs  # models need Django to be set up

    added, changed, unchanged = clubs.import_players(players)
    among = counted(len({player.club for player in players}), "club")
    click.echo(
        f"Read {counted(len(players), 'player')} in {among}: "
        f"{added} added, {changed} changed, {unchanged} unchanged."
    )
