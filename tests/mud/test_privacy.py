"""Private matches."""

import pytest

pytestmark = pytest.mark.usefixtures("demo_rooms")
SLOW = "tackleball bot_delay=1m"


def test_a_private_match_is_seen_only_by_those_invited(game):
    ana, di, guest, nosy = game.players("Ana Di Guest Nosy")
    number = game.kick_off(f"{SLOW} private=on", [ana], [di]).match_id
    ana.do("+match/invite Guest")
    assert "You are watching" in guest.do(f"+match/watch {number}")
    nosy.character.location = ana.match.pitch
    ana.do("ruck")
    assert "Ana checks" in guest.heard() and "checks" not in nosy.heard()
    assert "A private match is on." in nosy.do("look")
    assert "is not playing" in nosy.do("+match/watch Ana")
    ana.do("+match/concede")
    assert "Ana checks" in guest.do(f"+match/log {number}")
    assert f"report {number}\n" not in nosy.do("+match/list") + "\n"
    for switch in ("", "/watch", "/join", "/log", "/report"):
        assert nosy.do(f"+match{switch} {number}").startswith("There is no match")
