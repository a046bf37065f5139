"""Ten seasons of 64 clubs: the tenth beside the first, and what a bystander feels of either."""

import time
from functools import partial
from statistics import median
from typing import Any
from urllib.request import urlopen

from . import giants, rig
from .bystander import Run, say_to_16

SEASONS = 10
#: Each shows one season, and so should cost the same in any. Each has a word of its last line.
ONE_SEASON = {
    "+league": "Season 1 ",
    "+league/next": "ixture",
    "+league/news": "Season",
    "+league/table": "level on points",
    "+league/fixtures Ants": "own clock",
    "+league/players": "That was page",
    "+league/scorers": "Tries",
}
#: These read every season.
LOOKING_BACK = """+league/history Ants; +league/history Ants = Bees; +league/career;
    +league/trophies; +league/discipline"""


def _median_ms(action: Any, after: Any = lambda: None) -> float:
    times = []
    for _ in range(7):
        began = time.perf_counter()
        action()
        times.append((time.perf_counter() - began) * 1000)
        after()
    return median(times)


def _measure(run: Run, slug: str) -> dict[str, float]:
    player, page = run.people[0], f"{run.game.url}/sports/league/{slug}/"

    def ask(line: str) -> None:
        player.send(line)
        player.expect(ONE_SEASON[line])

    player.heard()
    times = {line: _median_ms(partial(ask, line), after=player.heard) for line in ONE_SEASON}
    return {**times, "the league's page": _median_ms(lambda: urlopen(page).read())}


def main() -> None:
    """Each season is two legs, and all but its last fixtures are copies of one match."""
    with rig.arena() as game:
        run, times = Run(game), []
        ref, player = run.ref, run.people[0]
        like, _ = game.call(giants.store_match, "tackleball", ["preset=quick"], 0, player.name)
        game.call(giants.fill_clubs, 62, 100)
        for line in ("found Ants = Player000", "found Bees = Player001"):
            ref.do(f"+league/{line}")
        ref.do("+league/new Season 1 = tackleball legs=2")
        ref.do("+league/enter Season 1 = all")
        says = say_to_16(run)
        for season in range(1, SEASONS + 1):
            name, slug = f"Season {season}", f"season-{season}"
            with run.watch.running():
                if season > 1:
                    run.type(ref, f"+league/renew Season {season - 1} = {name}")
                run.type(ref, f"+league/start {name} = {2100 + 3 * season}-01-10 20:00")
            game.call(giants.play_season, slug, like if season == 1 else None, 32, player.name)
            if season in (1, SEASONS):
                times.append(_measure(run, slug))
            with run.watch.running():
                run.type(player, ";".join([*ONE_SEASON, LOOKING_BACK]), f"{name}: ")
            for number in range(4001, 4032):
                ref.do(f"+league/result {number} = 1-0")
            with run.watch.running():
                run.type(ref, f"+league/result {name} 4032 = 1-0")
        with run.watch.running():
            run.type(ref, "+league/result Season 1 4032 = 0-1")
        for what, last in times[1].items():
            rig.report(f"{what}, season {SEASONS} against 1", last, times[0][what], 2)
        run.report(median([*says, *say_to_16(run)]))
