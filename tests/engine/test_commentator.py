"""The commentator follows the match."""

import re

import pytest

from sportsgame.engine import get_sport, plain, simulate
from sportsgame.engine.display.commentary import tell_entry, voice_at
from sportsgame.engine.display.remarks import remark_line
from sportsgame.engine.match.commentator import MOST_OF_A_KIND
from sportsgame.engine.model.inputs import AddTime, SetScore, Signal, Tick
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.engine.text.phrases import tables
from sportsgame.files import match_file, reports
from tests.harness import SPORTS

HIT, MISS = [10, 2, 2, 2, 2, 2], [2] * 6


class Game(Scrimmage):
    def __init__(self, *settings):
        teams = ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"]
        super().__init__(get_sport("tackleball"), *teams, "call_time=0", *settings, referee=True)

    def with_ball(self, name, to_go):
        state, seat = self.state, self.seat(name)
        state.phase, state.holder, state.possession = "hold", seat, self.match.play.side[seat]
        state.ball = 100 - to_go if state.possession == "home" else to_go
        self.arranged()

    def remarks(self):
        return [(each.key, each.side, each.who, each.n) for each in self.entries[-1].remarks]

    def score_try(self, name):
        self.with_ball(name, 5)
        self.play(name, "run", HIT)
        return self.remarks()

    def drop_goal(self, name, to_go=5):
        self.with_ball(name, to_go)
        self.play(name, "dropgoal", HIT[:3])
        return self.remarks()


def test_the_lead_changing_hands_is_remarked_but_not_the_first_score():
    match = Game()
    assert match.drop_goal("Ana") == []
    assert match.score_try("Di") == [("lead_change", "away", "", 3)]
    assert match.drop_goal("Di") == []


def test_a_big_deficit_that_is_made_up():
    match = Game()
    match.score_try("Ana")
    match.score_try("Bo")
    assert match.score_try("Di") == []
    assert match.score_try("Ed") == [("level", "away", "", 10)]
    assert match.drop_goal("Flo") == [("comeback", "away", "", 10)]
    told = plain(tell_entry(match.match.sport, match.entries[-1], match.match.voice())[-1])
    assert "10" in told
    assert "Blue" in told


def test_a_streak_is_broken_by_any_score_and_a_hat_trick_by_none():
    match = Game()
    assert [match.score_try(name) for name in ("Ana", "Bo")] == [[], []]
    assert match.score_try("Ana") == [("streak", "home", "", 3)]
    match.drop_goal("Di")
    assert match.score_try("Cy") == []
    assert match.score_try("Ana") == [("hat_trick", "home", "Ana", 0)]


@pytest.mark.parametrize("how", ["undo", "penalty"])
def test_a_try_that_is_taken_back_counts_for_nothing(how):
    match = Game("penalties=on")
    match.score_try("Ana")
    match.score_try("Ana")
    if how == "undo":
        match.submit(Signal("undo", by=REFEREE))
    else:
        match.rule("penalty")
    assert (match.remarks(), match.score_try("Ana")) == ([], [])
    assert match.score_try("Ana") == [("hat_trick", "home", "Ana", 0)]


def test_a_corrected_score_is_no_comeback():
    match = Game()
    match.submit(SetScore((0, 20), by=REFEREE))
    match.submit(SetScore((0, 0), by=REFEREE))
    assert (match.remarks(), match.drop_goal("Ana")) == ([], [])


def test_long_odds_are_remarked_once_unless_they_lengthen():
    match = Game()
    assert match.drop_goal("Ana", to_go=35) == [("long_odds", "home", "Ana", 22)]
    assert match.drop_goal("Bo", to_go=35) == []


def test_the_clock_is_mentioned_at_halfway_and_in_the_last_minutes():
    match = Game("turn_time=2h")
    match.drop_goal("Ana")
    match.submit(Tick(), elapsed=1800)
    assert match.drop_goal("Ana") == [("halfway.lead", "home", "", 0)]
    match.submit(Tick(), elapsed=1560)
    assert match.drop_goal("Di") == [("last_minutes.lead", "home", "", 0)]
    last = match.entries[-1]
    assert "4 minutes" in plain(remark_line(last.remarks[0], last.score, match.match.voice()))
    assert match.drop_goal("Di") == [("late_level", "away", "", 6)]
    assert match.drop_goal("Ana") == [("late_lead", "home", "", 0)]


def test_a_change_of_lead_at_halfway_is_not_told_twice():
    match = Game("turn_time=2h")
    match.drop_goal("Ana")
    match.submit(Tick(), elapsed=1800)
    assert match.score_try("Di") == [("lead_change", "away", "", 3)]


def test_it_is_no_longer_late_once_time_is_added():
    match = Game("turn_time=2h")
    match.drop_goal("Ana")
    match.submit(Tick(), elapsed=3540)
    match.drop_goal("Di")
    match.submit(AddTime(2400, "match", by=REFEREE))
    assert match.drop_goal("Di") == [("lead_change", "away", "", 3)]


def test_bare_commentary_has_no_remarks():
    assert Game("commentary=bare").drop_goal("Ana", to_go=35) == []


def test_no_remark_is_heard_twice_in_a_match():
    match, heard = Game(), []
    match.drop_goal("Ana")
    for name in ["Di", "Ana"] * 4:
        for _ in range(2):
            match.drop_goal(name)
            last, voice = match.entries[-1], match.match.voice()
            heard += [plain(remark_line(remark, (0, 0), voice)) for remark in last.remarks]
    assert len({re.sub("Red|Blue", "", line) for line in heard}) == len(heard) == MOST_OF_A_KIND
    repeatable = (
        w for key, w in tables["match"].items() if key.count(".") == 1 and "remark" in key
    )
    assert {len(wordings) for wordings in repeatable} == {MOST_OF_A_KIND}


@pytest.mark.parametrize("key", SPORTS)
def test_a_stored_match_is_retold_with_its_remarks(key):
    sport = get_sport(key)
    played = (simulate(sport, sport.options(preset="quick"), n, record=True) for n in range(20))
    match = next(each for each in played if any(entry.remarks for entry in each.entries))
    log = match_file.loads(match_file.dumps(match_file.MatchLog(match.setup, match.entries)))
    entry = next(entry for entry in log.entries if entry.remarks)
    said = remark_line(entry.remarks[0], entry.score, voice_at(log.sport, log.setup, entry))
    assert said in reports.retelling(log)
    assert said in reports.full_log(log)
