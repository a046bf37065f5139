"""Passes, interceptions, hand-offs and the loose ball."""

import pytest

from tests.sports.piggyback.positions import (
    E,
    N,
    S,
    W,
    position,
)


@pytest.mark.parametrize(
    ("square", "reach", "target"),
    [("g6", "quick", 3), ("h6", "short", 4), ("n8", "long", 5), ("q7", "bomb", 6)],
)
def test_an_accurate_pass_is_caught_at_plus_one(square, reach, target):
    game = position("1 d6", f"2 {square}", ball=1)
    told = game.do("pass 1 to 2", target, 3)
    assert (
        reach in told
        and f"(rolled {target}, needed {target}+)" in told
        and "(rolled 3, needed 3+)" in told
    )
    assert (game.ball, game.side, game.match.status.tally) == (
        2,
        "home",
        {"Ana": {"completions": 1}},
    )
    assert "has acted" in game.refusal("move 1 to d5")


def test_a_pass_out_of_range_is_refused():
    game = position("1 d6", "2 r6", ball=1)
    assert game.refusal("pass 1 to 2").startswith("r6 is out of range from d6.")
    game.do("pass 1 to 2 from e6", 6, 3)
    assert game.ball == 2


def test_a_fumble_bounces_from_the_thrower_and_turns_over_whoever_catches_it():
    game = position("1 d6", "2 g6", "3 d7", ball=1)
    game.do("pass 1 to 2", 1, S, 4)
    assert (game.ball, game.side) == (3, "away")


def test_a_modified_one_fumbles_though_it_meets_the_target():
    game = position("1 d6 ag=6", "2 q6", ball=1)
    assert "fumbles" in game.do("pass 1 to 2", 3, N)


def test_small_and_tackle_zones_each_take_one_off_a_pass():
    game = position("1 d6 small", "2 g6", "21 c6", ball=1)
    assert "(rolled 5, needed 5+)" in game.do("pass 1 to 2", 5, 3)


def test_an_inaccurate_pass_scatters_three_times_and_only_the_last_square_matters():
    game = position("1 d6", "2 g6", "3 i7", "21 h6 prone", ball=1)
    assert "(rolled 4, needed 4+)" in game.do("pass 1 to 2", 2, E, E, S, 4)
    assert (game.ball, game.side) == (3, "home")


def test_a_pass_that_scatters_out_is_thrown_in_at_once():
    game = position("1 d1", "2 g1", ball=1)
    game.do("pass 1 to 2", 2, E, N, 2, (2, 2), S)
    assert (game.ball, game.side) == ("h5", "away")


def test_a_pass_to_an_empty_square_bounces_and_turns_over():
    game = position("1 d6", ball=1)
    game.do("pass 1 to g6", 6, E)
    assert (game.ball, game.side) == ("h6", "away")


def test_an_opponent_under_the_ball_must_try_to_catch_it():
    game = position("1 d6", "21 g6", ball=1)
    game.do("pass 1 to g6", 6, 3)
    assert (game.ball, game.side) == (21, "away")


def test_a_dropped_catch_that_a_team_mate_saves_is_no_turnover():
    game = position("1 d6", "2 g6", "3 h6", ball=1)
    game.do("pass 1 to 2", 6, 1, E, 4)
    assert (game.ball, game.side) == (3, "home")


def test_pass_and_catch_reroll_their_own_rolls():
    game = position("1 d6 pass", "2 g6 catch", ball=1)
    game.do("pass 1 to 2", 1, 3, 1, 3)
    assert game.ball == 2


def test_the_best_interceptor_tries_before_the_pass_is_rolled():
    game = position("1 d6", "2 j6", "21 f6", "22 g7 ag=4 catch", ball=1)
    assert "INTERCEPTED" in game.do("pass 1 to 2", 4, 5)
    assert (game.ball, game.side) == (22, "away")


def test_only_one_opponent_tries_and_none_who_is_down():
    game = position("1 d6", "2 j6", "21 f6", "22 g6", "23 h6 prone ag=6", ball=1)
    game.do("pass 1 to 2", 5, 4, 3)
    assert game.ball == 2


def test_a_coach_who_asks_picks_the_interceptor():
    game = position("1 d6", "2 j6", "21 f6", "22 g6", ball=1, intercept="ask")
    game.do("pass 1 to 2")
    assert (game.awaited, game.offered) == (["Bo"], ["intercept 21", "intercept 22", "accept"])
    assert game.refusal("intercept 2").startswith("2 is not one of the choices.")
    game.do("intercept 22", 6)
    assert game.ball == 22


def test_a_pass_may_be_declared_before_having_the_ball():
    game = position("1 d6", "2 h6", ball="e6")
    game.do("pass 1")
    game.do("move 1 to ball", 3)
    game.do("pass 1 to 2", 3, 3)
    assert game.ball == 2


def test_a_pass_fetches_a_loose_ball_on_the_way():
    game = position("1 d6", "2 j6", ball="e6")
    game.do("pass 1 to 2 from g6", 3, 3, 3)
    assert (game[1], game.ball) == ("g6", 2)


def test_a_move_may_become_a_pass_until_it_has_rolled_a_die():
    game = position("1 d6", "2 h6", "3 c2", ball=1)
    game.do("move 1 to e6")
    game.do("handoff 1 to 2", 3)
    game.do("move 2 to o6", 2)
    assert game.refusal("pass 2 to 1").startswith("Man 2 has rolled a die")


def test_declaring_spends_the_action():
    game = position("1 d6", "2 g6", ball=2)
    game.do("pass 1")
    assert game.refusal("pass 2 to 1").startswith("Your team has had its pass this turn.")


def test_a_hand_off_needs_no_movement_left():
    game = position("1 d6", "2 m6", ball=1)
    game.do("handoff 1")
    game.do("move 1 to l6", 2, 2)
    game.do("handoff 1 to 2", 3)
    assert (game.ball, game.side) == (2, "home")


def test_a_dropped_hand_off_turns_over():
    game = position("1 d6", "2 e6", ball=1)
    game.do("handoff 1 to 2", 2, E)
    assert (game.ball, game.side) == ("f6", "away")


def test_nobody_hands_off_to_a_figure_that_is_down():
    game = position("1 d6", "2 e6 prone", ball=1)
    assert game.refusal("handoff 1 to 2") == "Man 2 is prone, and cannot catch."


def test_a_ball_bounces_on_over_those_who_are_down_or_drop_it():
    game = position("1 d6", "21 f6 prone", "22 g6", ball="e6")
    game.do("move 1 to ball", 1, E, E, 3, E)
    assert game.ball == "h6"


@pytest.mark.parametrize(("way", "rests"), [(1, "o5"), (2, "k5"), (3, "g5")])
def test_a_throw_in_goes_straight_or_along_either_diagonal(way, rests):
    game = position("1 j1", ball="k1")
    game.do("move 1 to ball", 1, N, way, (2, 3), S)
    assert game.ball == rests.replace("5", "6")


def test_a_throw_in_from_the_end_line_goes_along_the_pitch_and_can_be_caught():
    game = position("1 b6", "21 d6", ball="a6")
    game.do("move 1 to ball", 1, W, 2, (1, 3), 4)
    assert game.ball == 21


def test_a_throw_in_that_goes_out_is_thrown_in_again():
    game = position("1 j1", ball="k1")
    game.do("move 1 to ball", 1, N, 2, (6, 6), 2, (1, 2), E)
    assert game.ball == "l9"
