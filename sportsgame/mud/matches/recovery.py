"""Carrying on: after a restart, or after something that a match needs has been deleted."""

from sportsgame.engine.model.inputs import Lapse, Request, Whistle
from sportsgame.settings import teleports
from sportsgame.store.models import MatchRow

from .. import live, signals
from ..delivery import broadcast
from ..live import HostedMatch, spread
from ..people import finding, rights
from . import cancelling, endings, hosting, pitches, props, rulings, travel


def resume(row: MatchRow) -> None:
    """Take a match up after a restart, exactly where its last entry left it."""
    hosted = hosting.host(row, hosting.script_for(row))
    if travel.is_temporary(hosted.pitch):
        travel.adopt(hosted.pitch, hosted.gathering.guests)
    if hosted.match and hosted.match.result:
        endings.full_time(hosted, told=False)
    elif hosted.practice and hosted.lobby:
        cancelling.cancel(hosted)
    else:
        signals.safely(repair, hosted)


def repair(hosted: HostedMatch) -> None:
    """Carry on without whatever has been deleted: a pitch, a prop, a player or the referee."""
    if hosted.id not in live.matches:
        return
    if hosted.gathering.pitch and not hosted.pitch:
        _move_pitch(hosted, "The pitch is gone")
    referee = hosted.referee
    for person in [each for each in hosted.players if not finding.fetch(each)]:
        if hosted.lobby:
            with hosted.changing_lobby() as lobby:
                lobby.leave(person)
        else:
            hosted.submit(
                Lapse("its player is gone") if hosted.practice else Request(person, "leave")
            )
    if referee and not finding.fetch(referee.id):
        if hosted.lobby:
            with hosted.changing_lobby() as lobby:
                lobby.referee = None
        elif hosted.id in live.matches:
            rulings.rule(hosted.id, Whistle(None, by=referee, why="they are no longer in the game"))
    if hosted.match and not hosted.match.result:
        spread.chore(hosted.ground, props.stock, hosted)


def leave_temporary_pitches() -> None:
    """A game that no longer teleports has no way to such a pitch, so its match does without."""
    for hosted in [] if teleports() else list(live.matches.values()):
        if travel.is_temporary(pitch := hosted.pitch):
            _move_pitch(hosted, "This game no longer takes people to pitches")
            travel.evacuate(pitch)


def _move_pitch(hosted: HostedMatch, why: str) -> None:
    lost = hosted.gathering.pitch
    pitch = pitches.make_pitch(f"Pitch {hosted.id}") if teleports() else None
    with hosted.changing_gathering() as gathering:
        gathering.pitch = pitch.id if pitch else 0
        if hosted.lobby and not pitch:  # or its maker would be at no match
            gathering.watchers = sorted({*gathering.watchers, gathering.maker.id})
    live.moved(hosted, lost)
    if not pitch:
        spread.chore(hosted.ground, props.remove_each, props.of(hosted))
    where = "moves to a new one" if pitch else "is played from wherever you are"
    broadcast.notify(hosted, f"{why}, so the match {where}.")
    for character in filter(None, map(finding.fetch, hosted.participants)) if pitch else ():
        if rights.may(character, rights.PLAY):
            signals.safely(travel.bring, character, pitch)
