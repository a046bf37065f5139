"""Safest paths and exact odds, against literal answers and against brute force."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from sportsgame.engine import Move
from sportsgame.engine.model.dice import LoadedDice
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.piggyback import SPORT, odds
from sportsgame.sports.piggyback.pitch import NAMES
from sportsgame.sports.piggyback.planning import paths, plans, strength
from sportsgame.sports.piggyback.planning.walks import Plan
from tests.sports.piggyback.positions import (
    position,
)


def forecast(game, *move):
    return odds.forecast(
        game.match.play, plans.plan(game.match.play, "h1", Move(move[0], move[1:]))
    )


def test_the_safest_path_goes_round_tackle_zones_when_there_is_movement_to_spare():
    game = position("1 h6", "21 j6")
    game.do("move 1 to m6")
    assert game.entries[-1].events[0].path == ("h5", "i4", "j4", "k4", "l5", "m6")


def test_a_detour_can_be_the_safest_way_to_the_next_square():
    game = position("1 j6", "21 j7", "22 l5", "23 l4")
    assert forecast(game, "step", 1, "k5").safe == Fraction(1, 3)
    assert forecast(game, "move", 1, "k5").safe == Fraction(2, 3)


def test_waypoints_override_the_safest_path():
    game = position("1 h6", "21 j6")
    game.do("move 1 to m6 via i6 j7", 4, 3)
    assert game[1] == "m6"


def test_a_path_keeps_off_the_ball_unless_sent_to_it():
    game = position("1 h6", ball="i6")
    game.do("move 1 to j6")
    assert game.ball == "i6"


def walks(state, here, steps):
    yield ()
    for there in state.pitch.around[here] if steps else ():
        if there not in state.occupants:
            yield from ((there, *rest) for rest in walks(state, there, steps - 1))


@pytest.mark.parametrize("seed", range(6))
def test_no_walk_is_safer_than_the_path_found(seed):
    rng = Random(seed)
    squares = rng.sample([f"{x}{y}" for x in "hijkl" for y in range(4, 9) if x + str(y) != "j6"], 7)
    foes = (f"{21 + n} {at}" + " tackle" * (n == 0) for n, at in enumerate(squares[1:]))
    game = position("1 j6 ma=2" + " dodge" * (seed % 3 > 0), *foes, ball=squares[0])
    state = game.state
    figure, best = state.figures[1], {}
    for path in walks(state, figure.at, 4):
        plan = Plan(figure, "step", path=path)
        best[plan.end] = max(best.get(plan.end, 0), odds.forecast(game.match.play, plan).safe)
    found = paths.safest_routes(state, figure)
    assert {NAMES[at]: way[0] for at, way in found.items()} == pytest.approx(
        {NAMES[at]: float(chance) for at, chance in best.items()}
    )


class MoreDice(Exception):
    pass


class Script(LoadedDice):
    def _draw(self, sides, count):
        if sides != 6 or count != 1:
            raise LookupError  # armour or a scatter: something has gone wrong for the mover
        if not self.waiting:
            raise MoreDice
        return super()._draw(sides, count)


def played_out(game, move, went_well, faces=()):
    """The chance of a good end, found by playing the move with every run of faces."""
    match, start = game.match, game.entries[-1]
    match.restore(start)
    match.play.dice = Script(faces)
    try:
        match.submit(Act("h1", Move(move[0], move[1:])))
    except MoreDice:
        return sum(played_out(game, move, went_well, (*faces, face)) for face in range(1, 7)) / 6
    except LookupError:
        return Fraction(0)
    return Fraction(went_well(game))


@pytest.mark.parametrize("rerolls", [0, 1])
@pytest.mark.parametrize(
    ("figures", "ball", "move", "holder"),
    [
        (("1 j6 dodge", "21 k6"), 1, ("step", 1, "j5", "i5"), 1),
        (("1 j6 ma=1 sure_hands",), "l6", ("move", 1, "l6"), 1),
        (("1 j6 ride ma=2", "2 i6 carry", "21 k6"), 1, ("climb", 1, 2), 1),
        (("1 j6 carry ma=2", "2 i6 ride", "21 h6"), 2, ("lift", 1, 2), 2),
        (("1 d6 pass", "2 j6", "21 g6"), 1, ("pass", 1, 2), 2),
        (("1 d6 carry", "2 on1 ride", "21 g6"), 1, ("handoff", 1, 2, "f6"), 2),
    ],
)
def test_the_odds_shown_are_those_of_the_rules(figures, ball, move, holder, rerolls):
    game = position(*figures, ball=ball, rerolls=rerolls, reroll="always")
    expected = forecast(game, *move).helped
    assert 0 < expected < 1
    assert played_out(game, move, lambda g: (g.ball, g.side) == (holder, "home")) == expected


@pytest.mark.parametrize(
    ("attacker", "defender", "win", "loss"),
    [
        ("", "", "1/3", "1/3"),
        ("block", "", "1/2", "1/6"),
        ("st=4", "", "5/9", "1/9"),
        ("st=4 block", "", "3/4", "1/36"),
        ("st=7", "dodge", "91/216", "1/27"),
        ("st=2", "", "1/9", "5/9"),
    ],
)
def test_block_odds(attacker, defender, win, loss):
    block = forecast(position(f"1 j6 {attacker}", f"21 k6 {defender}"), "block", 1, 21).block
    assert strength.block_odds(block) == (Fraction(win), Fraction(loss))
    results = [
        block.effect(block.best(dice)) for dice in product(strength.FACES, repeat=block.dice)
    ]
    assert Fraction(sum(each.attacker_falls for each in results), len(results)) == Fraction(loss)


def test_a_blitz_finds_the_square_with_the_best_dice():
    game = position("1 h6", "21 k6", "22 i8", "23 k8 prone", "24 j4 prone")
    assert forecast(game, "blitz", 1, 21, "j7").deed == "2 dice against"
    assert forecast(game, "blitz", 1, 21).deed == "1 die"


def test_odds_explains_any_move():
    game = position("1 j6", "2 d6", "21 k6", "22 e6 prone", rerolls=1)
    assert game.odds("move 1 to h6") == (
        "move 1 to h6 (67%): Path: i6 h6. Rolls: dodge 3+ at i6. "
        "In all 67%, or 89% with a team re-roll."
    )
    assert game.odds("foul 2 at 22").endswith("28% to break armour, 20% to be sent off.")
    assert "Strength 3 to 3, 1 die: 33% to floor Man 21, 33% to fall." in game.odds()
    assert SPORT.offer(game.match.play, "h1", Move("block", (1, 21))).chance == Fraction(1, 3)
