"""Offered chances and risks, beside what comes of the moves against the smart bot."""

from collections import defaultdict
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import Move
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.piggyback import SPORT, Piggyback
from sportsgame.sports.piggyback import events as ev
from sportsgame.sports.piggyback.planning.eligibility import able
from tests.sports.piggyback.positions import position

VERBS = ("move", "block", "blitz", "foul", "pass", "handoff", "climb", "lift")
SQUARES = [f"{x}{y}" for x in "hijklm" for y in range(1, 5)]
SKILLS = ("", "block", "dodge", "tackle", "catch", "pass", "sure_hands", "guard")


def scrum(sport, rng):
    """Two teams of all sorts, beside the sideline. Some spend their re-rolls by standing order."""
    squares, figures = rng.sample(SQUARES, 11), []
    for first in (1, 21):
        for shirt, extra in enumerate(("carry", "ride", "", "", "prone"), first):
            stats = f"ma={rng.randint(2, 5)} st={rng.randint(2, 4)} ag={rng.randint(2, 4)}"
            figures.append(f"{shirt} {squares.pop()} {stats} {rng.choice(SKILLS)} {extra}")
    ball, order = rng.choice([2, 3, 4, squares.pop()]), rng.choice(["never", "always"])
    return position(*figures, ball=ball, rerolls=1, reroll=order, sport=sport).match


def candidates(match, verb, rng):
    figures = [figure for figure in match.state.figures.values() if figure.shirt not in (9, 29)]
    targets = rng.sample(SQUARES, 3) if verb == "move" else [each.shirt for each in figures]
    moves = [Move(verb, (figure.shirt, to)) for figure in able(match.state)[:5] for to in targets]
    rng.shuffle(moves)
    return (move for move in moves if match.play.allows("h1", move))


def play_out(match, move, rng):
    """A move's events, with the smart bot answering whatever it is asked."""
    match.advance(Act("h1", move))
    events = list(match.play.events)
    while question := match.state.question:
        match.advance(Act(question.seat, match.sport.smart_move(match.play, question.seat, rng)))
        events += match.play.events
    return events


def came_off(move, events, state):
    shirt, target = move.args

    def seen(kind, who, test=lambda event: True):
        return any(isinstance(e, kind) and e.who[1] == who and test(e) for e in events)

    match move.verb:
        case "block" | "blitz":
            crowd = seen(ev.Pushed, target, lambda push: not push.square)
            return (seen(ev.Fell, target) or crowd) and not seen(ev.Fell, shirt)
        case "foul":
            return seen(ev.ArmourRolled, target, lambda roll: roll.total > roll.armour)
        case "pass" | "handoff":
            thrown = any(isinstance(e, ev.Thrown | ev.HandedOff) for e in events)
            loose = any(isinstance(e, ev.BallMoved) for e in events)
            return thrown and not loose and state.holder == target
        case "climb" | "lift":
            return any(isinstance(e, ev.Climbed | ev.Lifted) for e in events)
    return state.figures[shirt].stance == "standing" and not turned_over(events)


def turned_over(events):
    return ev.TurnEnded("home", "turnover") in events


def errors(sport, positions, tries):
    """For each kind of move and of odds, how far off the offers were, in standard deviations."""
    samples = defaultdict(list)
    for seed in range(positions):
        rng = Random(seed)
        match = scrum(sport, rng)
        start, match.play.dice = match.last, SeededDice(seed)
        for verb in VERBS:
            offers = ((m, sport.offer(match.play, "h1", m)) for m in candidates(match, verb, rng))
            move, offer = next(((m, o) for m, o in offers if o.chance is not None), (None, None))
            for _ in range(tries if move else 0):
                events = play_out(match, move, rng)
                samples[verb].append((float(offer.chance), came_off(move, events, match.state)))
                if offer.risk is not None:
                    samples[f"{verb} risk"].append((float(offer.risk), turned_over(events)))
                match.restore(start)
    return {
        kind: sum(came - p for p, came in pairs) / sqrt(sum(p * (1 - p) for p, _ in pairs))
        for kind, pairs in samples.items()
    }


@pytest.mark.parametrize("size", [(40, 15), pytest.param((150, 20), marks=pytest.mark.slow)])
def test_offers_come_off_as_often_as_they_say(size):
    found = errors(SPORT, *size)
    assert set(found) == {*VERBS, "block risk", "blitz risk", "foul risk"}
    assert {kind: off for kind, off in found.items() if abs(off) > 4} == {}


class Flatterer(Piggyback):
    def offer(self, play, seat, move):
        true = super().offer(play, seat, move)
        if true.chance is None:
            return true
        chance = true.chance + (1 - true.chance) / 3
        return structs.replace(true, chance=chance, risk=true.risk and true.risk * 2 / 3)


@pytest.mark.slow
def test_flattering_offers_would_be_found_out():
    assert min(map(abs, errors(Flatterer(), 80, 15).values())) > 4


def offer(game, *move):
    shown = SPORT.offer(game.match.play, "h1", Move(move[0], move[1:]))
    return shown.chance, shown.risk


def test_a_push_into_the_crowd_counts_as_a_fall():
    assert offer(position("1 j2", "21 j1"), "block", 1, 21) == (Fraction(2, 3), Fraction(1, 3))


def test_a_reroll_counts_only_if_it_is_spent_without_asking():
    asks, spends = (position("1 j6", "21 k6", rerolls=1, reroll=r) for r in ("ask", "always"))
    assert offer(asks, "block", 1, 21) == (Fraction(1, 3), Fraction(1, 3))
    assert offer(spends, "block", 1, 21) == (Fraction(4, 9), Fraction(1, 9))


def test_a_foul_risks_a_sending_off_and_a_walk_only_its_own_failure():
    game = position("1 j6", "21 k6 prone", "22 i6")
    assert offer(game, "foul", 1, 21) == (Fraction(1, 6), Fraction(5, 27))
    assert offer(game, "step", 1, "k7") == (Fraction(2, 3), None)
