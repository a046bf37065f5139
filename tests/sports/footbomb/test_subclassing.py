"""A host's overrides hold in the spellings and paths that only Footbomb has."""

from fractions import Fraction
from random import Random

import pytest

from sportsgame.engine import Move, Outcome, Roll, Roller, simulate
from sportsgame.engine.text.phrases import host_wordings
from sportsgame.sports.footbomb import SPORT, Footbomb

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    CLEAR,
    RED_CLOSE,
    SCRAMBLE,
    footbomb,
    hits,
    navi,
    player,
    refusal,
    text,
)

SWAPPER = navi("Cleaver", "Popgun", "Brace", pack=["Longbow", "Plaster"], powers=["Reconfig"])


def without(*unwanted):
    """Footbomb, less some whole verbs or single moves."""

    class Without(Footbomb):
        def moves(self, play, seat):
            usual = super().moves(play, seat)
            return [move for move in usual if move not in unwanted and move.verb not in unwanted]

    return Without()


def prompt(match, seat="h1"):
    game = match.match
    return text(game.sport.prompt(game.play, seat, game.voice()))


def after_a_goal(sport):
    match = footbomb(sport=sport, at={"Ana": BLUE_FAR, **CLEAR}, hp=(16, 1), Ana=SWAPPER)
    match.play("Ana", "chip Popgun")
    return match


@pytest.mark.parametrize(
    ("unwanted", "line", "what"),
    [
        ("shoot", "shoot/charm", "shoot"),
        ("move", "move", "move"),
        ("power", "power reconfig Cleaver for Longbow", "power"),
        ("goalie", "goalie Brace", "goalie"),
        (Move("shoot", ("goal",)), "shoot at the goal with charm", "shoot"),
        (Move("dash", (BLUE_CLOSE,)), "dash speed", "dash blue close"),
        (Move("chip", ("Brace", "h1")), "chip bra", "chip Brace Ana"),
        (
            Move("power", ("Reconfig", "Popgun", "Plaster")),
            "power reconfig Cleaver for Longbow, Popgun for Plaster",
            "power reconfig Popgun for Plaster",
        ),
    ],
)
def test_a_dropped_move_is_refused_however_it_is_spelled(unwanted, line, what):
    match = footbomb(sport=without(unwanted), Ana=SWAPPER)
    assert refusal(match, "Ana", line).startswith(f"You cannot {what} now.")


def test_a_dropped_verb_leaves_no_pattern_in_the_prompt():
    patterns = ("power reconfig <", "element <", "goalie <")
    assert all(each in prompt(footbomb(Ana=SWAPPER)) for each in patterns)
    assert "<" not in prompt(footbomb(sport=without("power", "element", "goalie"), Ana=SWAPPER))


def test_a_hint_names_no_dropped_move():
    sport = without(Move("move", (BLUE_CLOSE,)), Move("chip", ("Popgun", "h2")))
    match = footbomb(sport=sport, Ana=SWAPPER)
    assert refusal(match, "Ana", "move blue far").endswith("Type move red near.")
    assert "Bo" in refusal(footbomb(Ana=SWAPPER), "Ana", "chip Popgun Cy")
    assert "Bo" not in refusal(match, "Ana", "chip Popgun Cy")


def test_swaps_and_recoveries_can_be_dropped():
    match = after_a_goal(without("swap", Move("recover", ("chips",))))
    assert "swap" not in prompt(match)
    assert refusal(match, "Ana", "swap Cleaver for Longbow").startswith("You cannot swap now.")
    assert refusal(match, "Ana", "recover b Popgun").startswith("You cannot recover chips now.")


def test_a_swap_may_build_on_the_one_before_it():
    match = after_a_goal(SPORT)
    match.play("Ana", "swap Cleaver for Longbow, Brace for Cleaver")
    assert player(match, "Ana").folder == ["Longbow", "Popgun", "Cleaver"]


def test_neither_a_bot_nor_a_time_out_recovers_in_a_dropped_way():
    class Resting(Footbomb):
        def moves(self, play, seat):
            usual, chips = super().moves(play, seat), Move("recover", ("chips",))
            return [chips] if chips in usual else usual

    match = after_a_goal(sport := Resting())
    for bot in sport.bots.values():
        assert bot(match.match.play, "h1", Random(0)) == Move("recover", ("chips",))
    assert "Ana re-arms Popgun." in match.time_out(SCRAMBLE)


def test_a_question_that_times_out_takes_no_dropped_answer():
    asks = navi(orders={"parry": "ask"})
    match = footbomb(sport=without("resist"), turn="Cy", at={"Cy": RED_CLOSE}, Ana=asks)
    match.play("Cy", "tackle", hits(1))
    assert refusal(match, "Ana", "resist with coding").startswith("You cannot resist now.")
    assert "Parried!" in match.time_out(hits(2))


def test_the_prompt_follows_offers():
    class Brief(Footbomb):
        def offers(self, play, seat):
            return super().offers(play, seat)[-1:]

    assert prompt(footbomb(sport=Brief())).endswith("Your call: endturn.")


def test_the_rules_follow_outcome():
    class SuddenDeath(Footbomb):
        def outcome(self, play):
            return Outcome(self.ahead(play)) if any(self.score(play)) else None

    match = after_a_goal(SuddenDeath())
    assert (match.match.result.winner, match.state.recovering) == ("home", [])


class Certain(Roller):
    """Two hits a die, with nothing left to chance."""

    def roll(self, dice, check):
        return Roll([], 2 * check.size)

    def odds(self, check):
        return {2 * check.size: Fraction(1)}


class Diceless(Footbomb):
    roller = Certain()

    def name_dice(self, pool):
        return f"{pool.size} points"


def test_the_roller_says_who_could_intercept_and_prompts_name_its_dice():
    match = footbomb(at={"Ana": BLUE_CLOSE}, Ana=navi("Howitzer"))
    match.match.sport = match.match.play.sport = Diceless()
    assert "pass (sense 3 points, 0%; intercepted 100%)" in prompt(match)
    assert "Intercepted!" in match.play("Ana", "chip Howitzer blue near")  # power 4, against 3 dice


def test_a_scramble_that_no_roll_could_settle_is_settled_by_lot():
    assert simulate(Diceless(), SPORT.options("max_rounds=2", preset="quick"), 0).result


def test_a_host_can_reword_what_an_effect_does(monkeypatch):
    monkeypatch.setitem(host_wordings, "footbomb.effect.boost.any", ("le prochain jet",))
    assert "Ana gets an upshift on le prochain jet." in footbomb(referee=True).rule(
        "effect Ana upshift"
    )
