import pytest

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    BLUE_NEAR,
    CLEAR,
    NAMES,
    RED_CLOSE,
    RED_FAR,
    RED_NEAR,
    SCRAMBLE,
    band,
    bomb,
    footbomb,
    hits,
    navi,
    pools,
    refusal,
    rolls,
)


def test_a_shot_below_the_pool_is_taken_from_it_and_all_scramble_again():
    match = footbomb(at={"Ana": BLUE_CLOSE, **CLEAR})
    assert "SAVED!" in match.play("Ana", "shoot", hits(2) + rolls(0, 0, 0, 1))
    assert (pools(match), bomb(match), match.awaited) == ((16, 14), "Di", ["Cy"])
    assert [band(match, name) for name in NAMES] == [RED_CLOSE] * 2 + [BLUE_CLOSE] * 2


def test_power_that_meets_the_pool_scores():
    match = footbomb(at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 2))
    assert "GOAL!" in match.play("Ana", "shoot", hits(2))
    assert match.match.score == (1, 0)


def test_blue_shoot_the_other_way():
    match = footbomb(holder="Cy", turn="Cy", at={"Cy": RED_NEAR}, hp=(1, 16))
    match.play("Cy", "shoot", hits(1))
    assert match.match.score == (0, 1)


def test_a_shot_short_of_its_aim_lies_loose_where_it_stopped():
    match = footbomb(at=CLEAR)
    match.play("Ana", "shoot", hits(2))
    assert (bomb(match), pools(match)) == (BLUE_NEAR, (16, 16))


def test_with_goal_step_the_goal_is_one_band_past_far():
    match = footbomb("goal_step=1", at={"Ana": BLUE_CLOSE, **CLEAR})
    match.play("Ana", "shoot", hits(2))
    assert (bomb(match), pools(match)) == (BLUE_FAR, (16, 16))
    match = footbomb("goal_step=1", at={"Ana": BLUE_CLOSE, **CLEAR})
    match.play("Ana", "shoot", hits(3) + SCRAMBLE)
    assert pools(match) == (16, 13)


@pytest.mark.parametrize(("aim", "lands"), [("blue close", BLUE_CLOSE), ("blue far", BLUE_FAR)])
def test_a_shot_at_a_band_stops_there(aim, lands):
    match = footbomb(at=CLEAR)
    match.play("Ana", f"shoot {aim}", hits(3))
    assert (bomb(match), pools(match)) == (lands, (16, 16))


def test_there_are_no_own_goals():
    match = footbomb(hp=(1, 16))
    match.play("Ana", "shoot red far", hits(3))
    assert (bomb(match), match.match.score, pools(match)) == (RED_FAR, (0, 0), (1, 16))


def test_with_no_hits_the_bomb_drops_at_your_feet_and_nobody_intercepts():
    match = footbomb(at={"Cy": RED_CLOSE})
    match.play("Ana", "shoot", hits(0))
    assert bomb(match) == RED_CLOSE


def test_only_the_holder_shoots_or_passes():
    match = footbomb(holder="Bo")
    assert refusal(match, "Ana", "shoot").startswith("You cannot shoot without the bomb.")
    assert refusal(match, "Ana", "pass").startswith("You cannot pass without the bomb.")


def test_the_better_skill_shoots_unless_one_is_named():
    assert "rolls Charm" in footbomb(Ana=navi(charm=2)).play("Ana", "shoot", hits(0, of=4))
    assert "rolls Sense" in footbomb(Ana=navi(charm=2)).play("Ana", "shoot with sense", hits(0))
    assert refusal(footbomb(), "Ana", "shoot with speed") == (
        "Speed cannot shoot. Use sense or charm."
    )


def test_opponents_intercept_nearest_first_from_the_shooters_own_band():
    match = footbomb(at={"Di": RED_CLOSE, "Cy": BLUE_NEAR})
    told = match.play("Ana", "shoot", rolls(2, 1, 2))
    assert told.index("Di rolls") < told.index("Cy rolls")
    assert (bomb(match), match.state.bomb) == ("Cy", BLUE_NEAR)


def test_meeting_the_power_takes_the_bomb_and_ends_its_flight():
    match = footbomb()
    match.play("Ana", "shoot", rolls(3, 3))
    assert (bomb(match), pools(match)) == ("Cy", (16, 16))


def test_an_opponent_beyond_where_the_bomb_stops_cannot_intercept():
    match = footbomb(at={"Cy": BLUE_NEAR, "Di": RED_NEAR})
    match.play("Ana", "shoot", hits(1))
    assert bomb(match) == BLUE_CLOSE


def test_nobody_rolls_to_intercept_more_power_than_they_have_dice():
    match = footbomb(Ana=navi(sense=2))
    match.play("Ana", "shoot blue near", hits(4, of=4))
    assert bomb(match) == BLUE_NEAR


def test_an_interception_is_free():
    match = footbomb()
    match.play("Ana", "shoot", rolls(1, 1))
    match.play("Ana", "endturn")
    match.play("Cy", "dash", hits(1))
    assert (bomb(match), match.state.bomb) == ("Cy", RED_CLOSE)


@pytest.mark.parametrize(("caught", "then"), [(1, "Bo"), (0, BLUE_NEAR)])
def test_after_interceptions_one_hit_catches_a_pass_of_any_power(caught, then):
    match = footbomb(at={"Bo": BLUE_NEAR, "Di": BLUE_NEAR})
    match.play("Ana", "pass", rolls(3, 2, 2, caught))
    assert bomb(match) == then


def test_a_pass_that_falls_short_is_not_caught():
    match = footbomb(at={"Bo": BLUE_FAR, **CLEAR})
    match.play("Ana", "pass Bo", hits(2))
    assert bomb(match) == BLUE_NEAR


def test_a_pass_goes_only_to_the_team_mate():
    assert refusal(footbomb(), "Ana", "pass Cy").startswith("A pass goes to your team-mate.")


def test_a_loose_bomb_is_free_to_pick_up():
    match = footbomb(holder=RED_CLOSE, at=CLEAR)
    match.play("Ana", "grab")
    match.play("Ana", "move forward")
    match.play("Ana", "dash", hits(1))
    assert (bomb(match), match.state.bomb) == ("Ana", BLUE_NEAR)


def test_running_onto_an_unguarded_bomb_picks_it_up():
    match = footbomb(holder=RED_NEAR)
    match.play("Ana", "move back")
    assert bomb(match) == "Ana"


@pytest.mark.parametrize(("ours", "theirs", "then"), [(1, 1, "Ana"), (0, 0, "Ana"), (1, 2, 3)])
def test_a_guarded_bomb_takes_the_action_and_a_contest_won_on_a_tie(ours, theirs, then):
    match = footbomb(holder=BLUE_CLOSE)
    match.play("Ana", "move forward")
    match.play("Ana", "grab", rolls(ours, theirs))
    assert (bomb(match), match.awaited) == (then, ["Cy"])


def test_a_grab_needs_a_loose_bomb_in_your_band():
    assert refusal(footbomb(holder="Cy"), "Ana", "grab").startswith("The bomb is not loose")
    assert refusal(footbomb(holder=RED_FAR), "Ana", "grab").startswith("The bomb is in Red Far")
