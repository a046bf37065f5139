import pytest

from sportsgame.engine import Refused
from sportsgame.engine.model.inputs import SendOff, SetScore, Signal
from sportsgame.engine.testing import REFEREE

from .matches import arrange, due_back, fate, knockm, rolls, sheet


def refereed(**more):
    return knockm(referee=True, sheets={"Ref": sheet()}, **more)


def test_out_passes_the_turn_and_in_gives_no_swing_this_round():
    match = refereed()
    assert "Ana OUT!" in match.rule("out Ana")
    assert "Ana IN!" in match.rule("in Ana")
    assert (match.awaited, fate(match, "Ana")) == (["Bo"], ("in", 0, 0))


def test_dismissing_the_last_to_swing_begins_the_next_round():
    match = arrange(refereed(), order=["Flo"])
    assert "Round 2." in match.rule("disqualify Flo", rolls(0, 1, 2, 3, 4))
    assert fate(match, "Flo") == ("eliminated", 0, 0)


@pytest.mark.parametrize("ruling", ["in Ed", "disqualify Ed"])
def test_a_return_that_a_ruling_frees_goes_to_the_next_in_line(ruling):
    match = arrange(refereed(), sidelined=["Ed", "Flo"])
    match.play("Ana", "swing Di", rolls(1, 2))
    match.rule(ruling)
    assert due_back(match) == ["Flo"]


def test_a_half_made_swing_goes_with_its_target():
    match = refereed()
    match.play("Ana", "swing/line Di", rolls(0, 1))
    match.rule("out Di")
    match.play("Ana", "swing Ed", rolls(2, 1))
    assert fate(match, "Ed")[0] == "sidelined"


def test_a_ruling_on_a_team_mate_leaves_the_free_swing_to_the_rest():
    match = refereed(away=["Di", "Ed"])
    match.rule("out Di")
    assert (match.state.round, match.awaited) == (0, ["Ed"])


def test_damage_and_injuries_can_be_corrected():
    match = refereed()
    match.play("Ana", "swing Di", rolls(3, 1))
    match.rule("damage Di 0")
    assert match.rule("injuries Di 2").endswith("Di has damage 0, and -2 to all rolls.")
    assert match.state.hurt == {4: 0}


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        ("in Ana", "Ana is in play already"),
        ("out Di", "Di is sidelined already"),
        ("disqualify Ed", "Ed is eliminated already"),
        ("out Zed", "no player called"),
        ("damage Ana", "Name a player and a number"),
        ("damage Ana -1", "whole number from 0 to 99"),
    ],
)
def test_pointless_rulings_are_refused(ruling, why):
    with pytest.raises(Refused, match=why):
        arrange(refereed(), sidelined=["Di"], eliminated=["Ed"]).rule(ruling)


def test_sending_off_the_last_in_play_loses_the_match():
    match = arrange(refereed(), sidelined=["Ed", "Flo"])
    assert "Silver win." in match.submit(SendOff(match.seat("Di"), by=REFEREE))


def test_the_score_is_corrected_by_moving_players():
    with pytest.raises(Refused, match=r"\+ref/in or \+ref/out"):
        refereed().submit(SetScore((1, 1), by=REFEREE))


def test_undo_takes_back_a_knock_off():
    match = refereed()
    match.play("Ana", "swing Di", rolls(5, 1))
    match.submit(Signal("undo", by=REFEREE))
    assert (fate(match, "Di"), match.awaited, match.state.hurt) == (("in", 0, 0), ["Ana"], {})
