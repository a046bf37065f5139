"""A fixture has one result, and all that follows from it follows from that one."""

import csv

import pytest
from django.db import OperationalError

from sportsgame.engine import get_sport
from sportsgame.engine.match.lobby import LAPSE
from sportsgame.engine.match.verification import verify
from sportsgame.mud import signals
from sportsgame.store import matches
from sportsgame.store.models import Fixture, MatchRow, Sanction
from tests.harness import SPORTS


def kick_off(ref, number, *players):
    ref.do(f"+league/play {number}")
    for each in players:
        assert " joins " in each.do("+match/join")
    assert "Kick-off!" in ref.do("+match/start")
    return ref.match.match_id


def fixture(league, number):
    return next(each for each in league["fixtures"] if each["number"] == number)


def record(player):
    return player.do("+league/career").splitlines()[2].split()[1:5]


class TestWalkovers:
    @pytest.mark.parametrize(
        ("score", "expected"),
        [("20-0", [0, 20]), ("0-5", [0, 20]), ("10-25", [0, 20]), ("7-35", [7, 35])],
    )
    @pytest.mark.parametrize("ending", ["+ref/forfeit A", "+match/concede", "late"])
    def test_a_loser_by_default_keeps_no_lead(self, cup, overview, score, expected, ending):
        ref, ana, bo, _ = cup()
        number = kick_off(ref, 1, ana, bo)
        ref.do(f"+ref/score {score}")
        if ending == "late":
            ref.do("+ref/end")
            ending = f"+ref/forfeit #{number} A"
        said = (ref if "ref" in ending else ana).do(ending)
        assert f"A {expected[0]}, B {expected[1]}." in said
        league = overview("cup")
        assert fixture(league, 1)["score"] == expected
        line = next(each for each in league["table"] if each["club"] == "A")
        assert [line["scored"], line["conceded"], line["lost"]] == [*expected, 1]
        log = matches.log_of(MatchRow.objects.get(id=number))
        assert verify(log.sport, log.setup, log.entries)

    def test_a_forfeit_that_named_the_wrong_club_leaves_none_of_its_score(self, cup, overview):
        ref, ana, bo, _ = cup()
        number = kick_off(ref, 1, ana, bo)
        for line in ("score 35-0", "forfeit A", f"forfeit #{number} B"):
            ref.do(f"+ref/{line}")
        assert fixture(overview("cup"), 1)["score"] == [35, 0]

    def test_nor_does_it_lose_a_corrected_score(self, cup, overview):
        ref, ana, bo, _ = cup()
        number = kick_off(ref, 1, ana, bo)
        for line in (
            "end",
            f"score #{number} 40-0",
            f"forfeit #{number} A",
            f"forfeit #{number} B",
        ):
            ref.do(f"+ref/{line}")
            ana.do(":waits.")
        assert fixture(overview("cup"), 1)["score"] == [40, 0]
        log = matches.log_of(MatchRow.objects.get(id=number))
        assert verify(log.sport, log.setup, log.entries)

    def test_a_withdrawals_walkover_takes_no_ruling_and_replaces_a_voided_result(self, cup):
        ref, *_ = cup()
        for line in ("result 1 = 0-5", "withdraw Cup = B"):
            ref.do(f"+league/{line}")
        for line in ("result 3 = 5-0", "noshow 3 = C", "reopen 3"):
            assert "is a walkover. Undo the club's withdrawal." in ref.do(f"+league/{line}")
        assert "It is now a walkover" in ref.do("+league/reopen 1")

    def test_no_hook_takes_a_walkover_for_points_scored(self, cup, connect):
        ref, ana, bo, _ = cup()
        scored = []
        connect(signals.match_scored, hook := lambda points, **_: scored.append(points))
        kick_off(ref, 1, ana, bo)
        for line in ("score 5-0", "forfeit A"):
            ref.do(f"+ref/{line}")
        assert hook and scored == [5]

    def test_a_friendly_keeps_its_score(self, game):
        ref, (ana, bo) = game.player("Ref", "Builder"), game.players("Ana Bo")
        game.kick_off("tackleball", [ana], [bo], ref)
        ref.do("+ref/score 20-0")
        assert "Red 20, Blue 0. Blue win by forfeit." in ref.do("+ref/forfeit Red")

    @pytest.mark.parametrize("sport", SPORTS)
    def test_each_sport_has_its_own(self, game, overview, sport):
        ref = game.player("Ref", "Builder")
        for line in ("found A", "found B", f"new Cup = {sport}", "enter = all", "start"):
            ref.do(f"+league/{line}")
        ref.do(f"+league/noshow 1 = {fixture(overview('cup'), 1)['away']}")
        won = {"tackleball": 20, "knockm": 3, "footbomb": 3, "piggyback": 2}[sport]
        assert fixture(overview("cup"), 1)["score"] == [won, 0] == [*get_sport(sport).walkover]
        assert f"walkover={won}-0" in ref.do("+league/options")

    @pytest.mark.parametrize("typed", ["7-1", "1-7", "7:1", '"7 - 1"'])
    def test_a_season_chooses_its_own_and_stored_results_keep_theirs(self, cup, overview, typed):
        ref, *_ = cup("walkover=5")
        ref.do("+league/noshow 1 = A")
        ref.do(f"+league/set Cup = walkover={typed}")
        ref.do("+league/noshow 2 = D")
        ref.do("+league/noshow 3 = both")
        assert [fixture(overview("cup"), n)["score"] for n in (1, 2, 3)] == [[0, 5], [7, 1], [0, 0]]
        assert "Fixture 1: A v B, no-show by A, 0-5 (ruled by Ref)" in ref.do("+league/fixtures")

    def test_a_walkover_that_is_no_win_is_refused(self, cup):
        ref, *_ = cup()
        assert "needs a winner" in ref.do("+league/set Cup = walkover=2-2")
        assert "It takes a score" in ref.do("+league/set Cup = walkover=lots")


