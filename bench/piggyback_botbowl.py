"""The baseline's half of `bench.piggyback`: run in botbowl's environment, on a job from stdin."""

import json
import sys
import time
from importlib.metadata import version
from random import Random
from typing import Any

import botbowl
from botbowl.core.pathfinding.python_pathfinding import Pathfinder


def new_game(seed: int) -> Any:
    """Humans against humans, without the kick-off events and paths that our steps do not have."""
    config = botbowl.load_config("gym-11")
    config.fast_mode = True
    config.kick_off_table = config.pathfinding_enabled = config.competition_mode = False
    rules = botbowl.load_rule_set(config.ruleset)
    teams = [botbowl.load_team_by_filename("human", rules) for _ in range(2)]
    coaches = [botbowl.Agent(name, human=True) for name in ("home", "away")]
    game = botbowl.Game(seed, *teams, *coaches, config, ruleset=rules, seed=seed)
    game.init()
    return game


def step(game: Any, rng: Random) -> None:
    """One random decision. As in Piggyback, teams set up by formation."""
    placing = botbowl.ActionType.PLACE_PLAYER
    choice = rng.choice([c for c in game.state.available_actions if c.action_type != placing])
    position = rng.choice(choice.positions) if choice.positions else None
    player = rng.choice(choice.players) if choice.players else None
    game.step(botbowl.Action(choice.action_type, position=position, player=player))


def steps_a_second(seed: int, wanted: int) -> float:
    """Play whole matches at random until enough steps are done."""
    rng, steps, spent = Random(seed), 0, 0.0
    while steps < wanted:
        game = new_game(rng.getrandbits(31))
        began = time.process_time()
        while not game.state.game_over:
            step(game, rng)
            steps += 1
        spent += time.process_time() - began
    return steps / spent


def path_ms(boards: list[list[list[int]]]) -> float:
    """The mean time for the Python pathfinder to find all of a lineman's paths."""
    game, rng, spent = new_game(0), Random(0), 0.0
    while type(game.get_procedure()).__name__ != "Turn":
        step(game, rng)
    game.state.weather = botbowl.WeatherType.NICE
    game.get_ball().move_to(game.get_square(1, 1))
    game.get_ball().is_carried = False
    home = sorted(game.state.home_team.players, key=lambda player: player.role.name != "Lineman")
    players = [*home[:11], *game.state.away_team.players[:11]]
    for board in boards:
        game.clear_board()
        for index, (x, y) in enumerate(board):
            game.put(players[index], game.get_square(x, y))
        began = time.process_time()
        Pathfinder(game, players[0]).get_paths()
        spent += time.process_time() - began
    return 1000 * spent / len(boards)


if __name__ == "__main__":
    job = json.load(sys.stdin)
    name = f"botbowl {version('botbowl')} on Python {sys.version.split()[0]}"
    steps = steps_a_second(job["seed"], job["steps"])
    print(json.dumps({"name": name, "steps": steps, "paths": path_ms(job["positions"])}))
