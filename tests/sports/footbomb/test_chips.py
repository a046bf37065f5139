from collections import Counter

import pytest

from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import CATEGORIES, Chip, check_effect, stock
from sportsgame.sports.footbomb.display import cards

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    BLUE_NEAR,
    CLEAR,
    RED_CLOSE,
    RED_FAR,
    SCRAMBLE,
    band,
    bomb,
    footbomb,
    hits,
    navi,
    pass_to,
    player,
    pools,
    refusal,
    rolls,
)

WITH_CY = {"Ana": BLUE_CLOSE}


def imported(category, damage="", reach="Close", tags=()):
    return Chip("Odd One", category, damage, reach, tags, text="The sky turns green.", prose=True)


def test_the_sport_has_at_least_four_chips_of_each_category():
    counts = Counter(chip.category for chip in stock().values())
    assert set(counts) == set(CATEGORIES)
    assert min(counts.values()) >= 4


@pytest.mark.parametrize("name", stock())
def test_every_chip_of_the_sport_does_something_by_rule(name):
    check_effect(chip := stock()[name])
    match = footbomb(at={"Cy": RED_CLOSE}, Ana=navi(name))
    uses = [move for move in SPORT.moves(match.match.play, "h1") if move.verb == "chip"]
    assert uses
    assert chip.damage or chip.effect or chip.category == "Rush"
    assert "referee" not in cards.rule_words(chip)


def test_a_chip_is_good_for_one_use():
    match = footbomb(Ana=navi("Plaster", "Mascot"))
    match.play("Ana", "chip Plaster")
    assert refusal(match, "Ana", "chip Plaster") == "Plaster is spent. You still have Mascot."


def test_a_chip_takes_the_action_unless_it_is_simple():
    match = footbomb(Ana=navi("Mascot", "Divots", "Plaster"))
    match.play("Ana", "chip Mascot")
    assert refusal(match, "Ana", "chip Divots").startswith("You have spent this turn's action")
    match.play("Ana", "chip Plaster")
    assert match.awaited == ["Ana"]


def test_a_turn_has_at_most_one_shot_or_tackle():
    match = footbomb(at=WITH_CY, Ana=navi("Pinprick", "HotPotato"))
    match.play("Ana", "chip Pinprick", hits(2))
    for line in ("tackle", "shoot", "pass", "chip HotPotato blue near"):
        assert refusal(match, "Ana", line).startswith("You have had this turn's one shot or tackle")
    match.play("Ana", "dash", hits(1))


@pytest.mark.parametrize(
    ("chip", "resist", "blue"),
    [
        ("Cleaver", 1, 14),
        ("Cleaver", 3, 15),
        ("Piledriver", 0, 12),
        ("Hedgetrimmer", 0, 12),
        ("Hedgetrimmer", 2, 14),
        ("Hedgetrimmer", 3, 16),
    ],
)
def test_blade_and_impact_tackle_with_their_damage_as_hits_against_one_roll(chip, resist, blue):
    match = footbomb(at=WITH_CY, Ana=navi(chip))
    match.play("Ana", f"chip {chip} Di", hits(resist))
    assert pools(match) == (16, blue)


def test_a_chip_tackles_only_within_its_range():
    match = footbomb(at={"Di": BLUE_NEAR}, Ana=navi("Cleaver", "LongShears"))
    assert refusal(match, "Ana", "chip Cleaver Cy").startswith(
        "Cleaver tackles only in Red Close, and that is out of range."
    )
    assert refusal(match, "Ana", "chip LongShears Di") == (
        "LongShears tackles up to 1 band from Red Close, and that is out of range. "
        "It can be aimed at Cy."
    )
    match.play("Ana", "chip LongShears Cy", hits(0))
    assert (pools(match), band(match, "Ana")) == ((16, 14), RED_CLOSE)


