import pytest

from sportsgame.engine.match.typed import read_move
from sportsgame.engine.testing import Scrimmage
from sportsgame.sports.footbomb import SPORT

from .matches import (
    BLUE_NEAR,
    RED_CLOSE,
    ask,
    bomb,
    footbomb,
    hits,
    navi,
    player,
    pools,
    refusal,
    rolls,
)

WITH_ANA = {"Cy": RED_CLOSE}


def test_an_order_can_be_given_out_of_turn_and_takes_nothing():
    match = footbomb()
    assert match.play("Di", "order intercept never") == "Standing order for Di: intercept never."
    assert match.awaited == ["Ana"]
    match.play("Ana", "shoot", rolls(2, 1))
    assert bomb(match) == BLUE_NEAR


def test_an_order_names_the_skill_that_reacts():
    match = footbomb(Cy=navi(info=3, orders={"intercept": "speed"}))
    assert "Cy rolls Speed to intercept" in match.play("Ana", "shoot", rolls(1, 1))
    match = footbomb(turn="Cy", at=WITH_ANA, Ana=navi(coding=3, orders={"resist": "stamina"}))
    assert "Ana rolls Stamina to resist" in match.play("Cy", "tackle", rolls(1, 2))


def test_an_interceptor_who_is_asked_may_let_it_fly_on():
    match = footbomb(Cy=navi(orders={"intercept": "ask"}))
    match.play("Ana", "shoot", hits(2))
    assert (match.awaited, match.match.status.clock.timer) == (["Cy"], 30)
    assert refusal(match, "Ana", "endturn").startswith("Cy has a reaction to make first.")
    match.play("Cy", "letgo", hits(1))
    assert (bomb(match), match.awaited) == (BLUE_NEAR, ["Ana"])


def test_an_interceptor_who_is_asked_may_name_the_skill():
    match = footbomb(Cy=navi(orders={"intercept": "ask"}))
    match.play("Ana", "shoot", hits(2))
    assert "rolls Speed" in match.play("Cy", "intercept with speed", hits(2))
    assert bomb(match) == "Cy"


@pytest.mark.parametrize(("answer", "dice", "then"), [("catch", hits(1), "Bo"), ("letgo", [], 2)])
def test_a_receiver_who_is_asked_catches_or_lets_go(answer, dice, then):
    match = footbomb(Bo=navi(orders={"catch": "ask"}))
    match.play("Ana", "pass", hits(1))
    match.play("Bo", answer, dice)
    assert bomb(match) == then


@pytest.mark.parametrize(("answer", "then"), [("pay", (14, "Ana")), ("yield", (16, "Cy"))])
def test_a_holder_who_is_asked_chooses_hp_or_the_bomb(answer, then):
    match = footbomb(turn="Cy", at=WITH_ANA, Ana=navi(orders={"tackled": "ask"}))
    match.play("Cy", "tackle", rolls(2, 0))
    match.play("Ana", answer)
    assert (pools(match)[0], bomb(match), match.awaited) == (*then, ["Cy"])


def test_unanswered_questions_take_their_defaults():
    asks = dict.fromkeys(("intercept", "resist", "parry", "tackled"), "ask")
    match = footbomb(turn="Cy", at=WITH_ANA, Ana=navi("Cleaver", orders=asks))
    match.play("Cy", "tackle", hits(2))
    assert "to resist" in match.time_out(hits(0))
    match.time_out()
    assert (pools(match), bomb(match), match.awaited) == ((14, 16), "Ana", ["Cy"])
    match = footbomb(Cy=navi(orders=asks))
    match.play("Ana", "shoot", hits(1))
    match.time_out(hits(1))
    assert bomb(match) == "Cy"


def test_the_order_to_parry_with_a_chip_spends_the_least_that_wins():
    ana = navi("Piledriver", "Cleaver", "Fusecutter", orders={"parry": "chip"})
    match = footbomb(turn="Cy", at=WITH_ANA, Ana=ana)
    match.play("Cy", "tackle", hits(2))
    assert (player(match, "Ana").used, pools(match)) == (["Cleaver"], (16, 13))


def test_the_order_to_parry_with_a_chip_resists_if_none_would_win():
    match = footbomb(turn="Cy", at=WITH_ANA, Ana=navi("Fusecutter", orders={"parry": "chip"}))
    match.play("Cy", "tackle", rolls(2, 3))
    assert player(match, "Ana").used == []


def test_someone_with_two_navis_gives_an_order_to_both_or_names_one():
    match = Scrimmage(SPORT, ["Ana", "Ana"], ["Cy", "Di"], dice=[1, 6] + [1] * 19)
    for line in ("order catch ask", "order tackled yield as Ana-2"):
        match.submit(read_move(match.match, ["h1", "h2"], line))
    assert player(match, "Ana").orders == {"catch": "ask"}
    assert player(match, "Ana-2").orders == {"catch": "ask", "tackled": "yield"}
    assert refusal(match, "Cy", "order catch never as Di") == "Di is not your Navi."


def test_a_bad_order_lists_the_good_ones():
    assert refusal(footbomb(), "Ana", "order tackled cry") == (
        "There is no order for tackled called 'cry'. Choose pay, yield or ask."
    )


def test_orders_shows_them():
    match = footbomb(Ana=navi(orders={"parry": "chip"}))
    assert "Reaction: parry. Order: chip." in ask(match, "Ana", "orders", spoken=True)
