import pytest

from sportsgame.sports.footbomb.chips import stock

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    CLEAR,
    SCRAMBLE,
    band,
    bomb,
    footbomb,
    hits,
    navi,
    player,
    pools,
    refusal,
)


@pytest.mark.parametrize(
    ("info", "powers", "slots"), [(0, [], 8), (3, [], 11), (3, ["Custom+3"], 14)]
)
def test_a_folder_holds_info_plus_5_and_every_custom_adds_3(info, powers, slots):
    ana = player(footbomb(Ana=navi(*list(stock())[:15], powers=powers, info=info)), "Ana")
    assert (len(ana.folder), len(ana.pack)) == (slots, 15 - slots)


def test_folder_size_is_fixed_at_kick_off():
    match = footbomb(Ana=navi("Plaster", *list(stock())[:8], powers=["Refresh"]))
    match.play("Ana", "chip Plaster")
    match.play("Ana", "power refresh")
    assert len(player(match, "Ana").ready) == 9


def test_warp_moves_a_band_for_a_point_of_speed_and_no_action():
    match = footbomb(Ana=navi(powers=["Warp"]))
    match.play("Ana", "power warp blue close")
    assert refusal(match, "Ana", "power warp") == "Warp costs 1 Speed, and that is at 0."
    match.play("Ana", "move forward")
    match.play("Ana", "dash", hits(1, of=2))
    assert (bomb(match), match.state.bomb) == ("Ana", BLUE_FAR)


def test_a_power_that_the_navi_lacks_is_refused():
    assert refusal(footbomb(), "Ana", "power warp").startswith("You do not have Warp.")


def test_refresh_rearms_each_chip_once_for_a_point_of_info():
    match = footbomb(hp=(5, 16), Ana=navi("Plaster", "Mascot", powers=["Refresh"], info=3))
    assert refusal(match, "Ana", "power refresh Mascot") == "Mascot is not a used chip."
    for line in ("chip Plaster", "power refresh Plaster", "chip Plaster"):
        match.play("Ana", line)
    assert refusal(match, "Ana", "power refresh Plaster") == "Plaster has had its one Refresh."
    assert (pools(match)[0], player(match, "Ana").reductions) == (7, ["info"])


def test_reconfig_swaps_with_the_pack_and_the_team_mate_for_one_point_of_info():
    ana = navi("Popgun", "Mascot", pack=["Longbow"], powers=["Reconfig"])
    match = footbomb(at=CLEAR, Ana=ana, Bo=navi("Cleaver"))
    match.play("Ana", "power reconfig Popgun for Longbow, Mascot for Cleaver")
    assert (player(match, "Ana").folder, player(match, "Bo").folder) == (
        ["Longbow", "Cleaver"],
        ["Mascot"],
    )
    assert player(match, "Ana").reductions == ["info"]
    match.play("Ana", "chip Longbow", SCRAMBLE)


@pytest.mark.parametrize(
    ("swap", "cause"),
    [
        ("Plaster for Cleaver", "Plaster is not an unused chip in your folder."),
        ("Popgun for Mascot", "Mascot is in your folder already"),
        ("Mascot for Cleaver", "Your team-mate has Mascot already"),
        ("Popgun for Divots", "Divots is neither in your pack nor unused"),
        ("Popgun for Cleaver, Popgun for Cleaver", "Popgun is not an unused chip"),
        ("Popgun", "A swap names two chips."),
    ],
)
def test_a_swap_takes_unused_chips_and_leaves_each_folder_all_different(swap, cause):
    ana = navi("Popgun", "Mascot", "Plaster", powers=["Reconfig"])
    match = footbomb(Ana=ana, Bo=navi("Cleaver", "Mascot", "Divots"))
    player(match, "Ana").used, player(match, "Bo").used = ["Plaster"], ["Divots"]
    assert refusal(match, "Ana", f"power reconfig {swap}").startswith(cause)


def test_shift_lets_affinity_make_the_extra_move():
    match = footbomb(Ana=navi(powers=["Shift"], affinity=3))
    assert "rolls Affinity" in match.play("Ana", "dash", hits(1, of=5))
    assert refusal(footbomb(), "Ana", "dash with affinity") == (
        "Affinity cannot dash without Shift. Use speed."
    )


def test_rocketfist_lets_an_impact_chip_shoot_two_bands():
    match = footbomb(at=CLEAR, Ana=navi("Piledriver", powers=["RocketFist"]))
    assert refusal(match, "Ana", "chip Piledriver goal").startswith("Piledriver carries 2 bands")
    match.play("Ana", "move forward")
    match.play("Ana", "chip Piledriver", SCRAMBLE)
    assert pools(match) == (16, 12)
    match = footbomb(at={"Ana": BLUE_FAR}, Ana=navi("Piledriver"))
    assert "only with RocketFist" in refusal(match, "Ana", "chip Piledriver goal")


def test_waverider_lets_a_wave_close_one_band_and_tackle_one_target():
    match = footbomb(holder="Cy", Ana=navi("Groundswell", powers=["WaveRider"]))
    match.play("Ana", "chip Groundswell Di", hits(1))
    assert (band(match, "Ana"), pools(match)) == (BLUE_CLOSE, (16, 14))
    match = footbomb(Ana=navi("Groundswell"))
    assert "only with WaveRider" in refusal(match, "Ana", "chip Groundswell Di")
