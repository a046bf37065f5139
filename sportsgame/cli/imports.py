"""`sportsgame import` and `remove`: rosters, and whatever the sports have importers for."""

import json
from collections.abc import Callable
from pathlib import Path

import click
import msgspec
from msgspec import Struct, structs

from sportsgame.engine import Illegal, Importer, Malformed, counted, listing, quoted
from sportsgame.engine.sport.registry import all_sports
from sportsgame.files.rosters import read_rosters
from sportsgame.files.tables import read_table
from sportsgame.settings import setting

from .game import find_game, game_option, is_game, open_game, use_sports


def _options(command: Callable[..., None]) -> Callable[..., None]:
    check = click.option(
        "--check", is_flag=True, help="Store nothing; print what was read as JSON."
    )
    encoding = click.option(
        "--encoding", default="", metavar="NAME", help="For text that is not Unicode: mac-roman..."
    )
    file = click.argument("file", type=click.Path(path_type=Path))
    return file(game_option(encoding(check(command))))


def _note(remark: str) -> None:
    click.echo(remark, err=True)


def _use_game(game: Path | None, check: bool) -> bool:
    """Take a game's sports, and say whether there is one. A check can do without."""
    found = find_game(game) if game or not check or is_game(Path()) else None
    use_sports(found)
    return found is not None


def _importers() -> dict[str, Importer]:
    return {importer.name: importer for sport in all_sports() for importer in sport.importers}


def _importer(name: str, others: tuple[str, ...] = ()) -> Importer:
    if (importer := _importers().get(name)) is None:
        known = listing([*others, *_importers()], "or")
        raise Malformed(f"Nothing imports {quoted(name)}.", f"Choose {known}.")
    return importer


def _load(name: str, file: Path, game: Path | None, encoding: str, check: bool) -> None:
    _use_game(game, check)
    importer = _importer(name, others=("rosters",))
    records, notes = importer.read(read_table(file, importer.columns, encoding, _note))
    for note in notes:
        _note(note)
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
        def load(file: Path, game: Path | None, encoding: str, check: bool) -> None:
            _load(cmd_name, file, game, encoding, check)

        return load


imports = _Imports("import", help="Load a spreadsheet into a game.")


@imports.command()
@_options
def rosters(file: Path, game: Path | None, encoding: str, check: bool) -> None:
    """Load clubs, from columns club, name, captain and any stats, or a sheet for each."""
    extras = setting("EXTRA_STATS") if _use_game(game, check) else {}
    players = read_rosters(
        file, encoding, _note, [name for each in extras.values() for name in each]
    )
    if check:
        shown = ("club", "name", "captain", "stats")
        click.echo(json.dumps([{key: getattr(p, key) for key in shown} for p in players], indent=2))
        return
    open_game(game)
    from sportsgame.store.rosters import import_players  # models need Django to be set up

    added, changed, unchanged = import_players(players)
    among = counted(len({player.club for player in players}), "club")
    click.echo(
        f"Read {counted(len(players), 'player')} in {among}: "
        f"{added} added, {changed} changed, {unchanged} unchanged."
    )


@click.command()
@click.argument("kind")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@game_option
def remove(kind: str, names: tuple[str, ...], game: Path | None) -> None:
    """Remove what was imported, as in: remove chips Lantern."""
    if kind == "rosters":
        raise Illegal("Clubs are changed in the game.", "Use +league/release or +league/disband.")
    use_sports(find_game(game))
    importer = _importer(kind)
    open_game(game)
    from sportsgame.store import library  # models need Django to be set up

    removed = library.remove(importer.library, names, importer.noun)
    click.echo(f"Removed {counted(removed, importer.noun, importer.name)}.")
