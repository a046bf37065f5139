"""Matches of several sets."""

from collections import Counter

import pytest

from sportsgame.engine import Illegal, Malformed, simulate
from sportsgame.engine.conformance import check_sport
from sportsgame.engine.model.inputs import SendOff, SetScore, Signal, Substitute, Tick
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.knockm import SPORT, events
from sportsgame.sports.knockm.healing import damage_due

from .matches import EMBARRASSED, arrange, fate, hits, knockm, refusal, rolls, sheet, text, watch

FRESH = ("in", 0, 0)
GRAZE, KNOCK_OFF, BLOCK = rolls(2, 1), rolls(5, 1), rolls(1, 2)
#: Initiative in which the players go in the order in which they are listed.
TWO, SIX = rolls(2, 1), rolls(6, 5, 4, 3, 2, 1)


def duel(*settings, **more):
    return knockm(*settings, home=["Ana"], away=["Di"], **more)


def one_hit_from_the_set(*settings):
    return arrange(knockm("sets=3", *settings, referee=True), sidelined=["Ed", "Flo"])


def headline(match):
    return text([SPORT.headline(match.match.play, match.match.voice())])


def test_the_score_is_sets_won_and_the_headline_has_the_head_count():
    match = one_hit_from_the_set()
    assert (match.match.score, headline(match)) == ((0, 0), "set 1, 3 against 1")
    told = match.play("Ana", "swing Di", GRAZE + SIX)
    assert "Set 2." in told and "Round 1." in told
    assert (match.match.score, headline(match)) == ((1, 0), "set 2, 3 against 3")


def test_everyone_is_back_in_and_unhurt_for_the_next_set():
    match = knockm("sets=3")
    match.play("Ana", "swing Di", KNOCK_OFF)
    assert refusal(match, "Di", "swing Ana").startswith("You are out for the rest of this set.")
    assert refusal(match, "Di", "pleave").startswith("You are still in the match.")
    match.play("Bo", "swing Ed", rolls(3, 1))
    assert (fate(match, "Ed"), damage_due(match.match.play)) == (("sidelined", 1, 1), {})
    told = match.play("Cy", "swing/line Flo", watch(5, 1) + hits(2, of=11) + hits(1) + SIX)
    assert "Cy is DISQUALIFIED for the rest of the set." in told
    assert [fate(match, name) for name in ("Cy", "Di", "Ed", "Flo")] == [FRESH] * 4


def test_a_lead_that_cannot_be_caught_wins_and_only_the_last_sets_damage_is_kept():
    match = duel("sets=3")
    assert not SPORT.closing(match.match.play)
    match.play("Ana", "swing Di", KNOCK_OFF + TWO)
    assert SPORT.closing(match.match.play)
    told = match.play("Ana", "swing Di", rolls(3, 1))
    assert told.endswith("Full time: Silver 2, Gold 0. Silver win.")
    assert damage_due(match.match.play) == {2: 1}


def test_level_teams_play_a_decider():
    match = duel("sets=3")
    match.play("Ana", "swing Di", GRAZE + TWO)
    assert "Set 3, the decider." in match.play("Ana", "swing Di", rolls(0, 1) + TWO)


def test_a_drawn_set_is_used_up_and_goes_to_neither_team():
    match = duel("sets=3")
    assert "Set 1 is drawn" in match.play("Ana", "swing Di", rolls(0, 0) + TWO)
    match.play("Ana", "swing Di", GRAZE + TWO)
    assert match.play("Ana", "swing Di", rolls(0, 1)).endswith("Silver 1, Gold 1. A draw.")


def test_a_caught_cheaters_hit_wins_the_set():
    match = duel("sets=3")
    match.play("Ana", "swing/line Di", watch(2, 1) + hits(2, of=11) + hits(1) + TWO)
    assert match.match.score == (1, 0)


def test_the_smaller_team_has_a_free_swing_in_each_set():
    match = knockm("sets=3", home=["Ana"], away=["Di", "Ed"])
    told = match.play("Ana", "swing Di", rolls(EMBARRASSED, 1))
    assert told.endswith("Silver are outnumbered, so one of them has a free swing.")
    assert (match.match.score, match.awaited) == ((0, 1), ["Ana"])


