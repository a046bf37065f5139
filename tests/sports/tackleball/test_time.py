"""The check timer, time-outs and full time."""

import pytest

from sportsgame.engine import get_sport
from sportsgame.engine.model.inputs import Tick


def ring_bell(match):
    match.match.status.clock.left, match.match.status.clock.started = 1, True
    match.arranged()
    return match.submit(Tick(), elapsed=1)


def test_the_standard_match_is_an_hour_and_quick_is_five_minutes():
    standard, quick = (get_sport("tackleball").options(preset=p) for p in ("standard", "quick"))
    assert (standard.length, standard.turn_time, quick.length, quick.turn_time) == (
        3600,
        120,
        300,
        45,
    )


def test_the_clock_runs_from_the_first_check_and_the_timer_restarts_at_each(tackleball):
    match = tackleball()
    match.check("Ana", "ruck", 1, elapsed=50)
    match.check("Di", "ruck", 0, elapsed=20)
    assert (match.match.status.clock.left, match.match.status.clock.timer) == (3580, 120)


def test_a_decline_restarts_the_timer(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 1)
    match.play("Di", "letgo", elapsed=60)
    assert match.match.status.clock.timer == 120


def test_a_warning_sounds_before_the_timer_ends(tackleball):
    assert tackleball(holder="Ana").submit(Tick(), elapsed=90) == "30 seconds left for Ana."


def test_untimed_each_check_takes_thirty_seconds(tackleball):
    match = tackleball("pace=untimed")
    match.check("Ana", "ruck", 1, elapsed=5000)
    assert match.match.status.clock.left == 3570


@pytest.mark.parametrize(("penalties", "ball"), [("off", (50, None)), ("on", (50, "away"))])
def test_a_holder_who_times_out(tackleball, penalties, ball):
    match = tackleball(f"penalties={penalties}", holder="Ana")
    match.time_out()
    assert (match.ball, match.state.penalty) == (ball, penalties == "on")


def test_tacklers_who_time_out_lose_their_chance(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 1)
    match.time_out()
    assert (match.ball, match.awaited) == ((60, "Ana"), ["Ana"])


@pytest.mark.parametrize(
    ("who", "verb", "holder"), [("Bo", "catch", "Bo"), ("Di", "intercept", "Di")]
)
def test_under_a_pass_whoever_times_out_has_no_successes(tackleball, who, verb, holder):
    match = tackleball(holder="Ana")
    match.check("Ana", "pass Bo", 1)
    match.check(who, verb, 1)
    match.time_out()
    assert match.ball == (55, holder)


def test_one_rucker_timing_out_loses_even_to_a_botch(tackleball):
    match = tackleball()
    match.check("Di", "ruck", -2)
    match.time_out()
    assert match.ball == (50, "Di")


def test_both_ruckers_timing_out_restarts_the_ruck(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", 1, dice=3)
    match.time_out()
    assert (match.ball, len(match.awaited)) == ((60, None), 6)


def test_a_time_out_forfeits_the_conversion(tackleball):
    match = tackleball(ball=90, holder="Ana")
    match.check("Ana", "run", 1)
    match.time_out()
    assert (match.score, match.ball) == ((5, 0), (50, None))


def test_the_bell_on_a_loose_ball_ends_it_and_a_draw_stands(tackleball):
    assert "Full time: Red 0, Blue 0. A draw." in ring_bell(tackleball())


def test_after_time_a_try_is_scored_and_its_conversion_taken(tackleball):
    match = tackleball(ball=85, holder="Ana")
    ring_bell(match)
    match.check("Ana", "pass Bo", 5)
    match.check("Bo", "catch", 1)
    match.check("Bo", "run", 1)
    assert "Full time: Red 7, Blue 0. Red win." in match.check("Cy", "convert", 1)


@pytest.mark.parametrize(("line", "successes"), [("run", 0), ("kick", 2), ("pass Bo", 0)])
def test_after_time_losing_the_ball_ends_it(tackleball, line, successes):
    match = tackleball(holder="Ana")
    ring_bell(match)
    assert "Full time:" in match.check("Ana", line, successes)


@pytest.mark.parametrize(("runner", "tackler", "over"), [(2, 1, False), (1, 1, True), (1, 2, True)])
def test_after_time_the_ball_is_held_through_a_tackles_first_ruck(
    tackleball, runner, tackler, over
):
    match = tackleball(holder="Ana")
    ring_bell(match)
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", 1, dice=3)
    match.check("Ana", "ruck", runner)
    assert ("Full time:" in match.check("Di", "ruck", tackler)) == over


def test_after_time_a_penalty_is_still_played(tackleball):
    match = tackleball("penalties=on", holder="Ana", referee=True)
    ring_bell(match)
    assert "Full time:" not in match.check("Ana", "kick", 1)
    match.rule("penalty")
    match.check("Di", "penaltykick", 1)
    assert "Full time: Red 0, Blue 3." in match.submit(Tick(), elapsed=10)
