"""Pitches: finding or making one, bringing people to it, and clearing up."""

from typing import Any

from evennia.utils.create import create_object

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from .. import CATEGORY, live
from ..live import HostedMatch
from ..people import finding
from . import props

#: Temporary pitches whose match is over, and which go once the last person has left.
lingering: set[int] = set()


def is_temporary(room: Any) -> bool:
    """The room was made for one match."""
    return bool(room and room.tags.has("temporary", CATEGORY))


def free_pitch(character: Any) -> Any:
    """The pitch that someone stands on if it is free, or else an empty one, or else None."""
    here = character.location
    if getattr(here, "is_pitch", False) and not live.on_pitch(here):
        return here
    free = [
        p for p in props.tagged("pitch") if getattr(p, "is_pitch", False) and not live.on_pitch(p)
    ]
    return min(free, key=lambda pitch: len(_people(pitch)), default=None)


def make_pitch(name: str) -> Any:
    """A temporary pitch. Its one exit leads each person back to where they were."""
    pitch = create_object(setting("PITCH_TYPECLASS"), name, tags=[("temporary", CATEGORY)])
    pitch.tags.remove("pitch", CATEGORY)
    create_object("sportsgame.mud.typeclasses.WayOut", "out", pitch, destination=pitch)
    return pitch


def _people(room: Any) -> list[Any]:
    return [each for each in room.contents if each.db_account_id]


def bring(character: Any, pitch: Any) -> None:
    """Move someone to a pitch, noting where from. The game's own hooks may forbid it."""
    origin = character.location
    if origin == pitch:
        return
    if not character.move_to(pitch, quiet=is_temporary(pitch), move_type="teleport"):
        raise Illegal("You cannot leave for the pitch from here.")
    if origin and not is_temporary(origin):
        character.attributes.add("origin", origin, category=CATEGORY)


def _origin(character: Any) -> Any:
    return character.attributes.get("origin", category=CATEGORY) or character.home


def send_back(character: Any) -> None:
    """Return someone from a temporary pitch to where they were."""
    character.move_to(_origin(character), quiet=True, move_type="teleport")


def clear(hosted: HostedMatch) -> None:
    """Take a match's props away, and then its pitch if that was made for it."""
    for prop in props.of(hosted):
        prop.delete()
    pitch = hosted.pitch
    if not is_temporary(pitch):
        return
    for character in filter(None, map(finding.fetch, hosted.gathering.guests)):
        if character.location is None and character.db.prelogout_location == pitch:
            character.db.prelogout_location = _origin(character)
    if hosted.practice:
        for character in _people(pitch):
            send_back(character)
    lingering.add(pitch.id)
    sweep()


def sweep(everywhere: bool = False) -> None:
    """Remove the temporary pitches that have no match and no people."""
    if everywhere:
        lingering.update(pitch.id for pitch in props.tagged("temporary"))
    for pitch_id in list(lingering):
        pitch = finding.fetch(pitch_id)
        if not pitch or live.on_pitch(pitch) or not _people(pitch):
            lingering.discard(pitch_id)
            if pitch and not live.on_pitch(pitch):
                pitch.delete()
