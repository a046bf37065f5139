"""Keeping a seat, and giving it up."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


def test_a_seat_outlasts_walking_away_and_a_disconnection(game):
    ana, di = game.players("Ana Di")
    game.kick_off(SLOW, [ana], [di])
    ana.do("lobby")
    assert "Ana checks" in ana.do("+play ruck")
    di.log_out()
    di.heard()
    di.log_in()
    assert "Your call: ruck" in di.heard()
    assert "Di checks" in di.do("ruck")
    assert "Pitch" in ana.do("+match/join")


def test_leaving_asks_once_and_the_result_stays_yours(game):
    leaver, di = game.players("Leaver Di")
    game.kick_off(SLOW, [leaver], [di])
    assert "again to go" in leaver.do("+match/leave")
    assert "a bot takes the seat" in leaver.do("+match/leave")
    assert leaver.character.location == game.lobby and "at no match" in leaver.do("+play ruck")
    assert "Blue conceded, so Red win." in di.do("+match/concede")
    assert re.search(r"Tackleball +1 +1 +0 +0", leaver.do("+league/career"))
    assert "Di joins Blue." in di.do("+match/again")
    assert "Leaver joins Red." in leaver.do("+match/again")
    assert di.match.match_id == leaver.match.match_id


def test_a_vote_is_taken_back_with_or_without_the_matchs_number(game):
    ana, bo, cy = game.players("Ana Bo Cy")
    script = game.kick_off("tackleball bot_delay=1m", [ana, bo, cy], [])
    for words in ("off", f"{script.match_id} off"):
        ana.do("+match/concede")
        ana.do(f"+match/concede {words}")
        assert "Full time" not in bo.do("+match/concede")
        bo.do("+match/concede off")
    assert script.match.result is None
