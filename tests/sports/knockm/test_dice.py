import json
from fractions import Fraction
from itertools import product

import pytest

from sportsgame.engine import Illegal
from sportsgame.sports.knockm import SPORT, dice
from sportsgame.sports.knockm.dice import Pool
from sportsgame.sports.knockm.notation.rolls import read_ability

from .matches import sheet


@pytest.mark.reference
def test_odds_equal_every_fs3_line_of_the_reference(reference):
    lines = map(json.loads, reference("dice-odds.jsonl").read_text().splitlines())
    cases = [line for line in lines if line["dice"].startswith("fs3")]
    assert cases
    for case in cases:
        expected = {int(k): Fraction(p) for k, p in case["odds"].items() if Fraction(p)}
        pool = Pool(case["pool"], case.get("attribute", 2), case["dice"])
        assert SPORT.roller.odds(pool) == expected


@pytest.mark.parametrize("pool", [Pool(4, 2, "fs3.2"), Pool(3, 4, "fs3.2"), Pool(4, 1, "fs3.3")])
def test_odds_agree_with_counting_every_roll(pool):
    results = [pool.count(faces) for faces in product(range(1, 9), repeat=pool.dice)]
    assert SPORT.roller.odds(pool) == {
        r: Fraction(results.count(r), len(results)) for r in set(results)
    }


@pytest.mark.parametrize(
    ("version", "attribute", "faces", "result"),
    [
        ("fs3.2", 2, [8, 7, 6, 1], 2),
        ("fs3.3", 2, [8, 7, 6, 5], 3),
        ("fs3.2", 2, [6, 5, 2, 1], 0),
        ("fs3.2", 2, [6, 5, 1, 1], -1),
        ("fs3.2", 3, [6, 5, 1, 1], 0),
        ("fs3.2", 2, [7, 1, 1, 1], 1),
        ("fs3.2-code", 2, [2, 1, 1, 1], 0),
        ("fs3.2-code", 2, [1, 1, 1, 1], -1),
        ("fs3.2-code", 2, [8, 7, 6, 1], 2),
        ("fs3.3", 1, [5, 5, 1, 1], 0),
        ("fs3.3", 4, [5, 1, 1, 1], -1),
    ],
)
def test_hits_and_failures(version, attribute, faces, result):
    assert Pool(4, attribute, version).count(faces) == result


@pytest.mark.parametrize(
    ("version", "titles"),
    [
        ("fs3.2", "Embarrassing Failure Success Good Good Great Great Amazing Amazing"),
        ("fs3.3", "Embarrassing Failure Success Success Good Good Great Great Amazing"),
    ],
)
def test_titles(version, titles):
    assert [dice.title(result, version).split()[0] for result in range(-1, 8)] == titles.split()


@pytest.mark.parametrize(
    ("version", "victories"),
    [
        ("fs3.2", [None, None, "Marginal", "Solid", "Solid", "Crushing"]),
        ("fs3.3", [None, None, "Marginal", "Solid", "Crushing", "Crushing"]),
    ],
)
def test_victories(version, victories):
    assert [dice.victory(ours, 1, version) for ours in range(6)] == victories


@pytest.mark.parametrize(
    ("version", "victories"),
    [
        ("fs3.2", [None, None, "Solid", "Solid", "Crushing"]),
        ("fs3.3", [None, None, "Solid", "Crushing", "Crushing"]),
    ],
)
def test_an_embarrassing_failure_counts_as_minus_one_in_an_opposed_roll(version, victories):
    assert [dice.victory(ours, -1, version) for ours in range(-1, 4)] == victories


def test_the_manual_embarrasses_far_more_default_rolls_than_the_code():
    def embarrassing(*settings):
        pool = read_ability("Beater").pool(sheet(), SPORT.options(*settings))
        return SPORT.roller.odds(pool)[-1]

    assert embarrassing() == embarrassing("dice=fs3.2") == Fraction(12281, 8**6)
    assert embarrassing("dice=fs3.2-code") == Fraction(1, 8**6)


@pytest.mark.parametrize(
    ("typed", "settings", "dice", "attribute"),
    [
        ("Beater", [], 15, 3),
        ("Beater + Presence", [], 13, 1),
        ("Beater", ["beater_attribute=mind"], 16, 4),
        ("Beater-4", [], 11, 3),
        ("Beater+9", [], 20, 3),
        ("Beater", ["dice=fs3.3"], 10, 3),
        ("Stealth-4", [], 1, 3),
        ("Stealth", ["dice=fs3.3"], 4, 3),
        ("Broomflying", [], 6, 2),
        ("Awareness", [], 6, 2),
        ("Charms", [], 8, 4),
        ("potions", [], 8, 4),
        ("Mind", ["dice=fs3.3"], 4, 4),
    ],
)
def test_pools(typed, settings, dice, attribute):
    stats = sheet(beater=12, stealth=0, body=3, mind=4, presence=1)
    assert read_ability(typed).pool(stats, SPORT.options(*settings))[:2] == (dice, attribute)


def test_an_own_sheet_shares_out_the_default_points():
    rules = SPORT.sheet_rules
    rules.check_own(sheet(beater=8, charms=0, body=3, presence=1).stats)
    for stats, why in [
        ({"beater": 9, "charms": 0, "potions": 0}, "above 8"),
        ({"beater": 5}, "25 points of skills"),
        ({"body": 3}, "9 points of attributes"),
    ]:
        with pytest.raises(Illegal, match=why):
            rules.check_own(sheet(**stats).stats)
