"""Standing orders."""

from random import Random

import pytest

from sportsgame.engine import Malformed, Move, Refused, Sheet
from sportsgame.engine.display.scoreboard import wants_move
from sportsgame.engine.match.schedule import due, resolve
from sportsgame.engine.model.inputs import Act, Request, Signal, Substitute
from sportsgame.engine.testing import REFEREE


def unprompted(match):
    """The move that will be made if nobody types, and by whom."""
    coming = due(match.match).what
    given = resolve(match.match, coming, Random(0))
    return isinstance(given, Act) and (
        match.match.play.name(given.seat),
        given.move.verb,
        given.via,
    )


def hand_to_bots(match, *people):
    for person in people:
        match.submit(Request(person, "auto"))


@pytest.mark.parametrize(
    ("typed", "rolls"),
    [
        ("order ruck auto", "ruck"),
        ("order CATCH, ru = auto", "ruck and catch"),
        ("order auto", "ruck, tackle, catch, intercept and convert"),
        ("order/all auto", "ruck, tackle, catch, intercept and convert"),
    ],
)
def test_an_order_names_its_rolls(tackleball, typed, rolls):
    told = tackleball().play("Ana", typed)
    assert told == f"By standing order, these rolls are made for Ana: {rolls}."


@pytest.mark.parametrize("typed", ["order", "order ruck", "order run auto", "order auto ruck"])
def test_a_wrong_order_is_refused(tackleball, typed):
    with pytest.raises(Malformed, match=r"auto or ask|ruck"):
        tackleball().play("Ana", typed)


def test_a_doctored_order_is_refused(tackleball):
    with pytest.raises(Refused):
        tackleball().submit(Act("h1", Move("order", ("run", "auto"))))


def test_an_order_rolls_before_the_teams_bots_and_prompts_nobody(tackleball):
    match = tackleball()
    hand_to_bots(match, 2, 3)
    match.play("Ana", "order ruck auto")
    assert unprompted(match) == ("Ana", "ruck", "order")
    assert not wants_move(match.match, "h1")
    assert match.play("Ana", "order all ask") == "Ana is asked before every roll."
    assert unprompted(match) is False


def test_an_order_gives_way_to_team_mates_until_the_warning(tackleball):
    match = tackleball()
    match.play("Ana", "order all auto")
    assert unprompted(match) is False
    warning = due(match.match)
    match.submit(warning.what, elapsed=warning.delay)
    assert unprompted(match) == ("Ana", "ruck", "order")


def test_an_order_never_plays_the_ball(tackleball):
    match = tackleball(holder="Ana")
    match.play("Ana", "order all auto")
    assert unprompted(match) is False
    assert wants_move(match.match, "h1")


def test_an_order_outlasts_an_undo_but_not_its_player(tackleball):
    match = tackleball(referee=True)
    hand_to_bots(match, 2, 3)
    match.check("Di", "ruck", 1)
    match.play("Ana", "order ruck auto")
    match.submit(Signal("undo", by=REFEREE))
    assert unprompted(match) == ("Ana", "ruck", "order")
    match.submit(Substitute("h1", "Gus", 9, Sheet(match.setup.sheets["h1"].stats), by=REFEREE))
    assert unprompted(match) is False
