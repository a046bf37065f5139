"""A sport whose code fails, or which cannot read what it stored."""

import pytest

from sportsgame.engine import register
from sportsgame.sports.tackleball import Tackleball
from sportsgame.store.models import EntryRow

pytestmark = pytest.mark.usefixtures("north_pitch")


class Brittleball(Tackleball):
    key = "brittleball"
    title = "Brittleball"


def divide_by_zero(*arguments, **named):
    return 1 / 0


@pytest.mark.parametrize("method", ["apply", "parse", "narrate", "prompt"])
def test_a_fault_in_a_sport_pauses_that_match_alone_and_tells_staff(game, monkeypatch, method):
    ana, bo, di, staff = *game.players("Ana Bo Di"), game.player("Ref", "Builder")
    register(Brittleball())
    number = game.kick_off("brittleball", [ana], [di]).match_id
    ana.do("ruck", dice=[10] * 6)
    di.do("ruck", dice=[2] * 6)
    bo.do("+match/practice tackleball")
    game.load_dice([10, 2, 2, 2, 2, 2])
    with monkeypatch.context() as broken:
        broken.setattr(Brittleball, method, divide_by_zero)
        said = ana.do("run")
        assert "Staff have been told" in said and "Traceback" not in said
        assert f"Match {number} is paused by a fault in Brittleball." in staff.heard()
        assert "ZeroDivisionError" in game.errors()
        assert "Bo checks" in bo.do("ruck")
    assert "The match is paused." in (ana.do("run") + di.do("tackle"))
    staff.do(f"+ref/take #{number}")
    staff.do("+ref/resume")
    mover, move = (ana, "run") if method in ("apply", "parse") else (di, "tackle")
    assert f"{mover.name} checks" in mover.do(move)


def test_a_match_that_cannot_be_loaded_is_reported_and_can_be_abandoned(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [ana], []).match_id
    row = EntryRow.objects.get(match=number)
    row.body = row.body.replace('"phase":"ruck"', '"phase":"unheard of"')
    row.save()
    game.restart()
    assert "unheard of" in game.errors()
    assert f"Match {number} could not be loaded" in ref.heard()
    assert "could not be loaded" in ana.do(f"+match {number}")
    assert ref.do(f"+ref/abandon #{number}") == f"Match {number} is abandoned."
    assert "Full time: abandoned" in ana.do(f"+match/log {number}")
    assert "tackleball" not in ana.do("look")
