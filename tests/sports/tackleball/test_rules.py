"""Rucks, runs, tackles, passes, kicks and scores."""

import pytest

from sportsgame.engine import Illegal

EVERYONE = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_play_opens_with_a_ruck_at_halfway(tackleball):
    match = tackleball()
    assert (match.ball, match.awaited) == ((50, None), EVERYONE)


@pytest.mark.parametrize(("di", "ana", "holder"), [(1, 2, "Ana"), (2, 1, "Di"), (-1, 0, "Ana")])
def test_the_higher_signed_total_wins_a_ruck_and_holds_the_ball(tackleball, di, ana, holder):
    match = tackleball()
    match.check("Di", "ruck", di)
    match.check("Ana", "ruck", ana)
    assert (match.ball, match.rolled_at) == ((50, holder), 7)


def test_a_team_mate_who_comes_second_is_told_so(tackleball):
    match = tackleball()
    match.check("Ana", "ruck", 1)
    with pytest.raises(Illegal, match=r"Too late: Ana rucked first\. Waiting for Blue to ruck"):
        match.play("Bo", "ruck")


def test_a_tied_ruck_passes_to_those_who_have_not_rolled_until_all_have(tackleball):
    match, waits = tackleball(), []
    for home, away in zip(EVERYONE[:3], EVERYONE[3:], strict=True):
        match.check(home, "ruck", 1)
        match.check(away, "ruck", 1)
        waits.append(match.awaited)
    assert waits == [["Bo", "Cy", "Ed", "Flo"], ["Cy", "Flo"], EVERYONE]


@pytest.mark.parametrize(("runner", "spot"), [("Ana", 60), ("Di", 40)])
def test_a_run_gains_ten_metres_towards_that_sides_line(tackleball, runner, spot):
    match = tackleball(holder=runner)
    match.check(runner, "run", 1)
    assert (match.ball, match.state.phase) == ((spot, runner), "tackle")


@pytest.mark.parametrize("line", ["run", "pass Bo"])
@pytest.mark.parametrize("successes", [0, -2])
def test_a_failed_run_or_pass_is_a_loose_ball_on_the_spot(tackleball, line, successes):
    match = tackleball(holder="Ana")
    match.check("Ana", line, successes)
    assert (match.ball, match.awaited) == ((50, None), EVERYONE)


def test_a_tackle_makes_the_two_ruck_and_only_the_tackler_rolls_at_six(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 3)
    match.check("Ed", "tackle", 1, dice=3)
    assert (match.rolled_at, match.state.ball, match.awaited) == (8, 60, ["Ana", "Ed"])
    match.check("Ed", "ruck", 1)
    assert match.rolled_at == 6
    match.check("Ana", "ruck", 1)
    assert (match.rolled_at, match.awaited) == (7, ["Bo", "Cy", "Di", "Flo"])
    match.check("Di", "ruck", 1)
    assert match.rolled_at == 7


@pytest.mark.parametrize("successes", [0, -3])
def test_a_missed_or_botched_tackle_leaves_the_runner_the_ball(tackleball, successes):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", successes, dice=3)
    assert (match.ball, match.awaited) == ((60, "Ana"), ["Ana"])


def test_a_tackle_above_difficulty_ten_is_not_offered(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 6)
    assert match.awaited == ["Ana"]


def test_letgo_declines_for_you_alone(tackleball):
    match, waits = tackleball(holder="Ana"), []
    match.check("Ana", "run", 1)
    for name in ("Di", "Ed", "Flo"):
        match.play(name, "letgo")
        waits.append(match.awaited)
    assert waits == [["Ed", "Flo"], ["Flo"], ["Ana"]]


def test_nobody_tries_two_tackles_in_a_row_until_a_team_mate_has(tackleball):
    match = tackleball(ball=10, holder="Ana")
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", 0, dice=3)
    match.check("Ana", "run", 1)
    with pytest.raises(Illegal, match="two in a row"):
        match.play("Di", "tackle")
    match.check("Ed", "tackle", 0, dice=3)
    match.check("Ana", "run", 1)
    assert match.awaited == ["Di", "Flo"]


