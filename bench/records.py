"""What a finished match leaves behind: on the disk, and in the Server's memory."""

import time
from statistics import median
from typing import Any
from urllib.request import urlopen

from tests.harness import SPORTS

from . import giants, rig

MATCHES, WARM_UP = 500, 40
MOST_BYTES = 200


def _scrub(game: Any, number: int, entries: list[int]) -> list[float]:
    """The median time to fetch each of some moments, taken in turn."""
    times: dict[int, list[float]] = {entry: [] for entry in entries}
    for entry in entries * 50:
        time.sleep(rig.PACE)
        began = time.perf_counter()
        urlopen(f"{game.url}/sports/match/{number}.json?entry={entry}").read()
        times[entry].append((time.perf_counter() - began) * 1000)
    return list(map(median, times.values()))


def _play(game: Any, player: Any, count: int) -> None:
    for number in range(count):
        for line in (f"+match/practice {SPORTS[number % len(SPORTS)]}", "look", "+match/auto"):
            player.do(line)
        rig.until_idle(game)
        assert "Full time:" in player.do("+match/concede")
        player.transcript, player.raw, player._decoded = "", b"", 0
    rig.until_idle(game)


def main() -> None:
    """Pack an hour of Tackleball, and then play many practices."""
    with rig.arena() as game:
        ana = game.player("Ana")
        number, size = game.call(giants.store_match, "tackleball", ["length=1h"], 0, "Ana")
        loose = game.call(giants.stored_bytes, number) / size
        game.reload()
        rig.until_idle(game)
        packed = game.call(giants.stored_bytes, number) / size
        verdict = "within" if packed <= MOST_BYTES else "OVER"
        print(f"  {size:,} entries: {loose:.0f} bytes each, packed to {packed:.0f}, {verdict} 200")
        first, middle, last = _scrub(game, number, [5, size // 2, size - 5])
        rig.report("scrubbing to the middle against the start", middle, first, 1.2)
        rig.report("scrubbing to the end against the start", last, first, 1.2)
        _play(game, ana, WARM_UP)
        memory = [rig.megabytes(game)]
        for _ in range(5):
            _play(game, ana, MATCHES // 5)
            memory.append(rig.megabytes(game))
        print(f"  memory at each 100 matches: {', '.join(f'{each:.0f}' for each in memory)} MB")
        print(f"  that is {(memory[-1] - memory[0]) / MATCHES:.3f} MB a match")
