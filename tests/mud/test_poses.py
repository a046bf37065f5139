"""Poses in a match's log, and people's words kept as they typed them."""

import pytest

pytestmark = pytest.mark.usefixtures("demo_rooms")
SLOW = "tackleball bot_delay=1m"


def test_poses_and_emits_join_the_log_and_ooc_does_not(game):
    ana, di, fan, far = game.players("Ana Di Fan Far")
    script = game.kick_off(SLOW, [ana], [di])
    far.do("+match/watch")
    fan.character.location = script.pitch
    ana.do("pose stretches.")
    di.do("@emit Rain begins to fall.")
    assert ana.do("ooc back in five") == "[OOC] Ana: back in five"
    assert "only its players" in fan.do("@emit A meteor lands.")
    for told in (far.heard(), fan.do("+match/log")):
        assert "Ana stretches.\nRain begins to fall. (Di)" in told
        assert "back in five" not in told


def test_names_and_poses_stay_text(game):
    ana, di, far = game.players("Ana Di Far")
    nasty = "=1+1 [[x]] {0} $You() |rRed {{ |/ |"
    ana.do("+match/new tackleball bot_delay=1m")
    ana.do(f"+match/team home = {nasty}")
    for each in (ana, di):
        each.do("+match/join")
        assert f"with the word {nasty}." in each.do(f"+match/ready {nasty}")
    far.do("+match/watch")
    assert f"{nasty} 0, Blue 0" in ana.do("+match/start")
    assert f"{nasty} (Ana, " in ana.do("look")
    assert ana.do(f":says {nasty}") == f"Ana says {nasty}"
    assert far.heard().endswith(f"Ana says {nasty}")
    assert f"<nowiki>Ana says {nasty}</nowiki>" in far.do("+match/log/mediawiki")
    assert f"{nasty} 0, Blue 0" in far.do("+match/list")
