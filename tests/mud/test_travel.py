"""Under `teleport`, whoever we move goes back exactly where they were, once their reason ends."""

import pytest
from django.conf import settings as game_settings
from evennia.utils.create import create_object
from evennia.utils.search import search_object

from sportsgame.mud import CATEGORY, live
from sportsgame.mud.live import spread
from sportsgame.mud.matches import travel

SLOW = "tackleball bot_delay=1m"


def room(name):
    return create_object(game_settings.BASE_ROOM_TYPECLASS, name)


@pytest.fixture
def ana(game):
    """She is in a cell with no exits, and has a sword."""
    ana = game.player("Ana")
    ana.character.location = room("Cell")
    create_object(game_settings.BASE_OBJECT_TYPECLASS, "sword", ana.character)
    return ana


@pytest.fixture(params=["built", "temporary"])
def either_pitch(request):
    if request.param == "built":
        request.getfixturevalue("demo_rooms")


def where(player):
    return player.character.location.key


def carried(player):
    return [thing.key for thing in player.character.contents]


@pytest.mark.parametrize("line", ["out", "+match/leave", "+match/cancel"])
def test_a_pitch_opens_no_cell(ana, either_pitch, line):
    for step in (f"+match/new {SLOW}", "drop sword"):
        ana.do(step)
    assert "You take sword with you." in ana.do(line)
    assert (where(ana), carried(ana)) == ("Cell", ["sword"])


@pytest.mark.parametrize(
    ("who", "line"),
    [
        ("Ana", "+match/leave now"),
        ("Ref", "+ref/sub Ana bot"),
        ("Ref", "+ref/sendoff Ana"),
    ],
)
def test_whoever_loses_their_seat_goes_back(game, ana, either_pitch, who, line):
    bo, ref = game.player("Bo"), game.player("Ref", "Builder")
    pitch = game.kick_off(SLOW, [ana], [bo], ref).pitch
    {"Ana": ana, "Ref": ref}[who].do(line)
    assert where(ana) == "Cell" and bo.character.location == ref.character.location == pitch
    ref.do("+ref/drop")
    assert ref.character.location == game.lobby and bo.character.location == pitch


@pytest.mark.parametrize("wait", [0, 1800])
def test_everyone_goes_back_when_a_lobby_lapses_or_the_closing_poses_end(
    game, ana, either_pitch, wait
):
    bo = game.player("Bo")
    if wait:
        ana.do(f"+match/new {SLOW}")
        bo.do("+match/join")
        game.advance(wait)
    else:
        pitch = game.kick_off(SLOW, [ana], [bo]).pitch
        bo.do("+match/concede")
        assert ana.character.location == pitch
        bo.do("+match/close")
    assert (where(ana), bo.character.location) == ("Cell", game.lobby)


@pytest.mark.parametrize("options", ["", "private=on"])
def test_someone_who_is_kicked_while_logged_out_wakes_where_they_were(game, ana, options):
    bo = game.player("Bo")
    for line in (f"new {SLOW} {options}", "invite Ana", "join"):
        bo.do(f"+match/{line}")
    ana.do("+match/join")
    ana.log_out()
    bo.do("+match/kick Ana")
    ana.log_in()
    bo.do("say A secret.")
    assert where(ana) == "Cell" and "secret" not in ana.transcript


def test_commands_that_were_waiting_at_a_logout_are_dropped(game, ana):
    spread.soon(ana.character.id, iter([None]))  # as a long log would be
    ana.session.data_in(text=[[f"+match/practice {SLOW}"], {}])
    ana.log_out()
    ana.log_in()
    assert where(ana) == "Cell" and not live.matches


@pytest.mark.parametrize("first", ["cancel", "log out"])
def test_nor_does_logging_out(game, ana, either_pitch, first):
    admin = game.player("Root", "Admin")
    ana.do(f"+match/new {SLOW}")
    ana.do("drop sword")
    cancel = f"+match/cancel {ana.match.match_id}"
    steps = [lambda: admin.do(cancel), ana.log_out]
    for step in steps if first == "cancel" else steps[::-1]:
        step()
    ana.heard()
    ana.log_in()
    assert "Lobby" not in ana.heard()
    assert (where(ana), carried(ana)) == ("Cell", ["sword"])


def test_a_dropped_connection_comes_back_to_its_match_and_is_still_a_visitor(
    game, ana, either_pitch
):
    pitch = game.kick_off(SLOW, [ana], []).pitch
    ana.log_out()
    game.restart()
    ana.log_in()
    assert ana.character.location == pitch
    ana.do("out")
    assert where(ana) == "Cell"


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("drop sword", "out"),
        ("drop sword", "+match/concede"),
        ("give sword = Bolt", "out"),
        ("give sword = ball", "+match/concede"),
        ("give sword = scoreboard", "out"),
    ],
)
def test_what_was_left_at_a_practice_comes_back(ana, line, way):
    ana.do(f"+match/practice {SLOW}")
    ana.do(line)
    assert carried(ana) == []
    assert "You take sword with you." in ana.do(way)
    assert (where(ana), carried(ana)) == ("Cell", ["sword"])


