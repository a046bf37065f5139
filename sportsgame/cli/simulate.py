"""`sportsgame simulate`: bots play many matches, to tune a house rule or a bot."""

import json
import multiprocessing
import signal
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

import click
from rich.console import Console
from rich.progress import track
from rich.table import Table

from sportsgame.engine import SIDES, Malformed, Options, choose_word, get_sport
from sportsgame.engine.match import simulation
from sportsgame.files import match_file

from .game import sports_option, use_sports

_Z = 1.96  # for 95%


class _Plan(NamedTuple):
    sport: str
    options: Options
    bots: tuple[str, str]
    seed: str
    save: Path | None
    game: Path | None

    def play(self, number: int) -> simulation.Simulated:
        """One match. Its seed comes from its number, so the jobs can share them out any way."""
        sport, seed = get_sport(self.sport), f"{self.seed} {number}"
        played = simulation.simulate(sport, self.options, seed, self.bots, record=bool(self.save))
        if self.save:
            contents = match_file.dumps(match_file.MatchLog(played.setup, played.entries))
            (self.save / f"{self.sport}-{number:05}.jsonl").write_bytes(contents)
            played.entries = []
        return played


def _begin_job(game: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    use_sports(game)


def _play_all(plan: _Plan, matches: int, jobs: int) -> Iterator[simulation.Simulated]:
    numbers = range(1, matches + 1)
    if jobs == 1:
        yield from map(plan.play, numbers)
        return
    with multiprocessing.Pool(jobs, _begin_job, (plan.game,)) as pool:
        yield from pool.imap(plan.play, numbers, max(1, min(50, matches // (20 * jobs))))


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate, by Wilson's method."""
    centre = count + _Z**2 / 2
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    return max(0, (centre - spread) / (total + _Z**2)), min(1, (centre + spread) / (total + _Z**2))


@click.command()
@click.argument("sport")
@click.option("--matches", default=100, type=click.IntRange(1, 10**6), show_default=True)
@click.option("--seed", default="0", show_default=True, help="One seed gives one result.")
@click.option("--home", default="smart", metavar="BOT", help="smart (the default) or random.")
@click.option("--away", default="smart", metavar="BOT", help="smart (the default) or random.")
@click.option("--set", "settings", multiple=True, metavar="OPTION=VALUE", help="A match option.")
@click.option("--jobs", default=1, type=click.IntRange(1, 256), help="Processes to use.")
@click.option("--save", type=click.Path(path_type=Path), metavar="DIR", help="Keep match files.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@sports_option
def simulate(
    sport: str,
    matches: int,
    seed: str,
    home: str,
    away: str,
    settings: tuple[str, ...],
    jobs: int,
    save: Path | None,
    as_json: bool,
    game: Path | None,
) -> None:
    """Let bots play matches, without a server."""
    use_sports(game)
    rules = get_sport(sport)
    bots = choose_word(home, rules.bots, "bot"), choose_word(away, rules.bots, "bot")
    plan = _Plan(rules.key, rules.options(*settings), bots, seed, save, game)
    try:
        if save:
            save.mkdir(parents=True, exist_ok=True)
        summary = _summarise(plan, matches, min(jobs, matches))
    except OSError as error:
        raise Malformed(f"Cannot write to {save}: {error.strerror}.") from None
    if as_json:
        click.echo(json.dumps(summary, indent=2))
    else:
        _show(rules.title, bots, summary)


def _summarise(plan: _Plan, matches: int, jobs: int) -> dict[str, Any]:
    winners: Counter[str] = Counter()
    events: Counter[str] = Counter()
    moves, points = [], [0, 0]
    console, began = Console(stderr=True), time.perf_counter()
    games = _play_all(plan, matches, jobs)
    hidden = not console.is_terminal
    for game in track(games, "Playing", matches, console=console, transient=True, disable=hidden):
        winners[game.result.winner or "draws"] += 1
        events.update(game.events)
        moves.append(game.moves)
        points = [total + more for total, more in zip(points, game.result.score, strict=True)]
    return {
        "sport": plan.sport,
        "matches": matches,
        "wins": {side: winners[side] for side in SIDES},
        "draws": winners["draws"],
        "intervals": {key: wilson(winners[key], matches) for key in (*SIDES, "draws")},
        "points": dict(zip(SIDES, points, strict=True)),
        "moves": sum(moves),
        "median_moves": statistics.median(moves),
        "seconds": round(time.perf_counter() - began, 4),
        "events": dict(sorted(events.items())),
    }


def _show(title: str, bots: tuple[str, str], summary: dict[str, Any]) -> None:
    matches, console = summary["matches"], Console(highlight=False, markup=False)
    console.print(
        f"{title}: {matches:,} matches and {summary['moves']:,} moves in {summary['seconds']:.1f}s."
        f" The median match has {summary['median_moves']:g} moves."
    )
    results = Table("Result", "Matches", "Rate", "95% interval", "Mean score", box=None)
    for side, bot in zip((*SIDES, "draws"), (*bots, ""), strict=True):
        count, (low, high) = summary["wins"].get(side, summary["draws"]), summary["intervals"][side]
        results.add_row(
            f"{side} ({bot}) wins" if bot else side,
            f"{count:,}",
            f"{count / matches:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{summary['points'][side] / matches:.1f}" if bot else "",
        )
    events = Table("Event", "Count", "A match", box=None)
    for kind, count in summary["events"].items():
        events.add_row(kind, f"{count:,}", f"{count / matches:.2f}")
    console.print(results, "", events)