def test_a_won_tackle_can_push_its_loser_back_or_upshift_them():
    match = footbomb(holder="Cy", at=WITH_CY, Ana=navi("ShoulderBarge"))
    match.play("Ana", "chip ShoulderBarge", hits(0))
    assert (bomb(match), band(match, "Cy")) == ("Cy", BLUE_NEAR)
    match = footbomb(at=WITH_CY, Ana=navi("BellRinger"))
    match.play("Ana", "chip BellRinger Cy", hits(0))
    pass_to(match, "Cy")
    assert "hitting on 6: 0 hits" in match.play("Cy", "dash", [5, 5, 5])


def test_a_lost_tackle_has_no_side_effect():
    match = footbomb(at=WITH_CY, Ana=navi("ShoulderBarge"))
    match.play("Ana", "chip ShoulderBarge Cy", hits(3))
    assert band(match, "Cy") == BLUE_CLOSE


@pytest.mark.parametrize(
    ("chip", "furthest", "power"),
    [
        ("Howitzer", BLUE_NEAR, 4),
        ("Popgun", BLUE_CLOSE, 2),
        ("Longbow", RED_CLOSE, 2),
        ("RomanCandle", BLUE_CLOSE, 3),
        ("HailMary", RED_CLOSE, 3),
        ("Skimmer", BLUE_NEAR, 4),
        ("Groundswell", BLUE_CLOSE, 3),
    ],
)
def test_shot_thrown_and_wave_shoot_by_range_and_damage_without_a_roll(chip, furthest, power):
    match = footbomb(at={"Ana": furthest - 1, **CLEAR}, Ana=navi(chip))
    assert refusal(match, "Ana", f"chip {chip} goal").startswith(f"{chip} carries")
    match.play("Ana", "move forward")
    match.play("Ana", f"chip {chip}", SCRAMBLE)
    assert pools(match) == (16, 16 - power)


def test_a_chip_shot_can_be_a_pass_and_can_be_intercepted():
    match = footbomb(at={"Bo": BLUE_FAR, "Di": RED_FAR}, Ana=navi("Longbow"))
    match.play("Ana", "chip Longbow Bo", rolls(1, 1))
    assert bomb(match) == "Bo"
    match = footbomb(Ana=navi("Longbow"))
    match.play("Ana", "chip Longbow", hits(2))
    assert bomb(match) == "Cy"


def test_a_chip_cannot_shoot_a_bomb_that_its_user_does_not_have():
    match = footbomb(holder="Bo", Ana=navi("Longbow"))
    assert refusal(match, "Ana", "chip Longbow").startswith("Longbow shoots the bomb, and you do")


def test_a_wave_hurts_nobody_on_its_way_and_may_heal_its_user():
    match = footbomb(hp=(10, 16), Ana=navi("Ripple"))
    match.play("Ana", "chip Ripple blue near", rolls(1, 1))
    assert (bomb(match), pools(match)) == (BLUE_NEAR, (11, 16))


def test_a_rush_moves_one_band_with_the_bomb_or_two_at_far_range():
    match = footbomb(Ana=navi("Slipstream", "Afterburner"))
    assert "out of range" in refusal(match, "Ana", "chip Slipstream blue near")
    match.play("Ana", "chip Slipstream")
    match.play("Ana", "chip Afterburner blue far")
    assert (bomb(match), match.state.bomb, pools(match)) == ("Ana", BLUE_FAR, (16, 16))


def test_a_rush_tackles_on_arrival_if_aimed_at_someone():
    match = footbomb(holder="Cy", Ana=navi("Stampede"), Cy=navi(orders={"tackled": "yield"}))
    match.play("Ana", "chip Stampede Cy", hits(1))
    assert (bomb(match), band(match, "Ana")) == ("Ana", BLUE_CLOSE)