class TestTheDraw:
    @pytest.fixture
    def semis(self, game, north_pitch):
        ref, (ana, bo) = game.player("Ref", "Builder"), game.players("Ana Bo")
        for line in ("found A = Ana", "found B = Bo", "found C", "found D"):
            ref.do(f"+league/{line}")
        ref.do("+league/new KO = tackleball format=knockout length=1h bot_delay=1m")
        for line in ("enter = A, B, C, D", "start", "result 1 = 5-0", "result 2 = 5-0"):
            ref.do(f"+league/{line}")
        return ref, ana, bo

    def test_an_open_lobby_is_called_off_when_its_tie_is_redrawn(self, game, semis, overview):
        ref, ana, bo = semis
        ana.do("+league/play 3")
        bo.do("+match/join")
        ref.do("+league/result 2 = 0-5")
        assert "KO, A v B, is off" in bo.heard() and bo.match is None
        game.advance(LAPSE)
        final = fixture(overview("ko"), 3)
        assert (final["home"], final["away"], final["match"]) == ("A", "C", None)
        assert not MatchRow.objects.exists()

    def test_a_played_tie_stands_and_staff_are_told_once(self, game, semis, overview):
        ref, ana, bo = semis
        boss = game.player("Boss", "Builder")
        boss.log_out()
        kick_off(ref, 3, ana, bo)
        for line in ("+ref/score 0-5", "+ref/end"):
            ref.do(line)
        told = "Fixture 3, A v B, stands because it has been played, but no longer follows"
        assert told in ref.do("+league/result 2 = 0-5")
        assert told not in ref.do("+league/result 2 = 0-7")
        assert told in ref.do("+league") and told in ana.do("+league/table")
        boss.log_in()
        assert boss.heard().count(told) == 1
        assert overview("ko")["champion"] == "B"

        ref.do("+league/reopen KO 3")
        league = overview("ko")
        assert (fixture(league, 3)["away"], league["champion"], league["notes"]) == ("C", None, [])

    def test_a_tie_in_play_is_redrawn_if_it_is_abandoned(self, semis, overview):
        ref, ana, bo = semis
        number = kick_off(ref, 3, ana, bo)
        assert f"type +ref/abandon #{number}." in ref.do("+league/result 2 = 0-5")
        ref.do(f"+ref/abandon #{number}")
        assert fixture(overview("ko"), 3)["away"] == "C"
        assert "no longer counts" in ref.do(f"+ref/score #{number} 0-9")

    def test_a_redrawn_tie_loses_the_date_that_its_old_clubs_agreed(self, semis, overview, date):
        ref, ana, bo = semis
        ref.do(f"+league/date 3 = {date(7)}")
        planned = fixture(overview("ko"), 3)["when"]
        ana.do(f"+league/propose 3 = {date(9)}")
        assert "by agreement" in bo.do("+league/accept")
        ref.do("+league/result 2 = 0-5")
        assert fixture(overview("ko"), 3)["when"] == planned

    def test_a_final_that_is_drawn_twice_goes_to_whoever_now_tops_the_table(self, game, overview):
        ref = game.player("Ref", "Builder")
        for line in (
            "found A", "found B", "new Cup = tackleball playoffs=2", "enter = all", "start",
            "result 1 = A 5, B 0", "result 2 = 3-3", "result 1 = A 0, B 5", "result 3 = 3-3",
        ):  # fmt: skip
            ref.do(f"+league/{line}")
        assert overview("cup")["champion"] == "B"

    def test_a_tie_that_is_off_is_no_bye(self, cup, overview):
        ref, *_ = cup("playoffs=4")
        for number in range(1, 8):
            ref.do(f"+league/result {number} = 1-0")
        ref.do("+league/reopen 1")
        assert [each["number"] for each in overview("cup")["fixtures"]] == [*range(1, 8)]

    def test_a_start_mends_a_stored_draw_that_is_out_of_date(self, game, semis, overview):
        Fixture.objects.filter(number=2).update(awarded={"winner": "away", "score": [0, 5]})
        game.restart()
        assert fixture(overview("ko"), 3)["away"] == "C"


