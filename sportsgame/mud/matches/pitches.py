"""Pitches: finding or making one, and clearing up."""

from typing import Any

from evennia.utils.create import create_object

from sportsgame.settings import setting

from .. import CATEGORY, live
from ..live import HostedMatch
from ..people import finding
from . import props, travel

#: Temporary pitches whose match is over, and which go once the last person has left.
lingering: set[int] = set()


def is_free(room: Any) -> bool:
    """The room is a pitch with no match."""
    return getattr(room, "is_pitch", False) and not live.on_pitch(room)


def free_pitch(character: Any) -> Any:
    """The pitch that someone stands on if it is free, or else the emptiest, or else None."""
    if is_free(character.location):
        return character.location
    free = [each for each in props.tagged("pitch") if is_free(each)]
    if travel.teleports():  # a pitch can be made, so no closing scene need be cut short
        free = [each for each in free if not live.closing_on(each)]
    return min(free, key=lambda pitch: len(people_on(pitch)), default=None)


def make_pitch(name: str) -> Any:
    """A temporary pitch. Its one exit leads each person back to where they were."""
    pitch = create_object(setting("PITCH_TYPECLASS"), name, tags=[("temporary", CATEGORY)])
    pitch.tags.remove("pitch", CATEGORY)
    create_object("sportsgame.mud.typeclasses.WayOut", "out", pitch, destination=pitch)
    return pitch


def people_on(room: Any) -> list[Any]:
    """The characters in a room whom someone is playing."""
    return [each for each in room.contents if each.db_account_id]


def clear(hosted: HostedMatch) -> None:
    """Take a match's props away, and then its pitch if that was made for it.

    The scoreboard stays while the log is open for closing poses, since it is what hears them.
    """
    pitch = hosted.pitch
    for prop in props.of(hosted):
        if live.closing_on(pitch) is not hosted or prop.key != props.SCOREBOARD:
            props.remove(prop)
    if not pitch:
        return
    travel.return_absent(pitch)
    if travel.is_temporary(pitch):
        for character in people_on(pitch) if hosted.practice else ():
            travel.send_back(character)
        lingering.add(pitch.id)
        sweep()


def sweep(everywhere: bool = False) -> None:
    """Remove the temporary pitches that have no match and no people."""
    if everywhere:
        lingering.update(pitch.id for pitch in props.tagged("temporary"))
    for pitch_id in list(lingering):
        pitch = finding.fetch(pitch_id)
        if not pitch or live.on_pitch(pitch) or not people_on(pitch):
            lingering.discard(pitch_id)
            if pitch and not live.on_pitch(pitch):
                pitch.delete()