def test_piercing_upshifts_stamina_but_not_coding():
    match = footbomb(at=WITH_CY, Ana=navi("Fusecutter"), Cy=navi(orders={"resist": "stamina"}))
    match.play("Ana", "chip Fusecutter Cy", [5, 5, 5])
    assert pools(match) == (16, 14)
    match = footbomb(at=WITH_CY, Ana=navi("Fusecutter"))
    assert "rolls Coding to resist: 3 hits" in match.play("Ana", "chip Fusecutter Cy", [5, 5, 5])


def test_accurate_upshifts_speed_but_not_info():
    match = footbomb(Ana=navi("Popgun"), Cy=navi(orders={"intercept": "speed"}))
    told = match.play("Ana", "chip Popgun blue near", [5, 5, 5, 5, 5, 1])
    assert "Cy rolls Speed to intercept, hitting on 6: 0 hits" in told
    assert bomb(match) == "Di"


def guarded(*guards, **more):
    match = footbomb(at={"Cy": RED_CLOSE}, Ana=navi(*guards), **more)
    for guard in guards:
        match.play("Ana", f"chip {guard}")
    pass_to(match, "Cy")
    return match


@pytest.mark.parametrize(
    ("guard", "resist", "red"),
    [("ShinPads", hits(0), 15), ("Brace", hits(5, of=5), 16), ("LowStance", [4, 4, 1], 14)],
)
def test_a_guard_takes_effect_at_the_next_tackle_and_is_spent(guard, resist, red):
    match = guarded(guard, Cy=navi("Piledriver"))
    assert f"{guard} takes effect" in match.play("Cy", "chip Piledriver", resist)
    assert (pools(match)[0], player(match, "Ana").guard) == (red, None)


def test_a_tackle_blocked_entirely_does_not_cost_the_bomb():
    match = guarded("ShinPads", hp=(1, 16))
    match.play("Cy", "tackle", rolls(3, 0))
    assert (pools(match), bomb(match)) == ((1, 16), "Ana")


def test_only_one_guard_is_up_at_a_time():
    match = guarded("Brace", "ShinPads")
    match.play("Cy", "tackle", rolls(3, 0))
    assert (pools(match)[0], player(match, "Ana").guard) == (16, None)


def test_no_guard_stops_a_shot_at_goal():
    match = guarded("ShinPads", holder="Cy")
    match.play("Cy", "shoot", rolls(2, 0, 0) + SCRAMBLE)
    assert (pools(match)[0], player(match, "Ana").guard.name) == (14, "ShinPads")


@pytest.mark.parametrize(("before", "after"), [(10, 13), (15, 16), (18, 18)])
def test_healing_goes_to_the_goalie_up_to_its_maximum(before, after):
    match = footbomb(hp=(before, 16), Ana=navi("OrangeSlices"))
    match.play("Ana", "chip OrangeSlices")
    assert pools(match)[0] == after


def test_added_dice_go_into_an_allys_next_roll_only():
    match = footbomb(Ana=navi("PepTalk"))
    match.play("Ana", "chip PepTalk Bo")
    pass_to(match, "Bo")
    match.play("Bo", "dash", hits(1, of=6))
    assert player(match, "Bo").boosts == []


def test_a_boost_to_a_skill_waits_for_a_roll_of_that_skill():
    match = footbomb(at=WITH_CY, Ana=navi("StickyGloves"))
    match.play("Ana", "chip StickyGloves")
    match.play("Ana", "tackle", hits(0))
    pass_to(match, "Cy")
    pass_to(match, "Ana")
    assert "rolls Speed" in match.play("Ana", "dash", hits(1, of=5))


def test_added_damage_goes_into_the_next_tackle():
    match = footbomb(at=WITH_CY, Ana=navi("ExtraPowder"))
    match.play("Ana", "chip ExtraPowder")
    match.play("Ana", "tackle", rolls(1, 0))
    assert (pools(match), player(match, "Ana").boosts) == ((16, 13), [])


