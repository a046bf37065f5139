"""Practice as a newcomer meets it: how many moves they make, and how much they read for each.

It runs the real commands in process, on a clock of its own, so its figures suit any machine.
"""

import subprocess
import sys
from random import Random
from statistics import median
from textwrap import wrap
from typing import Any, NamedTuple

import pytest

from sportsgame.engine.display.scoreboard import wants_move

pytest_plugins = ["sportsgame.testing.fixtures"]

PRACTICES = 41
#: The seconds that the person takes over each move.
THINKING = 3
#: The least moves, and the most lines for each move.
TARGETS = {
    "tackleball": (1, 6),
    "knockm": (5, 18),
    "footbomb": (20, 12),
    "piggyback": (1, 7),
}


class Played(NamedTuple):
    """One practice. `text` is all that its person was sent, up to their way home."""

    moves: int
    forced: int
    text: str
    won: bool
    drawn: bool

    @property
    def lines(self) -> list[str]:
        """The lines that have anything on them."""
        return [line for line in self.text.splitlines() if line.strip()]

    @property
    def rows(self) -> int:
        """How many rows those take, at 78 columns."""
        return sum(len(wrap(line, 78)) for line in self.lines)


def practise(game: Any, player: Any, sport: str, rng: Random) -> Played:
    """Play a practice to its end, picking each move at random from those in the prompt."""
    start, moves, forced = len(player.transcript), 0, 0
    player.do(f"+match/practice {sport}")
    match = player.match.match
    while not match.result:
        game.advance(THINKING if wants_move(match, "h1") else 0.5)
        if match.result or not wants_move(match, "h1"):
            continue
        choices = [each.command for each in match.sport.offers(match.play, "h1") if each.complete]
        command, before = rng.choice(choices), match.n
        answer = player.do(command)
        assert match.n > before, f"'{command}' was offered, but: {answer}"
        moves, forced = moves + 1, forced + (len(choices) == 1)
    winner = match.result.winner
    return Played(moves, forced, player.transcript[start:], winner == "home", winner is None)


def row(sport: str, played: list[Played]) -> str:
    """A sport's line of the table."""
    least, most = TARGETS[sport]
    moves = median(each.moves for each in played)
    lines = median(len(each.lines) / max(1, each.moves) for each in played)
    rows = median(each.rows / max(1, each.moves) for each in played)
    forced = sum(each.forced for each in played) / sum(each.moves for each in played)
    won, drawn = sum(each.won for each in played), sum(each.drawn for each in played)
    verdict = "" if moves >= least and lines <= most else "  MISSED"
    return (
        f"  {sport:<11}{moves:>6g}{min(each.moves for each in played):>8}{lines:>7.1f}{most:>8}"
        f"{rows:>6.1f}{forced:>8.0%}{won:>5}{drawn:>7}{verdict}"
    )


@pytest.mark.parametrize("sport", TARGETS)
def test_practices(game: Any, sport: str) -> None:
    """Print a sport's line. It is a test only so that pytest provides a fresh `game`."""
    played = []
    for n in range(PRACTICES):
        newcomer = game.player(f"Ana{n}")
        played.append(practise(game, newcomer, sport, Random(n)))
        newcomer.log_out()
    print(row(sport, played))


def main() -> None:
    """Print the table."""
    print(f"  {PRACTICES} practices each. Medians; lines and rows are for each move.")
    print("  sport       moves  fewest  lines  target  rows  forced  won  drawn", flush=True)
    command = [sys.executable, "-m", "pytest", "-qqs", "--tb=short", __file__]
    printed = subprocess.run(command, capture_output=True, text=True)
    if printed.returncode:
        sys.exit(printed.stdout)
    print(printed.stdout.replace("\n.", "\n").rstrip())  # without pytest's dots
