"""`sportsgame uninstall`: take the contrib's objects out of a game, before its code goes."""

from collections import Counter
from pathlib import Path

import click

from sportsgame.engine import Illegal, Malformed, counted

from .game import SECRET, find_game, game_option, open_game

NEXT = """To finish, export what you want to keep, and then:
  1. Run `evennia migrate sportsgame zero`, which deletes every match and league.
  2. Take the README's five lines out of the game, and any code of yours that imports ours.
  3. Run `pip uninstall sportsgame`."""


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Do not ask.")
@game_option
def uninstall(yes: bool, game: Path | None) -> None:
    """Remove our objects from a game. It shows them first, and asks."""
    folder = find_game(game)
    if (folder / SECRET).exists():
        raise Malformed(f"{folder} is the demo arena's.", "To be rid of it, delete that folder.")
    if (running := folder / "server" / "server.pid").exists():
        raise Illegal(
            "The game is running.", f"Run `evennia stop`, or if it has, delete {running}."
        )
    open_game(folder, migrated=False)
    import evennia

    evennia._init()  # as `evennia shell` does, since a game's typeclasses need it
    from sportsgame.mud import removal

    found = removal.find()
    if not any(found):
        click.echo(f"The game in {folder} has no objects of ours.\n{NEXT}")
        return
    if found.made or found.scripts:
        click.echo("These will be deleted:")
    for key, number in Counter(each.key for each in found.made).items():
        click.echo(f"  {key}" + (f" ({number})" if number > 1 else ""))
    if found.scripts:
        click.echo(f"  the scripts of {counted(len(found.scripts), 'open match', 'open matches')}")
    if found.built:
        click.echo("These will stay, as the game's ordinary rooms and characters:")
    for each in found.built:
        click.echo(f"  {each.key} ({each.dbref})")
    if not yes:
        click.confirm("Anyone whom we took to a pitch will be put back. Go ahead?", abort=True)
    removal.remove(found)
    click.echo(f"Done. {NEXT}")
