"""The dice, the odds, and typing a check."""

import json
from fractions import Fraction

import pytest

from sportsgame.engine import Ambiguous, Illegal, Malformed, Refused, Sheet, get_sport
from sportsgame.engine.model.dice import LoadedDice
from sportsgame.sports.tackleball import Pool


def check_odds(*pool):
    return SPORT.roller.odds(Pool(*pool))


def count(faces, difficulty, rule):
    return SPORT.roller.roll(LoadedDice(faces), Pool(len(faces), difficulty, rule)).result


SPORT = get_sport("tackleball")


@pytest.mark.parametrize(
    ("faces", "difficulty", "rule", "total"),
    [
        ([9, 8, 7, 4, 3, 1], 7, "plain", 2),
        ([10, 10, 2], 7, "plain", 2),
        ([7, 1, 3], 7, "plain", 0),
        ([1, 1, 9], 7, "plain", -1),
        ([2, 2, 2, 2, 2, 2], 5, "firan", 1),
        ([1, 1, 2, 2, 2, 2], 5, "firan", 0),
        ([2, 2, 2, 2, 2, 2], 6, "firan", 0),
        ([1, 2, 2, 2, 2, 2], 6, "firan", -1),
    ],
)
def test_counting_successes(faces, difficulty, rule, total):
    assert count(faces, difficulty, rule) == total


@pytest.mark.reference
def test_the_odds_equal_the_reference(reference):
    lines = map(json.loads, reference("dice-odds.jsonl").read_text().splitlines())
    cases = [case for case in lines if case["dice"] in ("plain", "firan")]
    assert cases
    for case in cases:
        expected = {int(total): Fraction(p) for total, p in case["odds"].items()}
        assert check_odds(case["pool"], case["difficulty"], case["dice"]) == expected, case


def test_a_prompt_offers_each_move_with_its_exact_chance(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "run", 2)
    tackle, letgo = SPORT.offers(match.match.play, match.seat("Di"))
    assert (tackle.command, tackle.note, tackle.chance) == (
        "tackle",
        "muscle at 7",
        Fraction(652, 1000),
    )
    assert (letgo.command, letgo.chance) == ("letgo", None)


def test_the_firan_option_shows_mercy_in_play(tackleball):
    match = tackleball("dice=firan", ball=90, holder="Ana")
    match.check("Ana", "run", 5)
    match.check("Bo", "convert", 0)
    assert match.score == (7, 0)


def test_the_pool_is_the_sum_of_the_attributes(tackleball):
    stats = {**SPORT.sheet_rules.default().stats, "agility": 5, "reflex": 2}
    match = tackleball(holder="Ana", sheets={"Ana": Sheet(stats)})
    assert "1 success (10 2 2 2 2 2 2)" in match.check("Ana", "run", 1, dice=7)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"muscle": 4}, "28 points"),
        ({"muscle": 1, "agility": 5}, "below 2"),
        (
            {"muscle": 5, "agility": 5, "reflex": 2, "courage": 2, "insight": 2, "attention": 2},
            "one",
        ),
    ],
)
def test_an_own_sheet_has_limits(changes, cause):
    with pytest.raises(Illegal, match=cause):
        SPORT.sheet_rules.check_own({**SPORT.sheet_rules.default().stats, **changes})


@pytest.mark.parametrize(
    "line",
    [
        "run",
        "@check agility + reflex at 7",
        "+CHECK Agility+Reflex AT 7",
        "check agi+ref at7",
        "check  agility reflex",
        "+check/run",
    ],
)
def test_every_spelling_prints_the_very_same_line(tackleball, line):
    said = tackleball(holder="Ana").play("Ana", line, [9, 8, 7, 4, 3, 1])
    assert said.splitlines()[0] == "Ana checks agility + reflex at 7: 2 successes (9 8 7 4 3 1)."


def test_the_attributes_come_in_either_order(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "+check reflex + agility at 7", 1)
    assert match.ball == (60, "Ana")


def test_a_bare_check_makes_the_one_awaited_roll(tackleball):
    assert "endurance + courage at 7" in tackleball().check("Ana", "+check", 1)
    with pytest.raises(Ambiguous, match="Type run, pass or kick"):
        tackleball(holder="Ana").play("Ana", "+check")


def test_a_pass_names_its_receiver_after_an_equals_sign(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "+check coordination + perception at 6 = Cy", 5)
    assert match.awaited == ["Cy"]


def test_with_no_receiver_named_the_first_to_check_receives(tackleball):
    match = tackleball(holder="Ana")
    match.check("Ana", "+check coordination + perception at 6", 5)
    assert match.awaited == ["Bo", "Cy"]
    match.check("Cy", "+check coordination + insight at (10 - passer's successes)", 1)
    assert match.ball == (55, "Cy")


@pytest.mark.parametrize(
    ("who", "line", "kind", "words"),
    [
        ("Ana", "+check agility + reflex at 6", Illegal, "Type +check agility + reflex at 7."),
        ("Ana", "+check charm at 7", Malformed, "no attribute called 'charm'"),
        ("Ana", "+check co at 7", Ambiguous, "coordination or courage"),
        ("Ana", "+check agility + reflex at seven", Malformed, "not a difficulty"),
        ("Ana", "pass Di", Illegal, "team-mate"),
        ("Ana", "pass Zed", Malformed, "no player called 'Zed'"),
        ("Ana", "dance", Malformed, "You can type run, pass Bo, pass Cy or kick."),
        ("Ana", "penaltykick", Illegal, "No penalty"),
        ("Di", "run", Illegal, "You do not have the ball. Waiting for Ana"),
    ],
)
def test_a_wrong_line_is_refused_before_any_dice(tackleball, who, line, kind, words):
    match = tackleball(holder="Ana")
    with pytest.raises(Refused) as refusal:
        match.play(who, line)
    assert isinstance(refusal.value, kind)
    assert words in str(refusal.value)
    assert (len(match.entries), match.dice.counter) == (1, 0)
