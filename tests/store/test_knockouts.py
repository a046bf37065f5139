"""Knockouts: replays, and redrawing after a correction."""

import pytest

from sportsgame.store.leagues import options_for
from sportsgame.store.models import League


def ties(league):
    return [(each["round"], each["home"], each["away"]) for each in league["fixtures"]]


def test_a_drawn_tie_is_replayed_once_at_quick_and_then_goes_to_the_higher_seed(knockout, overview):
    ref, ana, bo = knockout()

    def play(fixture, ending):
        ref.do(f"+league/play {fixture}")
        ana.do("+match/join")
        bo.do("+match/join")
        opening = ref.do("+match/start")
        ref.do(f"+ref/{ending}")
        return opening

    play(1, "abandon")
    assert overview("ko")["fixtures"][0]["result"] == ""
    assert "60:00 left" in play(1, "end")
    assert "5:00 left" in play(3, "end")
    ref.do("+league/result 2 = 0-5")
    assert ties(overview("ko"))[2:] == [("Semi-final replay", "A", "B"), ("Final", "A", "D")]


@pytest.mark.parametrize(
    ("sport", "settings", "expected"),
    [
        ("tackleball", ["preset=refereed", "length=1h"], {"play_on": 6, "length": 300}),
        ("knockm", ["preset=balanced", "sets=11"], {"pool_cap": 12, "sets": 1}),
        ("knockm", ["preset=evening"], {"preset": "quick", "sets": 1}),
    ],
)
def test_a_replay_is_short_but_keeps_the_leagues_rules(sport, settings, expected):
    options = options_for(League(sport=sport, settings=settings), replay=True)
    assert {name: getattr(options, name) for name in expected} == expected


def test_a_correction_redraws_a_tie_that_has_not_begun_and_no_other(knockout, overview):
    ref, _, _ = knockout()
    for ruling in ("1 = 5-0", "2 = 5-0", "1 = 0-5"):
        ref.do(f"+league/result {ruling}")
    assert ties(overview("ko"))[-1] == ("Final", "C", "B")
    ref.do("+league/reopen 2")
    assert len(ties(overview("ko"))) == 2
    for ruling in ("2 = 5-0", "3 = 0-5", "1 = 5-0"):
        ref.do(f"+league/result {ruling}")
    assert (ties(overview("ko"))[-1], overview("ko")["champion"]) == (("Final", "C", "B"), "B")
    assert [line["club"] for line in overview("ko")["table"]][:2] == ["B", "C"]


def test_a_tie_or_a_trophy_that_is_taken_back_is_news(knockout):
    ref, ana, _ = knockout()
    for number in (1, 2, 3):
        ref.do(f"+league/result {number} = 1-0")
    assert ref.do("+league/result 3 = 1-0") == "Fixture 3 has that result already."
    ana.heard()
    ref.do("+league/reopen 3")
    assert ana.heard().endswith("A no longer hold the KO trophy.")
    ref.do("+league/reopen 2")
    assert ana.heard() == "KO, A v C, is off, since what led to it has changed."
