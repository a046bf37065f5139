import pytest

from sportsgame.sports.footbomb.chips import Chip

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    CLEAR,
    RED_CLOSE,
    SCRAMBLE,
    band,
    footbomb,
    hits,
    markers,
    navi,
    pass_to,
    pools,
    refusal,
    rolls,
)


@pytest.mark.parametrize(
    ("chip", "damage"),
    [("Divots", (2, 1, 0, 0)), ("OilFire", (4, 2, 0, 0)), ("Minefield", (6, 4, 2, 0))],
)
@pytest.mark.parametrize("resisted", range(4))
def test_a_hazard_is_resisted_with_stamina(chip, damage, resisted):
    match = footbomb(Ana=navi(chip))
    match.play("Ana", f"chip {chip} red close")
    pass_to(match, "Cy")
    assert "Cy rolls Stamina" in match.play("Cy", "move forward", hits(resisted))
    assert pools(match) == (16, 16 - damage[resisted])


def test_a_hazard_strikes_its_own_maker_and_piercing_upshifts_the_roll():
    match = footbomb(Ana=navi("Caltrops"))
    match.play("Ana", "chip Caltrops blue close")
    match.play("Ana", "move forward", [5, 5, 5])
    assert pools(match) == (14, 16)


def test_an_imported_hazard_with_no_damage_is_light():
    match = footbomb(Ana=navi(Chip("Fog", "Hazard", range="Near")))
    assert "out of range" in refusal(match, "Ana", "chip Fog blue near")
    match.play("Ana", "chip Fog forward")
    assert markers(match) == [("Fog", BLUE_CLOSE, 1)]


def test_a_rush_of_two_bands_enters_both():
    match = footbomb("gimmicks=close light; near light", Ana=navi("Afterburner"))
    match.play("Ana", "chip Afterburner blue near", rolls(0, 1))
    assert pools(match) == (13, 16)


def test_being_pushed_is_entering():
    match = footbomb("gimmicks=away near normal", Ana=navi("Crosswind"))
    match.play("Ana", "chip Crosswind Cy", hits(0))
    assert pools(match) == (16, 12)


def test_returning_for_a_scramble_is_not_entering():
    match = footbomb("gimmicks=close extreme", at={"Ana": BLUE_FAR})
    match.play("Ana", "shoot", hits(1) + SCRAMBLE)
    assert (pools(match), len(markers(match))) == ((16, 15), 2)


@pytest.mark.parametrize(
    ("rolled", "marks"), [(0, []), (1, [("Fire", BLUE_CLOSE, 0)]), (2, [("Fire", BLUE_CLOSE, 1)])]
)
def test_one_affinity_hit_marks_a_band_and_two_make_a_light_hazard(rolled, marks):
    match = footbomb()
    assert "rolls Affinity" in match.play("Ana", "element blue close", hits(rolled))
    assert markers(match) == marks


def test_a_mark_replaces_its_makers_last_and_reaches_only_the_next_band():
    match = footbomb()
    assert refusal(match, "Ana", "element blue near").startswith("An element reaches only Red")
    for name, where in (("Ana", "red near"), ("Bo", "red close"), ("Ana", "blue close")):
        pass_to(match, name)
        match.play(name, f"element {where}", hits(1))
    assert markers(match) == [("Fire", RED_CLOSE, 0), ("Fire", BLUE_CLOSE, 0)]


def summoned(chip, where="red close", **more):
    match = footbomb(Ana=navi(chip), **more)
    match.play("Ana", f"chip {chip} {where}")
    return match


def test_a_summon_helps_only_its_own_team_in_its_own_band():
    match = summoned("Mascot", at={"Cy": RED_CLOSE})
    pass_to(match, "Cy")
    match.play("Cy", "dash", hits(0))
    pass_to(match, "Bo")
    match.play("Bo", "dash", hits(1, of=4))
    assert band(match, "Bo") == BLUE_CLOSE


def test_a_heckler_upshifts_opponents_in_its_band():
    match = summoned("Heckler", "blue close")
    pass_to(match, "Cy")
    assert "hitting on 6" in match.play("Cy", "dash", hits(3))


def test_a_physio_heals_when_an_allys_turn_starts_beside_it():
    match = summoned("Physio", hp=(10, 10))
    pass_to(match, "Di")
    assert pools(match) == (11, 10)


def test_a_powder_monkey_adds_damage_to_shots_from_its_band():
    match = summoned("PowderMonkey", holder="Bo", at=CLEAR)
    pass_to(match, "Bo")
    match.play("Bo", "shoot", hits(3) + SCRAMBLE)
    assert pools(match) == (16, 12)


def test_a_summon_with_damage_strikes_only_opponents_who_enter():
    match = summoned("Watchdog", "red near", at={"Cy": RED_CLOSE})
    match.play("Ana", "move back")
    match.play("Cy", "move forward", hits(1))
    assert pools(match) == (16, 14)


@pytest.mark.parametrize(
    ("line", "dice", "left"),
    [("tackle Mascot", hits(0), 1), ("tackle Mascot", hits(1), 0), ("chip Pinprick masc", [], 0)],
)
def test_any_tackle_that_hits_deletes_a_summon(line, dice, left):
    match = summoned("Mascot", at={"Cy": RED_CLOSE}, Cy=navi("Pinprick"))
    pass_to(match, "Cy")
    match.play("Cy", line, dice)
    assert (len(markers(match)), pools(match)) == (left, (16, 16))


def test_two_summons_of_one_name_can_be_told_apart():
    match = summoned("Mascot", at={"Di": RED_CLOSE}, Bo=navi("Mascot"))
    pass_to(match, "Bo")
    match.play("Bo", "chip Mascot")
    pass_to(match, "Di")
    match.play("Di", "tackle Mascot 2", hits(1))
    assert markers(match) == [("Mascot", RED_CLOSE, 0)]
