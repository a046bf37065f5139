"""Blocks, blitzes, pushes, injuries and fouls."""

import pytest

from tests.sports.piggyback.positions import (
    ATTACKER_DOWN,
    BOTH_DOWN,
    BREAKS,
    DEFENDER_DOWN,
    HOLDS,
    KO,
    PUSH,
    STUMBLE,
    STUN,
    E,
    S,
    W,
    position,
)


@pytest.mark.parametrize(
    ("attacker", "defender", "dice", "after"),
    [
        ("", "", (ATTACKER_DOWN, HOLDS), ("j6 prone", "k6")),
        ("", "", (BOTH_DOWN, HOLDS, HOLDS), ("j6 prone", "k6 prone")),
        ("block", "", (BOTH_DOWN, HOLDS), ("j6", "k6 prone")),
        ("", "block", (BOTH_DOWN, HOLDS), ("j6 prone", "k6")),
        ("block", "block", (BOTH_DOWN,), ("j6", "k6")),
        ("", "", (3,), ("j6", "l6")),
        ("", "", (4,), ("j6", "l6")),
        ("", "", (STUMBLE, HOLDS), ("j6", "l6 prone")),
        ("", "dodge", (STUMBLE,), ("j6", "l6")),
        ("tackle", "dodge", (STUMBLE, HOLDS), ("j6", "l6 prone")),
        ("", "dodge", (DEFENDER_DOWN, HOLDS), ("j6", "l6 prone")),
    ],
)
def test_the_faces_of_the_block_die(attacker, defender, dice, after):
    game = position(f"1 j6 {attacker}", f"21 k6 {defender}", push="ask", follow="never")
    pushing = after[1].startswith("l6")
    game.do("block 1 at 21", *dice[: 1 if pushing else None])
    if pushing:
        game.do("push l6", *dice[1:])
    assert (game[1], game[21]) == after
    assert game.side == ("away" if "prone" in after[0] else "home")


@pytest.mark.parametrize(("strength", "dice"), [(3, 1), (4, 2), (6, 2), (7, 3), (2, 2), (1, 3)])
def test_strength_sets_the_number_of_dice(strength, dice):
    game = position(f"1 j6 st={strength}", "21 k6")
    game.do("block 1", *[PUSH] * dice)
    assert len(game.entries[-1].dice) == dice


def test_only_unmarked_standing_team_mates_or_guards_assist():
    helpers = ("2 k5", "3 l7", "4 l6 prone", "5 k7 guard", "22 l8", "23 i6")
    game = position("1 j6", "21 k6", *helpers)
    assert "strength 5 to 4" in game.do("block 1 at 21", ATTACKER_DOWN, ATTACKER_DOWN, HOLDS)


def test_a_stronger_defender_picks_the_die():
    game = position("1 j6", "21 k6 st=4", dice="ask")
    game.do("block 1", DEFENDER_DOWN, ATTACKER_DOWN)
    assert (game.awaited, game.offered) == (["Bo"], ["pick defender down", "pick attacker down"])
    game.do("pick att", HOLDS)
    assert game[1] == "j6 prone"


def test_the_best_die_is_picked_for_either_side():
    game = position("1 j6 st=4", "21 k6", "2 d6", "22 e6 st=4")
    assert "Red pick stumble" in game.do("block 1", BOTH_DOWN, STUMBLE, HOLDS)
    assert "Blue pick push" in game.do("block 2", DEFENDER_DOWN, PUSH)


def test_a_coach_who_asks_for_dice_may_reroll_instead():
    game = position("1 j6 st=4", "21 k6", dice="ask", rerolls=1)
    game.do("block 1", PUSH, BOTH_DOWN)
    assert game.offered == ["pick push", "pick both down", "reroll"]
    game.do("reroll", DEFENDER_DOWN, DEFENDER_DOWN, HOLDS)
    assert game[21].endswith("prone")


def test_a_prone_figure_cannot_block_but_can_blitz():
    game = position("1 j6 prone", "21 k6")
    assert game.refusal("block 1 at 21") == "Man 1 is prone, and cannot block. Try blitz 1 at 21."
    game.do("blitz 1 at 21", PUSH)
    assert game.state.action.moved == 4


def test_a_block_allows_no_movement_before_or_after():
    game = position("1 i6", "21 k6", "2 d6", "22 e6")
    game.do("move 1 to j6")
    assert "allows no movement" in game.refusal("block 1 at 21")
    game.do("block 2", PUSH)
    assert "has acted" in game.refusal("move 2 to c6")


def test_a_blitz_moves_blocks_once_for_one_movement_and_moves_on():
    game = position("1 g6", "21 k6", "22 c2", follow="never")
    game.do("blitz 1 at 21 from j6", DEFENDER_DOWN, HOLDS)
    assert "has thrown this blitz's block" in game.refusal("block 1 at 22")
    game.do("move 1 to j9", 2)
    assert game[1] == "j9"


def test_going_for_it_can_pay_for_the_block_and_a_failure_falls_in_place():
    game = position("1 d6", "21 k6")
    game.do("blitz 1 at 21 from j6", 1, HOLDS)
    assert (game[1], game[21]) == ("j6 prone", "k6")


def test_a_team_blitzes_once_a_turn_and_nothing_of_it_is_left_over():
    game = position("1 j6", "2 j9", "21 k6", "22 m9", follow="never")
    game.do("blitz 1 at 21", PUSH)
    assert game.refusal("blitz 2 at 22").startswith("Your team has had its blitz")
    game.do("endturn")
    game.do("endturn")
    game.do("step 1 j7")
    assert (game.state.action.kind, game.state.turn.spent) == ("move", [])
    assert "allows no movement" in game.refusal("block 1 at 21")
    game.do("blitz 1 at 22", PUSH)
    assert game.state.turn.spent == ["blitz"]


