"""A whole match of each sport, over telnet and against the real clock."""

import re

import pytest

from tests.harness import inside
from tests.harness.arena import cli, kick_off, wait_until

pytestmark = pytest.mark.server


def test_tackleball_reaches_full_time_and_verifies(arena, tmp_path):
    ana, di = arena.players("Ana Di")
    number = kick_off("tackleball length=5s bot_delay=0.05", [ana], [di])
    ana.do("ruck")
    ana.do(":heaves.")
    file = tmp_path / "match.jsonl"
    export = ["export", "match", number, "--game", arena.folder, "--format", "jsonl", "-o", file]
    for each in (ana, di):
        each.do("+match/pause")
    assert "waits for full time" in cli(*export).stderr
    for each in (ana, di):
        each.send("+match/resume")
    for each in (ana, di):
        each.send("+match/auto")
    seed = ana.expect("Dice seed:").split()[-1]
    assert cli(*export).returncode == 0
    assert seed in file.read_text()
    assert cli("verify", file).stdout.startswith("Verified: ")


def test_knockm_reaches_full_time_and_leaves_nothing(arena):
    ana = arena.player("Ana")
    ana.send("+match/practice knockm bot_delay=0.05")
    ana.send("+match/auto")
    assert "Knock'M: bat bludgers" in ana.expect("Full time:")
    ana.heard()
    wait_until(lambda: arena.call(inside.bludgers) == 0, "the bludgers to be put away")
    assert arena.call(inside.damage_of, "Ana") == [0]


def test_footbomb_reaches_full_time(arena):
    ana = arena.player("Ana")
    told = ana.do("+match/practice footbomb bot_delay=0.05")
    assert "Footbomb: wear down their goalie's HP" in told
    assert re.search(r"Your call: (move [a-z ]+, )?move red near", told), told
    assert "Red Far" in ana.do("look")
    ana.send("+match/auto")
    ana.expect("Full time:")


def test_piggyback_reaches_full_time(arena):
    cyd = arena.player("Cyd")
    opening = cyd.do("+match/practice piggyback bot_delay=0.05")
    assert "Your call:" in opening
    assert "Ox 1 is at" in cyd.do("near 1")
    cyd.send("+match/auto")
    cyd.expect("Full time:", timeout=120)
