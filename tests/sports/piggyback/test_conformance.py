"""The shared suite, and Piggyback's own invariants in crowded positions."""

from collections import Counter
from random import Random

import pytest

from sportsgame.engine import Illegal
from sportsgame.engine.conformance import check_sport
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.listing import simple_moves
from sportsgame.sports.piggyback.pitch import SQUARES
from tests.sports.piggyback.positions import position


@pytest.mark.parametrize("format", ["sevens", "elevens"])
def test_conforms(format):
    check_sport(SPORT, f"format={format}", "turns=3", seeds=range(2), scrutiny=0.1)


def test_conforms_with_friends_on_each_team():
    check_sport(SPORT, "preset=quick", "pace=posed", seeds=[7], sizes=(2, 3), scrutiny=0.1)


def scrum(rng, ask):
    """Two pairs and four others a side, packed into a corner around the ball."""
    squares = rng.sample([f"{x}{y}" for x in "pqrs" for y in range(1, 5)], 12)
    figures = []
    for first in (1, 21):
        for shirt in (first, first + 2):
            figures += [f"{shirt} {squares.pop()} carry", f"{shirt + 1} on{shirt} ride dodge"]
        figures += [f"{first + 4} {squares.pop()} block", f"{first + 5} {squares.pop()} prone"]
        figures += [f"{first + 6} {squares.pop()} heavy_hitter st=4"]
    orders = dict.fromkeys(("dice", "push", "follow", "intercept"), "ask") if ask else {}
    ball = rng.choice([1, 2, 22, 23, squares.pop()])
    return position(*figures, ball=ball, rerolls=2, spares=False, **orders)


def test_the_invariants_hold_through_brawls():
    seen = Counter()
    for seed in range(60):
        rng = Random(seed)
        match = scrum(rng, ask=seed % 2).match
        match.play.dice = SeededDice(seed)
        while match.state.phase == "turn" and match.n < 50:
            seat = match.wait.seats[0]
            legal = simple_moves(match.play, seat)
            listed = SPORT.moves(match.play, seat) if match.n == 5 else legal
            for move in listed if match.n % 5 == 0 else ():
                SPORT.check(match.play, seat, move)
            rough = [move for move in legal if move.verb != "step" and len(move.args) > 1]
            entry = match.submit(Act(seat, rng.choice(rough or legal)))
            SPORT.audit(match.play)
            match.restore(entry)  # a pending question must survive being stored
            seen.update(event.kind for event in entry.events)
    assert {"thrown_off", "pushed", "sent_off", "thrown", "handed_off", "injured"} <= set(seen)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: setattr(state, "ball", SQUARES["c3"]), "only one ball"),
        (lambda state: setattr(state, "holder", 0), "on the pitch"),
        (lambda state: setattr(state.figures[9], "at", SQUARES["j6"]), "share a square"),
        (lambda state: setattr(state.figures[2], "at", SQUARES["c3"]), "no pair"),
        (lambda state: setattr(state.figures[3], "at", SQUARES["c3"]), "misplaced"),
    ],
)
def test_the_audit_finds(spoil, cause):
    game = position("1 j6 carry", "2 on1 ride", "3 casualty", ball=2)
    spoil(game.state)
    with pytest.raises(Illegal, match=cause):
        SPORT.audit(game.match.play)
