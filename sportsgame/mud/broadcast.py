"""Telling a match to its audience: rendered once for each kind of screen, one message each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from evennia.utils import logger

from sportsgame.engine import Line, Words, bold, spans
from sportsgame.engine.display import scoreboard
from sportsgame.engine.display.commentary import tell, verdict
from sportsgame.engine.display.view import Json
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Act, Pose, Start

from . import displays, feed, live, output, rights
from .markup import Screen, markup

if TYPE_CHECKING:
    from .scripts import MatchScript

#: How many messages go to the Portal at a time.
BATCH = 4


def audience(script: MatchScript) -> list[Any]:
    """Those connected who follow a match: on its pitch, playing, refereeing or watching."""
    pitch = script.pitch
    people = {each.id: each for each in pitch.contents} if pitch else {}
    referee = [script.referee.id] if script.referee else []
    for person in (*script.players, *referee, *script.gathering.watchers):
        if person not in people and (character := live.fetch(person)):
            people[person] = character
    return [each for each in people.values() if each.db_sessid and script.visible_to(each)]


def notify(script: MatchScript, *words: Words) -> None:
    """Tell the audience one line that is no part of the log."""
    for character in audience(script):
        output.tell(character, *words)
        feed.push(character, script)


def announce(script: MatchScript, changed: bool) -> bool:
    """Tell the latest entry. False means that the sport's code failed.

    Args:
        changed: What play waits for has changed. If not, a pose or a standing order is told
            without the score line and the prompts.
    """
    try:
        for count, (character, session, text, extras) in enumerate(_messages(script, changed), 1):
            if text:
                output.deliver(character, session, text, **extras)
            elif extras:
                session.msg(**extras)
            if count % BATCH == 0:
                output.flush()
    except Exception:
        logger.log_trace(f"sportsgame: match {script.match_id} could not be told.")
        match = script.underway()
        bare = spans("The commentary has failed, but the move is saved. Staff have been told.")
        for character in audience(script):
            output.tell(character, verdict(match.voice(), match.result) if match.result else bare)
        return False
    return True


def _messages(script: MatchScript, changed: bool) -> Iterator[tuple[Any, Any, str, Json]]:
    match = script.underway()
    entry, status = match.last, match.status
    posed = isinstance(entry.input, Pose)
    news = changed or not (posed or _is_free(match))

    @cache
    def shared(screen: Screen, heard: bool) -> str:
        voice = match.voice(screen.spoken, screen.width)
        events = entry.events[1:] if heard else entry.events
        lines: list[Line] = tell(match.sport, events, voice)
        if isinstance(entry.input, Start) and not screen.spoken:
            lines += match.sport.draw(match.play, voice)
        if news and not match.result:
            lines.append(scoreboard.status_line(match, voice))
        return markup(lines, screen)

    involved = {*script.players, status.referee and status.referee.id} if news else set()
    views = feed.Views(script)
    # Prompts come last, so that the Portal is busy with the rest while their odds are worked out.
    for character in sorted(audience(script), key=lambda each: each.id in involved):
        heard = posed and character.db_location_id == script.gathering.pitch
        for session, screen in output.screens(character):
            text = shared(screen, heard)
            if character.id in involved and (own := displays.prompts(script, character, screen)):
                text = f"{text}\n{markup(own, screen)}".lstrip("\n")
            yield character, session, text, views.for_session(character, session)


def _is_free(match: AnyMatch) -> bool:
    given = match.last.input
    return isinstance(given, Act) and given.move.verb in match.free_verbs


def remind(script: MatchScript, character: Any) -> None:
    """Bring someone up to date, after a restart or when they log in."""

    def lines(screen: Screen) -> list[Line]:
        match = script.underway()
        score = scoreboard.status_line(match, match.voice(screen.spoken), script.elapsed)
        return [score, *displays.prompts(script, character, screen)]

    if script.match:
        output.send(character, lines)
    feed.push(character, script)


def alert_staff(*words: Words) -> None:
    """Tell the staff who are online that a match needs them."""
    for character in rights.online():
        if rights.may(character, rights.REFEREE):
            output.tell(character, *words)


def faulted(script: MatchScript) -> Line:
    """What staff are told of a fault in a sport's code."""
    return spans(
        bold(f"Match {script.match_id} is paused by a fault in {script.sport.title}."),
        f" The server's log has the details. Type +ref/take #{script.match_id}, and then"
        " +ref/undo, +ref/resume or +ref/abandon.",
    )


def stranded(match_id: int) -> str:
    """What is said of a match that could not be taken up."""
    return (
        f"Match {match_id} could not be loaded; the server's log says why. Staff can mend that and "
        f"reload, or type +ref/abandon #{match_id}."
    )
