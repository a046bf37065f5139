"""What a learner meets: suggestions, hints and the easy bot."""

from random import Random

from sportsgame.engine import Move, plain
from sportsgame.sports.piggyback import SPORT
from tests.sports.piggyback.positions import position


def learning(*figures, **how):
    return position(*figures, settings=["suggest=on"], **how)


def hints(game):
    return list(SPORT.hints(game.match.play, "h1"))


def test_suggestions_say_what_they_are_for():
    prompt = learning("1 q6", "2 m6", "21 c3", ball=1, spares=False).prompt()
    assert "move 1 to t6 (touchdown), move 2 to " in prompt and " (escort)" in prompt


def test_ending_the_turn_is_suggested_once_every_move_is_a_risk():
    game = learning("1 j6 st=4", "2 c3 prone", "21 k6", spares=False)
    assert "endturn" not in game.offered
    game.do("done 2")
    assert game.offered == ["blitz 1 at 21", "move <figure> to <square>", "endturn"]


def test_hints_come_when_they_matter():
    assert hints(position("1 j6")) == []
    assert hints(position("1 j6 ride", ball=1)) == ["hint.ride"]
    game = position("1 j6", "21 k6", ball=21, rerolls=1)
    assert hints(game) == ["hint.defend", "hint.risk", "hint.marked"]
    game.do("step 1 i6", 1)
    assert hints(game) == ["hint.reroll"]


def test_a_hint_fits_a_row():
    keys = [key for key in SPORT.phrases if key.startswith("hint.")]
    assert max(len(f"Hint: {plain(SPORT.phrasebook().phrase(key))}") for key in keys) <= 78


def choices(game):
    return [SPORT.bots[bot](game.match.play, "h1", Random(0)) for bot in ("smart", "easy")]


def test_the_easy_bot_scores_but_seldom_blitzes_and_never_rerolls():
    smart, easy = choices(position("1 q6", ball=1))
    assert smart == easy == Move("move", (1, "t6"))
    smart, easy = choices(position("1 j6 st=4", "21 m6", ball=21))
    assert (smart.verb, easy.verb) == ("blitz", "move")
    game = position("1 j6", "21 k6", rerolls=1)
    game.do("step 1 i6", 1)
    assert choices(game) == [Move("reroll"), Move("accept")]
