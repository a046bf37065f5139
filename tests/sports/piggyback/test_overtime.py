"""Overtime: sudden death, and then ground."""

import pytest

from sportsgame.engine import Result, plain
from sportsgame.engine.conformance import check_sport
from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.pitch import SQUARES
from tests.sports.piggyback.positions import E, position

HOME_WINS_TOSS = 1
KICK = (1, E, E)


def last_turn(*settings, figures=("1 j6",), **how):
    """Home's turn is the last of the match."""
    game = position(*figures, **how)
    options = SPORT.options("halves=1", "turns=1", "setup=auto", "overtime=1", *settings)
    game.match.options = game.match.play.options = options
    game.state.turns["away"] = 1
    return game


def overtime(*settings):
    game = last_turn(*settings)
    game.do("endturn", HOME_WINS_TOSS, KICK)
    return game


def test_a_level_match_goes_on_with_the_rerolls_that_are_left():
    game = last_turn()
    told = game.do("endturn", HOME_WINS_TOSS, KICK).splitlines()
    assert told[1:4] == [
        "Overtime! The next touchdown wins. After 1 turn each, ground decides.",
        "Red win the toss.",
        "Blue will kick to Red.",
    ]
    assert told[-1] == "Overtime turn 1 of 1 for Red."
    assert plain(SPORT.headline(game.match.play, game.match.voice())) == "overtime, turn 1 of 1"
    assert game.state.rerolls == {"home": 0, "away": 0}
    assert SPORT.closing(game.match.play)


def test_without_the_option_it_is_a_draw():
    game = last_turn("overtime=off")
    game.do("endturn")
    assert game.match.result == Result(None, (0, 0))


def test_a_match_with_a_winner_has_none():
    game = last_turn(figures=["1 s6"], ball=1)
    game.do("move 1 to goal")
    assert game.match.result == Result("home", (1, 0))


def test_the_first_touchdown_wins():
    game = overtime("overtime=3")
    game.rule("put 1 s2")
    game.rule("possession 1")
    game.do("move 1 to goal")
    assert game.match.result == Result("home", (1, 0))


@pytest.mark.parametrize(
    ("square", "result"), [("j1", Result("away", (0, 1))), ("k1", Result("home", (1, 0)))]
)
def test_failing_that_the_ball_must_end_in_their_half(square, result):
    game = overtime()
    game.state.ball = SQUARES[square]
    game.do("endturn")
    assert f"The ball ends at {square}, so" in game.do("endturn")
    assert game.match.result == result
    (moment,) = SPORT.moments(game.entries[-1].events, game.match.voice())
    assert (moment.side, moment.points) == (result.winner, 1)


def test_whoever_holds_the_ball_there_has_the_credit():
    game = overtime()
    game.rule("put 1 k1")
    game.rule("possession 1")
    game.do("endturn")
    game.do("endturn")
    (moment,) = SPORT.moments(game.entries[-1].events, game.match.voice())
    assert moment.who == "Man 1"
    assert plain(moment.text) == "Man 1 holds the ball at k1, which wins the overtime on ground."


def test_it_follows_the_bell_even_in_the_first_half():
    game = last_turn("halves=2", "turns=6", "length=10m")
    game.match.status.clock.rung = True
    assert "Overtime!" in game.do("endturn", HOME_WINS_TOSS, KICK)
    assert game.do("endturn").endswith("Overtime turn 1 of 1 for Blue.")


def test_with_nobody_left_on_either_side_a_toss_decides():
    game = last_turn(figures=["1 j6", "21 casualty"], spares=False)
    game.state.ball = SQUARES["c3"]
    assert "the toss gives Blue" in game.rule("figure 1 casualty", [1, 2])
    assert game.match.result == Result("away", (0, 1))


def test_conforms():
    check_sport(SPORT, "turns=1", "overtime=2", seeds=range(2), scrutiny=0.05)
