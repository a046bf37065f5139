import pytest

from .matches import RED_CLOSE, bomb, footbomb, hits, navi, player, pools, refusal, rolls


def cy_on_ana(*settings, **more):
    return footbomb(*settings, turn="Cy", **{"at": {"Cy": RED_CLOSE}, **more})


@pytest.mark.parametrize(
    ("tackle", "resist", "left"), [(3, 0, 13), (3, 2, 15), (2, 2, 15), (1, 2, 16)]
)
def test_damage_is_the_margin_and_at_least_1_and_the_holder_pays_by_default(tackle, resist, left):
    match = cy_on_ana()
    match.play("Cy", "tackle", rolls(tackle, resist))
    assert (pools(match), bomb(match)) == ((left, 16), "Ana")


def test_the_tackler_needs_a_hit():
    match = cy_on_ana()
    match.play("Cy", "tackle", hits(0))
    assert pools(match) == (16, 16)


def test_a_tackle_needs_an_opponent_in_the_same_band():
    cause = "A tackle needs an opponent, or their summon, in your band: Red Close."
    assert refusal(footbomb(), "Ana", "tackle Cy").startswith(cause)
    assert refusal(footbomb(), "Ana", "tackle Bo").startswith(cause)


def test_the_better_skills_tackle_and_resist():
    match = cy_on_ana(Cy=navi(bravery=2), Ana=navi(stamina=2))
    told = match.play("Cy", "tackle", hits(1, of=4) + hits(2, of=4))
    assert "Cy rolls Bravery" in told
    assert "Ana rolls Stamina" in told


def test_a_holder_who_yields_gives_the_bomb_to_the_tackler_and_takes_no_damage():
    match = cy_on_ana(Ana=navi(orders={"tackled": "yield"}))
    match.play("Cy", "tackle", rolls(3, 0))
    assert (pools(match), bomb(match)) == ((16, 16), "Cy")


def test_a_bomb_yielded_to_a_tackle_at_range_is_loose():
    match = footbomb(turn="Cy", Cy=navi("LongShears"), Ana=navi(orders={"tackled": "yield"}))
    match.play("Cy", "chip LongShears", hits(0))
    assert bomb(match) == RED_CLOSE


@pytest.mark.parametrize(("pool", "then"), [(3, (1, "Ana")), (2, (2, "Cy"))])
def test_a_team_that_would_not_stay_above_0_must_give_up_the_bomb(pool, then):
    match = cy_on_ana(hp=(pool, 16))
    match.play("Cy", "tackle", rolls(2, 0))
    assert (pools(match)[0], bomb(match)) == then


def test_a_tackle_off_the_bomb_only_deals_damage_and_stops_at_0():
    match = cy_on_ana(hp=(2, 16))
    match.play("Cy", "tackle Bo", rolls(3, 0))
    assert (pools(match), bomb(match), match.match.score) == ((0, 16), "Ana", (0, 0))


@pytest.mark.parametrize(
    ("tackle", "parry", "hp"), [(2, 2, (14, 16)), (3, 2, (13, 16)), (1, 3, (16, 13))]
)
def test_the_loser_of_a_parry_takes_the_winners_hits_and_the_tackler_wins_ties(tackle, parry, hp):
    match = cy_on_ana(Ana=navi(orders={"parry": "strength"}))
    assert "rolls Strength to parry" in match.play("Cy", "tackle", rolls(tackle, parry))
    assert (pools(match), bomb(match)) == (hp, "Ana")


def test_a_holder_who_loses_a_parry_chooses_as_after_a_tackle():
    match = cy_on_ana(Ana=navi(orders={"parry": "strength", "tackled": "ask"}))
    match.play("Cy", "tackle", rolls(2, 1))
    match.play("Ana", "yield")
    assert (pools(match), bomb(match)) == ((16, 16), "Cy")


@pytest.mark.parametrize(
    ("chip", "blue"), [("Cleaver", 13), ("Piledriver", 12), ("Hedgetrimmer", 12)]
)
def test_blade_and_impact_chips_parry_without_a_roll(chip, blue):
    match = cy_on_ana(Ana=navi(chip, orders={"parry": "ask"}))
    match.play("Cy", "tackle", hits(1))
    match.play("Ana", f"parry {chip}")
    assert (pools(match), player(match, "Ana").used) == ((16, blue), [chip])


def test_other_chips_do_not_parry():
    match = cy_on_ana(Ana=navi("Howitzer", orders={"parry": "ask"}))
    match.play("Cy", "tackle", hits(1))
    assert refusal(match, "Ana", "parry Howitzer").startswith("A parry takes a ready Blade or")


def test_a_tackle_at_range_cannot_be_parried():
    match = footbomb(turn="Cy", Cy=navi("LongShears"), Ana=navi(orders={"resist": "ask"}))
    match.play("Cy", "chip LongShears")
    assert refusal(match, "Ana", "parry").startswith("A tackle from afar, or by the goalie, cannot")


def test_the_bomb_cannot_be_parried():
    match = footbomb(Cy=navi("Cleaver", orders={"intercept": "ask"}))
    match.play("Ana", "shoot", hits(2))
    assert refusal(match, "Cy", "parry Cleaver").startswith("The bomb cannot be parried.")