class TestBans:
    @pytest.fixture
    def sent_off(self, cup):
        ref, ana, bo, cy = cup("sendoff_ban=2")
        kick_off(ref, 1, ana, bo, cy)
        ref.do("+ref/sendoff Cy")
        assert "Cy is banned for 2 fixtures" in cy.heard()
        return ref, cy

    def test_an_undo_lifts_the_ban(self, sent_off):
        ref, cy = sent_off
        ref.do("+ref/score 5-0")
        ref.do("+ref/undo")
        assert "is banned" in ref.do("+ref/sub Cy Cy")
        ref.do("+ref/undo")
        assert "Ref undoes the ban of Cy: the sending-off was taken back" in cy.heard()
        assert "brings on Cy for Cy" in ref.do("+ref/sub Cy Cy")
        assert "to go" not in cy.do("+league/discipline")

        ref.do("+ref/sendoff Cy")
        assert cy.do("+league/discipline").count("2 to go") == 1

    def test_a_ban_is_saved_with_its_entry_or_neither_is(self, game, cup, monkeypatch):
        ref, ana, bo, cy = cup("sendoff_ban=2")
        number = kick_off(ref, 1, ana, bo, cy)

        def locked(*args, **kwargs):
            raise OperationalError("database is locked")

        with monkeypatch.context() as patch:
            patch.setattr(Sanction, "save", locked)
            assert "could not be saved" in ref.do("+ref/sendoff Cy")
        assert "a write failed" in game.errors()
        assert len(matches.entries(MatchRow.objects.get(id=number))) == 1

        ref.session.data_in(text=[["+ref/sendoff Cy"], {}])  # and the Server has no further turn
        game.restart()
        assert "2 to go" in cy.do("+league/discipline")

    def test_a_voided_match_keeps_its_ban_and_serves_none(self, sent_off):
        ref, cy = sent_off
        for line in ("+ref/end", "+league/result 4 = 1-0"):
            ref.do(line)
        assert "1 to go" in cy.do("+league/discipline")
        ref.do("+league/reopen 1")
        assert "1 to go" in cy.do("+league/discipline")
        ref.do("+league/reopen 4")
        assert "2 to go" in cy.do("+league/discipline")

    @pytest.mark.parametrize("ending", [["+ref/abandon"], ["+ref/end", "+league/reopen 1"]])
    def test_an_award_of_the_same_fixture_serves_none_of_it(self, sent_off, ending):
        ref, cy = sent_off
        for line in (*ending, "+league/result 1 = 0-20"):
            ref.do(line)
        assert "2 to go" in cy.do("+league/discipline")

    def test_nor_does_an_earlier_result_that_is_entered_again(self, cup):
        ref, _, _, cy = cup()
        for line in ("result 1 = 5-0", "ban Cy = 1 = dissent", "reopen 1", "result 1 = 0-5"):
            ref.do(f"+league/{line}")
        assert "1 to go" in cy.do("+league/discipline")

    def test_a_match_from_before_a_ban_does_not_serve_it_by_being_corrected(self, game, cup):
        ref, ana, bo, cy = cup()
        number = kick_off(ref, 1, ana, bo)
        ref.do("+ref/abandon")
        game.advance(60)
        ref.do("+league/ban Cy = 1 = dissent")
        ref.do(f"+ref/score #{number} 5-0")
        assert "1 to go" in cy.do("+league/discipline")


