"""Carry Team-Mate and Ride: what a pair can do, and what happens when the carrier falls."""

import pytest

from tests.sports.piggyback.positions import (
    ATTACKER_DOWN,
    BOTH_DOWN,
    BREAKS,
    CASUALTY,
    DEFENDER_DOWN,
    HOLDS,
    KO,
    NE,
    PUSH,
    STUN,
    E,
    N,
    S,
    W,
    position,
)

PAIR = ("1 j6 carry", "2 on1 ride")
THEIR_PAIR = ("21 k6 carry", "22 on21 ride")


def test_a_pair_has_one_tackle_zone_the_carriers():
    game = position("1 j6", *THEIR_PAIR)
    assert "(rolled 4, needed 4+)" in game.do("step 1 j5", 4)


def test_a_rider_may_neither_block_nor_be_blocked():
    game = position(*PAIR, *THEIR_PAIR)
    assert game.refusal("block 2 at 21").startswith("Rider 2 is riding, and cannot block.")
    for verb in ("block", "blitz", "foul"):
        assert game.refusal(f"{verb} 1 at 22").startswith("Rider 22 is riding")


def test_a_rider_lends_no_assist_and_cancels_none():
    game = position("1 j6 carry", "2 on1 ride guard", "21 k6 carry", "22 on21 ride guard", "3 l7")
    assert "strength 4 to 3" in game.do("block 1 at 21", PUSH, PUSH)


def test_a_rider_blitzes_by_stepping_off_first():
    game = position(*PAIR, "21 k6", follow="never")
    game.do("blitz 2 at 21 from j5", 4, PUSH, PUSH)
    assert (game[1], game[2], game.state.action.moved) == ("j6", "j5", 2)


def test_a_rider_fouls_by_stepping_off_first():
    game = position(*PAIR, "21 k6 prone")
    assert "Rider 2" in game.do("foul 2 at 21", HOLDS)
    assert (game[1], game.state.figures[2].stance) == ("j6", "standing")


def test_a_rider_passes_from_the_carriers_back_with_his_own_agility_and_its_zones():
    game = position("1 j6 carry ag=1", "2 on1 ride ag=4", "3 m6", "21 i6", ball=2)
    assert "(rolled 3, needed 3+)" in game.do("pass 2 to 3", 3, 3)
    assert (game[2], game.ball) == ("j6 riding", 3)


def test_a_rider_hands_off_to_a_neighbour_and_takes_a_hand_off():
    for holder, receiver in ((2, 3), (3, 2)):
        game = position(*PAIR, "3 k6", ball=holder)
        game.do(f"handoff {holder} to {receiver}", 3)
        assert (game.ball, game[2]) == (receiver, "j6 riding")


@pytest.mark.parametrize(("receiver", "target"), [(1, 6), (2, 3)])
def test_a_thrower_names_which_of_a_pair_catches(receiver, target):
    game = position("1 j6 carry ag=1", "2 on1 ride ag=4", "3 g6", "21 k6", ball=3)
    assert f"(rolled {target}, needed {target}+)." in game.do(f"pass 3 to {receiver}", 6, target)
    assert game.ball == receiver


@pytest.mark.parametrize(("holder", "receiver"), [(2, 1), (1, 2)])
def test_a_hand_off_within_a_pair_is_an_ordinary_one(holder, receiver):
    game = position(*PAIR, ball=holder)
    game.do(f"handoff {holder} to {receiver}", 3)
    assert game.ball == receiver
    assert "has had its hand-off" in game.refusal(f"handoff {receiver} to {holder}")


def test_a_dropped_hand_off_within_a_pair_bounces_and_turns_over():
    game = position(*PAIR, ball=2)
    assert game.refusal("pass 2 to 1").endswith("Type handoff 2 to 1.")
    game.do("handoff 2 to 1", 2, E)
    assert (game.ball, game.side) == ("k6", "away")


@pytest.mark.parametrize(("carrier", "catcher"), [("ag=4", 21), ("ag=3", 22), ("ag=3 catch", 21)])
def test_a_loose_ball_goes_to_the_better_catcher_and_to_the_rider_on_a_tie(carrier, catcher):
    game = position("1 i6", f"21 k6 carry {carrier}", "22 on21 ride", ball="j6")
    game.do("move 1 to ball", 1, E, 6)
    assert game.ball == catcher


def test_a_pair_gets_one_attempt_at_a_loose_ball():
    game = position("1 i6", *THEIR_PAIR, ball="j6")
    game.do("move 1 to ball", 1, E, 1, E)
    assert game.ball == "l6"


