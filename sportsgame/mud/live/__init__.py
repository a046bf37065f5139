"""The matches that are being formed or played, and who is at which."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sportsgame.store import matches as stored
from sportsgame.store.gathering import Gathering
from sportsgame.store.models import MatchRow

from .hosted import HostedMatch as HostedMatch

#: By the match's number.
matches: dict[int, HostedMatch] = {}
#: By the pitch's id.
_by_pitch: dict[int, HostedMatch] = {}
#: Finished matches whose logs are open for closing poses, by number.
closing: dict[int, HostedMatch] = {}


def add(hosted: HostedMatch) -> None:
    """Note a match as open, on any pitch that its gathering names."""
    matches[hosted.id] = hosted
    if hosted.gathering.pitch:
        _by_pitch[hosted.gathering.pitch] = hosted
    hosted.regroup()


def moved(hosted: HostedMatch, old_pitch: int) -> None:
    """Note that a match has gone to another pitch, or to none."""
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
    return next((s for s in closing.values() if room and s.gathering.pitch == room.id), None)


def scene_on(room: Any) -> HostedMatch | None:
    """The match whose log takes the poses in a room: one in play, or just finished."""
    hosted = on_pitch(room)
    return hosted if hosted and hosted.match else closing_on(room)


def holding(match_id: int) -> HostedMatch | None:
    """The match with a number, if it is open or its log still is."""
    return matches.get(match_id) or closing.get(match_id)


@contextmanager
def changing_gathering(row: MatchRow) -> Iterator[Gathering]:
    """`HostedMatch.changing_gathering`, for a match that may be long over."""
    if hosted := holding(row.id):
        with hosted.changing_gathering() as gathering:
            yield gathering
    else:
        row.refresh_from_db(fields=["gathering"])
        yield (gathering := stored.gathering_of(row))
        stored.save_gathering(row.id, gathering)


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
    """The match that someone's commands are about: their own, this pitch's, or one they follow."""
    if own := playing(character):
        return own
    here, watched = on_pitch(character.location), watching(character)
    if watched and watched.lobby and watched.gathering.maker.id == character.id:
        return watched
    here = here if here and here.visible_to(character) else None
    if here and character.id in (here.gathering.maker.id, *here.participants):
        return here
    refereed = (each for each in refereeing(character) if each.visible_to(character))
    return next(refereed, here or watched)


def just_finished(character: Any) -> HostedMatch | None:
    """The match whose closing poses someone hears, on its pitch or as a watcher."""
    here = closing_on(character.location)
    if here and here.visible_to(character):
        return here
    return _watched(character, reversed(closing.values()))


def taking_part(character: Any) -> HostedMatch | None:
    """The match that someone plays in, referees, or is at as its guest. It may be just over."""
    ended = (each for each in reversed(closing.values()) if character.id in each.gathering.watchers)
    at = (concerning(character), watching(character), closing_on(character.location), *ended)
    return next((each for each in at if each and each.includes(character)), None)


def scene_of(character: Any) -> HostedMatch | None:
    """The match that someone's words are for. Their own comes before one that is nearby."""
    return taking_part(character) or concerning(character) or just_finished(character)
