"""A person's move beside 50 and then 500 live matches between bots, and each match's memory."""

import time
from statistics import median

from . import inside, rig
from .moves import Room

SAMPLES = 200


def main() -> None:
    """Measure at each size. The bots move every 2 s, as they do by default."""
    with rig.arena() as game:
        room, moves, memory = Room(game), [], []
        room.start("tackleball", "length=1d turn_time=1h")
        for matches in (50, 500):
            while game.call(inside.count_matches) <= matches:
                game.call(inside.start_bot_matches, 10)
            rig.until_idle(game)  # their props are made a few at a time
            time.sleep(5)
            began, before = time.perf_counter(), game.call(inside.count_entries)
            moves.append(median(room.move() or 0 for _ in range(SAMPLES)))
            rate = (game.call(inside.count_entries) - before - SAMPLES) / (
                time.perf_counter() - began
            )
            print(f"  ({matches} matches made {rate:.0f} moves a second meanwhile)")
            memory.append(rig.megabytes(game))
        rig.report("a move beside 500 matches against 50", moves[1], moves[0], 1.5)
        print(f"  memory: {(memory[1] - memory[0]) / 450:.2f} MB a match, target under 1")
