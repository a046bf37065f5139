"""A match survives a reload, a stop and `kill -9`."""

import re
import signal
import time

import pytest

from tests.harness.arena import Arena, kick_off

pytestmark = pytest.mark.server
ENTRIES = "from sportsgame.store import matches; entries = matches.entries(matches.find('{}'))\n"


@pytest.fixture(scope="module")
def restartable(tmp_path_factory):
    with Arena(tmp_path_factory.mktemp("restarts") / "arena") as arena:
        yield arena


def reload(arena):
    arena.reload()


def crash_the_server(arena):
    arena.reload(crash=True)


def stop(arena):
    arena.stop(signal.SIGTERM)
    assert arena.process.returncode == 0
    arena.start()


def kill_everything(arena):
    arena.kill()
    arena.start()


@pytest.mark.parametrize("restart", [reload, crash_the_server, stop, kill_everything])
def test_play_resumes_where_it_was_with_exactly_one_time_out(restartable, restart):
    arena = restartable
    arena.run("tidy_up()")
    ana, di, ref = *arena.players("Ana Di"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m turn_time=1h", [ana], [di], ref)
    for ruling in ("score 5-3", "ball 70", "possession Ana"):
        ref.do(f"+ref/{ruling}")
    arena.load_dice(number, [9] * 6)
    assert "Red 5, Blue 3 | ball at 80m | 60:00 left | Ana to play the ball" in ana.do("run")
    ref.do("+ref/pause")
    ref.do("+ref/extend -3594s")
    ref.do("+ref/resume")
    last, left, timer = arena.run(
        f"m = script({number}).match; [m.n, m.status.clock.left, m.status.clock.timer]"
    )
    went_down = time.time()

    restart(arena)

    if restart in (stop, kill_everything):
        ana = arena.player("Ana")
    assert re.search(r"Red 5, Blue 3 \| ball at 80m .* Ana to play the ball", ana.do("+match"))
    ana.expect("Time runs out for Ana")
    assert "Ana checks" in ana.do("ruck")
    time_outs = arena.run(
        ENTRIES.format(number)
        + f"[(e.at, e.elapsed, e.read_status().clock.left) for e in entries[{last + 1}:]"
        " if any(event.kind == 'timed_out' for event in e.events)]"
    )
    ((at, charged, left_after),) = time_outs
    assert left - left_after == pytest.approx(charged, abs=0.01)
    started = (arena.folder / "server/started").stat().st_mtime
    assert at - charged >= started - 1 > went_down - 1  # the timer ran only after the restart
    assert charged >= timer
    assert "Traceback" not in arena.log


def test_a_lobby_and_its_watchers_survive_a_reload(restartable):
    arena = restartable
    arena.run("tidy_up()")
    ana, fan = arena.players("Ana Fan")
    ana.do("+match/new tackleball bot_delay=1m")
    ana.do("+match/join")
    fan.do("+match/watch")
    arena.reload()
    assert "Kick-off!" in ana.do("+match/start")
    assert "Kick-off!" in fan.heard()


def test_a_match_that_cannot_be_loaded_is_reported_and_can_be_abandoned(restartable):
    arena = restartable
    arena.run("tidy_up()")
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m", [ana], [])
    arena.run(f"""
        row = EntryRow.objects.get(match={number})
        row.body = row.body.replace('"phase":"ruck"', '"phase":"unheard of"')
        row.save()
    """)
    arena.reload()
    ref.expect(f"Match {number} could not be loaded")
    assert "could not be loaded" in ana.do(f"+match {number}")
    assert ref.do(f"+ref/abandon #{number}") == f"Match {number} is abandoned."
    assert "Full time: abandoned" in ana.do(f"+match/log {number}")
    assert "tackleball" not in ana.do("look")
