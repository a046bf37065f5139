"""Paces, timers and pauses."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


def test_a_pause_is_by_agreement(game):
    ana, di = game.players("Ana Di")
    game.kick_off(SLOW, [ana], [di])
    assert "To agree, type +match/pause." in ana.do("+match/pause")
    assert "pauses the match by agreement" in di.do("+match/pause")
    di.do("+match/resume")
    assert "Your call: ruck" in ana.do("+match/resume")


def test_an_idle_match_resumes_at_any_move_even_when_a_bot_is_next(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    game.kick_off("tackleball length=1d turn_time=10s", [ana], [], ref)
    game.advance(3600)  # the ball comes to Ana again and again, and she does nothing
    assert ana.match.match.status.paused == "idle"
    ref.do("+ref/possession Blue")
    assert "Ana resumes the match." in ana.do("run")
    assert "Blue have the ball" in ana.do("+match/report").partition("Rulings")[2]


def test_timed_pace_warns_and_times_out(game):
    ana, di, ref = *game.players("Ana Di"), game.player("Ref", "Builder")
    game.kick_off(SLOW, [ana], [di], ref)
    ref.do("+ref/possession Ana")
    ref.do("+ref/extend -116s")
    game.advance(3.9)
    warned = ana.heard()
    assert " left for Ana." in warned and "Time runs out" not in warned
    game.advance(0.2)
    assert "Time runs out for Ana" in ana.heard()


def test_posed_pace_waits_for_the_pose(game):
    ana, di = game.players("Ana Di")
    game.kick_off(f"{SLOW} pace=posed", [ana], [di])
    assert "60:00 left | Ana to pose (3:00), then Blue to ruck" in ana.do("ruck")
    di.heard()
    ana.do(":drives in low.")
    heard = di.heard()
    assert "60:00 left | Blue to ruck (2:00)" in heard
    assert heard.count("Ana drives in low.") == 1


def test_stepped_pace_waits_for_the_referee(game):
    ana, di, ref = *game.players("Ana Di"), game.player("Ref", "Builder")
    game.kick_off(f"{SLOW} pace=stepped", [ana], [di], ref)
    assert "Ana's move is queued" in ana.do("ruck")
    assert "Your call: +ref/go" in ref.heard()
    called = ref.do("+ref/go")
    assert re.search("Ana checks.*referee's call, then Blue to ruck", called, re.DOTALL)


def test_untimed_pace_has_no_timer(game):
    ana, di = game.players("Ana Di")
    game.kick_off(f"{SLOW} pace=untimed turn_time=1s", [ana], [di])
    assert ana.do("ruck").endswith("\nBlue to ruck.")
    assert ana.do("+match").endswith("59:30 left | Blue to ruck")
    game.advance(3600)
    assert ana.heard() == ""
