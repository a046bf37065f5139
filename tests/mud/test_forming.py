"""Forming a match, and finding it a pitch."""

import re

import pytest
from evennia.utils.search import search_object

pytestmark = pytest.mark.usefixtures("demo_rooms")


def test_a_maker_forms_a_match(game):
    ana, bo, cy = game.players("Ana Bo Cy")
    made = ana.do("+match/new tackleball length=10m")
    dice_hash = re.search(r"Dice hash: (\w{64})", made)[1]
    assert "Ana joins Red." in ana.do("+match/join")
    assert "Bo joins Blue." in bo.do("+match/join")
    cy.do("+match/join blue")
    assert bo.do("+match/kick Cy") == "Only Ana and admins may kick people from this match."
    assert "takes Cy out" in ana.do("+match/kick cy")
    assert "kicked" in cy.do("+match/join")
    assert "The away team is Sea Otters, in cyan." in ana.do("+match/team away = Sea Otters, cyan")
    assert "a random bot, joins Sea Otters" in bo.do("+match/bot sea random")
    assert "Still waiting for Bo" in ana.do("+match/start")
    assert "with the word owl" in bo.do("+match/ready owl")
    started = ana.do("+match/start")
    assert dice_hash in started and "10:00 left" in started
    assert list(ana.match.match.setup.words) == ["owl"]
    assert "+match/leave gives up" in ana.do("+match/new tackleball")


def test_a_cancelled_or_lapsed_match_frees_its_pitch(game):
    ana = game.player("Ana")
    for line in ("north", "+match/new tackleball", "+match/cancel"):
        ana.do(line)
    assert "The pitch is free." in ana.do("look")
    ana.do("+match/new tackleball")
    game.advance(1799)
    assert ana.heard() == ""
    game.advance(1)
    assert "The match lapses" in ana.heard()
    assert "The pitch is free." in ana.do("look")


def test_when_every_pitch_is_taken_one_is_made_and_a_person_has_a_limit(game):
    ana, bo = game.players("Ana Bo")
    for _ in range(3):
        ana.do("+match/new tackleball")
    assert "the most at once" in ana.do("+match/new tackleball")
    pitch = re.match(r"Pitch \d+", bo.do("+match/new tackleball"))[0]
    assert "Arena Lobby" in bo.do("+match/cancel")
    assert not search_object(pitch)


def test_a_sheet_is_frozen_at_kick_off(game):
    ana = game.player("Ana")
    assert "endurance 5" in ana.do("+sport/set tackleball end=5, muscle=2 insight=2")
    ana.do("+match/practice tackleball bot_delay=1m")
    assert "endurance 3" in ana.do("+sport/reset")
    ana.do("+sport/prefs detail=dice")
    assert len(re.search(r"\(([0-9 ]+)\)", ana.do("ruck"))[1].split()) == 8


def test_past_the_most_matches_comes_a_clear_refusal(game, settings):
    settings.SPORTSGAME_MAX_MATCHES = 1
    ana, bo = game.players("Ana Bo")
    ana.do("+match/practice tackleball")
    assert "matches at once is reached" in bo.do("+match/new tackleball")
