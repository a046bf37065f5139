"""The referee's corrections."""

import pytest

from sportsgame.engine import Refused
from sportsgame.engine.model.inputs import SetScore, Signal
from sportsgame.engine.testing import REFEREE
from tests.sports.piggyback.positions import (
    HOLDS,
    E,
    position,
)


def test_the_ball_and_possession_can_be_corrected():
    game = position("1 j6", "21 k6", ball=1)
    assert "The ball is put down at c3." in game.rule("ball c3")
    game.rule("possession 21")
    assert game.ball == 21


def test_a_correction_can_award_a_touchdown():
    game = position("1 j6", ball=1)
    game.rule("put 1 t6")
    assert game.match.score == (1, 0)


def test_put_moves_a_pair_together_parts_a_rider_and_brings_anyone_on():
    game = position("1 j6 carry", "2 on1 ride", "3 sent_off")
    for line in ("put 1 c3", "put 3 d4"):
        game.rule(line)
    assert (game[2], game[3]) == ("c3 riding", "d4")
    game.rule("put 2 e5")
    assert (game[1], game[2]) == ("c3", "e5")


@pytest.mark.parametrize(
    ("stance", "then"),
    [("stunned", "j6 stunned"), ("knocked", "knocked out"), ("sent off", "sent off")],
)
def test_a_figure_that_can_no_longer_hold_the_ball_drops_it(stance, then):
    game = position("1 j6", ball=1)
    game.do("pass 1")
    game.rule(f"figure 1 {stance}", [E])
    assert (game[1], game.ball, game.side, game.state.turn.action) == (then, "k6", "home", None)


def test_actions_rerolls_the_turn_and_the_score_can_be_corrected():
    game = position("1 j6")
    game.do("move 1 to p6")
    game.rule("refresh 1")
    game.do("move 1 to j6")
    game.rule("rerolls blue 2")
    game.rule("turnover")
    game.submit(SetScore((2, 1), by=REFEREE))
    assert (game.state.rerolls["away"], game.side, game.match.score) == (2, "away", (2, 1))


def test_undo_goes_back_into_a_pending_question():
    game = position("1 j6", "21 k6", rerolls=1)
    game.do("move 1 to g6", 1)
    game.do("accept", HOLDS)
    game.submit(Signal("undo", by=REFEREE))
    game.do("reroll", 6)
    assert game[1] == "g6"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ball j6", "Carrier 1 is on j6."),
        ("put 9 s1", "The ball is on s1."),
        ("possession 21", "Man 21 is prone"),
        ("figure 1 prone", "Carrier 1 is in a pair."),
        ("figure 8 standing", "Man 8 is off the pitch."),
        ("put 8 c3", "A team fields 7 at most."),
        ("refresh 1", "has not acted"),
        ("ball", "Type .ref/ball <square>."),
    ],
)
def test_an_impossible_correction_is_refused(line, cause):
    others = (f"{shirt} d{shirt}" for shirt in range(3, 7))
    game = position("1 j6 carry", "2 on1 ride", *others, "8 reserve", "21 k6 prone")
    with pytest.raises(Refused, match=cause):
        game.rule(line)


def test_corrections_wait_for_a_pending_question():
    game = position("1 j6", "21 k6", rerolls=1)
    game.do("step 1 i6", 1)
    with pytest.raises(Refused, match="must wait"):
        game.rule("ball c3")
