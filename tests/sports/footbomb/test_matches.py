"""Whole matches: the conformance suite, the bots, and folders from the community's table."""

from random import Random

import pytest

from sportsgame.engine import simulate
from sportsgame.engine.conformance import check_sport
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import stock
from sportsgame.sports.footbomb.navis import ORDERS, POWERS, PROGRAMS

from .matches import navi, read_chips

#: A close look checks every listed move, and Reconfig lists hundreds.
SCRUTINY = 0.08


def any_navi(chips, seed):
    """Deals folders from some chips, with any powers and any standing orders."""
    rng = Random(seed)

    def sheet_of(entrant, index):
        hand, powers = rng.sample(chips, 13), rng.sample([*POWERS, *PROGRAMS], 4)
        orders = {
            reaction: rng.choice([*choices, choices[-1]]) for reaction, choices in ORDERS.items()
        }
        return navi(*hand[:10], pack=hand[10:], powers=powers, orders=orders, info=2).sheet()

    return sheet_of


def test_it_conforms_with_the_starters():
    check_sport(SPORT, "preset=quick", "max_rounds=15", seeds=range(3))


@pytest.mark.parametrize(
    "settings",
    [
        ("hp=10", "max_rounds=20", "order=blocks", "difficulty=easy"),
        ("hp=25", "length=10m", "goal_step=1", "pace=posed", "gimmicks=near light Lava; far Flag"),
    ],
)
@pytest.mark.slow
def test_it_conforms_with_any_navis(settings):
    sheet_of = any_navi(list(stock().values()), 1)
    check_sport(SPORT, *settings, seeds=range(2), sheet_of=sheet_of, scrutiny=SCRUTINY)


def test_smart_beats_random_and_uses_chips_to_do_it():
    wins = chips = 0
    for seed in range(60):
        side, bots = ("home", ("smart", "random")) if seed % 2 else ("away", ("random", "smart"))
        match = simulate(SPORT, SPORT.options(preset="quick"), seed, bots, record=True)
        wins += match.result.winner == side
        played = [e for entry in match.entries for e in entry.events if e.kind == "chip_played"]
        chips += any(event.seat[0] == side[0] for event in played)
    assert wins >= 51
    assert chips == 60


def test_the_evening_preset_fits_an_hour_at_a_minute_a_turn():
    options = SPORT.options(preset="evening")
    turns = sorted(simulate(SPORT, options, seed).events["turn_began"] for seed in range(9))
    assert turns[4] <= 60


@pytest.mark.reference
def test_bot_matches_finish_with_folders_of_every_community_chip(reference):
    chips = read_chips(reference("chipdata.tsv"))
    Random(0).shuffle(chips)
    dealt = iter(chips * 2)

    def sheet_of(entrant, index):
        return navi(*(next(dealt) for _ in range(8)), powers=["RocketFist", "WaveRider"]).sheet()

    for seed in range(-(-len(chips) // 32)):
        match = simulate(
            SPORT, SPORT.options(preset="quick"), seed, ("smart", "random"), False, sheet_of
        )
        assert max(match.result.score) == 1


@pytest.mark.reference
@pytest.mark.slow
def test_it_conforms_with_community_chips(reference):
    sheet_of = any_navi(read_chips(reference("chipdata.tsv")), 2)
    check_sport(
        SPORT, "hp=20", "max_rounds=15", seeds=range(2), sheet_of=sheet_of, scrutiny=SCRUTINY
    )
