"""Screen readers, GMCP and MXP."""

import json
import re

import pytest

from tests.harness import SPORTS, inside, mxp
from tests.harness.arena import match_number
from tests.harness.client import COLUMNS, GMCP, MXP, NAWS
from tests.harness.docs import code_blocks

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
        2400,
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


@pytest.mark.parametrize("mode", [mxp.OPEN, mxp.LOCKED])
def test_with_mxp_moves_are_links_and_hints_survive(arena, mode):
    clicker = arena.player(f"Clicker{mode}", options=[MXP])
    clicker.send("+match/practice tackleball bot_delay=1m")
    opening, commands = mxp.shown(clicker.expect("Your call"), mode)
    assert "ruck" in commands and "pass <team-mate>" in opening
    assert "<sport>" in mxp.shown(clicker.do("help +match"), mode)[0]
    clicker.do("+match/leave")
    clicker.do("+match/new tackleball")
    clicker.do("+match/team home = <b>&lt;Q&A")
    for reader in ("on", "off"):
        clicker.do(f"option screenreader={reader}")
        for line in ("look", "+match", "+match/list"):
            text = mxp.shown(clicker.do(line), mode)[0]
            assert "<b>&lt;Q&A" in text and "&amp;" not in text
    clicker.do("+sport/prefs links=off")
    assert "<SEND" not in clicker.do("+match")


@pytest.mark.parametrize("colour", ["on", "off"])
def test_no_name_can_become_a_link(arena, colour):
    ana = arena.player("Ana", options=[MXP])
    ana.do(f"option nocolor={'off' if colour == 'on' else 'on'}")
    arena.call(inside.tell, "Ana", "a |lcquit|ltclick|le b |", "lcquit|ltclick|le")
    assert ana.heard().replace("\u200b", "") == "a |lcquit|ltclick|le b |lcquit|ltclick|le"


def test_mudlets_script_asks_for_state_in_the_way_that_outlasts_a_reconnection(arena):
    (script,) = code_blocks("docs/web.md", "lua")
    (module,) = re.findall(r'gmod\.enableModule\(".+", "(.+)"\)', script)
    for _ in range(2):
        mudlet = arena.connect("Mudlet", [GMCP])
        mudlet.expect("connect")
        mudlet.send_gmcp("Core.Supports.Add", [f"{module} 1"])  # gmod sends it before any login
        if "Mudlet" not in arena.accounts:
            arena.player("Mudlet").close()
        mudlet.log_in().do("+match/practice tackleball bot_delay=1m")
        assert states(mudlet)[-1]["sport"] == "tackleball"
        mudlet.close()


@pytest.mark.parametrize("sport", SPORTS)
def test_lines_are_broken_at_the_width_that_a_client_states(arena, sport):
    narrow = arena.player("Narrow", options=[NAWS])
    narrow.send(f"+match/practice {sport} bot_delay=0.05")
    text = "\n".join([narrow.expect("Kick-off!"), narrow.do("+match"), narrow.do("+odds")])
    assert [line for line in text.splitlines() if len(line) > COLUMNS] == []
    assert max(map(len, narrow.do("+match/log").splitlines())) > COLUMNS
