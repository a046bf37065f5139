"""Practice against bots."""

import re
from random import Random

import pytest
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB

from bench.practice import TARGETS, practise
from tests.harness import SPORTS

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


@pytest.mark.parametrize("sport", SPORTS)
def test_no_timer_hurries_a_learner(game, sport):
    ana = game.player("Ana")
    ana.do(f"+match/practice {sport}")
    match = ana.match.match
    for _ in range(2):
        game.advance(3600)
        offers = match.sport.offers(match.play, "h1")
        ana.do(next(each.command for each in offers if each.complete))
    assert not re.search(r"seconds left|Time runs out|\(\d+:\d\d\)", ana.transcript)
    assert {(seat.side, seat.bot) for seat in match.setup.seats} - {("home", "smart")} == {
        ("home", None),
        ("away", "easy"),
    }


@pytest.mark.parametrize("typed", ["turn_time=30s", "length=10m", "pace=timed", "preset=quick"])
def test_whoever_asks_for_a_timer_gets_one(game, typed):
    ana = game.player("Ana")
    ana.do(f"+match/practice tackleball {typed}")
    ana.do("ruck")
    game.advance(300)
    assert "Time runs out for " in ana.heard()


@pytest.mark.parametrize("sport", SPORTS)
def test_a_practice_teaches_each_thing_once_and_says_what_is_next(game, sport):
    ana = game.player("Ana")
    played = practise(game, ana, sport, Random(1))
    hints = [line for line in played.lines if line.startswith("Hint: ")]
    assert len(set(hints)) == len(hints) > 1
    assert played.moves >= TARGETS[sport][0] / 2
    harder = f"+match/practice {sport} opposition=smart"
    assert played.lines[-1] == f"For a harder bot, type {harder}."
    assert hints[0] not in ana.do(harder)
    assert {seat.bot for seat in ana.match.match.setup.seats} == {None, "smart"}


def test_hints_can_be_turned_off_and_started_afresh(game):
    ana = game.player("Ana")

    def hinted():
        ana.do("+match/practice tackleball")
        ana.do("ruck", dice=[10] * 6)
        game.load_dice([1] * 6)
        game.advance(2)
        return "Hint: A run" in ana.heard()

    assert [hinted(), hinted()] == [True, False]
    ana.do("+sport/prefs hints=on")
    ana.do("+sport/prefs hints=off")
    assert not hinted()
    ana.do("+sport/prefs hints=on")
    assert hinted()
