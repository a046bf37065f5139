"""The matches that are being formed or played, and who is at which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from evennia.objects.models import ObjectDB

from sportsgame.engine.model.seats import Person

if TYPE_CHECKING:
    from .scripts import MatchScript

#: By the match's number.
scripts: dict[int, MatchScript] = {}
#: By the pitch's id.
pitches: dict[int, MatchScript] = {}


def fetch(object_id: int | None) -> Any:
    """The object with an id, or None if it has been deleted."""
    if object_id is None:
        return None
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def person(character: Any) -> Person:
    """A character, as matches know it."""
    return Person(character.id, character.key)


def on_pitch(room: Any) -> MatchScript | None:
    """The match in a room."""
    return pitches.get(room.id) if room else None


def playing(character: Any) -> MatchScript | None:
    """The match in which someone has a seat. Nobody has seats in two."""
    here = on_pitch(character.location)
    if here and here.has_seat(character.id):
        return here
    return next((script for script in scripts.values() if script.has_seat(character.id)), None)


def refereeing(character: Any) -> list[MatchScript]:
    """The matches whose whistle someone holds."""
    return [s for s in scripts.values() if s.referee and s.referee.id == character.id]


def watching(character: Any) -> MatchScript | None:
    """The match that someone follows from elsewhere."""
    return next((s for s in scripts.values() if character.id in s.gathering.watchers), None)


def concerning(character: Any) -> MatchScript | None:
    """The match that someone's commands are about: theirs, this pitch's, or the one they follow."""
    here = on_pitch(character.location)
    return (
        playing(character)
        or (here if here and here.visible_to(character) else None)
        or next(iter(refereeing(character)), None)
        or watching(character)
    )
