"""Moving, standing up, going for it, dodging and picking up."""

from tests.sports.piggyback.positions import BREAKS, HOLDS, KO, N, S, W, position


def test_a_figure_moves_its_allowance_with_no_roll_and_diagonals_cost_one():
    game = position("1 d2")
    game.do("move 1 to j8")
    assert (game[1], game.state.action.moved) == ("j8", 6)


def test_an_action_stays_open_until_another_figure_acts():
    game = position("1 d2", "2 d5")
    game.do("move 1 to f2")
    game.do("move g2")
    game.do("move 2 to e5")
    assert game[1] == "g2"
    assert game.refusal("move 1 to h2") == "Man 1 has acted this turn. Still to act: 2 and 9."


def test_going_for_it_needs_a_two_for_each_of_two_squares():
    game = position("1 d2")
    assert "can move 8 at most" in game.refusal("move 1 to m2")
    game.do("move 1 to l2", 2, 2)
    assert (game[1], game.side) == ("l2", "home")


def test_a_failed_go_for_it_falls_in_the_destination_and_turns_over():
    game = position("1 d2")
    assert "Turnover!" in game.do("move 1 to l2", 1, HOLDS)
    assert (game[1], game.side) == ("k2 prone", "away")


def test_each_step_out_of_a_tackle_zone_is_a_dodge_against_the_zones_on_its_destination():
    game = position("1 j6", "21 k6")
    told = game.do("step 1 j5 i4 h4", 4, 3)
    assert "(rolled 4, needed 4+)" in told and "(rolled 3, needed 3+)" in told
    assert game[1] == "h4"


def test_those_who_are_down_and_team_mates_have_no_tackle_zone():
    game = position("1 j6", "2 j7", "21 k6 prone", "22 k5 stunned")
    game.do("step 1 i6")
    assert game[1] == "i6"


def test_a_failed_dodge_falls_in_the_destination():
    game = position("1 j6", "21 k6")
    game.do("step 1 i6", 2, HOLDS)
    assert (game[1], game.side) == ("i6 prone", "away")


def test_a_one_always_fails_and_a_six_always_succeeds():
    game = position("1 j6 ag=1", "2 d6 ag=6", "21 k6", "22 k5", "23 k4", "24 e6")
    game.do("step 1 j5", 6)
    game.do("step 2 c6", 1, HOLDS)
    assert (game[1], game[2]) == ("j5", "c6 prone")


def test_a_step_that_needs_both_goes_for_it_before_it_dodges():
    game = position("1 j6 ma=1", "21 l6")
    game.do("step 1 k6 j6", 2, 3)
    assert [event.test for event in game.entries[-1].events[1:]] == ["go for it", "dodge"]


def test_small_ignores_the_zones_on_a_dodges_destination():
    game = position("1 j6 small", "21 k6", "22 k5")
    assert "(rolled 3, needed 3+)" in game.do("step 1 j5", 3)


def test_dodge_rerolls_only_once_a_turn_and_again_the_next():
    game = position("1 j6 dodge", "21 k6")
    game.do("step 1 j5", 1, 4)
    game.do("step 1 j6", 1, HOLDS)
    assert game[1] == "j6 prone"
    game.do("endturn")
    game.do("step 1 i6", 1, 3)
    assert game[1] == "i6"


def test_tackle_cancels_the_dodge_reroll():
    game = position("1 j6 dodge", "21 k6 tackle")
    game.do("step 1 i6", 2, HOLDS)
    assert game[1] == "i6 prone"


def test_standing_up_costs_three_and_no_dodge():
    game = position("1 j6 prone", "21 k6")
    game.do("stand 1")
    game.do("move 1 to f6", 3, 2)
    assert game[1] == "f6"


def test_a_slow_figure_stands_on_a_four_and_may_then_only_go_for_it():
    game = position("1 j6 prone ma=2")
    game.do("move 1 to k6", 4, 2)
    assert game[1] == "k6"


def test_failing_to_stand_ends_the_action_with_no_turnover():
    game = position("1 j6 prone ma=2")
    game.do("move 1 to k6", 3)
    assert (game[1], game.side) == ("j6 prone", "home")
    assert "has acted" in game.refusal("stand 1")


def test_a_pick_up_lets_the_move_go_on():
    game = position("1 j6", ball="k6")
    game.do("move 1 to p6 via ball", 3)
    assert (game[1], game.ball) == ("p6", 1)


def test_a_failed_pick_up_is_a_turnover_even_if_a_team_mate_catches_it():
    game = position("1 j6", "2 k7", "21 l5", ball="k6")
    game.do("move 1 to ball", 3, S, 4)
    assert (game[1], game.ball, game.side) == ("k6", 2, "away")


def test_sure_hands_rerolls_a_pick_up():
    game = position("1 j6 sure_hands", ball="k6")
    assert "Sure Hands re-roll" in game.do("move 1 to ball", 1, 3)
    assert game.ball == 1


def test_a_holder_who_falls_drops_the_ball_after_his_armour_roll():
    game = position("1 j6", "21 k6", ball=1)
    game.do("step 1 i6", 1, HOLDS, W)
    assert game.ball == "h6"


def test_falling_on_the_ball_bounces_it():
    game = position("1 j6", "21 k6", ball="i6")
    game.do("step 1 i6", 1, BREAKS, KO, N)
    assert (game[1], game.ball) == ("knocked out", "i5")


def test_the_turn_ends_by_itself_when_nobody_can_act():
    game = position("1 j6", "21 d2", spares=False)
    game.do("move 1 to k6")
    game.do("done")
    assert game.side == "away"
