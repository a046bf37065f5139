"""`sportsgame import chips`."""

import json
from collections import Counter
from pathlib import Path

import click
import msgspec

from sportsgame.engine import counted
from sportsgame.files.chips import read_chips
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import CATEGORIES

from .game import game_option, open_game


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@game_option
@click.option("--check", is_flag=True, help="Store nothing, and print what was read as JSON.")
def chips(file: Path, game: Path | None, check: bool) -> None:
    """Load Footbomb chips from a TSV, CSV or xlsx FILE: all of them, or none.

    It needs the columns Chip, Dmg, Range and Category, and reads Tags, Effect, Alias and Plays if
    they are there. A chip replaces any of the same name.
    """
    found = read_chips(file)
    for category, number in Counter(chip.category for chip in found).items():
        if category not in CATEGORIES:
            note = f"{category} is no category of Footbomb's, so the rules leave"
            click.echo(f"{note} {counted(number, 'chip')} to the referee.", err=True)
    if check:
        whole = (msgspec.to_builtins(msgspec.structs.asdict(chip)) for chip in found)
        click.echo("[\n" + ",\n".join(map(json.dumps, whole)) + "\n]")
        return
    open_game(game)
    from sportsgame.store import library  # it needs the game's settings

    changes = library.save(SPORT.key, {c.name.casefold(): msgspec.to_builtins(c) for c in found})
    click.echo(
        f"Read {counted(len(found), 'chip')}: {changes.added} added, {changes.changed} changed, "
        f"{changes.unchanged} unchanged."
    )
