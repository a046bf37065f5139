"""Knock'M by tapping."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import DiceShown, Illegal, Menu, Move, Typed, Verb
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.sports.knockm import SPORT, KnockM
from tests.harness.menus import tappable

from .matches import arrange, knockm, rolls, watch


def menu(match, pick="", seat="h1"):
    return match.match.sport.menu(match.match.play, seat, pick)


def labels(match, pick="", seat="h1"):
    """A cheat's has a star."""
    return [button.label + "*" * button.cheat for button in menu(match, pick, seat).buttons]


def tokens(match):
    scene = SPORT.scene(match.match.play, match.match.voice())
    return {shape.id: shape for shape in scene.shapes if shape.id}


def test_honest_swings_come_first_and_cheats_are_behind_a_menu():
    match = arrange(knockm(), sidelined=["Flo"])
    assert labels(match) == ["Swing at Di", "Swing at Ed", "Cheat…*"]
    assert labels(match, "cheat") == ["Over the line…*", "Headshot…*", "Hit the sidelines*"]
    assert [(t.command, t.cheat) for t in menu(match, "head").targets] == [
        ("swing/head Di", True),
        ("swing/head Ed", True),
    ]
    assert menu(match, seat="a1") == menu(match, "a3") == menu(match, "nonsense") == Menu()


def test_each_of_ten_opponents_can_be_tapped():
    match = knockm(home=["Ana"], away=[f"G{n}" for n in range(10)])
    assert labels(match)[2:] == ["Swing at G2", "Swing at another…", "Cheat…*"]
    picks = [shape.pick for shape in tokens(match).values() if shape.pick]
    assert picks == [f"a{n}" for n in range(1, 11)]
    assert labels(match, "a10") == ["Swing at G9", "Over the line at G9*", "Headshot at G9*"]


def test_a_second_cheat_is_a_question():
    match = knockm()
    match.play("Ana", "swing/line Di", watch(0, 1))
    assert menu(match).title == "The referee missed that. Add a second cheat on Di?"
    assert labels(match) == ["Swing as you are", "Add a headshot*"]
    assert not any(shape.pick for shape in tokens(match).values())


def test_a_captain_can_recall_while_another_swings():
    match = arrange(knockm(), sidelined=["Bo", "Cy"])
    match.play("Ana", "swing Di", rolls(2, 1))
    assert menu(match).title == "Due back next round: Bo. You may choose someone else."
    assert [(b.label, b.command) for b in menu(match).buttons] == [("Bring back Cy", "recall Cy")]


def test_tokens_show_who_is_out_and_their_names_glide():
    shapes = tokens(arrange(knockm(), sidelined=["Bo"], eliminated=["Cy"]))
    assert [shapes[seat].marks for seat in ("h1", "h2", "h3")] == [
        ("rider",), ("out",), ("out", "prone"),
    ]  # fmt: skip
    assert shapes["h2-name"].label == "Bo"


def test_a_cheat_shows_its_rolls_with_the_swing_last():
    match = knockm()
    match.play("Ana", "swing/head Di", [*watch(1, 2), 8, 3, *rolls(2)])
    shown = SPORT.dice_shown(match.entries[-1].events, match.match.voice())
    assert [(each.side, each.label) for each in shown] == [
        (None, "Awareness"), ("home", "Stealth"), ("home", "Beater"), ("away", "Broomflying"),
    ]  # fmt: skip
    assert shown[2] == DiceShown("home", "Beater", (8, 3), (True, False))


def test_a_subclass_is_honoured():
    class House(KnockM):
        verbs = (*KnockM.verbs, Verb("duck", "duck", "Lie low."))

        def moves(self, play, seat):
            return [*(m for m in super().moves(play, seat) if "head" not in m.args), Move("duck")]

        def check(self, play, seat, move):
            if "a2" in move.args:
                raise Illegal("Not Ed.")
            super().check(play, seat, move)

        def offers(self, play, seat):
            usual = [offer for offer in super().offers(play, seat) if "Flo" not in offer.command]
            return [structs.replace(offer, note="dear") for offer in usual]

    match = knockm(sport=House())
    assert labels(match) == ["Swing at Di", "Duck", "Cheat…*"]
    assert labels(match, "cheat") == ["Over the line at Di*"]
    assert menu(match).buttons[0].note == "dear"


def test_every_move_can_be_tapped_and_every_tap_is_legal():
    """A seat's menus are crawled whenever it has a kind of move that is not yet often met."""
    met = Counter()
    teams = [(3, 3, "sets=3"), (5, 6, "referee_pool=1"), (1, 2, "dice=fs3.3")]
    for seed, (ours, theirs, setting) in enumerate(teams):
        home, away = (
            [f"{side}{n}" for n in range(size)] for side, size in (("S", ours), ("G", theirs))
        )
        setup = knockm(setting, home=home, away=away).setup
        match, rng = Match(SPORT, setup, SeededDice(f"taps {seed}")), Random(seed)
        match.advance(Start())
        while not match.result:
            for seat in match.play.side:
                listed = match.play.moves(seat)
                kinds = {" ".join((move.verb, *move.args[1:])) for move in listed}
                if any(met[seed, kind] < 10 for kind in kinds):
                    assert set(listed) <= tappable(match, seat)
                    met.update((seed, kind) for kind in kinds)
            seat = match.wait.seats[0]
            match.advance(Act(seat, rng.choice(match.play.moves(seat))))
    assert {kind for _, kind in met} == {
        "swing",
        "swing line",
        "swing head",
        "swing both",
        "recall",
    }


@pytest.mark.parametrize("verb", SPORT.rulings, ids=lambda verb: verb.name)
def test_every_form_types_a_ruling(verb):
    play = arrange(knockm(), sidelined=["Bo"]).match.play
    fields = SPORT.ruling_fields(play, verb)
    for words in product(*(field.choices or (field.least, field.most) for field in fields)):
        line = " ".join(map(str, (verb.name, *words)))
        assert SPORT.parse_ruling(play, Typed.read(line)).verb == verb.name
    assert verb.name != "in" or list(fields[0].choices) == ["Bo"]
