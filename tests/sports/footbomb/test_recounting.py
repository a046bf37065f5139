"""The live telling, and what the report is given."""

from fractions import Fraction

import pytest

from sportsgame.engine import Event, Passage, plain, simulate, spans
from sportsgame.engine.display.commentary import voice_at
from sportsgame.engine.model.events import MatchEvent
from sportsgame.engine.text.phrases import host_wordings
from sportsgame.sports.footbomb import SPORT, Footbomb
from sportsgame.sports.footbomb import events as ev

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    BLUE_NEAR,
    CLEAR,
    RED_FAR,
    SCRAMBLE,
    footbomb,
    hits,
    navi,
    rolls,
)


def bare(*settings, **arrangement):
    """Bare commentary has one wording for each phrase."""
    return footbomb("commentary=bare", *settings, **arrangement)


def last(match, spoken=False):
    return match.entries[-1].events, match.match.voice(spoken)


def recounted(match, rolls=True, spoken=False):
    return list(map(plain, match.match.sport.recount(*last(match, spoken), rolls)))


def summed_up(match):
    run = [Passage(e.events, voice_at(SPORT, match.setup, e)) for e in match.entries[1:]]
    return list(map(plain, SPORT.sum_up(run)))


def test_rolls_join_their_outcome_or_are_left_out():
    match = bare(at={"Ana": BLUE_CLOSE})
    match.play("Ana", "tackle Cy", rolls(3, 1))
    down = "Blue's goalie is down to 14 HP."
    assert recounted(match) == [
        "Ana tackles Cy for 2 damage (Strength: 3 hits and Cy's Coding: 1 hit).",
        down,
    ]
    assert recounted(match, rolls=False) == [f"Ana tackles Cy for 2 damage. {down}"]
    assert recounted(match, spoken=True)[0] == (
        "Ana tackles Cy for 2 damage, with 3 hits on Strength and 1 hit on Cy's Coding."
    )


def test_a_save_has_its_chip_those_whom_it_beat_and_only_the_winner_of_the_scramble():
    match = bare(at={"Ana": BLUE_CLOSE, "Di": RED_FAR}, Ana=navi("Popgun"))
    match.play("Ana", "chip Popgun", hits(1) + rolls(1, 1, 0, 0) + rolls(0, 2))
    assert recounted(match) == [
        "Popgun: Ana shoots: power 2. It passes Cy (Info: 1 hit).",
        "SAVED! Blue's goalie loses 2 HP, and has 14 left.",
        "Scramble. Bo has the bomb (Sense: 2 hits).",
    ]


def test_those_who_miss_an_interception_share_a_sentence():
    match = bare()
    match.play("Ana", "shoot blue near", rolls(2, 1, 0))
    assert recounted(match)[1] == (
        "It passes Cy and Di (Info: 1 hit and Di's Info: 0 hits). The bomb is loose in Blue Near."
    )


def test_a_tackle_that_waits_for_an_answer_is_not_told_as_nothing():
    match = bare(at={"Ana": BLUE_CLOSE}, Cy=navi("Cleaver", orders={"parry": "ask"}))
    match.play("Ana", "tackle Cy", hits(2))
    assert recounted(match) == ["Ana tackles (Strength: 2 hits)."]
    assert recounted(match, rolls=False) == ["Ana tackles."]
    match.play("Cy", "parry Cleaver")
    assert summed_up(match) == [
        "Cy parries with Cleaver, and Ana takes 3 damage. Red's goalie is down to 13 HP."
    ]


@pytest.fixture
def running():
    match = bare()
    match.play("Ana", "move forward")
    match.play("Ana", "dash", hits(1))
    for name in ("Cy", "Bo", "Di"):
        match.play(name, "move back")
        match.play(name, "endturn")
    return match


def test_a_run_keeps_the_bomb_and_gathers_those_who_only_ran(running):
    assert summed_up(running) == [
        "Ana dashes to Blue Near with the bomb.",
        "Now Cy and Di are in Blue Near; Bo is in Red Near.",
    ]


def test_a_hosts_own_words_are_not_left_out(running, monkeypatch):
    monkeypatch.setitem(host_wordings, "footbomb.bare.turn_ended", ("{who} attend.",))
    monkeypatch.setitem(host_wordings, "footbomb.roll.made", ("{who} lance.",))
    assert "Bo attend." in summed_up(running)
    running.play("Ana", "dash", hits(0))
    assert recounted(running) == ["Ana lance.", "Ana's dash fails."]