def test_a_restart_lifts_the_bar_on_tackling(tackleball):
    match = tackleball(ball=70, holder="Ana")
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", 0, dice=3)
    match.check("Ana", "dropgoal", 1, dice=3)
    match.check("Ana", "ruck", 1)
    match.check("Di", "ruck", 0)
    match.check("Ana", "run", 1)
    assert match.awaited == ["Di", "Ed", "Flo"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("catch", "intercept", "holder"),
    [(2, 1, "Bo"), (1, 2, "Di"), (1, 1, None), (0, -1, None), (-1, 0, None)],
)
def test_a_pass_goes_to_whoever_has_a_success_and_more_than_the_other(
    tackleball, catch, intercept, holder, order
):
    match = tackleball(holder="Ana")
    match.check("Ana", "pass Bo", 3)
    for name, verb, successes, at in [("Bo", "catch", catch, 7), ("Di", "intercept", intercept, 9)][
        ::order
    ]:
        match.check(name, verb, successes)
        assert match.rolled_at == at
    assert match.ball == (55, holder)


def test_unopposed_one_success_catches(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "pass Bo", 1)
    match.check("Bo", "catch", 1)
    for name in ("Di", "Ed", "Flo"):
        match.play(name, "letgo")
    assert match.ball == (55, "Bo")


def test_a_difficulty_below_two_plays_as_two(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "pass Bo", 5)
    match.state.successes = 9
    match.arranged()
    match.play("Bo", "catch", [2, 2, 1, 1, 1, 2])
    assert (match.rolled_at, match.ball) == (2, (55, None))


@pytest.mark.parametrize(
    ("catch", "intercept", "ball", "score"),
    [(3, 0, (100, "home"), 5), (0, 1, (95, "Di"), 0), (0, 0, (95, None), 0)],
)
def test_a_pass_that_reaches_the_line_must_still_be_caught(
    tackleball, catch, intercept, ball, score
):
    match = tackleball(ball=95, holder="Ana")
    match.check("Ana", "pass Bo", 1)
    match.check("Bo", "catch", catch)
    match.check("Di", "intercept", intercept)
    assert (match.ball, match.score) == (ball, (score, 0))


def test_a_catchers_successes_set_the_conversion(tackleball):
    match = tackleball(ball=95, holder="Ana")
    match.check("Ana", "pass Bo", 5)
    match.check("Bo", "catch", 2)
    match.check("Cy", "convert", 1)
    assert match.rolled_at == 8


@pytest.mark.parametrize(("kick", "points"), [(1, 7), (0, 5), (-1, 5)])
def test_a_try_is_five_and_any_team_mate_converts_for_two(tackleball, kick, points):
    match = tackleball(ball=10, holder="Di")
    match.check("Di", "run", 3)
    assert (match.score, match.awaited) == ((0, 5), ["Di", "Ed", "Flo"])
    match.check("Flo", "convert", kick)
    assert (match.rolled_at, match.score, match.ball) == (7, (0, points), (50, None))


@pytest.mark.parametrize(
    ("ball", "successes", "lands"),
    [(30, 2, 50), (30, 0, 30), (30, -2, 10), (20, -3, 5), (70, 3, 95), (70, 4, 80), (95, 1, 80)],
)
def test_a_kick_to_touch_trades_the_ball_for_ground(tackleball, ball, successes, lands):
    home, away = tackleball(ball=ball, holder="Ana"), tackleball(ball=100 - ball, holder="Di")
    home.check("Ana", "kick", successes)
    away.check("Di", "kick", successes)
    assert (home.ball, away.ball, home.score) == ((lands, "away"), (100 - lands, "home"), (0, 0))


def test_with_no_holder_whoever_acts_first_has_the_ball(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "kick", 1)
    assert match.awaited == ["Di", "Ed", "Flo"]
    match.check("Flo", "run", 1)
    assert match.ball == (50, "Flo")


@pytest.mark.parametrize(("ball", "difficulty"), [(65, 10), (80, 7), (95, 4)])
def test_a_drop_goal_is_easier_from_closer(tackleball, ball, difficulty):
    match = tackleball(ball=ball, holder="Ana")
    match.check("Ana", "dropgoal", 1, dice=3)
    assert (match.rolled_at, match.score, match.ball) == (difficulty, (3, 0), (50, None))


@pytest.mark.parametrize("successes", [0, -1])
def test_a_missed_drop_goal_hands_over_the_ball(tackleball, successes):
    match = tackleball(ball=80, holder="Ana")
    match.check("Ana", "dropgoal", successes, dice=3)
    assert (match.score, match.ball) == ((0, 0), (80, "away"))


def test_no_drop_goal_from_beyond_35m(tackleball):
    with pytest.raises(Illegal, match="within 35m"):
        tackleball(ball=60, holder="Ana").play("Ana", "dropgoal")
