"""Piggyback in the MUD."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("north_pitch")

EAST = 5


def test_two_coaches_play_a_drive_with_a_mount_and_a_touchdown(game):
    ana, bob = game.players("Ana Bob")
    script = game.kick_off("piggyback halves=1 turns=3", [ana], [bob])
    ana.do("roster drovers")
    game.load_dice([1, 1, EAST, EAST, 6])  # the toss, the kick, a bounce and a pick-up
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
    assert (script.ball_position, script.turn) == ("j11", (1, 2))

    ana.do("move 1 to o11")
    bob.heard()
    assert "TOUCHDOWN!" in ana.do("dismount 2 to goal")
    assert re.search("Red 1, Blue 0.*to set up", bob.heard(), re.DOTALL)
