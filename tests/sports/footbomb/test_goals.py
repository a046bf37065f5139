import pytest

from sportsgame.engine import Result

from .matches import (
    BLUE_FAR,
    NAMES,
    RED_CLOSE,
    RED_FAR,
    SCRAMBLE,
    band,
    bomb,
    footbomb,
    hits,
    markers,
    navi,
    pass_to,
    player,
    pools,
    refusal,
)

CHIPS = ("Pinprick", "Popgun", "Cleaver", "Piledriver", "Mascot")


def after_a_goal(*settings, **more):
    match = footbomb(*settings, at={"Ana": BLUE_FAR}, hp=(10, 1), **more)
    match.play("Ana", "shoot", hits(1))
    return match


def the_rest_take_hp(match):
    while len(match.awaited) > 1:
        match.play(match.awaited[0], "recover hp")
    match.play(match.awaited[0], "recover hp", SCRAMBLE)


def test_only_the_conceding_pool_is_refilled_and_all_four_then_choose():
    match = after_a_goal()
    assert (pools(match), match.awaited) == ((10, 16), list(NAMES))
    assert refusal(match, "Cy", "dash").startswith("Play restarts once everyone has recovered")


def test_a_gains_2_hp_past_the_maximum_and_the_turn_order_runs_on():
    match = after_a_goal()
    the_rest_take_hp(match)
    assert (pools(match), bomb(match), band(match, "Ana")) == ((14, 20), "Ana", RED_CLOSE)
    assert match.awaited == ["Cy"]


def test_the_default_recovery_is_hp():
    match = after_a_goal()
    match.play("Ana", "recover a")
    match.time_out(SCRAMBLE)
    assert pools(match) == (14, 20)


def test_the_bonus_is_gone_at_the_next_refill():
    match = after_a_goal()
    the_rest_take_hp(match)
    pass_to(match, "Ana")
    player(match, "Ana").band, match.state.hp["away"] = BLUE_FAR, 1
    match.play("Ana", "shoot", hits(1))
    assert pools(match)[1] == 16


@pytest.mark.parametrize(
    ("line", "still_used"),
    [("recover b", ["Pinprick", "Mascot"]), ("recover chips mascot, pin", ["Popgun", "Cleaver"])],
)
def test_b_rearms_three_chips_the_hardest_hitting_unless_named(line, still_used):
    match = after_a_goal(Ana=navi(*CHIPS))
    player(match, "Ana").used = list(CHIPS)
    match.play("Ana", line)
    assert (player(match, "Ana").used, pools(match)) == (still_used, (10, 16))


@pytest.mark.parametrize(
    ("line", "left"), [("recover c", ["speed"]), ("recover skills speed info", ["info"])]
)
def test_c_undoes_two_reductions(line, left):
    match = after_a_goal(Bo=navi(info=2))
    player(match, "Bo").reductions = ["info", "info", "speed"]
    match.play("Bo", line)
    assert player(match, "Bo").reductions == left


def test_a_recovery_with_nothing_to_restore_is_refused():
    match = after_a_goal(Ana=navi(*CHIPS))
    assert refusal(match, "Ana", "recover chips").startswith("You have no used chips.")
    assert refusal(match, "Ana", "recover skills").startswith("You have no lowered skills.")
    player(match, "Ana").used = list(CHIPS)
    assert refusal(match, "Ana", "recover b " + " ".join(CHIPS)).startswith(
        "You can restore up to 3"
    )


def test_a_game_master_can_tune_the_recoveries():
    match = after_a_goal("recover_hp=5", "recover_chips=1", Bo=navi(*CHIPS))
    player(match, "Bo").used = ["Popgun", "Cleaver"]
    match.play("Ana", "recover hp")
    match.play("Bo", "recover chips")
    assert (pools(match)[0], player(match, "Bo").used) == (15, ["Popgun"])


def test_unused_chips_are_swapped_for_free_before_choosing():
    match = after_a_goal(Ana=navi("Popgun", "Cleaver", pack=["Longbow"]), Bo=navi("Mascot"))
    match.play("Ana", "swap Popgun for Longbow, Cleaver for Mascot")
    ana = player(match, "Ana")
    assert (ana.folder, ana.pack, ana.reductions) == (["Longbow", "Mascot"], ["Popgun"], [])
    assert player(match, "Bo").folder == ["Cleaver"]
    match.play("Ana", "recover hp")
    assert refusal(match, "Ana", "swap Longbow for Popgun").startswith("You have made your choice.")


def test_a_goal_clears_marks_hazards_and_summons_but_not_the_referees():
    match = footbomb("gimmicks=home far extreme Pit", Bo=navi("Mascot", "Brace"), Cy=navi("Divots"))
    match.play("Ana", "element", hits(1))
    pass_to(match, "Cy")
    match.play("Cy", "chip Divots")
    pass_to(match, "Bo")
    match.play("Bo", "chip Brace")
    match.play("Bo", "chip Mascot")
    pass_to(match, "Ana")
    player(match, "Ana").band, match.state.hp["away"] = BLUE_FAR, 1
    match.play("Ana", "shoot", hits(1))
    assert markers(match) == [("Pit", RED_FAR, 3)]
    bo = player(match, "Bo")
    assert (bo.used, bo.guard.name) == (["Brace", "Mascot"], "Brace")


def test_the_third_goal_wins_with_no_recovery():
    match = footbomb(at={"Ana": BLUE_FAR}, hp=(16, 1))
    match.state.score.update(home=2, away=2)
    match.play("Ana", "shoot", hits(1))
    assert match.match.result == Result("home", (3, 2))
    assert match.match.status.tally["Ana"] == {"shots": 1, "goals": 1}
