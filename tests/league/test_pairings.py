from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sportsgame.league.pairings import bracket, round_robin, run_knockout, stage_name

SIZES = range(2, 33)


def check_round_robin(clubs, legs):
    rounds = round_robin(clubs, legs)
    games = [pair for pairs in rounds for pair in pairs]
    assert Counter(map(frozenset, games)) == {frozenset(p): legs for p in combinations(clubs, 2)}
    for pairs in rounds:
        playing = [club for pair in pairs for club in pair]
        assert len(playing) == len(set(playing)) == len(clubs) // 2 * 2
    home, away = (Counter(side) for side in zip(*games, strict=True))
    slack = (len(clubs) - 1) * legs % 2
    assert {abs(home[club] - away[club]) for club in clubs} == {slack}
    if legs % 2 == 0:
        assert set(Counter(games).values()) == {legs // 2}


@pytest.mark.parametrize("legs", [1, 2, 3, 4])
def test_pairs_meet_once_a_leg_nobody_plays_twice_a_round_and_grounds_balance(legs):
    for size in SIZES:
        check_round_robin(list(range(size)), legs)


@given(st.lists(st.integers(0, 999), min_size=2, max_size=32, unique=True), st.integers(1, 4))
def test_that_holds_whatever_the_clubs_ids(clubs, legs):
    check_round_robin(clubs, legs)


def test_the_top_seeds_get_the_byes():
    assert bracket([1, 2, 3, 4, 5]) == [1, None, 4, 5, 2, None, 3, None]


@given(st.sampled_from(SIZES), st.randoms())
def test_a_knockout_puts_out_all_but_one(size, rng):
    ties, out = [], []

    def play(stage, slot, pair):
        assert pair[0] < pair[1] and not {*pair} & {*out}
        ties.extend((stage, club) for club in pair)
        out.append(rng.choice(pair))
        return next(club for club in pair if club != out[-1])

    winner = run_knockout(range(size), play)
    assert sorted([winner, *out]) == list(range(size))
    assert len(ties) == len(set(ties))


@pytest.mark.parametrize("size", SIZES)
def test_the_top_two_seeds_meet_only_in_the_final(size):
    met = {}
    run_knockout(range(size), lambda stage, slot, pair: met.setdefault(pair, stage) and pair[0])
    assert stage_name(met[0, 1], size) == "Final"


def test_an_undecided_tie_is_not_a_bye():
    asked = []
    assert run_knockout([1, 2, 3, 4, 5], lambda *tie: asked.append(tie)) is None
    assert asked == [(1, 1, (4, 5)), (2, 1, (2, 3))]
