"""Forming a match, seats, paces, poses and privacy."""

import re

import pytest

from tests.harness.arena import kick_off, match_number

pytestmark = pytest.mark.server
SLOW = "tackleball bot_delay=1m"


def test_a_maker_forms_a_match(arena):
    ana, bo, cy = arena.players("Ana Bo Cy")
    made = ana.do("+match/new tackleball length=10m")
    dice_hash = re.search(r"Dice hash: (\w{64})", made)[1]
    assert "Ana joins Red." in ana.do("+match/join")
    assert "Bo joins Blue." in bo.do("+match/join")
    cy.do("+match/join blue")
    assert bo.do("+match/kick Cy") == "Only Ana and admins may kick people from this match."
    assert "takes Cy out" in ana.do("+match/kick cy")
    assert "kicked" in cy.do("+match/join")
    assert "The away team is Sea Otters, in cyan." in ana.do("+match/team away = Sea Otters, cyan")
    assert "a random bot, joins Sea Otters" in bo.do("+match/bot sea random")
    assert "Still waiting for Bo" in ana.do("+match/start")
    assert "with the word owl" in bo.do("+match/ready owl")
    started = ana.do("+match/start")
    assert dice_hash in started and "10:00 left" in started
    assert arena.run(f"script({match_number(ana)}).match.setup.words") == ["owl"]
    assert "+match/leave gives up" in ana.do("+match/new tackleball")


def test_a_cancelled_or_lapsed_match_frees_its_pitch(arena):
    ana = arena.player("Ana")
    ana.do("+match/new tackleball")
    ana.do("+match/cancel")
    assert "The pitch is free." in ana.do("look")
    ana.do("+match/new tackleball")
    timer = f"script({match_number(ana)})._timer"
    assert 1700 < arena.run(f"import time; {timer}.getTime() - time.time()") <= 1800
    arena.run(f"{timer}.reset(0)")
    ana.expect("The match lapses")
    assert "The pitch is free." in ana.do("look")


def test_when_every_pitch_is_taken_one_is_made_and_a_person_has_a_limit(arena):
    ana, bo = arena.players("Ana Bo")
    for _ in range(3):
        ana.do("+match/new tackleball")
    assert "the most at once" in ana.do("+match/new tackleball")
    pitch = re.match(r"Pitch \d+", bo.do("+match/new tackleball"))[0]
    bo.do("+match/cancel")
    assert "Arena Lobby" in bo.do("out")
    assert arena.run(f"search({pitch!r})") is None


def test_a_seat_outlasts_walking_away_and_a_disconnection(arena):
    ana, di = arena.players("Ana Di")
    kick_off(SLOW, [ana], [di])
    ana.do("lobby")
    assert "Ana checks" in ana.do("+play ruck")
    di.close()
    back = arena.player("Di")
    assert "Your call: ruck" in back.transcript
    assert "Di checks" in back.do("ruck")
    assert "Pitch" in ana.do("+match/join")


def test_leaving_asks_once_and_the_result_stays_yours(arena):
    leaver, di = arena.players("Leaver Di")
    kick_off(SLOW, [leaver], [di])
    assert "again to go" in leaver.do("+match/leave")
    assert "a bot takes the seat" in leaver.do("+match/leave")
    assert "not playing" in leaver.do("ruck")
    assert "Blue conceded, so Red win." in di.do("+match/concede")
    assert re.search(r"Tackleball +1 +1 +0 +0", leaver.do("+league/career"))
    assert "Di joins Blue." in di.do("+match/again")
    assert "Leaver joins Red." in leaver.do("+match/again")
    assert match_number(di) == match_number(leaver)


def test_a_pause_is_by_agreement(arena):
    ana, di = arena.players("Ana Di")
    kick_off(SLOW, [ana], [di])
    assert "To agree, type +match/pause." in ana.do("+match/pause")
    assert "pauses the match by agreement" in di.do("+match/pause")
    di.do("+match/resume")
    assert "Your call: ruck" in ana.do("+match/resume")


