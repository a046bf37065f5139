"""Builds the arena at its first start: a lobby, the stands and three pitches."""

from typing import Any

from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from sportsgame.engine.sport.registry import all_sports
from sportsgame.mud import counterparts
from sportsgame.settings import setting

LOBBY = """Studs clatter on the tiles, and somewhere a crowd groans.

To play now, against bots: |lc+match/practice {sport}|lt|w+match/practice {sport}|n|le
For the other sports: |lc+sport|lt|w+sport|n|le
To open a match for friends: |lc+match/new {sport}|lt|w+match/new {sport}|n|le
To join one, or watch: |lc+match/list|lt|w+match/list|n|le"""
STANDS = """Wooden benches rise over the pitches, their front edges worn smooth.
|w+match/list|n shows what is on, |w+match/watch|n follows a match from here, and
|wcheer <text>|n carries to its pitch."""
PITCHES = {
    "North": "Close-mown turf, with fresh chalk on it.",
    "East": "A hard, fast pitch, baked by the morning sun.",
    "West": "The low pitch by the river. It never quite dries out.",
}


def at_initial_setup() -> None:
    """Turn Limbo into the lobby, and build outwards from it."""
    lobby = ObjectDB.objects.get_id(settings.START_LOCATION)
    easiest = next((sport.key for sport in all_sports()), "<sport>")
    lobby.key, lobby.db.desc = "Arena Lobby", LOBBY.format(sport=easiest)
    annex(lobby, settings.BASE_ROOM_TYPECLASS, "The Stands", STANDS, "stands")
    for name, desc in PITCHES.items():
        annex(lobby, setting("PITCH_TYPECLASS"), f"{name} Pitch", desc, name.lower())
    for counterpart in counterparts.offered():
        counterpart.furnish(lobby)


def annex(lobby: Any, typeclass: str, name: str, desc: str, way: str) -> None:
    """Build a room, with a way there from the lobby and a way back."""
    room = create_object(typeclass, name, attributes=[("desc", desc)])
    door = settings.BASE_EXIT_TYPECLASS
    create_object(door, way, lobby, aliases=[way[0]], destination=room)
    create_object(door, "lobby", room, aliases=["out"], destination=lobby)
