"""The practice preset: its warm-up, its easy bots and its hints."""

from random import Random
from statistics import median

import pytest

from sportsgame.engine import Move
from sportsgame.engine.conformance import check_sport
from sportsgame.engine.model.inputs import Request
from sportsgame.engine.testing import Scrimmage
from sportsgame.sports.footbomb import SPORT

from .matches import BLUE_CLOSE, BLUE_FAR, CLEAR, RED_NEAR, footbomb, hits, navi, player, text
from .practices import ANA, Practice


def tried(practice):
    """Whether Ana has shot at goal, and whether she has played a chip."""
    own = [event for event in practice.events if getattr(event, "seat", None) == "h1"]
    shots = [e for e in own if getattr(e, "to", "") == "shoot" or getattr(e, "aim", "") == "goal"]
    return bool(shots), any(event.kind == "chip_played" for event in own)


def warming_up(*settings, ana=None):
    """Ana and three bots, at her first turn."""
    sheets = {"Ana": (ana or navi("Howitzer", "ShinPads")).sheet()}
    return Scrimmage(SPORT, ["Ana"], [], "warm_up=3", *settings, sheets=sheets, practice=True)


def at_turn(match, turn):
    """Dash, the last in the order, is about to end the turn before this one."""
    match.state.turn = turn - 1
    match.arranged()


def commands(match):
    return [offer.command for offer in SPORT.offers(match.match.play, "h1")]


def hints(match):
    return list(SPORT.hints(match.match.play, "h1"))


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 120), marks=pytest.mark.slow)])
def test_no_practice_ends_before_a_shot_and_a_chip_even_if_any_shot_would_win_it(seeds):
    for seed in seeds:
        practice = Practice(seed, "goals=1", "hp=10", "max_rounds=1", "opposition=smart").finish()
        assert tried(practice) == (True, True), seed


@pytest.mark.slow
def test_a_newcomer_gets_twenty_moves_and_wins_a_fair_share():
    practices = [Practice(seed).finish() for seed in range(40)]
    assert 20 <= median(each.moves for each in practices) <= 40
    assert sum(each.match.result.winner == "home" for each in practices) >= 12


def test_a_learner_who_never_shoots_cannot_make_it_endless():
    def idle(practice):
        legal = SPORT.moves(practice.play, "h1")
        return Move("endturn") if Move("endturn") in legal else legal[0]

    practice = Practice(0, "max_rounds=1").finish(idle)
    assert (tried(practice), practice.match.state.round) == ((False, False), 4)


def test_the_warm_up_does_not_wait_for_a_bot_that_stands_in():
    practice = Practice(0, "max_rounds=1")
    practice.advance(Request(ANA.id, "auto"))
    assert (practice.finish().moves, practice.match.state.round) == (0, 1)


def test_the_learner_is_handed_the_bomb_at_each_turn_until_they_shoot():
    match = warming_up()
    assert match.state.holder == "h1"
    match.state.holder = "a1"
    at_turn(match, 4)
    assert "Warm-up: Ana is handed the bomb, to try a shot." in match.play("Dash", "endturn")
    match.play("Ana", "shoot", hits(0))
    at_turn(match, 8)
    assert "Warm-up" not in match.play("Dash", "endturn")
    assert match.state.holder is None


@pytest.mark.parametrize(
    ("line", "dice", "over"), [("shoot", hits(1), False), ("howitzer", [], True)]
)
def test_a_goal_wins_only_once_both_have_been_tried(line, dice, over):
    match = warming_up("goals=1")
    player(match, "Ana").band, match.state.hp["away"] = BLUE_FAR, 1
    match.arranged()
    told = match.play("Ana", line if dice else f"chip {line}", dice)
    assert (match.match.score, bool(match.match.result)) == ((1, 0), over)
    assert ("it is now first to 2." in told) != over


def test_the_last_two_rounds_prompt_for_what_is_untried_but_refuse_nothing():
    match = warming_up()
    assert "endturn" in commands(match)
    at_turn(match, 4)
    match.play("Dash", "endturn")
    assert commands(match) == ["shoot", "chip ShinPads"]
    prompt = text(SPORT.prompt(match.match.play, "h1", match.match.voice()))
    assert "so try a shot and a chip. Other moves still work." in prompt
    assert "Red Near" in match.play("Ana", "move back")


def test_an_empty_folder_is_not_waited_for():
    assert player(warming_up(ana=navi()), "Ana").untried == ["shot"]


def test_easy_reacts_as_smart_does():
    asks = navi("Cleaver", orders={"parry": "ask"})
    match = footbomb(at={"Ana": BLUE_CLOSE}, Cy=asks)
    match.play("Ana", "tackle Cy", hits(2))
    answers = {SPORT.bots["easy"](match.match.play, "a1", Random(n)) for n in range(20)}
    assert answers == {Move("parry", ("Cleaver",))}


def test_easy_mostly_forgets_a_chip_that_would_score():
    play = footbomb(at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 4), Ana=navi("Howitzer")).match.play
    verbs = [SPORT.bots["easy"](play, "h1", Random(n)).verb for n in range(40)]
    assert set(verbs) == {"shoot", "chip"}
    assert verbs.count("chip") < 20


def test_hints_come_when_they_matter():
    assert hints(footbomb(Ana=navi("Brace"))) == ["hint.shoot", "hint.simple"]
    assert hints(footbomb(holder=RED_NEAR)) == ["hint.loose"]
    parries = navi(orders={"parry": "strength"})
    match = footbomb(holder="Cy", at={"Ana": BLUE_CLOSE}, Cy=parries)
    assert hints(match) == ["hint.tackle", "hint.parry"]
    match = footbomb(at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 4), Ana=navi("Howitzer"))
    assert hints(match) == ["hint.finish"]
    match.play("Ana", "chip Howitzer")
    assert hints(match) == ["hint.recover"]


def test_hints_and_the_primer_fit_a_row():
    shown = [f"Hint: {words}" for key, words in SPORT.phrases.items() if key.startswith("hint.")]
    assert max(map(len, [*shown, *SPORT.primer, *SPORT.next_steps])) <= 78


@pytest.mark.parametrize(
    "settings",
    [("max_rounds=2",), pytest.param(("goals=1", "hp=10", "pace=timed"), marks=pytest.mark.slow)],
)
def test_it_conforms(settings):
    check_sport(SPORT, "preset=practice", *settings, seeds=[0], scrutiny=0.1)
