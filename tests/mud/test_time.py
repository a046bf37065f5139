"""Time that is nobody's: a stepped clock, a reload, and votes that are left standing."""

import pytest

from sportsgame.mud import clock

SLOW = "tackleball bot_delay=1m turn_time=45s length=10m"


@pytest.fixture
def under_way(game):
    """Ana has rucked, which starts the clock, and Di is awaited."""
    ana, di = game.players("Ana Di")
    script = game.kick_off(SLOW, [ana], [di])
    ana.do("ruck", dice=[9] * 6)
    di.heard()
    return ana, di, script


@pytest.mark.parametrize("step", [3600, -3600])
def test_a_stepped_wall_clock_neither_burns_a_turn_nor_stalls_it(game, under_way, step):
    _, di, script = under_way
    game.advance(10)
    clock.current.step(step)
    game.advance(19)
    assert di.heard() == "" and script.time_left == 600 - 29
    game.advance(1)
    assert "15 seconds left" in di.heard()


def test_a_reload_keeps_the_clocks_where_they_were(game, under_way):
    ana, di, _ = under_way
    for left in ("9:48", "9:36"):
        game.advance(12)
        game.restart(downtime=100, crash=False)
        assert f"{left} left" in di.heard()
    game.advance(5)
    assert di.heard() == ""
    game.advance(1)
    assert "15 seconds left" in di.heard()
    game.restart(downtime=100)
    assert ana.match.time_left == 600 - 30


@pytest.mark.parametrize("downtime", [0, 86400])
def test_the_news_that_someone_is_healed_outlasts_a_reload(game, downtime):
    ana, bo = game.players("Ana Bo")
    game.kick_off("knockm healing_hour=1m", [ana], [bo], dice=[8] * 6 + [2] * 6)
    ana.do("swing Bo", dice=[8] * 6 + [8] + [2] * 5)
    bo.heard()
    game.restart(downtime, crash=False)
    game.advance(600)
    game.restart(crash=False)
    assert bo.heard().count("fit for Knock") == 1


def test_someone_who_heals_while_logged_out_hears_it_at_their_login(game):
    ana, bo = game.players("Ana Bo")
    game.kick_off("knockm healing_hour=1m", [ana], [bo], dice=[8] * 6 + [2] * 6)
    ana.do("swing Bo", dice=[8] * 6 + [8] + [2] * 5)
    bo.log_out()
    game.advance(600)
    bo.heard()
    bo.log_in()
    assert "fit for Knock" in bo.heard()


@pytest.mark.parametrize("what", ["concede", "pause"])
def test_a_vote_lapses_or_is_taken_back(game, what):
    ana, bo, cy, di = game.players("Ana Bo Cy Di")
    script = game.kick_off("tackleball pace=untimed", [ana, bo, cy], [di])
    seconder = bo if what == "concede" else di
    assert f"You have not asked to {what}." in ana.do(f"+match/{what} off")
    ana.do(f"+match/{what}")
    assert f"+match/{what} off takes it back" in ana.do(f"+match/{what}")
    assert f"Ana no longer asks to {what}." in ana.do(f"+match/{what} off")
    assert f"asks to {what}" in seconder.do(f"+match/{what}")
    game.advance(119)
    assert "lapses" not in ana.heard()
    game.advance(1)
    assert f"{seconder.name}'s request to {what} lapses." in ana.heard()
    assert f"Ana asks to {what}" in ana.do(f"+match/{what}")
    assert not (script.match.result or script.match.status.paused)
    seconder.do(f"+match/{what}")
    assert script.match.result or script.match.status.paused


def test_talk_after_a_restart_repeats_no_prompt(game, under_way):
    ana, di, _ = under_way
    game.restart()
    di.heard()
    ana.do("say Still here?")
    assert di.heard() == 'Ana says, "Still here?"'
