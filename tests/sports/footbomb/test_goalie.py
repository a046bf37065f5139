import pytest

from .matches import (
    BLUE_FAR,
    RED_CLOSE,
    RED_FAR,
    RED_NEAR,
    band,
    bomb,
    footbomb,
    hits,
    markers,
    navi,
    player,
    pools,
    refusal,
)


def test_the_goalie_tackles_in_its_far_band_for_your_action_and_your_chip():
    match = footbomb(holder="Cy", at={"Cy": RED_FAR}, Ana=navi("Pinprick"))
    match.play("Ana", "goalie chip Pinprick", hits(0))
    assert (pools(match), player(match, "Ana").used) == ((16, 15), ["Pinprick"])
    assert refusal(match, "Ana", "dash").startswith("You have spent this turn's action.")


def test_the_goalie_needs_an_unspent_action_even_for_a_simple_chip():
    match = footbomb(Ana=navi("Plaster"))
    match.play("Ana", "dash", hits(0))
    assert refusal(match, "Ana", "goalie chip Plaster").startswith("The goalie needs your action")


def test_the_goalies_range_is_measured_from_far():
    match = footbomb(at={"Cy": RED_CLOSE}, Ana=navi("Cleaver", "Caltrops"))
    assert "only in Red Far" in refusal(match, "Ana", "goalie chip Cleaver Cy")
    match.play("Ana", "goalie Caltrops red near")
    assert markers(match) == [("Caltrops", RED_NEAR, 1)]


def test_the_goalie_cannot_be_parried_and_a_bomb_given_up_to_it_is_loose():
    cy = navi(orders={"parry": "strength", "tackled": "yield"})
    match = footbomb(holder="Cy", at={"Cy": RED_FAR}, Ana=navi("Stampede"), Cy=cy)
    assert "to resist" in match.play("Ana", "goalie chip Stampede Cy", hits(0))
    assert (bomb(match), band(match, "Ana")) == (RED_FAR, RED_CLOSE)


@pytest.mark.parametrize("holder", [RED_FAR, "Bo"])
def test_the_goalie_shoots_a_bomb_in_far_that_is_loose_or_its_teams(holder):
    match = footbomb(holder=holder, at={"Bo": RED_FAR}, Ana=navi("Groundswell"))
    match.play("Ana", "goalie chip Groundswell Ana", hits(1))
    assert bomb(match) == "Ana"


@pytest.mark.parametrize("holder", [RED_NEAR, "Ana", "Cy"])
def test_the_goalie_shoots_no_other_bomb(holder):
    match = footbomb(holder=holder, at={"Cy": RED_FAR}, Ana=navi("Longbow"))
    assert refusal(match, "Ana", "goalie chip Longbow red close").startswith(
        "The goalie shoots only a bomb that is loose, or your team's, in Red Far."
    )


def test_the_goalie_has_either_navis_programs():
    match = footbomb(holder=RED_FAR, Ana=navi("Piledriver"), Bo=navi(powers=["RocketFist"]))
    match.play("Ana", "goalie chip Piledriver red close")
    assert bomb(match) == RED_CLOSE


def test_the_goalie_rolls_the_better_affinity_less_its_reductions():
    match = footbomb(Bo=navi(affinity=4))
    player(match, "Bo").reductions = ["affinity"]
    assert "Bo rolls Affinity" in match.play("Ana", "goalie element red near", hits(2, of=5))
    assert markers(match) == [("Fire", RED_NEAR, 1)]


def test_a_power_used_through_the_goalie_costs_the_sheet_that_has_it():
    match = footbomb(Ana=navi("Plaster"), Bo=navi(powers=["Refresh", "Warp"]))
    match.play("Ana", "chip Plaster")
    assert refusal(match, "Ana", "goalie power warp").startswith("The goalie never leaves")
    match.play("Ana", "goalie power refresh Plaster")
    ana, bo = player(match, "Ana"), player(match, "Bo")
    assert (ana.used, ana.reductions, bo.reductions) == ([], [], ["info"])


def test_the_goalie_does_nothing_else_and_cannot_be_attacked():
    match = footbomb(at={"Ana": BLUE_FAR})
    assert refusal(match, "Ana", "goalie tackle").startswith("The goalie acts only through")
    assert refusal(match, "Ana", "tackle goalie").startswith("There is no target called 'goalie'.")


def test_the_goalies_tackle_is_offered_when_their_holder_is_in_far():
    match = footbomb(holder="Cy", at={"Cy": RED_FAR}, Ana=navi("Cleaver", "Popgun"))
    assert "goalie chip Cleaver Cy" in refusal(match, "Ana", "shoot")
