"""Faults that only a real Server can have: in SQLite itself, and in the reactor's clock."""

import time

import pytest

from tests.harness import inside
from tests.harness.arena import kick_off

pytestmark = pytest.mark.server


def test_the_move_is_refused_and_the_next_one_is_saved(arena):
    arena.expect_errors = True
    ana, di = arena.players("Ana Di")
    kick_off("tackleball bot_delay=1m", [ana], [di])
    arena.call(inside.pragma, "query_only = ON")
    try:
        said = ana.do("ruck")
    finally:
        arena.call(inside.pragma, "query_only = OFF")
    assert said == "That could not be saved, so it did not happen. Try again shortly."
    assert "Ana checks" in ana.do("ruck")
    assert arena.call(inside.moves_made, "Ana") == ["ruck"]


@pytest.mark.restarts
def test_another_programs_lock_stops_no_talk_and_costs_no_turn(arena):
    arena.expect_errors = True
    ana, di = arena.players("Ana Di")
    kick_off("tackleball bot_delay=1m turn_time=3s", [ana], [di])
    with arena.locked():
        for _ in range(5):
            assert "could not be saved" in ana.do("ruck")
            assert "Hello" in di.do("say Hello")
            time.sleep(1)
    ana.expect("Your call: ruck")
    assert "Ana checks" in ana.do("ruck") and "Time runs out" not in ana.transcript


@pytest.mark.restarts
def test_a_stepped_wall_clock_neither_stalls_a_match_nor_burns_a_turn(own_arena):
    arena = own_arena()
    ana, di = arena.players("Ana Di")
    kick_off("tackleball bot_delay=1m turn_time=1h", [ana], [di])
    bo = arena.player("Bo")
    bo.do("+sport/prefs detail=dice")  # a summary of bots may have no check in it
    bo.do("+match/practice tackleball bot_delay=1")
    bo.do("+match/auto")
    for seconds in (-7200, 14400):
        arena.call(inside.step_the_wall_clock, seconds)
        bo.heard()
        for _ in range(2):
            bo.expect("checks")
    assert "left for" not in ana.heard() and "Traceback" not in arena.log
