"""`sportsgame.testing` itself."""

import pytest
from evennia.utils import create, logger

from sportsgame.engine import get_sport
from sportsgame.mud import clock, live
from sportsgame.sports.tackleball import Tackleball
from sportsgame.store.models import MatchRow
from sportsgame.testing import Game, Scrimmage, SportsTestCase, check_sport


def test_each_person_hears_their_own_part_of_a_move(game):
    ana, bo = game.players("Ana Bo")
    game.kick_off("tackleball", [ana], [bo])
    bo.heard()
    said = ana.do("ruck", dice=[9, 9, 8, 2, 2, 2])
    assert said.startswith("Ana checks endurance + courage at 7: 3 successes.")
    assert "Your call" not in said
    assert bo.heard() == "Ana checks endurance + courage at 7: 3 successes."
    assert bo.heard() == ""


def test_time_passes_only_when_it_is_advanced(game):
    ana, bo = game.players("Ana Bo")
    match = game.kick_off("tackleball length=10m", [ana], [bo])
    ana.do("ruck")
    game.advance(89)
    assert match.time_left == 511
    assert "left for" not in bo.heard()
    game.advance(1)
    assert "30 seconds left for Bo." in bo.heard()


def test_a_restart_charges_nobody_for_the_downtime(game):
    ana, bo = game.players("Ana Bo")
    game.kick_off("tackleball length=10m", [ana], [bo])
    ana.do("ruck")
    game.restart(downtime=300)
    assert ana.match.time_left == 600


def test_dice_that_are_loaded_but_not_rolled_fail_the_test(game):
    ana = game.player("Ana")
    with pytest.raises(AssertionError, match=r"not rolled: \[6\]"):
        ana.do("look", dice=[6])


def test_a_logged_error_fails_the_test_unless_it_was_asked_for(evennia_started, db):
    with pytest.raises(AssertionError, match="the roof fell in"), Game():
        logger.log_err("the roof fell in")
    with Game() as game:
        logger.log_err("the roof fell in")
        assert game.errors() == "the roof fell in"


@pytest.mark.parametrize("attempt", [1, 2])
def test_nothing_is_left_behind(evennia_started, db, attempt):
    real_clock = clock.current
    with Game() as game:
        assert not MatchRow.objects.exists()
        ana = game.player("Ana")
        assert ana.character.db.mood is None
        ana.character.db.mood = "keen"
        assert "Kick-off!" in ana.do("+match/practice tackleball")
    assert not live.matches
    assert clock.current is real_clock


@pytest.mark.parametrize("name", ["Attic", "Cellar"])
def test_an_exit_leads_to_this_tests_room_and_not_the_last_ones(game, settings, name):
    room = create.create_object(settings.BASE_ROOM_TYPECLASS, name)
    create.create_object(settings.BASE_EXIT_TYPECLASS, "stairs", game.lobby, destination=room)
    ana = game.player("Ana")
    assert ana.do("stairs").startswith(name)
    assert ana.character.location is room


def test_trying_a_sport_does_not_replace_the_registered_one():
    ours = get_sport("tackleball")
    Scrimmage(Tackleball(), ["Ana"], ["Bo"])
    check_sport(Tackleball(), "length=1m", seeds=[0])
    assert get_sport("tackleball") is ours


class TestAsAClass(SportsTestCase):
    def test_a_practice_runs_to_full_time(self):
        ana = self.game.player("Ana")
        ana.do("+match/practice tackleball")
        ana.do("+match/auto")
        self.game.advance(600)
        assert "Full time:" in ana.heard()
