"""A move with no pitch, in a new game on Evennia's stock database settings, beside `say`."""

import tempfile
from pathlib import Path
from typing import Any

from tests.harness import SPORTS
from tests.harness.arena import HURRY, kick_off
from tests.harness.docs import code_blocks
from tests.harness.host import new_game, running
from tests.harness.inside import tidy_up

from . import inside, rig
from .moves import A_SIDE, TARGET, Room

RPSYSTEM = 'BASE_CHARACTER_TYPECLASS = "evennia.contrib.rpg.rpsystem.ContribRPCharacter"'


class Tavern(Room):
    """Sixteen people in an ordinary room. Those who do not play watch."""

    def start(self, sport: str, options: str = "") -> None:
        self.game.call(tidy_up)
        size = A_SIDE[sport]
        self.number = kick_off(sport, self.people[:size], self.people[size : 2 * size])
        for person in self.people[2 * size :]:
            person.do(f"+match/watch {self.number}")


def _measure(game: Any, described: bool) -> None:
    room = Tavern(game)
    if described:
        game.call(inside.introduce, list(room.named))
    for sport in SPORTS:
        what = f"{sport}{', with rpsystem' * described}, against say"
        rig.report(what, *room.measure(sport), TARGET.get(sport, 1.5))


def main() -> None:
    """Measure each sport: by people's own names, and by a name of each listener's own for each."""
    (no_delay,) = (each for each in code_blocks("docs/hosting.md", "python") if "AMP_" in each)
    for more in ("", RPSYSTEM):
        with tempfile.TemporaryDirectory() as parent:
            folder = new_game(Path(parent, "game"))
            with running(folder, "\n".join([HURRY, no_delay, more])) as game:
                _measure(game, bool(more))
