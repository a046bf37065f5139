"""What an offer says is what happens, against bots and standing orders alike."""

from collections import defaultdict
from fractions import Fraction
from math import sqrt

import pytest

from sportsgame.engine import Move, show_offer
from sportsgame.engine.match.schedule import next_bot, resolve
from sportsgame.engine.match.typed import read_move
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.arguments import without_swaps
from sportsgame.sports.footbomb.chips import Effect
from sportsgame.sports.footbomb.state import Guard, chips_of

from .matches import BLUE_CLOSE, BLUE_NEAR, CLEAR, RED_FAR, footbomb, navi, player, text
from .practices import Practice

ASKS = {"parry": "ask", "tackled": "ask", "intercept": "ask", "catch": "ask"}


def shown(match, line):
    return text([show_offer(offer(match, line))])


def offer(match, line):
    return SPORT.offer(match.match.play, "h1", read_move(match.match, ["h1"], line).move)


def facing(bot, *chips, orders=ASKS, **arrangement):
    """Ana, in the band of Cy, who is played by a bot or else by a person."""
    cy, ana = navi(*chips, orders=orders), navi("Fusecutter", "Popgun", "ExtraPowder")
    match = footbomb(at={"Ana": BLUE_CLOSE, "Di": RED_FAR}, Ana=ana, Cy=cy, **arrangement)
    match.match.status.seats["a1"].bot = bot
    return match


@pytest.mark.parametrize(
    ("bot", "terms"),
    [
        ("smart", "0%; parried 100%"),
        ("easy", "0%; parried 100%"),
        ("random", "64%; parried 35%"),  # a third each: resist, parry with Strength, and Cleaver
        (None, "96%"),
    ],
)
def test_a_tackle_allows_for_how_its_target_will_answer(bot, terms):
    assert shown(facing(bot, "Cleaver"), "chip Fusecutter Cy") == (
        f"chip Fusecutter Cy (tackle 2, {terms})"
    )


def test_a_person_who_is_asked_is_taken_to_resist_whatever_their_order_for_parries():
    match = facing(None, "Cleaver", orders={"resist": "ask", "parry": "chip"})
    assert offer(match, "chip Fusecutter Cy").risk is None


def test_a_random_bot_lets_half_of_the_shots_go():
    stolen = [offer(facing(bot), "chip Popgun").risk for bot in ("smart", "random", None)]
    assert stolen == [Fraction(7, 27), Fraction(7, 54), Fraction(7, 27)]


@pytest.mark.parametrize("aim", ["me", "bomb"])
def test_offers_show_the_power_that_a_boost_or_a_charge_adds(aim):
    match = facing(None)
    match.play("Ana", f"chip ExtraPowder {aim}")
    assert shown(match, "chip Popgun") == "chip Popgun goal (power 4, to reach the goalie, 100%)"
    assert "(sense 3d6, +2 power, " in shown(match, "shoot")
    assert ("tackle 4" if aim == "me" else "tackle 2") in shown(match, "chip Fusecutter Cy")
    assert ("+2 hits" in shown(match, "tackle Cy")) == (aim == "me")


def test_a_tackle_that_a_guard_would_block_entirely_has_no_chance():
    match = facing(None)
    player(match, "Cy").guard = Guard("ShinPads", Effect("block", 3))
    assert offer(match, "chip Fusecutter Cy").chance == 0


def test_a_holder_who_cannot_pay_gives_up_the_bomb_and_takes_no_damage():
    match = facing(None, holder="Cy", hp=(16, 1))
    assert offer(match, "chip Fusecutter Cy").detail == "96% that the bomb is given up."


def test_a_hazard_is_a_risk_and_a_boost_helps_only_the_first_roll():
    match = footbomb("gimmicks=away far light Lava", at={"Ana": BLUE_NEAR, **CLEAR})
    assert shown(match, "move forward") == "move blue far (into Lava; hurt 74%)"
    player(match, "Ana").boosts = [Effect("dice", 1)]
    assert offer(match, "move forward").risk == Fraction(48, 81)
    assert offer(match, "dash").risk == Fraction(65, 81) * Fraction(20, 27)


