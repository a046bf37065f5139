"""These tests run twice: here, and in a new game that has only the README's five lines."""

import pytest
from evennia.utils.create import create_object


@pytest.fixture(autouse=True)
def _none_of_the_arenas_settings(settings):
    for name in ("SPORTSGAME_TRAVEL", "SPORTSGAME_CHANNEL"):
        if hasattr(settings, name):
            delattr(settings, name)


@pytest.fixture
def room(game, settings):
    """Makes a room with no exits."""
    return lambda name: create_object(settings.BASE_ROOM_TYPECLASS, name)


@pytest.fixture
def green(game, settings):
    """A pitch, with the exits `green` from the lobby and `out` back."""
    pitch = create_object("sportsgame.mud.typeclasses.Pitch", "Village Green")
    create_object(settings.BASE_EXIT_TYPECLASS, "green", game.lobby, destination=pitch)
    create_object(settings.BASE_EXIT_TYPECLASS, "out", pitch, destination=game.lobby)
    return pitch


@pytest.fixture
def apart(game, room):
    """Ana and Bo, each alone in a room with no exits."""
    people = game.players("Ana Bo")
    for each in people:
        each.character.location = room(f"{each.name}'s cell")
    return people


@pytest.fixture
def pages(client):
    """Reads all that the web has of a match, as one text."""

    def read(number):
        endings = ("/", ".json", ".jsonl")
        return "".join(client.get(f"/sports/match/{number}{end}").text for end in endings)

    return read
