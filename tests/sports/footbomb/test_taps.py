"""Footbomb by tapping."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import ORDERS, DiceShown, Illegal, Menu, Move, Offer, Target, Typed, Verb
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.sports.footbomb import SPORT, Footbomb
from sportsgame.sports.footbomb.chips import Chip
from tests.harness.menus import choices, menus, tappable

from .matches import BLUE_FAR, CLEAR, RED_CLOSE, footbomb, hits, navi, player, rolls
from .practices import Practice

PHONE = 359


def menu(match, pick="", seat="h1"):
    return match.match.sport.menu(match.match.play, seat, pick)


def labels(match, pick="", seat="h1"):
    return [button.label for button in menu(match, pick, seat).buttons]


def press(match, *path, name="Ana", dice=()):
    """Tap some buttons by their labels, from the first menu."""
    pick = ""
    for label in path:
        (button,) = [b for b in menu(match, pick, match.seat(name)).buttons if b.label == label]
        pick = button.pick
    return match.play(name, button.command, dice)


def commands(match):
    return {each.command for m in menus(match.match, "h1").values() for each in choices(m)}


def test_a_holder_is_offered_the_way_to_goal():
    match = footbomb(Ana=navi("Popgun", "Cleaver"))
    first = menu(match)
    assert first.title == "In Red Close with the bomb, 3 bands from goal. Move and action left."
    assert labels(match) == [
        "Move forward", "Shoot at goal", "Dash forward", "Pass to Bo", "Chips…", "More…",
        "End turn",
    ]  # fmt: skip
    assert [button.command for button in first.buttons if button.ends] == ["endturn"]
    assert [(target.x, target.label) for target in first.targets] == [
        (25, "Move back"), (55, "Move forward"), (100, "Shoot at goal"),
        (25, "Dash back"), (55, "Dash forward"),
    ]  # fmt: skip
    assert menu(match, seat="a1") == Menu()


def test_a_chip_that_can_score_comes_first():
    match = footbomb(at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 2), Ana=navi("Popgun"))
    best = menu(match).buttons[0]
    assert (best.label, best.note, best.chance) == ("Popgun at goal", "to score, power 2", 1)


def test_a_token_opens_what_can_be_done_to_it():
    match = footbomb(holder="Cy", at={"Cy": RED_CLOSE}, Ana=navi("Cleaver", "Popgun"))
    assert labels(match, "a1") == ["Tackle Cy", "Cleaver on Cy", "End turn"]
    assert labels(match, "a2") == labels(match)
    assert labels(footbomb(holder=RED_CLOSE), "bomb") == ["Grab the bomb", "End turn"]
    assert menu(match, "chips").buttons[-1].why_not == "It needs the bomb"


def test_a_push_offers_both_ways_on_its_token():
    match = footbomb(Ana=navi("Crosswind"))
    on_cy = [t for t in menu(match, "chips,Crosswind").targets if " Cy " in t.label]
    assert [(t.x, t.y, t.label) for t in on_cy] == [
        (58, 22.5, "Crosswind: Cy to Red Close"),
        (58, 22.5, "Crosswind: Cy to Blue Near"),
    ]


def test_a_question_is_asked_in_the_title_and_a_skill_can_be_named():
    asks = navi("Cleaver", orders={"parry": "ask"})
    match = footbomb(turn="Cy", at={"Cy": RED_CLOSE}, Ana=asks)
    match.play("Cy", "tackle", hits(1))
    assert menu(match).title == "Cy tackles you with 1 hit. How do you meet it?"
    assert labels(match) == ["Resist", "Parry", "Parry with Cleaver", "Name a skill…"]
    assert "Stamina" in press(match, "Name a skill…", "Resist with Stamina", dice=hits(2))


def test_a_recovery_can_name_its_chips():
    kit = navi("Popgun", "Cleaver", "Brace", "Plaster")
    match = footbomb("recover_chips=2", at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 1), Ana=kit)
    player(match, "Ana").used += ["Cleaver", "Brace", "Plaster"]
    match.arranged()
    match.play("Ana", "chip Popgun")
    assert labels(match) == ["Recover HP", "Re-arm chips", "Choose chips…"]
    assert press(match, "Choose chips…", "Plaster…", "Brace") == "Ana re-arms Brace and Plaster."


def test_standing_orders_show_their_values_at_any_time():
    match = footbomb()
    match.play("Di", menu(match, "orders,tackled", "a2").buttons[-1].command)
    notes = {button.label: button.note for button in menu(match, ORDERS, "a2").buttons}
    assert (notes["When tackled…"], notes["Parrying…"]) == ("Ask me", "Never")


def test_the_warm_up_ends_on_what_is_left_to_try():
    practice = Practice(1, "warm_up=2")
    first = SPORT.menu(practice.play, "h1", "")
    assert first.title == "The warm-up is nearly over, so try a shot and a chip."
    assert {b.command.split()[0] for b in first.buttons if b.command} == {
        "shoot",
        "chip",
        "endturn",
    }


def test_pressing_the_first_button_finishes_a_practice():
    def first_button(practice):
        button = next(b for b in SPORT.menu(practice.play, "h1", "").buttons if b.command)
        return SPORT.parse(practice.play, "h1", Typed.read(button.command))

    assert Practice(1).finish(first_button).match.result.winner == "home"


@pytest.mark.parametrize(
    "pick", ["x", ",", "chips,Nope", "swap", "choose", "choose,chips,x", "orders,x", "*Nope"]
)
def test_a_made_up_pick_opens_nothing(pick):
    assert menu(footbomb(Ana=navi("Popgun")), pick) == Menu()


def test_a_subclass_is_honoured():
    class House(Footbomb):
        verbs = (*Footbomb.verbs, Verb("taunt", "taunt", "Jeer."))

        def moves(self, play, seat):
            return [Move("taunt"), *(m for m in super().moves(play, seat) if m.verb != "dash")]

        def check(self, play, seat, move):
            if move.verb in ("element", "goalie"):
                raise Illegal("Not here.")
            super().check(play, seat, move)

        def offers(self, play, seat):
            usual = [offer for offer in super().offers(play, seat) if offer.command != "pass"]
            return [structs.replace(o, note="dear") if o.command == "shoot" else o for o in usual]

        def offer(self, play, seat, move):
            return (
                Offer("taunt", "rude") if move.verb == "taunt" else super().offer(play, seat, move)
            )

        def targets(self, play, seat, pick):
            return [Target(0, 0, 9, 9, "taunt", "Jeer")] if pick == "a1" else []

    match = footbomb(sport=House())
    assert {command.split()[0] for command in commands(match)} == {
        "taunt", "move", "shoot", "endturn", "order",
    }  # fmt: skip
    notes = {button.label: button.note for button in menu(match).buttons}
    assert (notes["Shoot at goal"], notes["Taunt"]) == ("dear", "rude")
    assert [target.label for target in menu(match, "a1").targets] == ["Jeer"]
    assert menu(match, "h1").targets == []


def test_every_move_can_be_tapped_and_every_tap_is_legal():
    """A position is crawled whenever it lists a kind of move that is not yet often met."""
    asks = dict.fromkeys(("intercept", "catch", "parry", "tackled"), "ask")
    powers = ("Warp", "Refresh", "Reconfig")
    kits = {
        "Ana": navi("Popgun", "Crosswind", powers=powers, pack=["Plaster"], orders=asks),
        "Bo": navi("Watchdog", "Cleaver", orders=asks),
        "Cy": navi("Afterburner", "Divots", powers=["Shift"], orders=asks),
        "Di": navi("Heckler", "Brace", pack=["HailMary", "Longbow"], orders=asks),
    }
    met = Counter()
    variants = [(), ("goal_step=1", "order=blocks"), ("gimmicks=near light Tar",)]
    for seed, settings in enumerate(variants * 3):
        setup = footbomb("hp=10", "max_rounds=12", *settings, **kits).setup
        match, rng = Match(SPORT, setup, SeededDice(f"taps {seed}")), Random(seed)
        match.advance(Start())
        while not match.result:
            seat = rng.choice(match.wait.seats)
            listed = match.play.moves(seat)
            kinds = {kind_of(move) for move in listed}
            if any(met[kind] < 3 for kind in kinds):
                assert set(listed) <= tappable(match, seat)
                met.update(kinds)
            verb = rng.choice(sorted({move.verb for move in listed}))
            move = rng.choice([move for move in listed if move.verb == verb])
            if rng.random() < 0.5:  # or nobody would score
                move = SPORT.smart_move(match.play, seat, rng)
            match.advance(Act(seat, move))
    assert set(met) >= {
        "move", "dash", "shoot", "pass", "tackle", "grab", "chip", "element", "endturn",
        "power Warp", "power Refresh", "power Reconfig", "goalie chip", "goalie element",
        "goalie power", "intercept", "catch", "letgo", "resist", "parry", "yield", "pay",
        "recover hp", "recover chips", "recover skills", "swap", "tackle *", "chip *",
    }  # fmt: skip


def kind_of(move):
    if move.verb in ("power", "goalie", "recover"):
        return f"{move.verb} {move.args[0]}"
    return move.verb + " *" * any(str(arg).startswith("*") for arg in move.args)


def test_whatever_can_be_tapped_is_big_enough_for_a_phone():
    match = footbomb("gimmicks=home far light Tar", Ana=navi("Watchdog", "ExtraPowder"))
    match.play("Ana", "chip Watchdog")
    scene = SPORT.scene(match.match.play, match.match.voice())
    tokens = [shape for shape in scene.shapes if shape.pick]
    targets = [target for each in menus(match.match, "h1").values() for target in each.targets]
    assert [token.pick for token in tokens] == ["*Watchdog", "h1", "h2", "a1", "a2", "bomb"]
    assert min(min(each.w, each.h) for each in (*tokens, *targets)) * PHONE / scene.width >= 24
    assert [shape.marks for shape in scene.shapes if shape.marks] == [("hazard",), ("bomb",)]


def test_a_tackle_shows_both_rolls():
    match = footbomb(holder="Bo", at={"Cy": RED_CLOSE})
    match.play("Ana", "tackle Cy", rolls(2, 1))
    assert SPORT.dice_shown(match.entries[-1].events, match.match.voice()) == [
        DiceShown("home", "Tackle", (5, 5, 4), (True, True, False)),
        DiceShown("away", "Resist", (5, 4, 4), (True, False, False)),
    ]


@pytest.mark.parametrize("verb", SPORT.rulings, ids=lambda verb: verb.name)
def test_every_form_types_a_ruling(verb):
    kit = navi("Popgun", Chip("Big Stick", "Blade", "1+X"))
    play = footbomb("gimmicks=near light Tar", Ana=kit).match.play
    values = []
    for field in SPORT.ruling_fields(play, verb):
        ends = [str(field.least), str(field.most)] if field.kind == "number" else []
        values.append([""] if field.optional else list(field.choices) or ends)
    assert all(values)
    for words in product(*values):
        assert SPORT.parse_ruling(play, Typed.read(" ".join((verb.name, *words)))).verb == verb.name