def kind_of(play, move):
    if move.verb != "chip":
        return move.verb
    shoots = move.args[1] == "goal" or play.side.get(move.args[1]) != "away"
    return "chip shot" if shoots and chips_of(play, "h1")[move.args[0]].damage else "chip tackle"


def came_off(move, events):
    """Whether a move did what it was offered for."""
    kinds = {event.kind for event in events}
    if "shot" in kinds:
        aimed = any(getattr(event, "how", "") == "aimed" for event in events)
        return aimed or bool(kinds & {"saved", "goal", "caught"})
    wanted = {"dash": "moved", "grab": "picked_up", "element": "marker_placed"}.get(move.verb)
    if wanted:
        return wanted in kinds
    return "marker_removed" in kinds or any(e.kind == "tackled" and e.damage for e in events)


def backfired(risk, events):
    if risk == "hurt":
        return any(event.kind == "struck" and event.damage for event in events)
    return any(event.kind == risk for event in events)


def trials(seeds, tries):
    """For each kind of move, the chances offered in matches against `smart`, and what happened."""
    found = defaultdict(list)
    for seed in seeds:
        settings = "opposition=smart", "warm_up=0", "max_rounds=6", "gimmicks=near light Lava"
        Practice(seed, *settings).finish(lambda practice: try_out(practice, tries, found))
    return found


def try_out(practice, tries, found):
    """Play one move of each kind several times over from the same position, and pick one."""
    match, play = practice.match, practice.play
    before, moves = match.snapshot(Act("h1", Move("endturn"))), {}
    legal = without_swaps(SPORT.moves(play, "h1"))
    for move in practice.rng.sample(legal, len(legal)):
        if move.verb in ("move", "dash", "shoot", "pass", "tackle", "grab", "element", "chip"):
            kind = kind_of(play, move)
            if kind not in moves and (
                (terms := SPORT.offer(play, "h1", move)).risk or terms.chance
            ):
                moves[kind] = move, terms
    for kind, (move, terms) in moves.items():
        for _ in range(tries):
            match.advance(Act("h1", move))
            events = list(play.events)
            while play.state.question:
                match.advance(resolve(match, next_bot(match), practice.rng))
                events += play.events
            if terms.chance is not None:
                found[kind].append((terms.chance, came_off(move, events)))
            if terms.risk:
                found[terms.risk_of].append((terms.risk, backfired(terms.risk_of, events)))
            match.restore(before)
    return practice.from_the_prompt()


def untrue(found):
    """The kinds whose outcomes are more than four standard deviations from their chances."""
    wrong = []
    for kind, pairs in found.items():
        expected = sum(float(chance) for chance, _ in pairs)
        spread = sqrt(sum(float(chance * (1 - chance)) for chance, _ in pairs))
        if abs(sum(happened for _, happened in pairs) - expected) > 4 * spread + 1e-9:
            wrong.append(kind)
    return wrong


@pytest.mark.parametrize(
    ("seeds", "least"), [(8, 40), pytest.param(40, 300, marks=pytest.mark.slow)]
)
def test_offered_chances_and_risks_match_what_happens_against_smart(seeds, least):
    found = trials(range(seeds), tries=4)
    kinds = "dash", "shoot", "pass", "tackle", "element", "chip shot", "chip tackle"
    assert all(len(found[kind]) >= least for kind in (*kinds, "parried", "intercepted", "hurt"))
    assert untrue(found) == []


def test_odds_that_ignored_parries_would_be_found_out(monkeypatch):
    never_parries = "sportsgame.sports.footbomb.forecast.answers"
    monkeypatch.setattr(never_parries, lambda *_, **__: {Move("resist"): Fraction(1)})
    assert "chip tackle" in untrue(trials(range(3), tries=2))
