import pytest

from sportsgame.engine import Malformed
from sportsgame.engine.model.inputs import SendOff, SetScore
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.footbomb import SPORT

from .matches import (
    BLUE_FAR,
    BLUE_NEAR,
    RED_CLOSE,
    RED_NEAR,
    SCRAMBLE,
    bomb,
    footbomb,
    hits,
    markers,
    navi,
    player,
    pools,
    refusal,
    rolls,
)


def refereed(*settings, **more):
    return footbomb(*settings, referee=True, **more)


def test_gimmicks_are_set_out_before_play_at_both_ends_or_one():
    match = footbomb("gimmicks=near normal Lava pit; away far Flag")
    assert markers(match) == [
        ("Lava pit", RED_NEAR, 2),
        ("Lava pit", BLUE_NEAR, 2),
        ("Flag", BLUE_FAR, 0),
    ]
    with pytest.raises(Malformed, match="'middle Flag' is not a band and a gimmick"):
        SPORT.options("gimmicks=middle Flag")


def test_the_referee_places_hazards_and_markers_during_play():
    match = refereed()
    assert "Lava appears in Blue Close: an extreme hazard." in match.rule(
        "hazard blue close extreme Lava"
    )
    match.rule("marker bc Flag")
    match.play("Ana", "move forward", hits(2))
    assert pools(match) == (14, 16)


@pytest.mark.parametrize(
    ("what", "left"), [("lava", ["Flag"]), ("red far", ["Lava"] * 2), ("all", [])]
)
def test_the_referee_clears_by_name_by_band_or_all(what, left):
    match = refereed("gimmicks=near light Lava; home far Flag")
    match.rule(f"clear {what}")
    assert [name for name, _, _ in markers(match)] == left


@pytest.mark.parametrize(
    ("line", "hp"), [("hp red -3", (13, 16)), ("hp Di +2", (16, 18)), ("hp away 5", (16, 5))]
)
def test_the_referee_hurts_heals_or_sets_a_pool(line, hp):
    match = refereed()
    match.rule(line)
    assert pools(match) == hp


def test_the_referee_applies_effects_to_players_and_the_bomb():
    match = refereed(at={"Ana": BLUE_FAR})
    for line in ("effect Ana dice 2 charm", "effect bomb damage 3", "effect Cy block 2"):
        match.rule(line)
    match.play("Ana", "shoot", hits(1, of=5) + SCRAMBLE)
    assert (pools(match), player(match, "Cy").guard.effect.amount) == ((16, 12), 2)


def test_the_referee_lowers_and_restores_skills_and_chips():
    match = refereed(Ana=navi("Mascot", speed=3))
    for line in ("skill Ana speed -3", "skill Ana speed +1", "chip Ana masc used"):
        match.rule(line)
    assert refusal(match, "Ana", "chip Mascot").startswith("Mascot is spent.")
    match.rule("chip Ana Mascot ready")
    match.play("Ana", "dash", hits(1))
    assert player(match, "Ana").ready == ["Mascot"]


def test_the_referee_places_navis_and_the_bomb():
    match = refereed("gimmicks=far extreme")
    match.rule("place Ana blue far")
    assert (match.state.bomb, pools(match)) == (BLUE_FAR, (16, 16))
    outcomes = []
    for line in ("possession loose", "ball red near", "possession Di"):
        match.rule(line)
        outcomes.append(bomb(match))
    assert outcomes == [BLUE_FAR, RED_NEAR, "Di"]


def test_moving_the_bomb_calls_off_a_shot_that_waits_for_an_answer():
    match = refereed(Cy=navi(orders={"intercept": "ask"}))
    match.play("Ana", "move back")
    match.play("Ana", "shoot", hits(2))
    match.rule("possession Bo")
    assert (bomb(match), match.awaited, match.state.flight) == ("Bo", ["Cy"], None)


def test_a_holder_cannot_pay_with_hp_that_the_referee_has_taken():
    match = refereed(turn="Cy", at={"Cy": RED_CLOSE}, Ana=navi(orders={"tackled": "ask"}))
    match.play("Cy", "tackle", rolls(2, 0))
    match.rule("hp red 2")
    assert refusal(match, "Ana", "pay") == "You cannot pay now. You can type yield."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hazard", "+ref/hazard needs more."),
        ("hazard moon", "There is no band called 'moon'."),
        ("clear red far", "There is nothing there to clear."),
        ("hp red lots", "HP must be a whole number"),
        ("effect bomb heal 2", "The bomb cannot heal."),
        ("effect Ana push", "A push needs a band."),
        ("skill Ana speed +1", "Ana's Speed is 1, and stays from 0 to 1."),
        ("x Cleaver 2", "There is no chip with an X called 'Cleaver'."),
    ],
)
def test_a_bad_ruling_changes_nothing(line, cause):
    assert refusal(refereed(), "Ref", line).startswith(cause)


def test_a_score_corrected_to_the_winning_goal_ends_the_match():
    match = refereed()
    assert "Full time: Red 1, Blue 3." in match.submit(SetScore((1, 3), by=REFEREE))


def test_a_bot_plays_on_for_someone_sent_off():
    match = refereed()
    match.submit(SendOff("h1", by=REFEREE))
    assert (match.match.status.seats["h1"].bot, pools(match), match.awaited) == (
        "smart",
        (16, 16),
        ["Ana"],
    )
