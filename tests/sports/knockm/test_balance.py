"""`pool_cap`, and the preset `balanced`."""

import pytest

from sportsgame.engine import simulate
from sportsgame.sports.knockm import SPORT, sheets

from .matches import hits, knockm, rolls, sheet, text

EIGHTS = sheet(beater=8, broomflying=8, stealth=8, body=3, reaction=3, mind=1, presence=1)


@pytest.mark.parametrize(
    ("own", "pools"),
    [
        (sheet(), [6, 6, 6]),
        (EIGHTS, [6, 6, 6]),
        (sheet(beater=6, broomflying=2), [8, 4, 6]),
        (sheet(beater=3, broomflying=3, stealth=6), [5, 5, 8]),
        (sheet(beater=8, broomflying=8, stealth=0), [6, 6, 2]),
        (sheet(beater=8, broomflying=3), [7, 5, 6]),
        (sheet(beater=1, broomflying=1), [3, 3, 6]),
    ],
)
def test_the_largest_pool_loses_dice_until_the_sheet_fits(own, pools):
    options = SPORT.options(preset="balanced")
    capped = sheets.capped(own, options)
    skills = ("beater", "broomflying", "stealth")
    assert [sheets.Ability(skill).pool(capped, options).dice for skill in skills] == pools


def test_a_capped_player_rolls_the_capped_dice_and_the_pitch_says_so():
    match = knockm("preset=balanced", sheets={"Ana": EIGHTS})
    pitch = text(SPORT.describe(match.match.play, match.match.voice()))
    assert pitch.endswith("air.\nAna is capped at Beater 3, Broomflying 3 and Stealth 3.")
    told = match.play("Ana", "swing/line Di", hits(1, of=4) + hits(2) + hits(2, of=11) + rolls(1))
    assert "Di OUT!" in told


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "least", "most"), [("standard", 225, 300), ("balanced", 135, 190)]
)
def test_eights_crush_the_default_sheet_unless_the_match_is_balanced(preset, least, most):
    def sheet_of(entrant, index):
        return EIGHTS if entrant.side == "home" else None

    options = SPORT.options(preset=preset)
    played = (simulate(SPORT, options, seed, sheet_of=sheet_of) for seed in range(300))
    assert least <= sum(each.result.winner == "home" for each in played) <= most
