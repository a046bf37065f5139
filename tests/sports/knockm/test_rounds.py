import pytest

from sportsgame.engine.model.inputs import Request, Signal
from sportsgame.engine.testing import REFEREE

from .matches import (
    EMBARRASSED,
    arrange,
    due_back,
    fate,
    hits,
    knockm,
    names,
    refusal,
    rolls,
    sheet,
)

BLOCK, GRAZE = rolls(1, 2), rolls(2, 1)


def order(match):
    return names(match, match.state.order)


def test_initiative_is_one_order_across_both_teams_and_failing_does_no_harm():
    match = knockm(dice=rolls(EMBARRASSED, 5, 2, 4, 1, 3))
    assert order(match) == ["Bo", "Di", "Flo", "Cy", "Ed", "Ana"]
    assert fate(match, "Ana") == ("in", 0, 0)


def test_ties_roll_off_among_themselves_until_they_break():
    first, top, again, bottom = (2, 2, 0, 2, EMBARRASSED, 1), (1, 3, 3), (0, 1), (1, 6)
    match = knockm(dice=rolls(*first, *top, *again, *bottom))
    assert order(match) == ["Di", "Bo", "Ana", "Flo", "Ed", "Cy"]


def test_initiative_adds_reaction_whatever_rules_broomflying():
    match = knockm(
        "broomflying_attribute=body", home=["Ana"], away=["Di"],
        sheets={"Ana": sheet(reaction=4)}, dice=hits(1, of=8) + hits(2),
    )  # fmt: skip
    assert order(match) == ["Di", "Ana"]


def test_initiative_is_rolled_afresh_each_round():
    match = knockm(home=["Ana"], away=["Di"])
    match.play("Ana", "swing", BLOCK)
    told = match.play("Di", "swing", BLOCK + rolls(1, 1, 0, 3))
    assert told.endswith("Round 2. Initiative: Di (1, then 3) and Ana (1, then 0).")


def test_the_smaller_team_has_one_free_swing_and_goes_first_in_round_one_only():
    match = knockm(away=["Di", "Ed"])
    assert match.awaited == ["Di", "Ed"]
    assert "not your turn" in refusal(match, "Ana", "swing Di")
    match.play("Ed", "swing Cy", GRAZE + rolls(0, 1) + rolls(5, 1))
    assert (match.state.round, order(match)) == (1, ["Ed", "Di", "Ana", "Bo"])
    arrange(match, order=["Bo"])
    match.play("Bo", "swing Di", BLOCK + rolls(4, 2, 3, 1))
    assert order(match) == ["Ana", "Di", "Bo", "Ed"]


def test_a_free_swing_that_times_out_is_made_by_the_captain():
    match = knockm(away=["Di", "Ed"])
    told = match.time_out([3, *GRAZE, *rolls(0, 1, 0, 1)])
    assert "Di rolls Beater" in told
    assert fate(match, "Cy")[0] == "sidelined"


def test_a_return_is_for_the_one_out_longest_and_waits_for_the_next_round():
    match = arrange(knockm(), sidelined=["Flo", "Ed"], order=["Ana", "Bo"])
    told = match.play("Ana", "swing Di", BLOCK)
    assert "Flo is back next round, unless Di types recall" in told
    assert "until the next round" in refusal(match, "Flo", "swing Ana")
    assert (due_back(match), fate(match, "Flo")[0]) == (["Flo"], "sidelined")


def test_a_returned_player_rolls_initiative_and_swings():
    match = arrange(knockm(), sidelined=["Flo", "Ed"], order=["Ana"])
    assert "Flo IN!" in match.play("Ana", "swing Di", BLOCK + rolls(0, 1, 2, 3, 4))
    assert (match.awaited, fate(match, "Ed")[0]) == (["Flo"], "sidelined")


def test_a_return_is_lost_with_nobody_to_bring_back():
    match = arrange(knockm(), eliminated=["Flo"])
    match.play("Ana", "swing Di", BLOCK)
    match.play("Bo", "swing Ed", GRAZE)
    assert due_back(match) == []


def test_each_return_brings_back_a_different_player():
    match = arrange(knockm(), sidelined=["Ed", "Flo"])
    for beater in ("Ana", "Bo", "Cy"):
        match.play(beater, "swing Di", BLOCK)
    assert due_back(match) == ["Ed", "Flo"]


