"""Tackleball in the MUD: a whole refereed match, and plain checks."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("demo_rooms")


def test_six_players_and_a_referee_use_the_whole_rule_sheet(game):
    ana, bo, cy, di, ed, flo = game.players("Ana Bo Cy Di Ed Flo")
    ref, fan = game.player("Ref", "Builder"), game.player("Fan")
    number = game.kick_off(
        "tackleball penalties=on call_time=5m", [ana, bo, cy], [di, ed, flo], ref
    ).match_id
    fan.do("stands")
    fan.do("+match/watch")

    def check(player, line, successes, dice=6, go=True):
        said = player.do(line, dice=[10] * successes + [2] * (dice - successes))
        assert f"{player.name} checks " in said, said
        if go:
            ref.do("+ref/go")
        return said

    check(ana, "@check endurance + courage at 7", 2)
    assert bo.do("ruck") == "Too late: Ana rucked first. Waiting for Blue to ruck."
    assert "Ana to play the ball" in check(di, "@check endurance + courage at 7", 1)
    assert "the 60m line" in check(ana, "@check agility + reflex at 7", 2)
    assert "Your call: tackle (muscle at 7, 65%) or letgo." in ed.heard()
    assert "Your call" not in fan.heard()
    check(ed, "@check muscle at (5 + 2)", 1, dice=3)
    check(ed, "@check endurance + courage at 6", 1)
    check(ana, "@check endurance + courage at 7", 2)
    check(ana, "@check coordination + perception at 6", 3)
    check(bo, "@check coordination + insight at (10 - 3)", 1)
    assert "Flo to play" in check(flo, "@check coordination + insight at (6 + 3)", 2)
    assert "ball at 65m" in check(flo, "@check coordination + muscle at 6", 0)
    assert "Red 3, Blue 0" in check(cy, "@check coordination at 10", 1, dice=3)

    check(bo, "ruck", 1)
    check(flo, "ruck", 0)
    check(bo, "+check/run muscle + courage at 4", 1, go=False)
    assert "queued" in di.do("tackle")
    ref.do("+ref/hold")
    called = ref.do("+ref/penalty = that is no run")
    assert "Referee Ref blows the whistle: that is no run" in called
    assert "Di's queued move is dropped" in called and "ball at 50m" in called
    assert "Red 3, Blue 3" in check(di, "@check coordination + attention at 7", 1)

    check(cy, "ruck", 1)
    check(ed, "ruck", 0)
    ref.do("+ref/ball 90")
    assert "Red 8, Blue 3" in check(cy, "+check agility + reflex at 5", 3)
    check(ana, "@check coordination + attention at (10 - 3)", 1)
    assert "paused" in ref.do("+ref/pause")
    assert ana.do("ruck") == "The match is paused. The referee restarts it."
    ref.do("+ref/resume")

    everything = ana.transcript + ref.transcript + fan.transcript + ref.do("+match/log")
    assert not re.search("(?i)cheat|seed|should", everything)
    ref.do("+ref/end")
    for player in (ana, bo, cy, di, ed, flo, fan):
        assert "\nFull time: Red 10, Blue 3. Red win." in player.heard()
    hidden = fan.do(f"+match/report {number}").partition("Hidden until full time")[2]
    assert "muscle + courage at 4" not in hidden and "agility + reflex at 5" in hidden


def test_on_an_empty_pitch_check_is_a_plain_roll_for_the_room(game):
    ana, bo = game.players("Ana Bo")
    assert "is not available" in ana.do("+check muscle at 7")
    for each in (ana, bo):
        each.do("north")
    ana.do("@check mus at 6")
    assert "Ana checks muscle at 6: " in bo.heard()
