"""Pitches and what stands on them: finding one, bringing people, and clearing up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from . import live
from .output import CATEGORY

if TYPE_CHECKING:
    from .scripts import MatchScript

_TYPECLASSES = "sportsgame.mud.typeclasses"
_FIXED = "get:false();puppet:false();call:false()"

#: Temporary pitches whose match is over, and which go once the last person has left.
_lingering: set[int] = set()


def tagged(tag: str) -> list[Any]:
    """The objects with one of our tags."""
    return list(ObjectDB.objects.get_by_tag(tag, CATEGORY).order_by("id"))


def label(match_id: int) -> str:
    """The tag on a match's props, and the key of its script."""
    return f"match-{match_id}"


def is_temporary(room: Any) -> bool:
    """The room was made for one match."""
    return bool(room and room.tags.has("temporary", CATEGORY))


def free_pitch(character: Any) -> Any:
    """The pitch that someone stands on if it is free, or else an empty one, or else None."""
    here = character.location
    if getattr(here, "is_pitch", False) and not live.on_pitch(here):
        return here
    free = [p for p in tagged("pitch") if getattr(p, "is_pitch", False) and not live.on_pitch(p)]
    return min(free, key=lambda pitch: len(_people(pitch)), default=None)


def make_pitch(name: str) -> Any:
    """A temporary pitch. Its one exit leads each person back to where they were."""
    pitch = create_object(setting("PITCH_TYPECLASS"), name, tags=[("temporary", CATEGORY)])
    pitch.tags.remove("pitch", CATEGORY)
    create_object(f"{_TYPECLASSES}.WayOut", "out", pitch, destination=pitch)
    return pitch


def _people(room: Any) -> list[Any]:
    return [each for each in room.contents if each.db_account_id]


def bring(character: Any, pitch: Any) -> None:
    """Move someone to a pitch, noting where from. The game's own hooks may forbid it."""
    origin = character.location
    if origin == pitch:
        return
    if not character.move_to(pitch, quiet=is_temporary(pitch), move_type="teleport"):
        raise Illegal("You cannot leave for the pitch from here.", "")
    if origin and not is_temporary(origin):
        character.attributes.add("origin", origin, category=CATEGORY)


def _origin(character: Any) -> Any:
    return character.attributes.get("origin", category=CATEGORY) or character.home


def send_back(character: Any) -> None:
    """Return someone from a temporary pitch to where they were."""
    character.move_to(_origin(character), quiet=True, move_type="teleport")


def make_prop(script: MatchScript, typeclass: Any, key: str) -> Any:
    """An object on a match's pitch, which nobody can carry off."""
    tags = [("prop", CATEGORY), (label(script.match_id), CATEGORY)]
    prop = create_object(typeclass, key, script.pitch, tags=tags, locks=_FIXED)
    if prop.cmdset_storage:  # a Character's commands would be most of a bot's memory
        prop.cmdset.remove_default()
    return prop


def props(script: MatchScript) -> list[Any]:
    """A match's props, wherever they have got to."""
    return tagged(label(script.match_id))


@transaction.atomic
def stock(script: MatchScript) -> None:
    """Make the ball, scoreboard and bots on the pitch agree with the match."""
    seats = script.underway().status.seats.values()
    athlete = setting("ATHLETE_TYPECLASS")
    wanted = {seat.name: athlete for seat in seats if seat.person is None}
    wanted["scoreboard"] = f"{_TYPECLASSES}.Scoreboard"
    wanted.update(script.equipment())
    for prop in props(script):
        if not wanted.pop(prop.key, None) and getattr(prop, "is_athlete", False):
            prop.delete()
        elif prop.location != script.pitch:
            prop.location = script.pitch
    for key, typeclass in wanted.items():
        make_prop(script, typeclass, key)
    script.prop_ids = [prop.id for prop in props(script)]


def clear(script: MatchScript) -> None:
    """Take a match's props away, and then its pitch if that was made for it."""
    for prop in props(script):
        prop.delete()
    pitch = script.pitch
    if not is_temporary(pitch):
        return
    for character in filter(None, map(live.fetch, script.gathering.guests)):
        if character.location is None and character.db.prelogout_location == pitch:
            character.db.prelogout_location = _origin(character)
    if script.practice:
        for character in _people(pitch):
            send_back(character)
    _lingering.add(pitch.id)
    sweep()


def sweep(everywhere: bool = False) -> None:
    """Remove the temporary pitches that have no match and no people."""
    if everywhere:
        _lingering.update(pitch.id for pitch in tagged("temporary"))
    for pitch_id in list(_lingering):
        pitch = live.fetch(pitch_id)
        if not pitch or live.on_pitch(pitch) or not _people(pitch):
            _lingering.discard(pitch_id)
            if pitch and not live.on_pitch(pitch):
                pitch.delete()