def test_what_someone_else_has_picked_up_is_theirs(game, ana, demo_rooms):
    bo = game.player("Bo")
    game.kick_off(SLOW, [ana], [bo])
    ana.do("drop sword")
    for line in ("get sword", "drop sword"):
        bo.do(line)
    for each in (ana, bo):
        each.do("out")
    assert (carried(ana), carried(bo)) == ([], ["sword"])


def test_going_from_pitch_to_pitch_keeps_the_first_place(ana, demo_rooms):
    for line in (f"+match/new {SLOW}", "drop sword", "+match/practice knockm", "out"):
        ana.do(line)
    assert (where(ana), carried(ana)) == ("Cell", ["sword"])


def test_someone_who_walked_to_a_pitch_walks_out(game, demo_rooms):
    ana = game.player("Ana")
    for line in ("stands", f"+match/new {SLOW}", "out"):
        ana.do(line)
    assert where(ana) == "The Stands"
    for line in (
        "+match/cancel 1",
        "lobby",
        "north",
        f"+match/new {SLOW}",
        "+match/join",
        "+match/leave",
        "out",
    ):
        ana.do(line)
    assert where(ana) == "Arena Lobby"


def test_a_game_that_takes_a_visitor_through_an_exit_takes_them_back(game, ana, demo_rooms):
    ana.do(f"+match/new {SLOW}")
    (way,) = ana.character.location.exits
    way.at_traverse(ana.character, way.destination)
    game.advance()
    assert where(ana) == "Cell"


def test_a_game_can_still_move_a_visitor_where_it_likes(game, ana, demo_rooms):
    ana.do(f"+match/new {SLOW}")
    ana.do("drop sword")
    ana.character.move_to(game.lobby, move_type="teleport")
    for line in ("north", "out"):
        ana.do(line)
    assert (where(ana), carried(ana)) == ("Arena Lobby", [])


def test_a_deleted_pitch_frees_nobody(game, ana, either_pitch):
    game.kick_off(SLOW, [ana], []).pitch.delete()
    game.advance()
    assert "Ana checks" in ana.do("ruck")
    ana.do("out")
    assert where(ana) == "Cell"


def test_someone_whom_the_first_release_moved_goes_back_too(game, ana):
    cell, pitch = ana.character.location, game.kick_off(SLOW, [ana], []).pitch
    travel.forget(ana.character, pitch)
    ana.character.attributes.add("origin", cell, category=CATEGORY)
    game.restart()
    ana.do("out")
    assert where(ana) == "Cell"


def test_the_lock_bars_every_way_into_a_match(game, ana, demo_rooms, settings):
    settings.SPORTSGAME_PLAY_LOCK = "not tag(prisoner)"
    bo, ref = game.player("Bo"), game.player("Ref", "Builder")
    for line in ("found A = Ana", "found B = Bo", "new Cup = tackleball", "enter = all", "start"):
        ref.do(f"+league/{line}")
    number = game.kick_off(SLOW, [ana], [], ref).match_id
    ana.do("out")
    ana.character.tags.add("prisoner")
    barred = "Ana is not free to go to a match just now."
    assert ana.do("+match/join") == barred
    ref.do("+ref/sub Ana bot")
    assert ref.do("+ref/sub Bolt Ana") == barred
    bo.do(f"+match/new {SLOW}")
    ways = [f"new {SLOW}", f"practice {SLOW}", f"join {bo.match.match_id}", "again"]
    assert {ana.do(f"+match/{way}") for way in ways} == {ana.do("+league/play 1")} == {barred}
    ref.do("+ref/drop")
    ana.account.permissions.add("Builder")
    assert "takes the whistle" in ana.do(f"+ref/take {bo.match.match_id}")
    assert "You are watching" in ana.do(f"+match/watch {number}")
    assert where(ana) == "Cell"


@pytest.mark.parametrize("logged_out", [False, True])
def test_a_game_that_stops_teleporting_strands_nobody(game, ana, demo_rooms, settings, logged_out):
    bo, cy = game.players("Bo Cy")
    cy.character.location = room("Tower")
    pitch = game.kick_off(SLOW, [bo], []).pitch
    ana.do(f"+match/practice {SLOW}")
    ana.do("drop sword")
    travel.bring(cy.character, pitch)  # as one who had stayed on after an earlier match
    for each in (ana, cy) if logged_out else ():
        each.session.sessionhandler.disconnect(each.session)
    settings.SPORTSGAME_TRAVEL = "walk"
    game.restart()
    for each in (ana, cy) if logged_out else ():
        each.log_in()
    assert (where(ana), carried(ana), where(cy)) == ("Cell", ["sword"], "Tower")
    assert ana.match.pitch is None and "Ana checks" in ana.do("ruck")
    assert not search_object("Practice Pitch") and bo.character.location == pitch
    bo.do("+match/concede")
    bo.do("+match/close")
    assert bo.character.location == game.lobby
