"""Telling a match to its audience: rendered once for each kind of screen, one message each."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from sportsgame.engine import Line, Words, bold, spans
from sportsgame.engine.display import scoreboard
from sportsgame.engine.display.commentary import tell, verdict
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Act, Pose, Start

from ..live import HostedMatch
from ..people import finding, rights
from . import gmcp, output, standing
from .markup import Screen, markup


def audience(hosted: HostedMatch) -> list[Any]:
    """Those connected who follow a match: on its pitch, playing, refereeing or watching."""
    pitch = hosted.pitch
    people = {each.id: each for each in pitch.contents} if pitch else {}
    referee = [hosted.referee.id] if hosted.referee else []
    for person in (*hosted.players, *referee, *hosted.gathering.watchers):
        if person not in people and (character := finding.fetch(person)):
            people[person] = character
    return [each for each in people.values() if each.db_sessid and hosted.visible_to(each)]


def notify(hosted: HostedMatch, *words: Words) -> None:
    """Tell the audience one line that is no part of the log."""
    for character in audience(hosted):
        output.tell(character, *words)
        gmcp.push(character, hosted)
    output.tell_objects(hosted.pitch, markup([spans(*words)], Screen()))


def tellings(hosted: HostedMatch, changed: bool) -> dict[Any, Callable[[], None]]:
    """For each of the audience, a call that tells them the latest entry. The awaited come last.

    After them comes one for the pitch, which tells the objects on it.

    Args:
        changed: What play waits for has changed. If not, a pose or a standing order is told
            without the score line and the prompts.
    """
    match = hosted.underway()
    entry, status = match.last, match.status
    posed = isinstance(entry.input, Pose)
    news = changed or not (posed or _is_free(match))

    @cache
    def told(spoken: bool, width: int, heard: bool) -> list[Line]:
        voice = match.voice(spoken, width)
        events = entry.events[1:] if heard else entry.events
        lines: list[Line] = tell(match.sport, events, voice)
        if isinstance(entry.input, Start) and not spoken:
            lines += match.sport.draw(match.play, voice)
        if news and not match.result:
            lines.append(scoreboard.status_line(match, voice))
        return lines

    @cache
    def shared(screen: Screen, heard: bool) -> str:
        return markup(told(screen.spoken, screen.width, heard), screen)

    involved = {*hosted.players, status.referee and status.referee.id} if news else set()
    views = gmcp.Views(hosted)

    def tell_one(character: Any) -> None:
        heard = posed and character.db_location_id == hosted.gathering.pitch
        for session, screen in output.screens(character):
            text, extras = shared(screen, heard), views.for_session(character, session)
            if character.id in involved and (own := standing.prompts(hosted, character, screen)):
                text = f"{text}\n{markup(own, screen)}".lstrip("\n")
            if text:
                output.deliver(character, session, text, **extras)
            elif extras:
                session.msg(**extras)

    awaited = {status.seats[seat].person for seat in match.wait.seats}
    listeners = sorted(audience(hosted), key=lambda each: each.id in awaited)
    calls: dict[Any, Callable[[], None]] = {each: partial(tell_one, each) for each in listeners}
    if pitch := hosted.pitch:
        calls[pitch] = lambda: output.tell_objects(pitch, shared(Screen(), posed))
    return calls


def apologise(hosted: HostedMatch) -> None:
    """Tell the audience what can be told without the sport, whose commentary has failed."""
    match = hosted.underway()
    bare = spans("The commentary has failed, but the move is saved. Staff have been told.")
    for character in audience(hosted):
        output.tell(character, verdict(match.voice(), match.result) if match.result else bare)


def _is_free(match: AnyMatch) -> bool:
    given = match.last.input
    return isinstance(given, Act) and given.move.verb in match.free_verbs


def remind(hosted: HostedMatch, character: Any) -> None:
    """Bring someone up to date, after a restart or when they log in."""

    def lines(screen: Screen) -> list[Line]:
        match = hosted.underway()
        score = scoreboard.status_line(match, match.voice(screen.spoken), hosted.elapsed)
        return [score, *standing.prompts(hosted, character, screen)]

    if hosted.match:
        output.send(character, lines)
    gmcp.push(character, hosted)


def alert_staff(*words: Words) -> None:
    """Tell the staff who are online that a match needs them."""
    for character in finding.online():
        if rights.may(character, rights.REFEREE):
            output.tell(character, *words)


def faulted(hosted: HostedMatch) -> Line:
    """What staff are told of a fault in a sport's code."""
    return spans(
        bold(f"Match {hosted.id} is paused by a fault in {hosted.sport.title}."),
        f" The server's log has the details. Type +ref/take #{hosted.id}, and then"
        " +ref/undo, +ref/resume or +ref/abandon.",
    )


def stranded(match_id: int) -> str:
    """What is said of a match that could not be taken up."""
    return (
        f"Match {match_id} could not be loaded; the server's log says why. Staff can mend that and "
        f"reload, or type +ref/abandon #{match_id}."
    )