def test_a_push_fans_out_and_prefers_empty_squares_even_with_the_ball_on_one():
    game = position("1 j6", "21 k7", "22 l8", ball="k8", push="ask", follow="never")
    game.do("block 1 at 21", PUSH)
    assert game.offered == ["push l7", "push k8"]
    game.do("push k8", S)
    assert (game[21], game.ball) == ("k8", "k9")


def test_the_active_coach_chooses_every_link_of_a_chain_push():
    crowd = ("22 l5 prone", "23 l6", "2 l7 prone")
    game = position("1 j6", "21 k6", *crowd, push="ask", follow="never")
    game.do("block 1 at 21", PUSH)
    game.do("push l5")
    assert (game.awaited, game.offered) == (["Ana"], ["push l4", "push m4", "push m5"])
    game.do("push m4")
    assert (game[21], game[22], game[23]) == ("l5", "m4 prone", "l6")


def test_the_crowd_comes_before_a_chain_and_stunned_there_means_the_reserves():
    game = position("1 j2", "21 k1", "22 l1", follow="never")
    game.do("block 1 at 21", DEFENDER_DOWN, STUN)
    assert (game[21], game[22]) == ("reserve", "l1")


def test_a_ball_pushed_into_the_crowd_is_thrown_in_from_its_last_square():
    game = position("1 k2", "21 k1", ball=21)
    game.do("block 1", PUSH, KO, 2, (2, 3), E)
    assert (game[21], game.ball, game.side) == ("knocked out", "l5", "home")


@pytest.mark.parametrize(("ball", "dice", "side"), [("s1", (), "home"), (2, (2, 3, 3, E), "away")])
def test_a_team_mate_pushed_into_the_crowd_turns_over_only_with_the_ball(ball, dice, side):
    wall = ("2 k1", "3 j1 prone", "4 l1 prone")
    game = position("1 k3 st=2", "21 k2", *wall, ball=ball, push="ask", follow="never")
    game.do("block 1", PUSH)
    game.do("push k1", STUN, *dice)
    assert (game[2], game.side) == ("reserve", side)


def test_a_follow_up_is_free_and_is_decided_before_armour():
    game = position("1 j6", "21 k6", "22 i6 st=1", "2 h6", follow="ask")
    game.do("blitz 1 at 21", DEFENDER_DOWN)
    game.do("follow", HOLDS)
    assert (game[1], game.state.action.moved) == ("k6", 1)


@pytest.mark.parametrize(
    ("skill", "dice", "result"),
    [
        ("", [(4, 4)], "prone"),
        ("", [(4, 5), (3, 4)], "stunned"),
        ("", [BREAKS, (4, 4)], "knocked out"),
        ("", [BREAKS, (4, 5)], "knocked out"),
        ("", [BREAKS, (4, 6)], "casualty"),
        ("small", [BREAKS, (3, 3)], "stunned"),
        ("small", [BREAKS, (3, 4)], "knocked out"),
        ("small", [BREAKS, (4, 5)], "casualty"),
        ("hard_head", [BREAKS, (4, 4)], "stunned"),
        ("hard_head", [BREAKS, (4, 5)], "knocked out"),
    ],
)
def test_armour_and_injury(skill, dice, result):
    game = position("1 j6 block", f"21 k6 {skill}")
    game.do("block 1", BOTH_DOWN, *dice)
    assert game.state.figures[21].stance == result


@pytest.mark.parametrize(("armour", "result"), [((4, 4), "k6 stunned"), ((4, 5), "knocked out")])
def test_heavy_hitter_adds_to_armour_only_if_that_breaks_it_and_else_to_injury(armour, result):
    game = position("1 j6 block heavy_hitter", "21 k6")
    game.do("block 1", BOTH_DOWN, armour, (3, 4))
    assert game[21] == result


def test_a_stunned_figure_misses_its_teams_next_turn_and_is_then_prone():
    game = position("1 j6", "21 k6")
    game.do("block 1", BOTH_DOWN, BREAKS, STUN, BREAKS, STUN)
    assert game.refusal("stand 21").startswith("Man 21 is stunned.")
    game.do("endturn")
    assert (game[1], game[21]) == ("j6 stunned", "k6 prone")
    game.do("endturn")
    assert game[1] == "j6 prone"


def test_a_foul_counts_assists_both_ways_but_not_guard_and_ends_the_action():
    helpers = ("2 l5", "3 l6", "4 l7 guard", "22 m8", "23 i6")
    game = position("1 j6", "21 k6 prone", *helpers)
    assert "(9 against 8)" in game.do("foul 1 at 21", (3, 5), STUN)
    assert (game[21], game.side) == ("k6 stunned", "home")
    assert "has acted" in game.refusal("move 1 to j5")


@pytest.mark.parametrize(
    ("dice", "victim"), [([(2, 2)], "k6 prone"), ([BREAKS, (4, 4)], "knocked out")]
)
def test_a_double_on_either_roll_sends_the_fouler_off_and_the_injury_stands(dice, victim):
    game = position("1 g6", "21 k6 prone")
    game.do("foul 1 at 21", *dice)
    assert (game[1], game[21], game.side) == ("sent off", victim, "away")


def test_the_ball_of_a_fouler_who_is_sent_off_bounces():
    game = position("1 j6", "21 k6 prone", ball=1)
    game.do("foul 1 at 21", (2, 2), W)
    assert game.ball == "i6"


def test_only_the_standing_are_blocked_and_only_the_fallen_fouled():
    game = position("1 j6", "21 k6", "22 k7 prone")
    assert game.refusal("foul 1 at 21").startswith("Man 21 is standing.")
    assert game.refusal("block 1 at 22").startswith("Man 22 is prone, and cannot be blocked.")
