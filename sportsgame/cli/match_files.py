"""`sportsgame replay` and `sportsgame verify`."""

from pathlib import Path

import click
from rich.console import Console
from rich.text import Text

from sportsgame.engine import Malformed, counted
from sportsgame.engine.match import verification
from sportsgame.engine.text.lines import COLOURS
from sportsgame.engine.text.prose import EMPHASES
from sportsgame.files import match_file, reports

from .game import sports_option, use_sports

#: The status of `verify` when it could not check the result. Click has 2 for a wrong usage.
DICE_ALONE = 3
_RICH = {
    "gold": "yellow",
    "silver": "grey70",
    "purple": "magenta",
    "orange": "dark_orange",
    "pink": "pink1",
}


def _style(ours: str) -> str:
    return " ".join(_RICH.get(word, word) for word in ours.split() if word in COLOURS + EMPHASES)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@sports_option
def replay(file: Path, game: Path | None) -> None:
    """Retell a match file."""
    use_sports(game)
    log = match_file.read(file)
    with match_file.telling(file):
        lines = reports.retelling(log)
    console = Console(soft_wrap=True)
    for line in lines:
        console.print(Text.assemble(*((s.text, _style(s.style)) for s in line)))


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@sports_option
def verify(file: Path, game: Path | None) -> None:
    """Check every die and result in a match file.

    Exits with 0 if all was checked, 1 if something is wrong, and 3 if only the dice could be.
    """
    use_sports(game)
    log = match_file.read(file)
    try:
        whole = verification.verify(log.sport, log.setup, log.entries)
    except verification.Mismatch as mismatch:
        raise Malformed(f"{file}: {mismatch}") from None
    dice = counted(sum(len(entry.dice) for entry in log.entries), "die", "dice")
    if whole:
        entries = counted(len(log.entries), "entry", "entries")
        click.echo(f"Verified: {dice} follow from the seed, and {entries} from the rules.")
    else:
        click.echo(
            f"Verified the dice alone: {dice} follow from the seed. The match used version "
            f"{log.setup.rules} of the rules, and these are version {log.sport.rules_version}.\n"
            "The result was NOT checked, nor the score or any move."
        )
    click.echo(f"Dice hash: {log.setup.commitment}")
    if not whole:
        raise click.exceptions.Exit(DICE_ALONE)
