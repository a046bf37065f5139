"""The chances and risks that are offered, against what comes of taking them."""

from collections import defaultdict
from math import sqrt
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import Sheet, simulate
from sportsgame.sports.knockm import KnockM, events, moves

KINDS = {"honest", "over the line", "headshot", "both cheats", "declined"}
LEAST_SAMPLES = 60


class Watched(KnockM):
    """Notes each offer that the home team takes at random, and who is out after that turn."""

    def __init__(self):
        self.samples, self.pending, self.greedy = defaultdict(list), [], False

    def random_move(self, play, seat, rng):
        swings = moves.swings(play, seat)
        move = swings[self.greedy] if play.state.opening else rng.choice(swings)
        offer = self.offer(play, seat, move)
        # A first cheat's odds assume that a second is declined, so the greedy don't test them.
        if play.state.opening or not (self.greedy and moves.aim_of(move)[1]):
            self.pending.append((offer, seat, moves.aim_of(move)[0]))
        return move

    def apply(self, play, seat, move):
        super().apply(play, seat, move)
        if play.state.opening:
            return
        out = {e.seat for e in play.events if isinstance(e, events.Sidelined | events.Eliminated)}
        for offer, beater, target in self.pending:
            kind = offer.note if offer.note in KINDS else "declined"
            self.samples[kind, "chance"].append((float(offer.chance), target in out))
            self.samples[kind, "risk"].append((float(offer.risk), beater in out))
        self.pending = []


def any_sheet(rng):
    skills = {skill: rng.randint(2, 8) for skill in ("beater", "broomflying", "stealth")}
    return Sheet({**KnockM.sheet_rules.default().stats, **skills, "body": rng.randint(1, 3)})


def untrue(sport, matches, *settings):
    """The kinds of offer that are out by more than four standard deviations."""
    rng, options = Random(0), sport.options("sets=5", "referee_pool=4", *settings)
    sheets = [any_sheet(rng) for _ in range(3)]
    for seed in range(matches):
        sport.greedy = seed % 3 == 0
        simulate(sport, options, seed, ("random", "smart"), sheet_of=lambda _, n: sheets[n])
    assert {kind for kind, _ in sport.samples} == KINDS
    wrong = set()
    for key, samples in sport.samples.items():
        assert len(samples) >= LEAST_SAMPLES, key
        surplus = sum(happened - p for p, happened in samples)
        if abs(surplus) > 4 * sqrt(sum(p * (1 - p) for p, _ in samples)):
            wrong.add(key)
    return wrong


def test_offered_odds_come_true():
    assert untrue(Watched(), 80) == set()


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["dice=fs3.3 solid_headshot=sidelines", "pool_cap=12"])
def test_offered_odds_come_true_over_more_matches_and_other_options(settings):
    assert untrue(Watched(), 200, *settings.split()) == set()


@pytest.mark.slow
def test_odds_that_are_a_quarter_out_are_found_out():
    class Rosy(Watched):
        def offer(self, play, seat, move):
            true = super().offer(play, seat, move)
            return structs.replace(true, chance=true.chance * 1.25, risk=true.risk * 0.75)

    found = untrue(Rosy(), 200)
    assert {("honest", "chance"), ("over the line", "chance"), ("headshot", "risk")} <= found
