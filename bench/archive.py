"""Start-up, lists and standings with 10,000 stored matches, beside 1,000."""

import time
from collections.abc import Callable
from statistics import median
from typing import Any
from urllib.request import urlopen

from tests.harness.arena import kick_off
from tests.harness.inside import copy_match

from . import rig


def _median(action: Callable[[], object], times: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        action()
        return (time.perf_counter() - began) * 1000

    action()
    return median(once() for _ in range(times))


def _measure(game: Any, ref: Any) -> dict[str, float]:
    return {
        "a Server's restart": _median(lambda: game.reload(crash=True), 5),
        "+match/list": _median(lambda: ref.do("+match/list"), 50),
        "+league/table": _median(lambda: ref.do("+league/table"), 50),
        "the index page": _median(lambda: urlopen(f"{game.url}/sports/").read(), 50),
        "a league's page": _median(lambda: urlopen(f"{game.url}/sports/league/cup/").read(), 50),
    }


def main() -> None:
    """The matches are copies of one, of about 20 entries. The league has 132 of them."""
    with rig.arena() as game:
        ana, ref = game.player("Ana"), game.player("Ref", "Builder")
        kick_off("tackleball preset=quick pace=untimed bot_delay=0.05", [ana], [])
        ana.send("+match/auto")
        ana.expect("Full time:")
        clubs = [f"found Club {number}" for number in range(12)]
        for line in (*clubs, "new Cup = tackleball legs=2", "enter = all", "start"):
            ref.do(f"+league/{line}")
        game.call(copy_match, 1, 999)
        few = _measure(game, ref)
        for _ in range(9):
            game.call(copy_match, 1, 1000)
        for what, many in _measure(game, ref).items():
            rig.report(what, many, few[what], 2)
