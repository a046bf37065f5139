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


def test_a_coach_keeps_a_named_team_which_is_frozen_at_kick_off(game):
    ana, bob, cyd = game.players("Ana Bob Cyd")
    named = ana.do("+figures/name 1=Daisy, 2 = Little Pip, 12=Zoë, 3=")
    assert named == "Number 1 is Daisy, 2 is Little Pip, 12 is Zoë, 3 is nameless."
    assert ana.do("+figures/roster tum") == "You field the Tumblers."
    assert re.search(r"1 +Bear +Daisy\n.*12 +Juggler +Zoë", ana.do("+figures"), re.DOTALL)
    game.kick_off("piggyback away_roster=drovers", [ana, cyd], [bob])
    assert ana.do("+figures/name 1=Rose") == "Number 1 is Rose, from your next match."
    assert "Daisy 1 (Bear)" in bob.do("team red")
    assert "Cyd takes the field as Acrobat 2." in cyd.do("become pip")
    assert "Cyd 2 (Acrobat)" in ana.do("team")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("+figures/name", "Name whom?"),
        ("+figures/name Daisy", "'Daisy' is not a number and a name."),
        ("+figures/name 17=Daisy", "from 1 to 16"),
        ("+figures/name 1=Daisy, 2=$You()", "more than letters"),
        ("+figures/roster elves", "There is no roster called 'elves'."),
        ("+figures Bob", "only your own team"),
        ("+figures/reset Ana", "clear someone else's team"),
    ],
)
def test_a_bad_change_is_refused_whole(game, line, cause):
    ana = game.player("Ana")
    assert cause in ana.do(line)
    assert "Daisy\n" not in ana.do("+figures")


def test_a_disguise_has_its_own_team_and_plays_under_its_own_name(game, settings):
    ana = game.player("Ana")
    ana.do("+figures/name 1=Daisy")
    settings.SPORTSGAME_NAMES = lambda character: "a hooded figure"
    ana.do("+figures/name 3=Shade")
    ana.do("+match/practice piggyback")
    ana.do("become 2")
    team = ana.do("team")
    assert "Shade 3" in team and "a hooded figure 2" in team and "Daisy" not in team
    assert ana.do("near hooded").startswith("A hooded figure 2 is at")
    settings.SPORTSGAME_NAMES = None
    assert "Daisy\n" in ana.do("+figures")
    ana.do("+figures/reset")
    assert "Daisy\n" not in ana.do("+figures")


def test_staff_can_clear_a_team(game):
    ana, boss = game.player("Ana"), game.player("Boss", "Admin")
    ana.do("+figures/name 1=Daisy")
    assert boss.do("+figures/reset Ana") == "Ana's figures have no names now."
    assert "Daisy\n" not in ana.do("+figures")