def test_the_bomb_can_be_boosted_for_its_next_shot_whoever_takes_it():
    match = footbomb(
        holder="Bo", at={"Ana": BLUE_FAR, "Bo": BLUE_FAR}, Ana=navi("ExtraPowder", "SteadyAim")
    )
    match.play("Ana", "chip ExtraPowder bomb")
    match.play("Ana", "chip SteadyAim bomb")
    pass_to(match, "Bo")
    match.play("Bo", "shoot", [4, 4, 1, *SCRAMBLE])
    assert (pools(match), match.state.charges) == ((16, 12), [])


def test_added_damage_is_power_but_not_distance():
    match = footbomb(at=CLEAR, Ana=navi("ExtraPowder"))
    match.play("Ana", "chip ExtraPowder")
    assert "power 3" in match.play("Ana", "shoot", hits(1))
    assert bomb(match) == BLUE_CLOSE


def test_an_upshift_is_for_an_opponent_and_goes_no_harder_than_6():
    match = footbomb("difficulty=hard", Ana=navi("Floodlight"))
    assert "no target" in refusal(match, "Ana", "chip Floodlight Bo")
    match.play("Ana", "chip Floodlight Cy")
    pass_to(match, "Cy")
    assert "1 hit" in match.play("Cy", "dash", [6, 5, 1])


@pytest.mark.parametrize(("typed", "to"), [("Cy", BLUE_NEAR), ("Cy to red close", RED_CLOSE)])
def test_a_push_moves_a_navi_one_band(typed, to):
    match = footbomb(Ana=navi("Crosswind"))
    assert "a push is one band" in refusal(match, "Ana", "chip Crosswind Cy to blue far")
    match.play("Ana", f"chip Crosswind {typed}")
    assert band(match, "Cy") == to


def test_the_bomb_can_be_pushed_only_while_loose():
    assert refusal(footbomb(Ana=navi("Crosswind")), "Ana", "chip Crosswind bomb").startswith(
        "The bomb can be pushed only while it is loose."
    )
    match = footbomb(holder=BLUE_CLOSE, Ana=navi("Crosswind"))
    match.play("Ana", "chip Crosswind bomb back")
    assert bomb(match) == RED_CLOSE


def test_an_imported_chip_is_played_by_its_numbers_and_its_text_is_announced():
    match = footbomb(at=WITH_CY, Ana=navi(imported("Blade", "3")))
    assert "Odd One reads: The sky turns green." in match.play("Ana", "chip odd one Di", hits(1))
    assert pools(match) == (16, 14)


@pytest.mark.parametrize("category", ["Blade", "Shot", "Support", "NaviChip"])
def test_a_chip_with_no_damage_neither_shoots_nor_tackles(category):
    match = footbomb(at={"Ana": BLUE_FAR, "Cy": BLUE_FAR}, Ana=navi(imported(category)))
    assert "neither shoots nor tackles" in refusal(match, "Ana", "chip Odd One goal")
    assert "The sky turns green." in match.play("Ana", "chip Odd One Cy")
    assert (pools(match), bomb(match)) == ((16, 16), "Ana")


def test_an_imported_guard_announces_its_text_when_the_tackle_comes():
    match = footbomb(at={"Cy": RED_CLOSE}, Ana=navi(imported("Support", tags=("Guard", "Slow"))))
    match.play("Ana", "chip Odd One")
    pass_to(match, "Cy")
    assert "takes effect: The sky turns green." in match.play("Cy", "tackle", rolls(1, 0))


@pytest.mark.parametrize(
    ("damage", "usual", "at_3"), [("X", 1, 3), ("2+X", 3, 5), ("X+1", 2, 4), ("2xX", 2, 6)]
)
def test_x_is_1_unless_the_referee_sets_it(damage, usual, at_3):
    for ruling, power in ((None, usual), ("x Odd One 3", at_3)):
        match = footbomb(at={"Ana": BLUE_FAR}, Ana=navi(imported("Shot", damage)), referee=True)
        if ruling:
            match.rule(ruling)
        match.play("Ana", "chip Odd One", SCRAMBLE)
        assert pools(match) == (16, 16 - power)
