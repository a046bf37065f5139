"""Piggyback's rules and pathfinder on the full pitch, beside botbowl 1.1.0's.

docs/benchmarks.md says what a step is in each.

To measure botbowl too, set BOTBOWL_PYTHON to an interpreter that has it, and tabulate, installed.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from sportsgame.engine import HOME, SIDES
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import AnyMatch, Match
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.listing import END_TURN, simple_moves, turn_moves
from sportsgame.sports.piggyback.pitch import square_at
from sportsgame.sports.piggyback.planning import paths
from sportsgame.sports.piggyback.planning.eligibility import able
from sportsgame.sports.piggyback.state import Figure, State, Turn, coach

ROUNDS, STEPS, POSITIONS = 5, 10_000, 50

Position = list[tuple[int, int]]


def positions() -> list[Position]:
    """Eleven squares for each side, around the middle of the pitch. The first figure moves."""
    rng = Random(0)
    squares = [(x, y) for x in range(8, 20) for y in range(1, 16)]
    return [rng.sample(squares, 22) for _ in range(POSITIONS)]


def by_the_rules(match: AnyMatch, rng: Random) -> int:
    """Play a match out on the rules alone, a figure at a time. Returns how many steps it took."""
    play, state, steps = match.play, match.state, 0
    while state.phase != "over":
        if state.phase == "turn" and not state.question:
            seat, figure = coach(play, state.turn.side), rng.choice([*able(state), None])
            legal = (figure and turn_moves(play, [figure])) or [END_TURN]
        else:
            seat = SPORT.wait(play).seats[0]
            legal = simple_moves(play, seat)
        move = rng.choice(legal)
        SPORT.check(play, seat, move)
        SPORT.apply(play, seat, move)
        play.events = []
        steps += 1
    return steps


def by_the_engine(match: AnyMatch, rng: Random) -> int:
    """Play a match out with its seats and clock, listing the whole team's moves at every step."""
    while not match.result:
        seat = match.wait.seats[0]
        match.advance(Act(seat, rng.choice(simple_moves(match.play, seat)), "bot"))
    return match.n


def steps_a_second(seed: int, play_out: Callable[[AnyMatch, Random], int]) -> float:
    """Play whole matches of elevens at random until `STEPS` steps are done."""
    rng, steps, spent = Random(seed), 0, 0.0
    while steps < STEPS:
        lobby = Lobby.open(SPORT, SPORT.options("format=elevens", "pace=untimed"))
        match = Match(SPORT, lobby.setup(), SeededDice(rng.getrandbits(32)))
        match.advance(Start())
        began = time.process_time()
        steps += play_out(match, rng)
        spent += time.process_time() - began
    return steps / spent


def path_ms(boards: list[Position]) -> float:
    """The mean time to find all of a figure's safest paths, with nothing remembered."""
    spent = 0.0
    for board in boards:
        state = State("elevens", Turn(HOME), ball=square_at(1, 1))
        for shirt, (x, y) in enumerate(board, 1):
            state.sign(Figure(shirt, SIDES[shirt > 11], "Herder", 6, 3, 3, 8))
            state.put(state.figures[shirt], square_at(x, y))
        paths.explore.cache_clear()
        began = time.process_time()
        paths.safest_routes(state, state.figures[1])
        spent += time.process_time() - began
    return 1000 * spent / len(boards)


def measure_botbowl(python: str, seed: int, boards: list[Position]) -> dict[str, Any]:
    """One round of the baseline, in its own process."""
    job = json.dumps({"seed": seed, "steps": STEPS, "positions": boards})
    command = [python, "-I", str(Path(__file__).with_name("piggyback_botbowl.py"))]
    try:
        done = subprocess.run(command, input=job, capture_output=True, text=True)
    except OSError as error:
        sys.exit(f"BOTBOWL_PYTHON is {python}, which cannot be run: {error.strerror}.")
    if done.returncode:
        sys.exit(f"botbowl failed under {python}. It needs tabulate too.\n{done.stderr}")
    return dict(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
    """Take turns with the baseline, so that both meet the same load, and print the medians."""
    boards, ours, theirs, python = positions(), [], [], os.environ.get("BOTBOWL_PYTHON")
    for seed in range(ROUNDS):
        rules, engine = (steps_a_second(seed, way) for way in (by_the_rules, by_the_engine))
        ours.append((rules, engine, path_ms(boards)))
        if python:
            theirs.append(measure_botbowl(python, seed, boards))
    print(f"Piggyback on the full pitch, in CPU time: the median of {ROUNDS} rounds")
    rows = (
        ("random steps a second, rules", "steps", ",.0f"),
        ("the same, engine and full lists", "steps", ",.0f"),
        ("ms for one figure's paths", "paths", ".2f"),
    )
    print(f"{'':32}{'ours':>10}{'botbowl':>10}{'speed-up':>10}")
    for (label, key, form), figures in zip(rows, zip(*ours, strict=True), strict=True):
        mine = median(figures)
        line = f"{label:32}{mine:>10{form}}"
        if theirs:
            base = median(each[key] for each in theirs)
            line += f"{base:>10{form}}{mine / base if key == 'steps' else base / mine:>9.1f}x"
        print(line)
    baseline = theirs[0]["name"] if theirs else "set BOTBOWL_PYTHON to measure botbowl too"
    print(f"Ours ran on Python {sys.version.split()[0]}; {baseline}")


if __name__ == "__main__":
    main()
