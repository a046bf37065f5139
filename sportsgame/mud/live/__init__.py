"""The matches that are being formed or played, and who is at which."""

from collections.abc import Iterable
from typing import Any

from .hosted import HostedMatch as HostedMatch

#: By the match's number.
matches: dict[int, HostedMatch] = {}
#: By the pitch's id.
_by_pitch: dict[int, HostedMatch] = {}
#: Finished matches whose logs are open for closing poses, by the pitch's id.
closing: dict[int, HostedMatch] = {}


def add(hosted: HostedMatch) -> None:
    """Note a match as open, on the pitch that its gathering names."""
    matches[hosted.id] = _by_pitch[hosted.gathering.pitch] = hosted


def moved(hosted: HostedMatch, old_pitch: int) -> None:
    """Note that a match has gone to another pitch."""
    _by_pitch.pop(old_pitch, None)
    add(hosted)


def remove(hosted: HostedMatch) -> None:
    """Stop running a match, and free its pitch."""
    hosted.stop_timers()
    matches.pop(hosted.id, None)
    if _by_pitch.get(hosted.gathering.pitch) is hosted:
        del _by_pitch[hosted.gathering.pitch]


def on_pitch(room: Any) -> HostedMatch | None:
    """The match in a room."""
    return _by_pitch.get(room.id) if room else None


def closing_on(room: Any) -> HostedMatch | None:
    """The finished match whose log is still open in a room."""
    return closing.get(room.id) if room else None


def scene_on(room: Any) -> HostedMatch | None:
    """The match whose log takes the poses in a room: one in play, or just finished."""
    hosted = on_pitch(room)
    return hosted if hosted and hosted.match else closing_on(room)


def holding(match_id: int) -> HostedMatch | None:
    """The match with a number, if it is open or its log still is."""
    return matches.get(match_id) or next((s for s in closing.values() if s.id == match_id), None)


def playing(character: Any) -> HostedMatch | None:
    """The match in which someone has a seat. Nobody has seats in two."""
    here = on_pitch(character.location)
    if here and here.has_seat(character.id):
        return here
    return next((hosted for hosted in matches.values() if hosted.has_seat(character.id)), None)


def refereeing(character: Any) -> list[HostedMatch]:
    """The matches whose whistle someone holds."""
    return [s for s in matches.values() if s.referee and s.referee.id == character.id]


def watching(character: Any) -> HostedMatch | None:
    """The match that someone follows from elsewhere."""
    return _watched(character, matches.values())


def _watched(character: Any, among: Iterable[HostedMatch]) -> HostedMatch | None:
    watched = (each for each in among if character.id in each.gathering.watchers)
    return next((each for each in watched if each.visible_to(character)), None)


def concerning(character: Any) -> HostedMatch | None:
    """The match that someone's commands are about: theirs, this pitch's, or the one they follow."""
    here = on_pitch(character.location)
    return (
        playing(character)
        or (here if here and here.visible_to(character) else None)
        or next((each for each in refereeing(character) if each.visible_to(character)), None)
        or watching(character)
    )


def just_finished(character: Any) -> HostedMatch | None:
    """The match whose closing poses someone hears, on its pitch or as a watcher."""
    here = closing_on(character.location)
    if here and here.visible_to(character):
        return here
    return _watched(character, closing.values())
