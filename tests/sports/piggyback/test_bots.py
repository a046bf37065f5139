"""The bots."""

from collections import Counter
from random import Random

import pytest

from sportsgame.engine import simulate
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.inputs import Start
from sportsgame.engine.model.seats import Person
from sportsgame.sports.piggyback import SPORT
from tests.sports.piggyback.positions import (
    position,
)


def choice(game):
    return SPORT.command(game.match.play, SPORT.smart_move(game.match.play, "h1", Random(0)))


@pytest.mark.slow
def test_smart_beats_random_and_its_matches_have_climbs_lifts_and_riders_thrown_off():
    options, results, events = SPORT.options(preset="quick"), Counter(), Counter()
    for seed in range(30):
        side, bots = [("home", ("smart", "random")), ("away", ("random", "smart"))][seed % 2]
        match = simulate(SPORT, options, seed, bots)
        results[match.result.winner and match.result.winner == side] += 1
        events.update(match.events)
    assert results[True] >= 21 and results[False] == 0
    assert {"climbed", "lifted", "thrown_off"} <= set(events)


def test_smart_scores_when_it_can():
    assert choice(position("1 p6", ball=1)) == "move 1 to t6!"


def test_smart_carries_a_rider_into_range_before_he_runs():
    game = position("1 j6 carry ma=5", "2 on1 ride", ball=2)
    game.do(choice(game))
    game.do(choice(game))
    assert game.match.score == (1, 0)


def test_smart_blitzes_the_ball():
    assert choice(position("1 j6 st=4", "21 m6", "22 j8", ball=21)) == "blitz 1 at 21!"


def test_a_bot_coach_deals_its_figures_to_the_people_on_its_team():
    lobby = Lobby.open(SPORT, SPORT.options(preset="quick"), "seed")
    lobby.add_bot("home")
    lobby.join(Person(1, "Ana"), "home")
    match = Match(SPORT, lobby.setup())
    match.submit(Start())
    assert match.state.owners == dict.fromkeys(range(1, 10), "h2")
