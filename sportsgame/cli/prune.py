"""`sportsgame prune`: delete old matches that nobody will miss."""

from pathlib import Path

import click

from sportsgame.engine import counted

from .game import game_option, open_game

_LISTED = 10


@click.command()
@click.option(
    "--days", type=click.IntRange(0, 100_000), default=30, show_default=True,
    help="Keep matches that ended more recently than this.",
)  # fmt: skip
@click.option("--friendlies", is_flag=True, help="Those too, with their poses and career results.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask.")
@game_option
def prune(days: int, friendlies: bool, yes: bool, game: Path | None) -> None:
    """Delete old practices, abandoned matches and news. It shows them first, and asks."""
    open_game(game)
    from sportsgame.store import listings, pruning  # models need Django to be set up

    found = list(pruning.prunable(days, friendlies).defer("setup", "lobby", "gathering"))
    news = pruning.old_news(days).count()
    if not (found or news):
        kinds = "match outside a league" if friendlies else "practice or abandoned match"
        click.echo(f"Nothing to remove: no {kinds} ended over {counted(days, 'day')} ago.")
        return
    click.echo("These will be deleted, with their logs and pages:")
    groups: dict[tuple[str, str], list[int]] = {}
    for row in found:
        kind = "practice" if row.practice else "abandoned" if row.how == "abandoned" else "friendly"
        groups.setdefault((listings.sport_title(row.sport), kind), []).append(row.id)
    for (title, kind), numbers in sorted(groups.items()):
        some = ", ".join(map(str, sorted(numbers)[:_LISTED])) + ", ..." * bool(numbers[_LISTED:])
        click.echo(f"  {title}, {kind}: {counted(len(numbers), 'match', 'matches')} ({some})")
    if news:
        click.echo(f"  +league/news: {counted(news, 'line')}")
    if not yes:
        click.confirm("That cannot be undone. Go ahead?", abort=True)
    gone = sum(pruning.delete([row.id for row in found]))
    pruning.old_news(days).delete()
    lines = f" and {counted(news, 'line')} of news" if news else ""
    click.echo(f"Deleted {counted(gone, 'match', 'matches')}{lines}.")
