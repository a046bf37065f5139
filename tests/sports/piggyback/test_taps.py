"""Playing by tap: the menus, the picture, the dice and the referee's forms."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from sportsgame.engine import ORDERS, DiceShown, Illegal, Menu, Move, Offer, Target, Typed, Verb
from sportsgame.engine.match.typed import read_move
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.piggyback import SPORT, Piggyback
from sportsgame.sports.piggyback.pitch import NAMES, square_at
from sportsgame.sports.piggyback.planning import plans
from tests.harness.menus import choices, tappable
from tests.sports.piggyback.positions import (
    BREAKS,
    DEFENDER_DOWN,
    HOLDS,
    PUSH,
    STUN,
    Game,
    flat,
    position,
)
from tests.sports.piggyback.test_subclassing import CROWD, Lucky, setting_up, without

ASKING = dict.fromkeys(("dice", "push", "follow", "intercept"), "ask")


def menu(game, pick="", seat=None):
    return game.sport.menu(game.match.play, seat or game.match.wait.seats[0], pick)


def labels(game, pick="", seat=None):
    return [button.label for button in menu(game, pick, seat).buttons]


def square_of(shape):
    return NAMES[square_at(int(shape.x), int(shape.y))]


def targets_on(game, pick, square):
    return [each for each in menu(game, pick).targets if square_of(each) == square]


def tap(game, pick, *path, dice=()):
    """From a menu, follow these labels to a move, and make it."""
    for label in path:
        shown = menu(game, pick)
        chosen = next(each for each in (*shown.buttons, *shown.targets) if each.label == label)
        pick = getattr(chosen, "pick", "")
    return game.do(chosen.command, *dice)


def tokens(game):
    scene = SPORT.scene(game.match.play, game.match.voice())
    return {shape.id: shape for shape in scene.shapes if shape.form == "token"}


def test_a_turn_opens_with_what_is_left_and_the_best_offers():
    game = position("1 j6 st=4", "2 d6", "3 j9 st=2", "21 k6", "22 k9", ball="f6", rerolls=2)
    first = menu(game)
    assert first.title == "Tap a figure (4 to act). Unused: blitz, pass, hand-off, foul, mount."
    assert [(each.label, each.note, each.ends) for each in first.buttons] == [
        ("Man 2: fetch the ball", "", False),
        ("Man 1: block Man 21", "2 dice", False),
        ("Figures…", "2 team re-rolls left", False),
        ("End turn", "", True),
    ]
    assert labels(game, "figures") == ["Man 1…", "Man 2…", "Man 3…", "Man 9…"]
    assert menu(game, seat="a1") == Menu()


def test_opponents_are_targets_and_team_mates_are_buttons():
    game = position(*CROWD, ball=1)
    assert menu(game, "1").title == "Man 1: 6 steps left, 10 to score. Tap a square or a foe."
    assert labels(game, "1") == ["Pass…", "Hand off…", "Finish action", "Declare…", "End turn"]
    block, blitz = targets_on(game, "1", "k6")
    assert (block.label, block.note, blitz.label) == ("Block Man 21", "1 die", "Blitz Man 21")
    assert (block.chance, block.risk, block.risk_of) == (1 / 3, 1 / 3, "turnover")
    assert [(each.label, each.note) for each in targets_on(game, "1", "l3")] == [
        ("Foul Man 23", "dodge 3+, 20% to be sent off")
    ]
    assert targets_on(game, "1", "g6") == []
    assert "Climb on Carrier 3" in labels(game, "2") and "Lift Rider 2" in labels(game, "3")
    tap(game, "4", "Stand up")
    assert game[4] == "j9"


def test_a_single_step_is_offered_where_the_safest_way_is_longer():
    shown = targets_on(position("1 j6", "21 k6"), "1", "j5")
    assert [(each.label, each.note, len(each.path)) for each in shown] == [
        ("Move to j5", "dodge 3+", 3),
        ("Step straight to j5", "dodge 4+", 2),
    ]


def test_each_of_a_pair_has_a_button_for_the_other():
    game = position("1 j6 carry", "2 on1 ride")
    assert [menu(game, pick).buttons[0].pick for pick in "12"] == ["2", "1"]
    tap(game, "1", "Finish action")
    assert menu(game, "2").buttons[0].why_not == "Has acted this turn."
    tap(game, "2", "Dismount to l6")
    assert (game[1], game[2]) == ("j6", "l6")


@pytest.mark.parametrize(
    ("path", "dice"),
    [
        (("Fetch and pass…", "Pass to Man 2"), (6, 6, 6)),
        (("Fetch and hand off…", "Hand off to Man 2"), (6, 6)),
    ],
)
def test_a_loose_ball_is_fetched_and_given_in_one_go(path, dice):
    game = position("1 j6", "2 n6", ball="k6")
    tap(game, "1", *path, dice=dice)
    assert game.ball == 2


def test_a_pass_is_declared_walked_and_then_thrown_to_a_square():
    game = position("1 j6", ball="k6")
    tap(game, "1", "Declare…", "Declare a pass")
    tap(game, "1", "Fetch the ball", dice=[6])
    tap(game, "1", "Move to m6")
    tap(game, "1", "Pass…", "To a square…", "Pass to p6", dice=[6, 5])
    assert game.ball == "q6"


def test_questions_have_their_answers_and_pushes_their_squares():
    game = position("1 j6 st=4", "21 k6", rerolls=1, **ASKING)
    tap(game, "1", "Block Man 21", dice=[PUSH, DEFENDER_DOWN])
    assert labels(game) == ["Defender down", "Push", "Re-roll"]
    tap(game, "", "Push")
    assert sorted(map(square_of, menu(game).targets)) == ["l5", "l6", "l7"]
    tap(game, "", "Push to l7")
    assert labels(game) == ["Follow up", "Stay"]


def test_a_typed_proposal_can_be_answered():
    game = position("1 j6", "21 k6", rerolls=1, risk=100)
    game.do("move 1 to h6")
    assert menu(game).title == "Man 1: move to h6. Go ahead?"
    tap(game, "", "Yes", dice=[1])
    assert menu(game).title == "Man 1 needs 3+ to dodge, and has rolled 1. Re-roll?"
    assert labels(game) == ["Re-roll", "Accept"]


def test_from_the_rosters_to_the_touchback():
    game = Game(SPORT, ["Ana"], ["Bo"])
    assert menu(game).title == "Which team will you field?"
    tap(game, "", "Drovers")
    tap(game, "", "Skylarks", dice=[1])
    tap(game, "", "Kick off")
    assert labels(game) == ["Done", "Formations…", "Bench…", "Figures…"]
    tap(game, "", "Formations…", "Line up: deep")
    tap(game, "1", "To the bench")
    done = menu(game).buttons[0]
    assert (done.ends, done.command) == (True, "")
    assert done.why_not == "You must field 7, and have 6 on the pitch."
    tap(game, "", "Bench…", "Ox 1…", "Place on b2")
    tap(game, "2", "Swap with…", "Swap with Ox 1")
    tap(game, "", "Bench…", "Herder 9…", "Swap with Urchin 2")
    assert (game[9], game[2]) == ("b2", "reserve")
    tap(game, "", "Done")
    tap(game, "", "Done")
    aims = set(map(square_of, menu(game).targets))
    assert len(aims) == 13 * 11 and square_of(tokens(game)["ball"]) not in aims
    tap(game, "", "Kick to t1", dice=[6, 2])
    tap(game, "", "Finch 22")
    assert game.ball == 22


def test_orders_and_figures_for_friends():
    game = position("1 j6", "2 d6", home=("Ana", "Cy"))
    tap(game, ORDERS, "Re-rolls…", "Always")
    assert menu(game, ORDERS).buttons[0].note == "Always"
    assert menu(game, ORDERS, "a1").buttons[0].note == "Ask me"
    tap(game, "", "Give Cy figures…", "Man 2")
    tap(game, ORDERS, "Become a figure…", "Man 1")
    assert (game.state.owners, game.state.characters) == ({2: "h2", 1: "h1"}, {1: "h1"})
    assert menu(game, "1", "h2") == Menu("Ana 1 is Ana's to play.")
    assert labels(game, "", "h2") == ["Man 2: finish", "Figures…"]


def test_a_stale_or_made_up_pick_has_an_empty_menu():
    picks = ("21", "99", "x", "²", "pass 21", "throw 1", "order x", "assign a1", "become", " ")
    for game in (position("1 j6", ball=29), setting_up(SPORT), Game(SPORT, ["Ana"], ["Bo"])):
        assert [pick for pick in picks if menu(game, pick) != Menu()] == []


def test_a_hosts_dropped_moves_have_no_taps():
    game = position(*CROWD, ball=1, sport=without("pass"))
    shown = [each for pick in ("", "1", "declare 1") for each in choices(menu(game, pick))]
    assert "Pass…" not in labels(game, "1") and not any("pass" in each.command for each in shown)
    assert "End turn" not in labels(position("1 j6", sport=without("endturn")))


def test_a_hosts_check_holds_for_every_square():
    class Fenced(Piggyback):
        def check(self, play, seat, move):
            if "j7" in move.args:
                raise Illegal("Keep off.")
            super().check(play, seat, move)

    game = position("1 j6 ma=1", ball=1, sport=Fenced())
    for pick in ("1", "throw 1"):
        assert targets_on(game, pick, "j5") and not targets_on(game, pick, "j7")


def test_a_hosts_added_and_repriced_moves_are_shown():
    class Housed(Piggyback):
        verbs = (*Piggyback.verbs, Verb("pray", "pray", "Hope."))

        def moves(self, play, seat):
            return [*super().moves(play, seat), Move("pray")]

        def offer(self, play, seat, move):
            if move == Move("move", (1, "j5")):
                return Offer("move 1 to j5", "mud", Fraction(1, 2))
            return super().offer(play, seat, move)

        def targets(self, play, seat, pick):
            usual = [t for t in super().targets(play, seat, pick) if square_of(t) != "j7"]
            priced = [replace(t, chance=0.25) if square_of(t) == "k6" else t for t in usual]
            return [*priced, Target(2, 1, 1, 1, "pray", "Bless 9")]

    game = position("1 j6 ma=1", sport=Housed())
    chances = [[t.chance for t in targets_on(game, "1", at)] for at in ("j5", "k6", "j7")]
    assert chances == [[0.5], [0.25], []]
    assert "Pray" in labels(game) and "Bless 9" in labels(game, "1")


def test_the_scene_marks_each_figure_and_keeps_it_in_its_square():
    figures = ("1 j6 carry", "2 on1 ride small", "3 c3", "21 k6 prone small", "22 l6 stunned")
    game = position(*figures, ball=2, spares=False)
    game.do("done 3")
    assert {name: (square_of(t), t.w, t.marks) for name, t in tokens(game).items()} == {
        "figure-1": ("j6", 0.86, ("big",)),
        "figure-2": ("j6", 0.62, ("rider",)),
        "figure-3": ("c3", 0.82, ("spent",)),
        "figure-21": ("k6", 0.68, ("prone",)),
        "figure-22": ("l6", 0.82, ("stunned",)),
        "ball": ("j6", 0.46, ("oval",)),
    }
    assert SPORT.scene(game.match.play, game.match.voice()).grid == 1


def dice_of(game, line, *dice):
    game.do(line, *flat(dice))
    return SPORT.dice_shown(game.entries[-1].events, game.match.voice())


def test_the_roll_that_decided_a_move_is_shown_last():
    game = position("1 j6 st=4", "21 k6")
    assert dice_of(game, "block 1", 1, DEFENDER_DOWN, BREAKS, STUN) == [
        DiceShown("away", "Armour 8", (11,)),
        DiceShown("away", "Injury", (4,)),
        DiceShown("home", "Block", ("fall", "down"), (False, True)),
    ]
    shown = dice_of(position("1 j6 dodge", "21 k6"), "step 1 i6", 1, 2, HOLDS)
    assert [each.label for each in shown] == ["Dodge 3+", "Armour 8", "Re-roll 3+"]
    assert dice_of(position("1 j6", "21 k6", sport=Lucky()), "step 1 i6", 1, 5) == [
        DiceShown("home", "Dodge 3+", (5,), (True,))
    ]


@pytest.mark.parametrize("ruling", SPORT.rulings, ids=lambda verb: verb.name)
def test_each_rulings_form_gives_lines_that_are_read(ruling):
    play = position(*CROWD).match.play
    fields = SPORT.ruling_fields(play, ruling)
    values = [list(field.choices) or [str(field.least), str(field.most)] for field in fields]
    assert all(field.kind != "text" for field in fields)
    for n in range(max(map(len, values), default=1)):
        line = " ".join([ruling.name, *(each[n % len(each)] for each in values)])
        assert SPORT.parse_ruling(play, Typed.read(line)).verb == ruling.name


@pytest.mark.parametrize("settings", [("turns=1",), ("preset=quick", "turns=2", "suggest=on")])
def test_the_first_button_finishes_a_match(settings):
    match = seeded(0, *settings)
    while not match.result and match.n < 200:
        seat = match.wait.seats[0]
        first = next(b for b in SPORT.menu(match.play, seat, "").buttons if b.command)
        match.submit(read_move(match, [seat], first.command))
    assert match.result


def seeded(seed, *settings, home=("Ana",)):
    dice = [1, 1, 5, 5] if "preset=quick" in settings else []
    match = Game(SPORT, home, ["Bo"], *settings, dice=dice).match
    match.play.dice = SeededDice(seed)
    return match


def brawl(seed):
    """Slow figures, whose menus are short, packed around the ball and asked everything."""
    rng = Random(seed)
    at = rng.sample([f"{x}{y}" for x in "pqrs" for y in range(1, 4)], 9)
    figures = []
    for first in (1, 21):
        riding = f"on{first}" if seed % 2 else at.pop()
        figures += [f"{first} {at.pop()} carry st=4 ma=1", f"{first + 1} {riding} ride ma=1"]
        figures += [f"{first + 2} {at.pop()} ma=1", f"{first + 3} {at.pop()} prone ma=1"]
    ball = at.pop() if seed % 2 else 3
    match = position(*figures, ball=ball, rerolls=2, spares=False, **ASKING).match
    match.play.dice = SeededDice(seed)
    return match


def interception():
    game = position("1 j6 ma=1", "2 p6 ma=1", "21 m6 ma=1", ball=1, spares=False, **ASKING)
    game.do("pass 1 to 2")
    game.match.play.dice = SeededDice(0)
    return game.match


def tapped_as(match, seat, move):
    """A move, or its other spelling: a step is the move to that square which takes that step."""
    walk = Move("move", move.args)
    plan = plans.feasible(match.play, seat, walk) if move.verb == "step" else None
    return walk if plan and len(plan.path) == 1 else move


def test_every_tap_is_legal_and_every_listed_move_can_be_tapped():
    met = set()
    matches = [
        (seeded(1, "turns=1", home=("Ana", "Cy")), 12),
        (seeded(2, "turns=1", "format=elevens"), 4),
        *((brawl(seed), 10) for seed in range(4)),
        (interception(), 4),
    ]
    for seed, (match, length) in enumerate(matches):
        rng = Random(seed)
        while not match.result and match.n <= length:
            seat = match.wait.seats[0]
            listed = SPORT.moves(match.play, seat)
            verbs = {move.verb for move in listed}
            if match.n % 5 == 0 or not verbs <= met:
                assert {tapped_as(match, seat, move) for move in listed} <= tappable(match, seat)
                met |= verbs
            rough = [m for m in listed if m.verb in ("block", "pass", "done") and len(m.args) != 1]
            match.submit(Act(seat, rng.choice(rough or listed)))
    assert met == {
        "roster", "receive", "kick", "setup", "place", "done", "endturn", "step", "move", "stand",
        "block", "blitz", "foul", "pass", "handoff", "climb", "lift", "reroll", "accept", "pick",
        "push", "follow", "stay", "intercept",
    }  # fmt: skip


def test_no_target_lies_under_a_token_that_can_be_picked():
    for game in (position(*CROWD[:3], "5 on3 ride", ball=1, spares=False), setting_up(SPORT)):
        picks = {token.pick: square_of(token) for token in tokens(game).values() if token.pick}
        covered = {square_of(t) for pick in ("", *picks) for t in menu(game, pick).targets}
        assert covered and not covered & set(picks.values())
