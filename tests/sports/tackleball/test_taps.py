"""Tackleball by tapping."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import ORDERS, DiceShown, Illegal, Menu, Move, Typed, Verb
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.sports.tackleball import SPORT, Tackleball
from tests.harness.menus import tappable

PHONE = 359


def menu(match, pick="", seat="h1"):
    return match.match.sport.menu(match.match.play, seat, pick)


def labels(match, pick="", seat="h1"):
    return [button.label for button in menu(match, pick, seat).buttons]


def test_the_holder_can_tap_team_mates_the_ground_ahead_and_the_posts(tackleball):
    match = tackleball(ball=70, holder="Ana")
    first, scene = menu(match), SPORT.scene(match.match.play, match.match.voice())
    assert first.title == "Your ball, 30m from their line. Run, pass or kick?"
    assert labels(match) == ["Run 10m", "Pass to Bo", "Pass to Cy", "Kick upfield", "Drop goal"]
    centres = {t.command: (t.x + t.w / 2, t.y + t.h / 2) for t in first.targets}
    assert centres == {
        "run": (83, 26),
        "pass Bo": (67, 8),
        "pass Cy": (67, 40),
        "dropgoal": (112, 24),
    }
    shapes = {shape.id: shape for shape in scene.shapes}
    assert ((shapes["h2"].x, shapes["h2"].y), shapes["ball"].marks) == ((67, 8), ("oval",))
    assert min(min(t.w, t.h) for t in first.targets) * PHONE / scene.width >= 24
    assert menu(match, seat="h2") == menu(match, "cheat") == menu(match, "nonsense") == Menu()


def test_a_defender_is_asked_to_tackle(tackleball):
    match = tackleball(ball=70, holder="Ana")
    match.check("Ana", "run", 1)
    assert menu(match, seat="a1").title == "Ana is running, 20m from your line. Will you tackle?"
    assert labels(match, seat="a1") == ["Tackle Ana", "Let it go"]
    assert SPORT.dice_shown(match.entries[-1].events, match.match.voice()) == [
        DiceShown("home", "Ana", (10, 2, 2, 2, 2, 2), (True, False, False, False, False, False))
    ]


def test_a_cheat_has_its_true_odds(tackleball):
    match = tackleball("penalties=on", "referee_eye=25", ball=95, holder="Ana")
    assert labels(match)[-1] == "Cheat…"
    assert labels(match, "cheat")[:2] == ["Run 10m…", "Pass to Bo…"]
    easier, more, both = menu(match, "cheat dropgoal").buttons
    assert (easier.command, easier.cheat) == ("check/dropgoal coordination at 2", True)
    assert (more.note, both.note) == ("coordination + agility at 4", "coordination + agility at 2")
    # Three dice at 2 fail only with two 1s or three: 2.8% of the time.
    assert (easier.chance, easier.risk) == (pytest.approx(0.972 * 0.75), 0.25)
    refereed = tackleball("penalties=on", ball=95, holder="Ana", referee=True)
    easier = menu(refereed, "cheat dropgoal").buttons[0]
    assert (easier.chance, easier.risk) == (pytest.approx(0.972), 0)


def test_standing_orders_are_switches(tackleball):
    match = tackleball(holder="Ana")
    assert labels(match, ORDERS, "a1")[:2] == ["Roll all for me", "Roll rucks for me"]
    match.play("Di", menu(match, ORDERS, "a1").buttons[1].command)
    ruck = menu(match, ORDERS, "a1").buttons[1]
    assert (ruck.command, ruck.note) == ("order ruck ask", "now rolled for you")


def test_a_subclass_is_honoured(tackleball):
    class House(Tackleball):
        verbs = (*Tackleball.verbs, Verb("dummy", "dummy", "Sell one."))

        def moves(self, play, seat):
            return [*(m for m in super().moves(play, seat) if m.verb != "kick"), Move("dummy")]

        def check(self, play, seat, move):
            if "h2" in move.args:
                raise Illegal("Not to Bo.")
            super().check(play, seat, move)

        def offers(self, play, seat):
            return [structs.replace(offer, note="dear") for offer in super().offers(play, seat)]

    match = tackleball(holder="Ana")
    match.match.sport = match.match.play.sport = House()
    assert labels(match) == ["Run 10m", "Pass to Cy", "Dummy"]
    assert [(t.command, t.note) for t in menu(match).targets] == [
        ("run", "dear"),
        ("pass Cy", "dear"),
    ]


def test_every_move_can_be_tapped_and_every_tap_is_legal(tackleball):
    """A position is crawled whenever it has a verb that this match has not often met."""
    met = Counter()
    for seed, setting in enumerate(["penalties=off", "penalties=on", "dice=firan"]):
        setup = tackleball("pace=untimed", "referee_eye=100", setting).setup
        match, rng = Match(SPORT, setup, SeededDice(f"taps {seed}")), Random(seed)
        match.advance(Start())
        while not match.result:
            seat = rng.choice(match.wait.seats)
            moves = list(match.play.moves(seat))
            if any(met[seed, move.verb] < 8 for move in moves):
                taps = tappable(match, seat)
                assert set(moves) <= taps
                met.update({(seed, move.verb) for move in moves})
                moves = sorted((move for move in taps if move.verb != "order"), key=repr)
            running = Move("run") in moves and rng.random() < 0.5  # or nobody would score a try
            match.advance(Act(seat, Move("run") if running else rng.choice(moves)))
    assert {verb for _, verb in met} == {
        "ruck", "run", "pass", "kick", "dropgoal", "tackle", "letgo", "catch", "intercept",
        "convert", "penaltykick",
    }  # fmt: skip


@pytest.mark.parametrize("verb", SPORT.rulings, ids=lambda verb: verb.name)
def test_every_form_types_a_ruling(tackleball, verb):
    match = tackleball("penalties=on", "play_on=6", holder="Ana", referee=True)
    match.check("Ana", "run", 1)
    match.check("Di", "tackle", 0, dice=3)
    fields = SPORT.ruling_fields(match.match.play, verb)
    assert all(len(field.choices) > 1 for field in fields)
    for words in product(*(field.choices for field in fields)):
        typed = Typed.read(" ".join((verb.name, *words)))
        assert SPORT.parse_ruling(match.match.play, typed).verb == verb.name