def test_a_subclass_is_heard_on_its_own_events_and_on_ours():
    class Cheered(Event, frozen=True):
        pass

    class Loud(Footbomb):
        def narrate(self, event, voice):
            if isinstance(event, Cheered | ev.TurnEnded):
                return [spans(f"{event.kind}!")]
            return super().narrate(event, voice)

    voice, roll = bare().match.voice(), ev.Rolled("h1", "speed", "dash", [6], 1)
    events = [roll, Cheered(), ev.TurnEnded("h1")]
    assert list(map(plain, Loud().recount(events, voice, rolls=True))) == [
        "Ana rolls Speed to dash: 1 hit (6).",
        "cheered!",
        "turn_ended!",
    ]
    assert list(map(plain, Loud().sum_up([Passage(events, voice)]))) == ["cheered!", "turn_ended!"]


def test_every_move_of_a_match_is_told_and_every_goal_is_a_moment():
    played = simulate(SPORT, SPORT.options("hp=30"), 1, ("smart", "random"), record=True)
    points = 0
    for entry in played.entries:
        events = [event for event in entry.events if not isinstance(event, MatchEvent)]
        voice = voice_at(SPORT, played.setup, entry)
        assert SPORT.recount(events, voice, rolls=True)
        assert SPORT.recount(events, voice, rolls=False)
        assert SPORT.sum_up([Passage(events, voice)])
        points += sum(moment.points for moment in SPORT.moments(events, voice))
    assert points == sum(played.result.score) >= 3


def test_a_goal_has_the_chance_of_the_hits_that_it_needed():
    match = footbomb(at={"Ana": BLUE_NEAR, **CLEAR}, hp=(16, 2))
    match.play("Ana", "shoot", hits(3))
    (goal,) = SPORT.moments(*last(match))
    assert (goal.who, goal.feat, goal.points, goal.chance) == ("Ana", "goals", 1, Fraction(7, 27))
    assert plain(goal.text) == "Ana scores, with power 3 against 2 HP."


def test_a_goal_by_chip_names_it_and_took_no_roll():
    match = footbomb(at={"Ana": BLUE_NEAR, **CLEAR}, hp=(16, 2), Ana=navi("Popgun"))
    match.play("Ana", "chip Popgun")
    (goal,) = SPORT.moments(*last(match))
    assert (plain(goal.text), goal.chance) == ("Ana scores with Popgun: power 2 against 2 HP.", 1)


def test_an_interception_is_the_defenders_moment_and_each_roll_its_sides_luck():
    match = footbomb("difficulty=easy")
    match.play("Ana", "shoot", [6, 6, 6, 4, 4, 4])
    (taken,) = SPORT.moments(*last(match))
    assert (taken.side, taken.who, taken.chance) == ("away", "Cy", Fraction(1, 8))
    luck = [(each.side, each.odds[0], each.result) for each in SPORT.luck(*last(match))]
    assert luck == [("home", Fraction(1, 8), 3), ("away", Fraction(1, 8), 3)]


def test_figures_count_damage_and_steals():
    match = footbomb(holder="Cy", at={"Ana": BLUE_CLOSE}, Cy=navi(orders={"tackled": "yield"}))
    match.play("Ana", "tackle Cy", rolls(3, 1))
    assert [each[1:] for each in SPORT.counts(*last(match))] == [
        ("Ana", "damage", 2),
        ("Ana", "steals", 1),
    ]
    match = footbomb(at={"Ana": BLUE_FAR, **CLEAR})
    match.play("Ana", "shoot", hits(3) + SCRAMBLE)
    assert list(SPORT.counts(*last(match))) == [("home", "Ana", "damage", 3)]


@pytest.mark.parametrize(
    ("setting", "hp", "closing"),
    [("goals=1", 9, False), ("goals=1", 8, True), ("goals=2", 1, False), ("max_rounds=1", 9, True)],
)
def test_the_closing_stage_is_match_point_against_a_worn_goalie(setting, hp, closing):
    assert SPORT.closing(footbomb(setting, hp=(16, hp)).match.play) == closing
