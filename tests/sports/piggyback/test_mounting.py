"""Carry Team-Mate and Ride: getting on, and getting off."""

import pytest

from sportsgame.sports.piggyback.rosters import CARRY, RIDE, ROLES, ROSTERS
from tests.sports.piggyback.positions import (
    BREAKS,
    HOLDS,
    PUSH,
    STUN,
    position,
)


def test_it_takes_a_carrier_and_a_rider_of_one_team():
    game = position("1 j6 carry", "2 j7 ride", "3 i6", "21 c2 carry")
    assert game.refusal("climb 3 on 1").startswith("Man 3 does not have the Ride skill.")
    assert game.refusal("lift 3 2").startswith("Man 3 does not have the Carry Team-Mate skill.")
    assert game.refusal("climb 2 on 21") == "Carrier 21 is not a team-mate of Rider 2."


@pytest.mark.parametrize("first", ["climb 2 on 1", "lift 1 2"])
@pytest.mark.parametrize("second", ["climb 4 on 3", "lift 3 4"])
def test_a_team_has_one_mounting_a_turn(first, second):
    game = position("1 j6 carry", "2 j7 ride", "3 d6 carry", "4 d7 ride")
    game.do(first)
    assert game.refusal(second).startswith("Your team has had its mounting attempt this turn.")
    game.do("endturn")
    game.do("endturn")
    game.do(second)
    assert (game[2], game[4]) == ("j6 riding", "d6 riding")


def test_a_failed_attempt_spends_the_mounting():
    game = position("1 j6 carry", "2 j7 ride ma=2", rerolls=1)
    game.do("climb 2", 1)
    assert "mount" in game.state.turn.spent


def test_a_carrier_takes_one_rider_and_a_rider_one_carrier():
    game = position("1 j6 carry", "2 on1 ride", "3 j7 ride", "4 i6 carry")
    assert game.refusal("climb 3 on 1") == "Carrier 1 is paired with Rider 2 already."
    assert game.refusal("lift 4 2") == "Rider 2 is paired with Carrier 1 already."


def test_a_climb_costs_three_with_the_step_included():
    game = position("1 j6 carry", "2 f6 ride")
    game.do("climb 2 on 1")
    assert game[2] == "j6 riding"


@pytest.mark.parametrize(("start", "dice"), [("e6", (2,)), ("d6", (2, 2))])
def test_going_for_it_can_pay_for_a_climb(start, dice):
    game = position("1 j6 carry", f"2 {start} ride")
    game.do("climb 2 on 1", *dice)
    assert game[2] == "j6 riding"


def test_a_climb_that_would_need_a_third_go_for_it_is_refused():
    game = position("1 j6 carry", "2 c6 ride")
    assert "has 8 movement at most, and the climb costs 3" in game.refusal("climb 2 on 1")


def test_the_cost_of_mounting_is_an_option():
    game = position("1 j6 carry", "2 i6 ride ma=3", settings=["mount_cost=4"])
    game.do("climb 2", 2)
    assert game[2] == "j6 riding"


def test_a_marked_climber_dodges_against_the_zones_on_the_carriers_square():
    game = position("1 j6 carry", "2 i6 ride", "21 h6", "22 k6", "23 k7")
    assert "(rolled 5, needed 5+)" in game.do("climb 2 on 1", 5)
    assert game[2] == "j6 riding"


def test_the_climbers_usual_skills_help_that_dodge():
    game = position("1 j6 carry", "2 i6 ride small dodge", "21 h6", "22 k6", "23 k7")
    assert "(rolled 3, needed 3+)" in game.do("climb 2 on 1", 2, 3)


def test_zones_on_the_carrier_alone_need_no_dodge():
    game = position("1 j6 carry", "2 i6 ride", "22 k6")
    game.do("climb 2 on 1")
    assert game[2] == "j6 riding"


def test_a_climber_goes_for_it_before_he_dodges():
    game = position("1 j6 carry", "2 i6 ride ma=2", "21 h6")
    game.do("climb 2 on 1", 2, 3)
    assert [event.test for event in game.entries[-1].events[:2]] == ["go for it", "dodge"]


@pytest.mark.parametrize("dice", [(1,), (2, 2)])
def test_a_failed_climb_drops_the_rider_in_his_own_square_and_turns_over(dice):
    game = position("1 j6 carry", "2 i6 ride ma=2", "21 h6")
    game.do("climb 2 on 1", *dice, BREAKS, STUN)
    assert (game[1], game[2], game.side) == ("j6", "i6 stunned", "away")


def test_a_climb_ends_the_riders_movement_but_a_declared_pass_may_follow():
    game = position("1 j6 carry", "2 i6 ride ma=9", "3 m6", ball=2)
    game.do("pass 2")
    game.do("climb 2 on 1")
    assert game.refusal("dismount 2 to k6") == "Rider 2 has no movement left."
    game.do("pass 2 to 3", 3, 3)
    assert game.ball == 3


