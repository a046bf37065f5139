"""Screen readers, GMCP and MXP."""

import json
import re

import pytest

from tests.harness import SPORTS, inside
from tests.harness.arena import match_number
from tests.harness.client import GMCP, MXP

pytestmark = pytest.mark.server
DRAWING = re.compile(r"\||[-=+#*_~]{3,}|\. \. \.|\S {3,}\S|[\u2500-\u25ff]")


def states(client):
    client.heard()
    return [body for package, body in client.gmcp if package == "Sport.State"]


@pytest.mark.parametrize("sport", SPORTS)
def test_by_screen_reader_every_sport_is_prose(arena, sport):
    reader = arena.player("Reader", options=[GMCP])
    reader.send_gmcp("Core.Supports.Set", ["Sport 1"])
    reader.do("option screenreader=on")
    reader.transcript, reader.raw, reader._decoded = "", b"", 0
    reader.do(f"+match/practice {sport} bot_delay=0.05")
    number, made = match_number(reader), 0
    while made < 5 and (state := states(reader)[-1])["phase"] == "live":
        if moves := [move["command"] for move in state["you"]["moves"] if move["complete"]]:
            for line in ("look", "+odds", "+match", moves[0]):
                reader.do(line)
            made += 1
    for line in (f"+sport/rules {sport}", f"+sport/sheet {sport}", "+sport"):
        reader.do(line)
    assert made and "Kick-off!" in reader.do(f"+match/log {number}")
    assert [line for line in reader.transcript.splitlines() if DRAWING.search(line)] == []
    assert not re.search(rb"\x1b\[[0-9;]*[1-9][0-9;]*m", reader.raw)


def test_markup_stays_text_for_a_screen_reader_too(arena):
    reader = arena.player("Reader")
    reader.do("option screenreader=on")
    reader.do("+match/new tackleball")
    assert "|rRed {0} 5--3, in" in reader.do("+match/team home = |rRed {0} 5--3")
    assert "|rRed {0} 5" in reader.do("look")
    assert "Sport: Tackleball. Teams: |rRed {0} 5--3 v Blue." in reader.do("+match/list")


def test_sport_state_goes_to_those_who_ask_for_it_over_gmcp(arena):
    ana, bo = (arena.player(name, options=[GMCP]) for name in ("Ana", "Bo"))
    ana.send_gmcp("Core.Supports.Set", ["Char 1", "Sport 1"])
    assert states(ana)[-1]["phase"] == "none"
    ana.do("+match/practice tackleball bot_delay=1m penalties=on referee_eye=0")
    bo.do("+match/watch")
    state = states(ana)[-1]
    assert (state["sport"], state["score"], state["clock"]) == (
        "tackleball",
        {"home": 0, "away": 0},
        300,
    )
    (move,) = state["you"]["moves"]
    assert (move["command"], round(move["chance"], 2)) == ("ruck", 0.41)

    click = {
        "match": state["match"],
        "prompt": state["prompt"],
        "command": "check/ruck muscle at 2",
    }
    ana.send_gmcp("Sport.Move", click)
    assert "Ana checks muscle at 2" in ana.heard()
    ana.send_gmcp("Sport.Move", click)
    assert ana.heard() == "Too late: play has moved on since that prompt."
    ana.send_gmcp("Sport.Move", {"match": "x"})
    assert ana.heard().startswith("That message was refused: ")
    sent = json.dumps(states(ana))
    assert arena.call(inside.seed, state["match"]) not in sent
    assert "cheat" not in sent.lower()
    assert states(bo) == []

    ana.send_gmcp("Core.Supports.Remove", ["Sport"])
    count = len(states(ana))
    ana.do("+match/leave")
    assert len(states(ana)) == count


def test_saved_options_do_not_subscribe_the_next_client(arena):
    first = arena.player("Saver", options=[GMCP])
    first.send_gmcp("Core.Supports.Set", ["Sport 1"])
    first.do("option/save")
    second = arena.player("Saver", options=[GMCP])
    second.do("+match/practice tackleball bot_delay=1m")
    assert states(second) == []


def test_with_mxp_moves_are_links_and_hints_survive(arena):
    clicker = arena.player("Clicker", options=[MXP])
    clicker.send("+match/practice tackleball bot_delay=1m")
    opening = clicker.expect("Your call")
    assert '<SEND HREF="ruck">' in opening
    assert "pass &lt;team-mate&gt;" in opening
    assert "&lt;sport&gt;" in clicker.do("help +match")
    clicker.do("+sport/prefs links=off")
    assert "<SEND" not in clicker.do("+match")


@pytest.mark.parametrize("colour", ["on", "off"])
def test_no_name_can_become_a_link(arena, colour):
    ana = arena.player("Ana", options=[MXP])
    ana.do(f"option nocolor={'off' if colour == 'on' else 'on'}")
    arena.call(inside.tell, "Ana", "a |lcquit|ltclick|le b |", "lcquit|ltclick|le")
    assert ana.heard().replace("\u200b", "") == "a |lcquit|ltclick|le b |lcquit|ltclick|le"
