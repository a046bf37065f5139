"""`play_on`: nobody waits for the referee, who can still call one of the last few checks."""

import pytest

from sportsgame.engine import Illegal, Sheet, get_sport, plain
from sportsgame.engine.conformance import check_sport
from sportsgame.engine.match.schedule import due
from sportsgame.engine.model.inputs import SendOff, Signal, Substitute, Tick
from sportsgame.engine.testing import REFEREE
from sportsgame.files import documents, reports
from sportsgame.files.match_file import MatchLog

CHEAT = "+check/run muscle + courage at 6"


@pytest.fixture
def converted(tackleball):
    """Ana cheats from 80m, beats Di's tackle and scores, and Bo converts."""
    match = tackleball("preset=refereed", "play_on=4", referee=True, ball=80, holder="Ana")
    match.check("Ana", CHEAT, 2)
    match.check("Di", "tackle", 0, dice=3)
    match.check("Ana", "run", 3)
    match.check("Bo", "convert", 1)
    assert match.score == (7, 0)
    return match


def report(match):
    match.submit(Signal("end", by=REFEREE))
    lines = documents.as_lines(reports.report(MatchLog(match.setup, match.entries)))
    return "\n".join(map(plain, lines))


@pytest.mark.parametrize("call", ["penalty 4", "penalty Ana 2", "penalty red 3"])
def test_an_earlier_check_is_void_with_all_that_followed(converted, call):
    assert converted.rule(call).endswith(
        "PENALTY! The referee goes back 4 checks, to Ana's. It is void, with all that followed and "
        "7 points. Blue have the ball at 80m."
    )
    assert (converted.score, converted.ball, converted.state.tacklers) == ((0, 0), (80, "away"), {})
    assert not any(n for feats in converted.match.status.tally.values() for n in feats.values())
    with pytest.raises(Illegal, match="no check left"):
        converted.rule("penalty")


@pytest.mark.parametrize(
    ("call", "score", "ball"),
    [("penalty", (5, 0), (50, "away")), ("penalty Ana", (0, 0), (90, "away")),
     ("penalty Di", (0, 0), (90, "home"))],
)  # fmt: skip
def test_a_name_calls_that_players_latest_check(converted, call, score, ball):
    converted.rule(call)
    assert (converted.score, converted.ball) == (score, ball)


@pytest.mark.parametrize("call", ["penalty 5", "penalty Ana 2", "penalty Flo"])
def test_a_check_further_back_stands(converted, call):
    converted.check("Cy", "ruck", 1)
    whose = (
        "Only the last 4 checks can be called. Latest first, they are Cy's, Bo's, Ana's and Di's"
    )
    with pytest.raises(Illegal, match=whose):
        converted.rule(call)


def test_only_full_time_waits_for_the_referee(tackleball):
    match = tackleball("preset=refereed", "length=1m", referee=True, ball=60, holder="Ana")
    match.check("Ana", "run", 6)
    assert not match.match.status.with_referee
    match.submit(Tick(), elapsed=60)
    match.check("Ana", "check/dropgoal coordination at 3", 1, dice=3)
    assert (match.match.result, due(match.match).delay) == (None, 10)
    match.rule("penalty Ana")
    assert (match.score, match.awaited) == ((0, 0), ["Di", "Ed", "Flo"])

    match.submit(Signal("undo", by=REFEREE))
    assert (match.score, match.match.result) == ((3, 0), None)
    match.rule("penalty 2")
    assert (match.score, match.ball) == ((0, 0), (60, "away"))


def test_a_check_stands_once_its_player_is_replaced(converted):
    converted.submit(Substitute("h1", "Gus", 9, Sheet(), by=REFEREE))
    with pytest.raises(Illegal, match="Only the last check can be called, and that was Bo's"):
        converted.rule("penalty 2")
    converted.submit(Signal("undo", by=REFEREE))  # of Bo's conversion
    with pytest.raises(Illegal, match="no check left"):
        converted.rule("penalty")


def test_a_player_who_has_been_sent_off_can_still_be_called(converted):
    converted.submit(SendOff("h1", by=REFEREE))
    converted.rule("penalty Ana")
    assert converted.score == (0, 0)


def test_the_report_leaves_out_what_was_void(converted):
    converted.rule("penalty 4")
    told = report(converted)
    assert "Cheats that did not stand\nCheat: Ana checked muscle + courage at 6" in told
    assert [word for word in ("Hidden", "Scoring", "a try", "metres run") if word in told] == []


def test_the_report_restores_what_an_undone_penalty_voided(converted):
    converted.rule("penalty 4")
    converted.submit(Signal("undo", by=REFEREE))
    told = report(converted)
    assert "Hidden until full time\nCheat: Ana checked muscle + courage at 6" in told
    assert "Ana: tries 1, metres run 10." in told
    assert "did not stand" not in told


@pytest.mark.parametrize("preset", ["refereed", "practice"])
def test_the_presets_conform(preset):
    check_sport(get_sport("tackleball"), f"preset={preset}", "length=10m", seeds=[0])