def test_only_the_climbers_action_is_spent():
    game = position("1 j6 carry", "2 i6 ride")
    game.do("climb 2")
    game.do("move 1 to p6")
    assert (game[1], game[2]) == ("p6", "p6 riding")


def test_a_carrier_who_has_acted_can_be_climbed_and_a_rider_who_has_can_be_lifted():
    for first, second in (("move 1 to j7", "climb 2"), ("move 2 to i7", "lift 1")):
        game = position("1 j6 carry", "2 i6 ride")
        game.do(first)
        game.do(second)
        assert game[2].endswith("riding")


def test_mounting_is_a_step_within_a_blitz():
    game = position("1 j6 carry", "2 i6 ride", "21 l6", follow="always")
    game.do("blitz 1")
    game.do("lift 1 2")
    game.do("blitz 1 at 21 from k6", PUSH)
    assert game[2] == "l6 riding"


@pytest.mark.parametrize("holder", [1, 2])
@pytest.mark.parametrize("mount", ["climb 2", "lift 1"])
def test_either_may_hold_the_ball_and_keeps_it(holder, mount):
    game = position("1 j6 carry", "2 i6 ride", ball=holder)
    game.do(mount)
    assert game.ball == holder


def test_a_lift_costs_three_and_the_carrier_stays_put_and_may_move_on():
    game = position("1 j6 carry", "2 i6 ride")
    game.do("lift 1 2")
    assert (game[1], game[2], game.state.action.moved) == ("j6", "j6 riding", 3)
    game.do("move 1 to n6", 2)
    assert game[2] == "n6 riding"


def test_a_lift_costs_one_more_for_each_zone_on_the_rider_and_nobody_dodges():
    game = position("1 j6 carry", "2 i6 ride", "21 h6", "22 i5", "23 k6")
    game.do("lift 1 2")
    assert (game[2], game.state.action.moved) == ("j6 riding", 5)


def test_going_for_it_can_pay_for_a_lift():
    game = position("1 j6 carry ma=2", "2 i6 ride", "21 h6")
    game.do("lift 1 2", 2, 2)
    assert game[2] == "j6 riding"


def test_a_lift_beyond_the_carriers_movement_is_refused():
    game = position("1 j6 carry ma=2", "2 i6 ride", "21 h6", "22 h5")
    assert "has 4 movement at most, and the lift costs 5" in game.refusal("lift 1 2")


def test_a_failed_lift_drops_the_carrier_in_his_square_and_leaves_the_rider_standing():
    game = position("1 j6 carry ma=2", "2 i6 ride")
    game.do("lift 1 2", 1, BREAKS, STUN)
    assert (game[1], game[2], game.side) == ("j6 stunned", "i6", "away")


def test_nobody_who_is_down_is_lifted_or_climbed():
    game = position("1 j6 carry", "2 i6 ride prone", "3 d6 carry prone", "4 d7 ride")
    assert game.refusal("lift 1 2") == "Rider 2 is prone, and cannot be lifted."
    assert game.refusal("climb 4 on 3") == "Carrier 3 is prone, and cannot carry anyone."


def test_a_rider_steps_off_with_his_whole_move_however_far_he_was_carried():
    game = position("1 d6 carry", "2 on1 ride")
    game.do("move 1 to j6")
    game.do("dismount 2 to p6")
    assert (game[1], game[2], game.state.figures[1].partner) == ("j6", "p6", 0)


def test_stepping_off_in_a_tackle_zone_is_a_dodge_and_only_the_rider_falls():
    game = position("1 j6 carry", "2 on1 ride", "21 k6")
    game.do("step 2 i6", 2, HOLDS)
    assert (game[1], game[2]) == ("j6", "i6 prone")


def test_a_carrier_cannot_set_his_rider_down_nor_a_rider_step_off_onto_anyone():
    game = position("1 j6 carry", "2 on1 ride", "3 k6")
    assert game.refusal("dismount 1 to i6") == "Carrier 1 is not riding."
    assert game.refusal("dismount 2 to k6").startswith("Man 3 is on k6.")


def test_pairs_last_across_turns_and_part_when_the_drive_ends():
    game = position("1 j6 carry", "2 on1 ride", "3 s6", ball=3)
    game.do("endturn")
    game.do("endturn")
    assert game[2] == "j6 riding"
    game.do("move 3 to goal")
    assert [figure.stance for figure in game.state.fielded("home")] == ["standing"] * 4
    assert game.refusal(f"place 2 {game[1]}").startswith(f"Carrier 1 is on {game[1]} already.")


@pytest.mark.parametrize("name", ROSTERS)
def test_every_roster_fields_a_pair_whose_movement_totals_eleven_or_less(name):
    def fastest(skill, shirts):
        return max(ROLES[role].ma for role in shirts if skill in ROLES[role].skills)

    shirts = ROSTERS[name].shirts
    assert len(shirts) == 16
    assert fastest(CARRY, shirts[:9]) and fastest(RIDE, shirts[:9])
    assert fastest(CARRY, shirts) + fastest(RIDE, shirts) <= 11