class TestOneResult:
    def test_a_match_that_was_ended_by_mistake_is_voided_and_played_again(
        self, cup, overview, connect
    ):
        ref, ana, bo, cy = cup()
        corrections = []
        connect(
            signals.result_corrected, hook := lambda result, **_: corrections.append(result.how)
        )
        first = kick_off(ref, 1, ana, bo)
        for line in ("+ref/score 5-0", "+ref/end"):
            ref.do(line)
        said = ref.do("+league/reopen 1 = a slip of the hand")
        assert "voids the result" in said and "reopens the fixture" in said
        assert "A v B is void" in cy.heard() and hook and corrections == ["abandoned"]
        assert fixture(overview("cup"), 1)["score"] is None
        assert "No matches yet" in ana.do("+league/career")
        assert "a slip of the hand" in ana.do(f"+match/log {first}")
        assert "has no result" in ref.do("+league/reopen 1")

        kick_off(ref, 1, ana, bo)
        for line in ("+ref/score 0-3", "+ref/end"):
            ref.do(line)
        assert (fixture(overview("cup"), 1)["score"], record(ana)) == ([0, 3], [*"1001"])
        log = matches.log_of(MatchRow.objects.get(id=first))
        assert verify(log.sport, log.setup, log.entries)

    def test_a_void_can_be_taken_back_until_the_fixture_has_another_result(self, cup, overview):
        ref, ana, bo, _ = cup()
        number = kick_off(ref, 1, ana, bo)
        for line in ("+ref/end", "+league/reopen 1", f"+ref/score #{number} 9-0"):
            ref.do(line)
        assert (fixture(overview("cup"), 1)["score"], record(ana)) == ([9, 0], [*"1100"])

    @pytest.mark.parametrize("correction", ["score #{} 9-0", "forfeit #{} B"])
    def test_a_match_that_an_award_has_replaced_takes_no_result(self, cup, overview, correction):
        ref, ana, bo, _ = cup()
        number = kick_off(ref, 1, ana, bo)
        for line in ("+ref/abandon", "+league/result 1 = 0-20"):
            ref.do(line)
        assert "with +league/result" in ref.do(f"+ref/{correction.format(number)}")
        assert fixture(overview("cup"), 1)["score"] == [0, 20]
        assert "No matches yet" in ana.do("+league/career")

    def test_staff_hear_of_an_abandoned_fixture(self, game, cup):
        ref, ana, bo, _ = cup()
        boss = game.player("Boss", "Builder")
        kick_off(ref, 1, ana, bo)
        ref.do("+ref/abandon")
        assert "Cup: A 0, B 0 (abandoned)." in boss.heard()


@pytest.mark.reference
@pytest.mark.slow
def test_a_real_season_gives_its_published_table(game, overview, reference):
    with reference("season-results.csv").open(encoding="utf-8") as file:
        results = list(csv.DictReader(file))
    with reference("season-table.csv").open(encoding="utf-8") as file:
        published = list(csv.DictReader(file))
    ref = game.player("Ref", "Builder")
    for club in sorted({each["home"] for each in results}):
        ref.do(f"+league/found {club}")
    for line in ("new Real = footbomb legs=2 tiebreak=difference", "enter = all", "start"):
        ref.do(f"+league/{line}")
    numbers = {
        (each["home"], each["away"]): each["number"] for each in overview("real")["fixtures"]
    }
    for each in results:
        number = numbers[each["home"], each["away"]]
        ref.do(f"+league/result {number} = {each['home_score']}-{each['away_score']}")
    league = overview("real")
    assert [
        {name: str(line[name]) for name in published[0]} for line in league["table"]
    ] == published
    assert league["champion"] == published[0]["club"]
    assert "parted by score difference, then by score for" in ref.do("+league/table")