def test_the_captain_recalls_even_when_out_and_play_does_not_wait():
    match = arrange(knockm(), sidelined=["Flo", "Di"])
    match.play("Ana", "swing Ed", BLOCK)
    assert match.awaited == ["Bo"]
    assert refusal(match, "Ed", "recall Di") == "Your captain, Di, chooses who returns."
    match.play("Di", "recall me", elapsed=20)
    assert (due_back(match), match.awaited) == (["Di"], ["Bo"])
    assert match.match.status.clock.timer == 100


def test_after_a_draw_the_target_may_recall_until_the_round_ends():
    match = arrange(knockm(), sidelined=["Di", "Flo"], order=["Ana", "Ed"])
    match.play("Ana", "swing Ed", rolls(1, 1))
    assert match.play("Ed", "recall Flo") == "Ed calls Flo back for next round, in place of Di."
    assert "Flo IN!" in match.play("Ed", "swing Ana", BLOCK + rolls(0, 1, 2, 3, 4))
    assert "no return to give" in refusal(match, "Ed", "recall Di")


def test_recalls_replace_defaults_before_choices():
    away = ["Di", "Ed", "Flo", "Gus", "Hal"]
    match = knockm(away=away)
    match.state.round, match.state.order = 1, list(match.state.players)
    arrange(match, sidelined=["Ed", "Flo", "Gus", "Hal"])
    match.play("Ana", "swing Di", BLOCK)
    match.play("Bo", "swing Di", BLOCK)
    match.play("Di", "recall Gus")
    assert due_back(match) == ["Ed", "Gus"]
    match.play("Di", "recall Hal")
    assert due_back(match) == ["Gus", "Hal"]
    match.play("Di", "recall Ed")
    assert due_back(match) == ["Ed", "Hal"]


@pytest.mark.parametrize(
    ("name", "why"),
    [("Di", "is in play"), ("Ed", "coming back already"), ("Flo", "eliminated"), ("Bo", "not on")],
)
def test_only_a_sidelined_team_mate_can_be_recalled(name, why):
    match = arrange(knockm(), sidelined=["Ed"], eliminated=["Flo"])
    match.play("Ana", "swing Di", BLOCK)
    assert why in refusal(match, "Di", f"recall {name}")


def test_a_team_with_nobody_in_play_loses_at_once_despite_its_returns():
    match = arrange(knockm(), sidelined=["Ed", "Flo"])
    match.play("Ana", "swing Di", BLOCK)
    assert "Full time: Silver 3, Gold 0. Silver win." in match.play("Bo", "swing Di", GRAZE)


def test_both_at_once_is_a_draw():
    match = knockm(home=["Ana"], away=["Di"])
    assert "Full time: Silver 0, Gold 0. A draw." in match.play("Ana", "swing", rolls(0, 0))


def test_length_ends_the_match_with_the_round_and_counts_those_not_eliminated():
    match = knockm("length=1m")
    arrange(match, sidelined=["Bo", "Cy"], eliminated=["Flo"], order=["Di", "Ed", "Ana"])
    match.play("Di", "swing Ana", BLOCK)
    assert "time is up" in match.play("Ed", "swing Ana", BLOCK, elapsed=61)
    assert "Full time: Silver 3, Gold 2. Silver win." in match.play("Ana", "swing Di", BLOCK)


def test_a_match_that_the_referee_ends_is_scored_the_same_way():
    match = arrange(knockm(referee=True), sidelined=["Bo", "Cy"], eliminated=["Flo"])
    assert "Full time: Silver 3, Gold 2. Silver win." in match.submit(Signal("end", by=REFEREE))


PRIZE = "|rButterbeer|n {x} $You() <b>"


def test_the_stakes_are_announced_as_typed_at_the_start_and_the_end():
    match = knockm(f"prize={PRIZE}", "trophy=on", home=["Ana"], away=["Di"])
    assert match.entries[0].events[1].prize == PRIZE
    told = match.play("Ana", "swing", GRAZE)
    assert f"Silver take the Golden Bludger, and the prize: {PRIZE}\nFull time:" in told


def test_the_prize_is_awarded_however_the_match_ends():
    conceded, abandoned = (knockm("prize=Cake", home=["Ana"], away=["Di"]) for _ in range(2))
    assert "Gold take the prize: Cake" in conceded.submit(Request(1, "concede"))
    assert "Nobody takes the prize: Cake" in abandoned.submit(Signal("abandon", by=REFEREE))


def test_practice_is_never_for_the_trophy():
    match = knockm("trophy=on", home=["Ana"], away=["Di"], practice=True)
    assert "Golden Bludger" not in match.play("Ana", "swing", GRAZE)
