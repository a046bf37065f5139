"""`sportsgame import`: rosters, and whatever the sports have importers for."""

import json
from collections.abc import Callable
from pathlib import Path

import click
import msgspec
from msgspec import Struct, structs

from sportsgame.engine import Importer, Malformed, counted, listing, quoted
from sportsgame.engine.sport.registry import all_sports
from sportsgame.files.rosters import read_rosters
from sportsgame.files.tables import read_table

from .game import find_game, game_option, open_game, use_sports


def _options(command: Callable[..., None]) -> Callable[..., None]:
    check = click.option(
        "--check", is_flag=True, help="Store nothing; print what was read as JSON."
    )
    return click.argument("file", type=click.Path(path_type=Path))(game_option(check(command)))


def _importers() -> dict[str, Importer]:
    return {importer.name: importer for sport in all_sports() for importer in sport.importers}


def _load(name: str, file: Path, game: Path | None, check: bool) -> None:
    use_sports(game if check else find_game(game))
    if (importer := _importers().get(name)) is None:
        known = listing(["rosters", *_importers()], "or")
        raise Malformed(f"Nothing imports {quoted(name)}.", f"Choose {known}.")
    records, notes = importer.read(read_table(file, importer.columns))
    for note in notes:
        click.echo(note, err=True)
    if check:
        whole = (structs.asdict(r) if isinstance(r, Struct) else r for r in records.values())
        click.echo("[\n" + ",\n".join(json.dumps(msgspec.to_builtins(r)) for r in whole) + "\n]")
        return
    open_game(game)
    from sportsgame.store import library  # models need Django to be set up

    added, changed, unchanged = library.save(importer.library, msgspec.to_builtins(records))
    read = counted(len(records), importer.noun, importer.name)
    click.echo(f"Read {read}: {added} added, {changed} changed, {unchanged} unchanged.")


class _Imports(click.Group):
    """Takes any name, since a game's own sports are unknown until `--game` has been read."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_importers(), *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        known = _importers().get(cmd_name)

        @click.command(
            cmd_name, help=known.help if known else "Load a file for a game's own sport."
        )
        @_options
        def load(file: Path, game: Path | None, check: bool) -> None:
            _load(cmd_name, file, game, check)

        return load


imports = _Imports("import", help="Load a spreadsheet into a game.")


@imports.command()
@_options
def rosters(file: Path, game: Path | None, check: bool) -> None:
    """Load clubs, from columns club, name, captain and any stats."""
    players = read_rosters(file)
    if check:
        shown = ("club", "name", "captain", "stats")
        click.echo(json.dumps([{key: getattr(p, key) for key in shown} for p in players], indent=2))
        return
    open_game(game)
    from sportsgame.store import clubs  # models need Django to be set up

    added, changed, unchanged = clubs.import_players(players)
    among = counted(len({player.club for player in players}), "club")
    click.echo(
        f"Read {counted(len(players), 'player')} in {among}: "
        f"{added} added, {changed} changed, {unchanged} unchanged."
    )