def test_only_the_carrier_picks_up_or_intercepts():
    game = position(
        "1 d6 carry ag=2", "2 on1 ride ag=6", "3 n6", "21 k6 carry", "22 on21 ride ag=6", ball="e6"
    )
    told = game.do("pass 1 to 3", 4, 6)
    assert "(rolled 4, needed 4+)" in told and "(rolled 6, needed 6+)" in told
    assert game.ball == 21


def test_a_carrier_dodges_and_blocks_with_his_own_stats_and_takes_his_rider_along():
    game = position("1 j6 carry st=4 ag=2", "2 on1 ride ag=6", "21 k6", follow="always")
    assert "strength 4 to 3" in game.do("blitz 1 at 21", PUSH, PUSH)
    assert game[2] == "k6 riding"
    assert "(rolled 4, needed 4+)" in game.do("step 1 j6", 4)


def test_a_push_moves_both_and_unseats_nobody():
    game = position("1 j6", *THEIR_PAIR, push="ask")
    game.do("block 1 at 21", PUSH)
    game.do("push l6")
    assert (game[21], game[22]) == ("l6", "l6 riding")


def test_in_the_crowd_each_rolls_injury_and_there_is_one_throw_in():
    game = position("1 k2", "21 k1 carry", "22 on21 ride", ball=22)
    game.do("block 1", DEFENDER_DOWN, KO, STUN, 2, (2, 3), E)
    assert (game[21], game[22], game.ball) == ("knocked out", "reserve", "l5")


def test_a_rider_scores_once_his_carrier_stands_in_the_end_zone():
    game = position("1 p6 carry", "2 on1 ride", ball=2)
    game.do("move 1 to goal")
    touchdown = next(event for event in game.entries[-1].events if event.kind == "touchdown")
    assert (touchdown.who, game.match.score) == (("Rider", 2), (1, 0))


def test_a_rider_scores_by_a_push():
    game = position("1 c6", "21 b6 carry", "22 on21 ride", ball=22)
    game.do("block 1", PUSH)
    assert game.match.score == (0, 1)


def test_a_rider_scores_by_being_lifted_into_the_end_zone():
    game = position("1 t6 carry", "2 s6 ride", ball=2)
    game.do("lift 1")
    assert game.match.score == (1, 0)


def test_a_carrier_who_is_sent_off_leaves_his_rider_standing_with_the_ball():
    game = position(*PAIR, "21 k6 prone", ball=2)
    game.do("foul 1 at 21", (2, 2))
    assert (game[1], game[2], game.ball) == ("sent off", "j6", 2)


def felled(*others, **how):
    """Home's 1 is about to drop their carrier in his own square, on a both down."""
    return position("1 j6 block", *THEIR_PAIR, *others, **how)


@pytest.mark.parametrize(
    ("line", "dice", "fell", "landed"),
    [
        ("step 1 i6", (1,), "i6", "i5"),
        ("block 1", (ATTACKER_DOWN,), "j6", "j5"),
        ("step 1 i6 h6", (6, 1), "h6", "h5"),
    ],
)
def test_any_fall_throws_the_rider_one_square_from_where_the_carrier_fell(line, dice, fell, landed):
    game = position("1 j6 carry ma=1", "2 on1 ride", "21 k7")
    game.do(line, *dice, HOLDS, N, 5)
    assert (game[1], game[2]) == (f"{fell} prone", landed)


def test_the_carriers_fall_is_one_turnover_and_the_landing_adds_none():
    game = position(*PAIR, "21 k7")
    assert game.do("block 1", ATTACKER_DOWN, HOLDS, N, 1, HOLDS).count("Turnover") == 1
    game = felled()
    game.do("block 1", BOTH_DOWN, HOLDS, E, 1, HOLDS)
    assert (game[22], game.side) == ("l6 prone", "home")


def test_a_rider_is_thrown_off_even_if_the_carrier_is_carried_off():
    game = felled()
    game.do("block 1", BOTH_DOWN, BREAKS, CASUALTY, E, 5)
    assert (game[21], game[22]) == ("casualty", "l6")


@pytest.mark.parametrize(
    ("markers", "target"), [((), 3), (("3 m6",), 4), (("3 m6", "4 m7"), 5), (("23 m6",), 3)]
)
def test_a_landing_is_agility_at_minus_one_and_each_tackle_zone_makes_it_harder(markers, target):
    game = position("1 j6 block", "21 k6 carry", "22 on21 ride ag=5", *markers)
    assert f"(rolled {target}, needed {target}+)" in game.do(
        "block 1 at 21", BOTH_DOWN, HOLDS, E, target
    )
    assert game[22] == "l6"


