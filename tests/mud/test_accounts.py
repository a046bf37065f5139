"""One account cannot play with one character and referee with another."""

import pytest
from django.conf import settings
from evennia.utils.create import create_object

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


@pytest.fixture(params=["its own", "borrowed"])
def staffer(request, game):
    """Ana is staff. Her account can also play Alt: a character of its own, or an NPC."""
    ana = game.player("Ana", "Admin")
    alt = create_object(settings.BASE_CHARACTER_TYPECLASS, "Alt", game.lobby, locks="puppet:all()")
    if request.param == "its own":
        ana.account.characters.add(alt)
    return ana


def become(player, name):
    assert f"You become {name}" in player.do(f"ic {name}")


def test_a_players_account_cannot_take_the_whistle_or_correct_the_result(game, staffer):
    number = game.kick_off(SLOW, [staffer], []).match_id
    become(staffer, "Alt")
    refusal = "Alt's account plays in this match, and so cannot referee it."
    assert staffer.do(f"+ref/take {number}") == refusal
    become(staffer, "Ana")
    staffer.do("+match/concede")
    become(staffer, "Alt")
    assert staffer.do(f"+ref/score #{number} 50-0") == refusal


def test_a_referees_account_cannot_take_a_seat(game, staffer):
    for line in (f"+match/new {SLOW}", "+ref/take"):
        staffer.do(line)
    become(staffer, "Alt")
    assert staffer.do("+match/join") == "One account cannot both play in a match and referee it."


def test_a_whistle_that_was_handed_to_an_absent_character_is_checked_when_used(game, staffer):
    staffer.character.search("Alt").permissions.add("Builder")
    ref = game.player("Ref", "Builder")
    number = game.kick_off(SLOW, [staffer], [], ref).match_id
    assert "hands the whistle to Alt" in ref.do("+ref/give Alt")
    become(staffer, "Alt")
    assert staffer.do(f"+ref/score #{number} 50-0").startswith("Alt's account plays")
    assert "no longer referee" in staffer.do("+ref/drop")


@pytest.mark.parametrize("staffer", ["its own"], indirect=True)
def test_nor_can_it_bring_itself_on_or_rule_on_its_own_club(game, staffer):
    bo = game.player("Bo")
    game.kick_off(SLOW, [bo], [], staffer)
    assert staffer.do("+ref/sub Cog Alt").startswith("One account cannot")
    for line in ("found A = Alt", "found B = Bo", "new Cup = tackleball", "enter = all", "start"):
        staffer.do(f"+league/{line}")
    assert staffer.do("+league/result 1 = 50-0").startswith("Nobody rules on their own club")
