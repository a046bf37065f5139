"""A match survives a reload, a stop and `kill -9`."""

import re
import signal
import time

import pytest

from tests.harness import inside
from tests.harness.arena import Arena, kick_off, wait_until
from tests.sports.knockm.matches import rolls

pytestmark = [pytest.mark.server, pytest.mark.restarts]
KNOCK_OFF = rolls(5, 1)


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
    arena.call(inside.tidy_up)
    ana, di, ref = *arena.players("Ana Di"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m turn_time=1h", [ana], [di], ref)
    for ruling in ("score 5-3", "ball 70", "possession Ana"):
        ref.do(f"+ref/{ruling}")
    arena.call(inside.load_dice, number, [9] * 6)
    assert "Red 5, Blue 3 | ball at 80m | 60:00 left | Ana to play the ball" in ana.do("run")
    ref.do("+ref/pause")
    ref.do("+ref/extend -3594s")
    ref.do("+ref/resume")
    before = arena.call(inside.entries, number)
    clock = before[-1]["status"]["clock"]
    went_down = time.time()

    restart(arena)

    if restart in (stop, kill_everything):
        ana = arena.player("Ana")
    assert re.search(r"Red 5, Blue 3 \| ball at 80m .* Ana to play the ball", ana.do("+match"))
    ana.expect("Time runs out for Ana")
    assert "Ana checks" in ana.do("ruck")
    since = arena.call(inside.entries, number)[len(before) :]
    (time_out,) = (e for e in since if any(event["kind"] == "timed_out" for event in e["events"]))
    at, charged = time_out["at"], time_out["elapsed"]
    assert clock["left"] - time_out["status"]["clock"]["left"] == pytest.approx(charged, abs=0.01)
    started = (arena.folder / "server/started").stat().st_mtime
    assert at - charged >= started - 1 > went_down - 1  # the timer ran only after the restart
    assert charged >= clock["turn"]
    assert "Traceback" not in arena.log


def test_a_lobby_and_its_watchers_survive_a_reload(restartable):
    arena = restartable
    arena.call(inside.tidy_up)
    ana, fan = arena.players("Ana Fan")
    ana.do("+match/new tackleball bot_delay=1m")
    ana.do("+match/join")
    fan.do("+match/watch")
    arena.reload()
    assert "Kick-off!" in ana.do("+match/start")
    assert "Kick-off!" in fan.heard()


def test_damage_and_the_trophy_come_exactly_once_through_a_crash(restartable):
    arena = restartable
    arena.call(inside.tidy_up)
    ana, dee, eve = arena.players("Ana Dee Eve")
    number = kick_off("knockm healing_hour=1h trophy=on", [ana], [dee, eve])
    arena.call(inside.load_dice, number, KNOCK_OFF)
    ana.do("swing Dee")
    wait_until(lambda: arena.call(inside.bludgers) == 6, "the bludgers")
    assert arena.call(inside.damage_of, "Dee", "Eve") == [4, 0]

    arena.call(inside.load_dice, number, KNOCK_OFF)
    doomed = arena.pid("server")
    arena.call(inside.die_after_the_next_entry)
    ana.send("swing Eve")
    arena.await_new_server(doomed)

    assert "Full time" not in ana.heard()  # it died before anything came of the last swing
    wait_until(lambda: arena.call(inside.bludgers) == 0, "the bludgers to be put away")
    assert arena.call(inside.damage_of, "Dee", "Eve") == [4, 4]
    assert "Damage 4" in eve.do("+sport/sheet knockm")
    ana.do("lobby")
    assert ana.do("look trophy").count("Silver (Ana)") == 1
