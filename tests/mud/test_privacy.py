"""Private matches."""

import pytest

from sportsgame.store.models import MatchRow

pytestmark = pytest.mark.usefixtures("north_pitch")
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


PRIVATE = "bot_delay=1m private=on"
READING = ("+match", "+match/log", "+match/log/story", "+match/report", "+odds", "+match/list")


def test_a_watcher_who_is_kicked_or_is_no_longer_staff_reads_nothing(game):
    ana, eve, ref = *game.players("Ana Eve"), game.player("Ref", "Builder")
    for line in (f"new tackleball {PRIVATE}", "team home = Otters", "invite Eve", "join"):
        ana.do(f"+match/{line}")
    for player, line in (
        (eve, "join"),
        (eve, "watch"),
        (ref, "watch"),
        (ana, "kick Eve"),
        (ana, "start"),
    ):
        player.do(f"+match/{line}")
    assert "Otters" in ref.do("+match/log")
    ref.account.permissions.remove("Builder")
    for ending in ("ruck", "+match/concede"):
        ana.do(ending)
        for outsider in (eve, ref):
            assert not any("Otters" in outsider.do(line) for line in READING)


def test_of_a_private_fixture_only_the_score_is_public(game, client):
    ref, ana, bo, eve = game.player("Ref", "Builder"), *game.players("Ana Bo Eve")
    for line in ("found A = Ana", "found B = Bo", f"new Cup = knockm trophy=on {PRIVATE}"):
        ref.do(f"+league/{line}")
    for line in ("enter = all", "start", "play 1"):
        ref.do(f"+league/{line}")
    for player, line in ((ana, "join"), (bo, "join"), (ref, "start")):
        player.do(f"+match/{line}")
    assert "in play" not in eve.do("+league/fixtures")
    assert client.get("/sports/league/cup.json").json()["fixtures"][0]["result"] == ""
    bo.do("+match/concede")
    (fixture,) = client.get("/sports/league/cup.json").json()["fixtures"]
    assert fixture["score"] and fixture["match"] is None
    for line, secret in (
        ("+league/career Ana", "Knock'M"),
        ("+league/career Ana", "Cup"),
        ("+league/players", "Ana"),
        ("look trophy", "Ana"),
    ):
        ref.character.location = game.lobby
        assert secret in ref.do(line) and secret not in eve.do(line)
    assert "Knock'M" in ana.do("+league/career")
    assert eve.do("+league/lineup 1") == "Fixture 1 is private, and so are its line-ups."
    assert "any of its members" in bo.do("+league/lineup 1")


def test_a_private_fixtures_guests_follow_its_clubs(game):
    ref, bo, cy, di = game.player("Ref", "Builder"), *game.players("Bo Cy Di")
    for line in ("found A", "found B = Bo", "sign A = Cy", f"new Cup = knockm {PRIVATE}"):
        ref.do(f"+league/{line}")
    for line in ("enter = all", "start", "play 1"):
        ref.do(f"+league/{line}")
    number = ref.match.match_id
    bo.do("+match/join")
    for line in ("release A = Cy", "sign A = Di", "release B = Bo"):
        ref.do(f"+league/{line}")
    assert "There is no match" in cy.do(f"+match {number}")
    assert "Di joins A." in di.do(f"+match/join {number}")
    assert "is forming" in bo.do(f"+match {number}")
    ref.account.permissions.remove("Builder")
    assert "There is no match" in ref.do(f"+match {number}")


def test_a_referee_who_is_no_longer_staff_neither_reads_nor_rolls(game):
    ana, bo, ref = *game.players("Ana Bo"), game.player("Ref", "Builder")
    script = game.kick_off(f"knockm {PRIVATE}", [ana], [bo])
    ref.do(f"+ref/take {script.match_id}")
    assert "Referee: Ref" in ref.do(f"+match {script.match_id}")
    ref.account.permissions.remove("Builder")
    before = script.match.n
    for line in ("Ana=Beater vs Bo=Broomflying", "Bo=Beater vs Ana=Broomflying"):
        assert "Only the referee" in ref.do(f"+roll {line}")
    assert script.match.n == before
    assert "There is no match" in ref.do(f"+match {script.match_id}")


def test_pruning_leaves_the_trophy_as_private_as_it_was(game, command_line):
    ana, bo, eve = game.players("Ana Bo Eve")
    for options, winner, loser in ((PRIVATE, ana, bo), ("", bo, ana)):
        game.kick_off(f"knockm trophy=on {options}", [winner], [loser])
        loser.do("+match/concede")
        winner.do("+match/close")
    assert "2 " in command_line("prune", "--days", 0, "--friendlies", input="y").output
    assert not MatchRow.objects.exists()
    listed = eve.do("+league/trophies")
    assert "(Bo)" in listed and "Ana" not in listed


def test_those_invited_can_open_a_private_matchs_pages(game, client):
    ana, guest, eve, ref = *game.players("Ana Guest Eve"), game.player("Ref", "Builder")
    number = game.kick_off(f"tackleball {PRIVATE}", [ana], []).match_id
    ana.do("+match/invite Guest")
    ana.do("+match/concede")
    for player, status in ((ana, 200), (guest, 200), (ref, 200), (eve, 404)):
        client.force_login(player.account)
        for ending in ("/", ".json?entry=0", ".jsonl"):
            response = client.get(f"/sports/match/{number}{ending}")
            assert response.status_code == status and "private" in response["Cache-Control"]
        client.logout()