def test_an_idle_match_resumes_at_any_move_even_when_a_bot_is_next(arena):
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    number = kick_off(SLOW, [ana], [], ref)
    ref.do("+ref/possession Blue")
    arena.run(
        f"m = script({number}).match; m.status.paused = 'idle'; m.last = m.snapshot(m.last.input)"
    )
    assert "Ana resumes the match." in ana.do("run")
    assert "Blue have the ball" in ana.do("+match/report").partition("Rulings")[2]


def test_timed_pace_warns_and_times_out(arena):
    ana, di, ref = *arena.players("Ana Di"), arena.player("Ref", "Builder")
    kick_off(SLOW, [ana], [di], ref)
    ref.do("+ref/possession Ana")
    ref.do("+ref/extend -116s")
    assert " left for Ana." in ana.expect("Time runs out for Ana")


def test_posed_pace_waits_for_the_pose(arena):
    ana, di = arena.players("Ana Di")
    kick_off(f"{SLOW} pace=posed", [ana], [di])
    assert "60:00 left | Ana to pose (3:00), then Blue to ruck" in ana.do("ruck")
    di.heard()
    ana.send(":drives in low.")
    heard = di.expect(r"60:00 left \| Blue to ruck \(2:00\)")
    assert heard.count("Ana drives in low.") == 1


def test_stepped_pace_waits_for_the_referee(arena):
    ana, di, ref = *arena.players("Ana Di"), arena.player("Ref", "Builder")
    kick_off(f"{SLOW} pace=stepped", [ana], [di], ref)
    assert "Ana's move is queued" in ana.do("ruck")
    assert "Your call: +ref/go" in ref.heard()
    ref.send("+ref/go")
    ref.expect("Ana checks")
    assert "referee's call, then Blue to ruck" in ref.heard()


def test_untimed_pace_has_no_timer(arena):
    ana, di = arena.players("Ana Di")
    kick_off(f"{SLOW} pace=untimed turn_time=1s", [ana], [di])
    assert "59:30 left | Blue to ruck" in ana.do("ruck").splitlines()[-1][-25:]


def test_poses_and_emits_join_the_log_and_ooc_does_not(arena):
    ana, di, fan, far = arena.players("Ana Di Fan Far")
    number = kick_off(SLOW, [ana], [di])
    far.do("+match/watch")
    arena.run(f"search('Fan').location = script({number}).pitch")
    ana.do("pose stretches.")
    di.do("@emit Rain begins to fall.")
    assert ana.do("ooc back in five") == "[OOC] Ana: back in five"
    assert "only its players" in fan.do("@emit A meteor lands.")
    for told in (far.heard(), fan.do("+match/log")):
        assert "Ana stretches.\nRain begins to fall. (Di)" in told
        assert "back in five" not in told


def test_names_and_poses_stay_text(arena):
    ana, di, far = arena.players("Ana Di Far")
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


def test_a_private_match_is_seen_only_by_those_invited(arena):
    ana, di, guest, nosy = arena.players("Ana Di Guest Nosy")
    number = kick_off(f"{SLOW} private=on", [ana], [di])
    ana.do("+match/invite Guest")
    assert "You are watching" in guest.do(f"+match/watch {number}")
    arena.run(f"search('Nosy').location = script({number}).pitch")
    ana.do("ruck")
    assert "Ana checks" in guest.heard() and "checks" not in nosy.heard()
    assert "A private match is on." in nosy.do("look")
    assert "is not playing" in nosy.do("+match/watch Ana")
    ana.do("+match/concede")
    assert "Ana checks" in guest.do(f"+match/log {number}")
    assert f"report {number}\n" not in nosy.do("+match/list") + "\n"
    for switch in ("", "/watch", "/join", "/log", "/report"):
        assert nosy.do(f"+match{switch} {number}").startswith("There is no match")
