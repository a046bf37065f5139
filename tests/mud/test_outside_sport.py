"""A sport that a game registers by setting can bring all that ours do."""

import pytest
from django.core import checks

from sportsgame.engine import Event, register
from tests.mud.hauling import Hauling, Pulled


@pytest.fixture(autouse=True)
def hauling(settings):
    settings.SPORTSGAME_SPORTS = ["tests.mud.hauling.SPORT"]


def test_it_has_props_sheet_lines_and_lasting_effects(game):
    ana, bo = game.players("Ana Bo")
    game.kick_off("hauling", [ana], [bo])
    ana.do("heave", dice=[1])
    assert "Its flag is at 3." in bo.do("look rope")
    bo.do("+match/concede")
    assert "Blisters: 1." in ana.do("+sport/sheet hauling")
    assert ana.do("+match/practice hauling") == "Ana has blisters."


def test_it_has_an_importer_and_a_command(game, command_line, settings, tmp_path):
    file = tmp_path / "ropes.csv"
    file.write_text("Rope,Length\nHemp,30\nSilk,long\n")
    refused = command_line("import", "ropes", file, "--game", settings.GAME_DIR)
    assert "Row 3, column Length: A length must be a whole number" in refused.output
    assert game.player("Ana").do("+ropes") == "Ropes: none."

    file.write_text("Rope,Length\nHemp,30\nSilk,12\n")
    done = command_line("import", "ropes", file, "--game", settings.GAME_DIR)
    assert done.output == "The longest is 30m.\nRead 2 ropes: 2 added, 0 changed, 0 unchanged.\n"
    assert game.player("Bo").do("+ropes") == "Ropes: Hemp, Silk."
    typo = command_line("import", "rope", file)
    assert "Nothing imports 'rope'. Choose rosters, chips or ropes." in typo.output


def test_its_event_may_share_a_name_with_one_of_the_engines(game):
    ana, bo = game.players("Ana Bo")
    number = game.kick_off("hauling", [ana], [bo]).match_id
    assert "Ana is warned for digging in." in ana.do("pull")
    game.advance(90)
    game.restart()
    log = ana.do(f"+match/log {number}")
    assert "Ana is warned for digging in." in log
    assert "30 seconds left for Bo." in log


def test_two_events_with_one_tag_are_refused_before_anything_is_stored():
    class Shout(Event, frozen=True, tag="warned"):
        pass

    class Clashing(Hauling):
        events = (Shout,)

    with pytest.raises(TypeError, match="unique"):
        register(Clashing())


def test_a_counterpart_that_fails_to_load_is_named_and_spares_the_other_sports(game):
    class Broken(Hauling):
        counterpart = "tests.mud.hauling.NoSuchThing"

    register(Broken())
    (problem,) = [each for each in checks.run_checks() if each.id == "sportsgame.E005"]
    assert problem.msg.startswith("Hauling: tests.mud.hauling.NoSuchThing failed to load")
    assert "Kick-off!" in game.player("Ana").do("+match/practice tackleball")


def test_a_sport_whose_import_fails_is_reported_with_the_cause(
    game, settings, tmp_path, monkeypatch
):
    (tmp_path / "rounders").mkdir()
    (tmp_path / "rounders/rules.py").write_text("from sportsgame.engine import Bat")
    monkeypatch.syspath_prepend(tmp_path)
    settings.SPORTSGAME_SPORTS = ["rounders.rules.SPORT"]
    (problem,) = [each for each in checks.run_checks() if each.id == "sportsgame.E003"]
    assert "cannot import name 'Bat'" in problem.msg


def test_an_event_that_is_not_listed_is_never_stored(game):
    class Forgetful(Hauling):
        events = (Pulled,)

    register(Forgetful())
    ana = game.player("Ana")
    ana.do("+match/practice hauling")
    assert "A fault in the rules stopped that." in ana.do("pull")
    assert "Warned must be listed in the sport's events." in game.errors()
    assert "Kick-off!" in ana.do("+match/log")


def test_the_command_line_does_not_play_ours_in_place_of_one_that_fails(command_line, settings):
    settings.SPORTSGAME_SPORTS = ["sportsgame.sports.tackleball.Tackleball"]
    done = command_line("simulate", "tackleball", "--game", settings.GAME_DIR)
    assert done.exit_code == 1
    assert "is not an instance of Sport" in done.output
