"""Practice against bots."""

import re

import pytest
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB

pytestmark = pytest.mark.usefixtures("demo_rooms")


def test_practice_on_auto_reaches_full_time_and_clears_up(game):
    ana = game.player("Learner")
    ana.do("stands")
    before = ObjectDB.objects.count(), ScriptDB.objects.count()
    ana.do("+match/practice tackleball length=20s")
    ana.do("+match/auto")
    game.advance(600)
    assert "\nFull time:" in ana.heard()
    assert "The Stands" in ana.do("look")
    assert (ObjectDB.objects.count(), ScriptDB.objects.count()) == before
    assert "Tackleball" not in ana.do("+league/career")


def test_leaving_a_practice_ends_it(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    assert re.search("Arena Lobby.*Full time: abandoned", ana.do("out"), re.DOTALL)
    assert "Kick-off!" in ana.do("+match/again")
    assert "Arena Lobby" in ana.do("+match/leave")