def test_no_reroll_helps_a_landing():
    game = position("1 j6 carry", "2 on1 ride dodge catch", "21 k7", rerolls=2)
    game.do("block 1", ATTACKER_DOWN)
    game.do("accept", HOLDS, N, 4, HOLDS)
    assert (game[2], game.side, game.state.rerolls["home"]) == ("j5 prone", "away", 2)


def test_a_safe_landing_keeps_the_ball():
    game = felled(ball=22)
    game.do("block 1", BOTH_DOWN, HOLDS, E, 5)
    assert (game[22], game.ball) == ("l6", 22)


def test_a_failed_landing_is_a_knock_down_and_the_ball_bounces():
    game = felled(ball=22)
    game.do("block 1", BOTH_DOWN, HOLDS, E, 4, BREAKS, STUN, E)
    assert (game[22], game.ball) == ("l6 stunned", "m6")


def test_landing_on_a_loose_ball_bounces_it():
    game = felled(ball="l6")
    game.do("block 1", BOTH_DOWN, HOLDS, E, 5, E)
    assert (game[22], game.ball) == ("l6", "m6")


@pytest.mark.parametrize(("dice", "score"), [((5,), (1, 0)), ((4, HOLDS, W), (0, 0))])
def test_only_a_safe_landing_in_the_end_zone_scores_and_it_beats_the_turnover(dice, score):
    game = position("1 r6 carry", "2 on1 ride", "21 q6", ball=2)
    game.do("step 1 s6", 1, HOLDS, NE, *dice)
    assert game.match.score == score


@pytest.mark.parametrize("stance", ["", " prone"])
def test_the_active_coach_pushes_back_whoever_is_in_the_landing_square(stance):
    game = felled(f"23 l6{stance}", push="ask")
    game.do("block 1", BOTH_DOWN, HOLDS, E)
    assert (game.awaited, game.offered) == (["Ana"], ["push m5", "push m6", "push m7"])
    game.do("push m7", 5)
    assert (game[22], game[23]) == ("l6", f"m7{stance}")


def test_zones_on_a_landing_are_counted_after_the_pushes():
    game = position("1 j6 block", "21 k6 carry", "22 on21 ride ag=5", push="ask")
    game.do("block 1", BOTH_DOWN, HOLDS, W)
    assert "(rolled 4, needed 4+)" in game.do("push i6", 4)
    assert (game[1], game[22]) == ("i6", "j6")


def test_a_landing_can_start_a_chain_that_ends_in_the_crowd():
    wall = ("23 k2", "24 j1", "25 k1", "26 l1")
    game = position("1 k4 block", "21 k3 carry", "22 on21 ride", *wall, push="ask")
    game.do("block 1", BOTH_DOWN, HOLDS, N)
    game.do("push k1", STUN, 5)
    assert (game[22], game[23], game[25]) == ("k2", "k1", "reserve")


def test_a_chain_never_reenters_its_own_squares_or_the_carriers():
    packed = [f"{x}{y}" for x in "ijklmn" for y in range(4, 11) if f"{x}{y}" not in ("j6", "k6")]
    shirts = [*range(2, 21), *range(30, 60)]
    crowd = (f"{shirt} {square} prone" for shirt, square in zip(shirts, packed, strict=False))
    game = felled(*crowd, push="ask", spares=False)
    game.play("Ana", "block 1 at 21", [BOTH_DOWN, *HOLDS, E])
    for square in ("m7", "m8", "l9", "k9", "j8", "j7"):
        game.play("Ana", f"push {square}")
    assert game.offered == ["push i6", "push j6"]


def test_a_rider_thrown_off_the_pitch_is_hurt_by_the_crowd_with_no_landing():
    game = position("1 j1 block", "21 k1 carry", "22 on21 ride", ball=22)
    game.do("block 1", BOTH_DOWN, HOLDS, N, KO, 2, (2, 3), E)
    assert (game[22], game.ball) == ("knocked out", "l5")


def test_the_order_of_a_fall():
    game = position("1 j6", *THEIR_PAIR, "23 m6", ball=21, push="ask", follow="always")
    game.do("block 1 at 21", DEFENDER_DOWN)
    game.do("push l6", HOLDS, E)
    game.do("push n6", 1, HOLDS, S)
    assert [event.kind for entry in game.entries[-2:] for event in entry.events] == [
        "pushed", "followed_up", "fell", "armour_rolled", "thrown_off",
        "pushed", "rolled", "fell", "armour_rolled", "ball_moved",
    ]  # fmt: skip


def test_if_two_carriers_fall_the_defenders_rider_lands_first():
    game = position(*PAIR, *THEIR_PAIR)
    game.do("block 1", BOTH_DOWN, HOLDS, HOLDS, E, 5, W, 4, HOLDS)
    assert (game[22], game[2]) == ("l6", "i6 prone")
