"""Piggyback over real telnet."""

import pytest

from tests.harness.arena import kick_off

pytestmark = pytest.mark.server

EAST = 5


def test_two_coaches_play_a_drive_with_a_mount_and_a_touchdown(arena):
    ana, bob = arena.players("Ana Bob")
    number = kick_off("piggyback halves=1 turns=3", [ana], [bob])
    ana.do("roster drovers")
    arena.load_dice(number, [1, 1, EAST, EAST, 6])  # the toss, the kick, a bounce and a pick-up
    assert "Red win the toss." in bob.do("roster quarrymen")
    assert bob.do("place 22 g6").startswith("g6 is beyond your line.")
    bob.do("setup deep")
    bob.do("done")
    ana.do("done")
    assert "The ball bounces to d8." in bob.do("kick b8")

    assert "In all 89%" in ana.do("move 2 to ball")
    ana.do("yes")
    assert "Urchin 2 climbs" in ana.do("climb 2 on 1")
    assert "ball and all" in ana.do("move 1 to j11")
    assert " 1@" in bob.do("look")
    assert "Urchin 2, riding Ox 1, has the ball at j11" in bob.do("look ball")
    assert bob.do("move 21 to p6").startswith("It is not your move. Waiting for Ana")
    ana.do("endturn")
    bob.do("endturn")
    assert arena.run(f"script({number}).ball_position, script({number}).turn") == ["j11", [1, 2]]

    ana.do("move 1 to o11")
    bob.heard()
    assert "TOUCHDOWN!" in ana.do("dismount 2 to goal")
    assert "Red 1, Blue 0" in bob.expect("to set up")


def test_a_bot_plays_a_practice_to_full_time(arena):
    cyd = arena.player("Cyd")
    opening = cyd.do("+match/practice piggyback bot_delay=0.05")
    assert "Your call:" in opening
    assert "Ox 1 is at" in cyd.do("near 1")
    cyd.send("+match/auto")
    cyd.expect("Full time:", timeout=120)