@pytest.mark.parametrize("already_out", [[], ["Flo"]])
def test_the_sent_off_stay_off_and_the_disqualified_do_not(already_out):
    match = arrange(knockm("sets=3", referee=True), eliminated=already_out)
    match.submit(SendOff("a3", by=REFEREE))
    match.rule("disqualify Ed")
    assert [SPORT.replaceable(match.match.play, seat) for seat in ("a2", "a3")] == [True, False]
    match.play("Ana", "swing Di", GRAZE + rolls(5, 4, 3, 2, 1))
    assert (fate(match, "Ed"), fate(match, "Flo")) == (FRESH, ("eliminated", 0, 0))
    match.rule("in Flo")
    assert SPORT.replaceable(match.match.play, "a3")


def test_a_team_that_is_all_sent_off_loses_the_sets_to_come():
    match = duel("sets=5", referee=True)
    match.play("Ana", "swing Di", GRAZE + TWO)
    told = match.submit(SendOff("h1", by=REFEREE))
    assert "Ana is DISQUALIFIED, and cannot come back." in told
    assert told.endswith("Full time: Silver 1, Gold 3. Gold win.")


def test_whoever_is_replaced_keeps_the_damage_that_they_left_with():
    match = arrange(knockm("sets=3", referee=True), sidelined=["Flo"])
    match.play("Ana", "swing Di", KNOCK_OFF)
    match.submit(Substitute("a1", "Gus", 9, sheet(), by=REFEREE))
    match.play("Bo", "swing Ed", GRAZE + SIX)
    assert (fate(match, "Gus"), damage_due(match.match.play)) == (FRESH, {4: 4})


@pytest.mark.parametrize(("won", "final"), [((0, 0), (1, 0)), ((0, 1), (0, 1))])
@pytest.mark.parametrize("by", ["the clock", "the referee"])
def test_an_unfinished_set_only_breaks_a_tie(won, final, by):
    match = knockm("sets=5", "length=10s", referee=True)
    match.state.won = won
    arrange(match, eliminated=["Flo"], order=["Ana", "Bo"]).play("Ana", "swing Di", BLOCK)
    if by == "the clock":
        match.submit(Tick(), elapsed=11)
        assert "only to break a tie" in match.play("Bo", "swing Di", BLOCK)
    else:
        match.submit(Signal("end", by=REFEREE))
    result = match.match.result
    assert (result.score, result.winner) == (final, "home" if final[0] else "away")


def test_no_set_begins_after_the_bell():
    match = arrange(knockm("sets=5", "length=10s"), sidelined=["Ed", "Flo"])
    match.play("Ana", "swing Di", BLOCK)
    match.submit(Tick(), elapsed=11)
    assert match.play("Bo", "swing Di", GRAZE).endswith("Silver 1, Gold 0. Silver win.")


def test_the_referee_can_correct_the_sets_and_undo_the_end_of_one():
    match = one_hit_from_the_set()
    match.play("Ana", "swing Di", GRAZE + SIX)
    match.submit(Signal("undo", by=REFEREE))
    assert (match.match.score, headline(match)) == ((0, 0), "set 1, 3 against 1")
    match.submit(SetScore((1, 1), by=REFEREE))
    assert (match.match.score, headline(match)) == ((1, 1), "set 3, 3 against 1")
    for score in ((2, 0), (2, 1), (9, 9)):
        with pytest.raises(Illegal, match="leaves no set to play in the best of 3"):
            match.submit(SetScore(score, by=REFEREE))


@pytest.mark.parametrize("value", ["0", "22", "many"])
def test_the_number_of_sets_has_a_range(value):
    with pytest.raises(Malformed, match=r"sets cannot be .* 1 to 21"):
        SPORT.options(f"sets={value}")


@pytest.mark.parametrize(
    ("settings", "sizes"),
    [
        ("preset=evening", (3, 3)),
        ("preset=practice", (3, 3)),
        ("preset=balanced sets=2", (2, 3)),
        ("sets=4 length=4m pace=untimed", (2, 2)),
    ],
)
def test_conformance(settings, sizes):
    check_sport(SPORT, *settings.split(), sizes=sizes, seeds=[1], scrutiny=0.1)


@pytest.mark.slow
def test_everyone_swings_five_times_in_nine_evenings_of_ten():
    fewest = []
    for seed in range(100):
        played = simulate(SPORT, SPORT.options(preset="evening"), seed, record=True)
        told = (event for entry in played.entries for event in entry.events)
        swings = Counter(event.seat for event in told if isinstance(event, events.Swung))
        fewest.append(min(swings[seat.id] for seat in played.setup.seats))
    assert sum(swings >= 5 for swings in fewest) >= 90
