"""In games built on Evennia's wilderness and xyzgrid."""

import pytest
from evennia.utils.create import create_object

SLOW = "tackleball bot_delay=1m"


@pytest.fixture
def wanderer(game, settings):
    """Ana is at (3, 4) in a wilderness, with a sword."""
    from evennia.contrib.grid import wilderness

    wilderness.create_wilderness()
    ana = game.player("Ana")
    create_object(settings.BASE_OBJECT_TYPECLASS, "sword", ana.character)
    wilderness.enter_wilderness(ana.character, (3, 4))
    return ana


def recycle_her_room(game):
    """Someone passes through, so that the room at (3, 4) comes to stand for another place."""
    from evennia.contrib.grid import wilderness

    bo = game.player("Bo")
    wilderness.enter_wilderness(bo.character, (3, 4))
    bo.character.location.wilderness.move_obj(bo.character, (9, 9))


def walk_north(player):
    player.do("north")
    return player.character.location.coordinates


@pytest.mark.parametrize("way", ["out", "+match/concede"])
def test_a_wanderer_comes_back_to_the_same_coordinates(game, wanderer, way):
    wanderer.do(f"+match/practice {SLOW}")
    wanderer.do("drop sword")
    recycle_her_room(game)
    assert "(3, 4)" in wanderer.do(way)
    assert walk_north(wanderer) == (3, 5)
    assert "sword" in wanderer.do("inventory")


def test_and_wakes_there_after_logging_out(game, wanderer, demo_rooms):
    for line in (f"+match/new {SLOW}", "+match/cancel"):
        wanderer.do(line)
    recycle_her_room(game)
    wanderer.log_out()
    wanderer.log_in()
    assert walk_north(wanderer) == (3, 5)


MAP = """
+ 0 1

0 #-#

+ 0 1
"""


@pytest.mark.parametrize("pitches_too", [False, True])
def test_someone_on_an_xyzgrid_comes_back_to_the_same_square(game, built_on, settings, pitches_too):
    from evennia.contrib.grid.xyzgrid.xyzgrid import get_xyzgrid
    from evennia.contrib.grid.xyzgrid.xyzroom import XYZExit, XYZRoom

    get_xyzgrid().add_maps({"map": MAP, "zcoord": "town"})
    west, east = (XYZRoom.create(f"Street {x}", xyz=(x, 0, "town"))[0] for x in (0, 1))
    XYZExit.create("east", location=west, destination=east)
    if pitches_too:
        built_on(room=XYZRoom, exit=XYZExit)
    ana = game.player("Ana")
    ana.character.location = west
    assert "Kick-off!" in ana.do(f"+match/practice {SLOW}")
    assert "ball at 50m" in ana.do("look")
    assert "Street 0" in ana.do("out")
    assert "Street 1" in ana.do("east")
