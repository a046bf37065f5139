"""Cheating, penalties and the referee's own rulings."""

import pytest

from sportsgame.engine import Ambiguous, Illegal, Refused, Sheet, plain
from sportsgame.engine.display.commentary import retell
from sportsgame.engine.match.schedule import due
from sportsgame.engine.model.inputs import SendOff, Signal, Substitute, Tick
from sportsgame.engine.testing import REFEREE

CHEAT = "+check/run muscle + courage at 6"


@pytest.fixture
def refereed(tackleball):
    return lambda **more: tackleball("penalties=on", referee=True, **more)


def go(match):
    return match.submit(Signal("go", by=REFEREE))


def story(match, secrets):
    lines = retell(match.match.sport, match.setup, match.entries, secrets=secrets)
    return "\n".join(map(plain, lines))


def test_a_wrong_check_counts_and_nothing_marks_it_until_full_time(refereed):
    honest, cheat = refereed(holder="Ana"), refereed(holder="Ana")
    told = honest.check("Ana", "run", 2)
    wrong = told.replace("agility + reflex at 7", "muscle + courage at 6")
    assert (cheat.check("Ana", CHEAT, 2), cheat.ball) == (wrong, (60, "Ana"))
    assert "agility" not in story(cheat, secrets=False)
    assert "agility + reflex at 7" in story(cheat, secrets=True)


def test_an_unclear_cheat_must_name_its_move(refereed):
    with pytest.raises(Ambiguous, match=r"\+check/run"):
        refereed(holder="Ana").play("Ana", "+check muscle + courage at 6")


@pytest.mark.parametrize("check", ["muscle at 1", "muscle at 11", "muscle + agility + reflex at 7"])
def test_even_a_cheat_has_limits(refereed, check):
    with pytest.raises(Refused, match=r"from 2 to 10|one attribute, or two"):
        refereed(holder="Ana").play("Ana", f"+check/run {check}")


@pytest.mark.parametrize("line", [CHEAT, "run"])
def test_a_called_check_is_void_with_its_points_honest_or_not(refereed, line):
    match = refereed(ball=90, holder="Ana")
    match.check("Ana", line, 1)
    match.rule("penalty")
    assert (match.score, match.ball, match.state.penalty) == ((0, 0), (90, "away"), True)


def test_a_void_conversion_leaves_the_try_and_a_penalty_at_halfway(refereed):
    match = refereed(ball=90, holder="Ana")
    match.check("Ana", "run", 1)
    go(match)
    match.check("Bo", "+check coordination + attention at 3", 1)
    match.rule("penalty")
    assert (match.score, match.ball) == ((5, 0), (50, "away"))


def test_only_the_latest_check_can_be_called(refereed):
    match = refereed(holder="Ana")
    match.check("Ana", CHEAT, 1)
    go(match)
    match.check("Di", "tackle", 0, dice=3)
    with pytest.raises(Illegal, match="that was Di's"):
        match.rule("penalty Ana")


@pytest.mark.parametrize(("successes", "score", "ball"), [(1, 3, (50, None)), (0, 0, (90, "home"))])
def test_a_penalty_goal_is_tried_from_anywhere(refereed, successes, score, ball):
    match = refereed(ball=90, holder="Ana")
    match.rule("dissent Ana")
    match.check("Ed", "penaltykick", successes)
    assert (match.rolled_at, match.score, match.ball) == (7, (0, score), ball)


def test_a_team_may_play_on_instead(refereed):
    match = refereed(holder="Ana")
    match.rule("dissent Red")
    match.check("Ed", "run", 6)
    assert (match.ball, match.state.penalty) == ((40, "Ed"), False)


def test_dissent_voids_nothing_and_waits_for_a_conversion(refereed):
    match = refereed(ball=90, holder="Ana")
    match.check("Ana", "run", 1)
    match.rule("dissent Bo")
    match.check("Ana", "convert", 1)
    assert (match.score, match.ball, match.state.penalty) == ((7, 0), (50, "away"), True)


def test_play_waits_ten_seconds_for_the_referee_and_then_the_queued_move_is_made(refereed):
    match = refereed(holder="Ana")
    match.check("Ana", "run", 1)
    assert "queued" in match.play("Di", "tackle", elapsed=4)
    assert due(match.match) == (6, Tick())
    match.submit(Tick(), elapsed=6)
    assert "Di checks muscle" in match.submit(due(match.match).what, [2, 2, 2])


def test_a_hold_extends_the_wait_until_go(refereed):
    match = refereed(holder="Ana")
    match.check("Ana", "run", 1)
    match.submit(Signal("hold", by=REFEREE))
    assert "queued" in match.play("Di", "tackle", elapsed=500)
    go(match)
    assert due(match.match).delay == 0


def test_a_penalty_drops_a_queued_move_with_a_word(refereed):
    match = refereed(holder="Ana")
    match.check("Ana", CHEAT, 1)
    match.play("Di", "tackle")
    assert "Di's queued move is dropped" in match.rule("penalty")


@pytest.mark.parametrize(("eye", "ball"), [(50, (50, "away")), (51, (60, "Ana"))])
def test_a_bot_referee_spots_half_of_all_cheats(tackleball, eye, ball):
    match = tackleball("penalties=on", holder="Ana")
    match.play("Ana", CHEAT, [9, 2, 2, 2, 2, 2, eye])
    assert match.ball == ball


def test_without_penalties_there_are_none_to_call(tackleball):
    with pytest.raises(Illegal, match="penalties=on"):
        tackleball(referee=True).rule("penalty")


def test_the_referee_places_the_ball_but_not_impossibly(refereed):
    match = refereed()
    match.rule("ball 75")
    match.rule("possession Ed")
    for impossible in ("ball 100", "ball 42", "possession Zed"):
        with pytest.raises(Refused):
            match.rule(impossible)
    assert match.ball == (75, "Ed")


def test_a_team_plays_short_after_a_sending_off_but_keeps_one_player(refereed):
    match = refereed(holder="Ana")
    match.submit(SendOff("h1", by=REFEREE))
    match.submit(SendOff("h2", by=REFEREE))
    assert (match.ball, match.awaited) == ((50, None), ["Cy", "Di", "Ed", "Flo"])
    with pytest.raises(Illegal, match="cannot be replaced"):
        match.submit(Substitute("h1", "Zed", 9, Sheet(), by=REFEREE))
    with pytest.raises(Illegal, match="nobody left"):
        match.submit(SendOff("h3", by=REFEREE))
