"""SPORTSGAME_ENABLED."""

import runpy
from importlib.util import find_spec

import pytest
from django.core import checks


def test_the_other_sports_leave_no_command_help_entry_or_card(game, settings, client, request):
    settings.SPORTSGAME_ENABLED = ["piggyback"]
    request.getfixturevalue("demo_rooms")
    ana = game.player("Ana", "Builder")
    lobby = ana.do("look")
    assert "+match/practice piggyback" in lobby
    assert "Bludger" not in lobby
    ana.do("north")
    for line in ("+navi", "+chips", "+heal Bo", "penter D1", "+roll Beater", "+check muscle"):
        assert "is not available" in ana.do(line)
    for line in ("+match/practice", "+match/new", "+sport/rules", "+league/new Cup ="):
        assert ana.do(f"{line} knockm") == "There is no sport called 'knockm'. Choose piggyback."
    shown = ana.do("+sport") + ana.do("+sport/sheet") + client.get("/sports/play/").text
    assert "Piggyback" in shown
    assert not [title for title in ("Tackleball", "Knock", "Footbomb") if title in shown]
    entries = runpy.run_path(find_spec("sportsgame.mud.help_entries").origin)["HELP_ENTRY_DICTS"]
    assert [entry["key"] for entry in entries] == ["piggyback"]


def test_their_stored_matches_still_open_and_one_in_play_can_finish(game, settings, client):
    ana, bo = game.players("Ana Bo")
    number = game.kick_off("tackleball", [ana], [bo]).match_id
    settings.SPORTSGAME_ENABLED = ["knockm"]
    game.restart()
    assert "Ana checks" in ana.do("ruck")
    assert "Full time:" in bo.do("+match/concede")
    assert "Ana checks" in ana.do(f"+match/log {number}")
    assert "Ana checks" in client.get(f"/sports/match/{number}/").text.replace("</span>", "")
    assert ana.do("+match/again") == "Tackleball is no longer played here. +sport lists what is."


@pytest.mark.parametrize(
    ("value", "named"),
    [
        (["tacklebal"], "SPORTSGAME_ENABLED: 'tacklebal' is not the key of a sport."),
        ("tackleball", "SPORTSGAME_ENABLED must be a list."),
    ],
)
def test_a_check_names_a_mistake(game, settings, value, named):
    settings.SPORTSGAME_ENABLED = value
    assert [each.msg for each in checks.run_checks() if "sportsgame" in each.id] == [named]


def test_with_none_on_offer_it_says_so(game, settings):
    settings.SPORTSGAME_ENABLED = []
    ana = game.player("Ana")
    for line in ("+sport", "+match/new", "+match/practice knockm"):
        assert ana.do(line) == "No sport is on offer in this game."
