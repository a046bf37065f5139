"""Pitches: finding or making one, and clearing up."""

import re
from collections.abc import Collection
from typing import Any

from evennia.scripts.models import ScriptDB
from evennia.typeclasses.tags import Tag
from evennia.utils.create import create_object

from sportsgame.settings import setting, teleports
from sportsgame.steps import REST, Steps
from sportsgame.store import matches

from .. import CATEGORY, live, rollback, signals
from ..live import HostedMatch, spread
from ..people import finding
from . import props, travel

#: Temporary pitches whose match is over, and which go once the last person has left.
lingering: set[int] = set()
_CLEARING = "clearing"


def is_free(room: Any) -> bool:
    """The room is a pitch with no match."""
    return getattr(room, "is_pitch", False) and not live.on_pitch(room)


def free_pitch(character: Any) -> Any:
    """The pitch that someone stands on if it is free; or, if we may take them, the emptiest."""
    if is_free(character.location):
        return character.location
    built = props.tagged("pitch") if teleports() else []
    # A pitch can be made, so no closing scene need be cut short.
    free = [each for each in built if is_free(each) and not live.closing_on(each)]
    return min(free, key=lambda pitch: len(people_on(pitch)), default=None)


@rollback.atomic()
def make_pitch(name: str) -> Any:
    """A temporary pitch. Its one exit leads each person back to where they were."""
    pitch = create_object(setting("PITCH_TYPECLASS"), name, tags=[("temporary", CATEGORY)])
    pitch.tags.remove("pitch", CATEGORY)
    create_object("sportsgame.mud.typeclasses.WayOut", "out", pitch, destination=pitch)
    return pitch


def people_on(room: Any) -> list[Any]:
    """The characters in a room whom someone is playing."""
    return [each for each in room.contents if each.db_account_id] if room else []


def _has_reason(visitor: Any, pitch: Any, gone: Collection[int]) -> bool:
    """Someone whom we brought to a pitch is still wanted there."""
    hosted = live.on_pitch(pitch)
    if hosted is None:
        return bool(live.closing_on(pitch) and visitor.db_sessid)
    gathering = hosted.gathering
    if visitor.id in hosted.participants:
        return hosted.visible_to(visitor)
    if visitor.id in gone or visitor.id in gathering.barred or not hosted.visible_to(visitor):
        return False
    return visitor.id == gathering.maker.id or bool(hosted.lobby and gathering.rematch_of)


def send_visitors_back(pitch: Any, gone: Collection[int] = ()) -> None:
    """Return those whose reason to be on a pitch has ended.

    Args:
        gone: Those who have just lost a seat or the whistle. Having made the match keeps none.
    """
    for visitor, _ in travel.visitors(pitch) if pitch and pitch.pk else ():
        if not _has_reason(visitor, pitch, gone):
            travel.dismiss(visitor, pitch)


def vacate(hosted: HostedMatch) -> None:
    """A match has ended, or its closing poses have: send its visitors back."""
    pitch = hosted.pitch
    if travel.is_temporary(pitch):
        lingering.add(pitch.id)
    if not hosted.hands_on:
        send_visitors_back(pitch)
        for character in people_on(pitch) if hosted.practice and travel.is_temporary(pitch) else ():
            travel.send_back(character)


def clear(hosted: HostedMatch) -> None:
    """Soon, delete the props and script of a match that is over, and any pitch left empty."""
    spread.chore(hosted.ground, _clear, hosted.id)
    sweep()


def _clear(match_id: int) -> Steps[None]:
    """The scoreboard stays while the log is open for closing poses, since it is what hears them."""
    listening = (closing := live.holding(match_id)) and props.scoreboard_on(closing.pitch, match_id)
    found = props.tagged(props.label(match_id))
    yield from props.remove_each([each for each in found if each is not listening])
    for script in props.scripts_of(match_id):
        with rollback.atomic():
            script.delete()
        yield None
    if not listening:
        Tag.objects.filter(db_key=props.label(match_id), db_category=CATEGORY).delete()


def clear_leftovers() -> None:
    """At the Server's start, finish whatever clearing the last one had begun."""
    labels = {
        *ScriptDB.objects.filter(db_desc=CATEGORY).values_list("db_key", flat=True),
        *Tag.objects.filter(db_category=CATEGORY, objectdb__isnull=False).values_list(
            "db_key", flat=True
        ),
    }
    unsettled = matches.unsettled().values_list("id", flat=True)
    for label in labels - set(map(props.label, unsettled)):
        if number := re.fullmatch(r"match-([0-9]+)", label):
            spread.chore(_CLEARING, _clear, int(number[1]))
    for pitch in travel.visited():
        signals.safely(send_visitors_back, pitch)
    lingering.update(pitch.id for pitch in props.tagged("temporary") if not live.on_pitch(pitch))
    sweep()


def sweep() -> None:
    """Soon, remove the temporary pitches that have no match and no people."""
    if lingering:
        spread.chore(_CLEARING, _sweep)


def _sweep() -> Steps[None]:
    for pitch_id in list(lingering):
        pitch = finding.fetch(pitch_id)
        if not pitch or live.on_pitch(pitch):
            lingering.discard(pitch_id)
        elif not people_on(pitch):
            yield from _remove(pitch)


def _remove(pitch: Any) -> Steps[None]:
    """Deleting a room would send the props that are still in it to the game's default home."""
    yield from props.remove_each(
        [each for each in pitch.contents if each.tags.has("prop", CATEGORY)]
    )
    yield REST
    if pitch.pk and is_free(pitch) and not people_on(pitch):
        pitch_id = pitch.id
        with rollback.atomic():
            pitch.delete()
        lingering.discard(pitch_id)
        yield REST
