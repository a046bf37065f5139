"""Telling a match to its audience: rendered once for each kind of screen, one message each."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from sportsgame.engine import Line, Words, bold, spans
from sportsgame.engine.display import scoreboard
from sportsgame.engine.display.bulletin import Backlog, Bulletin
from sportsgame.engine.display.commentary import verdict
from sportsgame.engine.display.recounting import Manner, recount
from sportsgame.engine.model.inputs import Pose

from ..live import HostedMatch
from ..people import finding, preferences, rights
from . import coaching, gmcp, output, standing, typing_aid
from .markup import Screen, markup


def audience(hosted: HostedMatch) -> list[Any]:
    """Those connected who follow a match: on its pitch, playing, refereeing or watching."""
    pitch = hosted.pitch
    people = {each.id: each for each in pitch.contents} if pitch else {}
    gathering = hosted.gathering
    for person in (*(() if gathering.closing else hosted.participants), *gathering.watchers):
        if person not in people and (character := finding.fetch(person)):
            people[person] = character
    return [each for each in people.values() if each.db_sessid and hosted.visible_to(each)]


def notify(hosted: HostedMatch, *words: Words, about: Iterable[int] = ()) -> None:
    """Tell the audience one line that is no part of the log. It may be `about` some watchers."""
    listeners = audience(hosted)
    output.send_to_all(listeners, [spans(*words)], hosted.cast_with(about))
    gmcp.push_to_all(listeners, hosted)
    output.tell_objects(hosted.pitch, markup([spans(*words)], Screen()))


def tellings(hosted: HostedMatch, news: Bulletin) -> dict[Any, Callable[[], None]]:
    """For each of the audience, a call that tells them the latest entry. The awaited come last.

    After them comes one for the pitch, which tells the objects on it.
    """
    match = hosted.underway()
    status, posed = match.status, isinstance(match.last.input, Pose)
    referee = status.referee and status.referee.id
    involved = {*hosted.players, referee}
    choosing = {status.seats[s].person for s in match.wait.seats if scoreboard.wants_move(match, s)}
    views, told_lines, position_lines = gmcp.Views(hosted), cache(news.told), cache(news.position)

    @cache
    def shared(screen: Screen, share: int, manner: Manner, heard: bool) -> str:
        width = 0 if screen.pictured else screen.width
        return markup(told_lines(share, manner, screen.spoken, width, heard), screen)

    @cache
    def position(screen: Screen, prompted: bool, awaited: bool) -> str:
        return markup(position_lines(screen.spoken, screen.width, prompted, awaited), screen)

    def tell_one(character: Any) -> None:
        manner = Manner(preferences.of(character).detail, character.id == referee)
        share = news.take_share(character.id, manner)
        told = [match.n - share + 1, match.n]
        heard = posed and hosted.is_on_pitch(character)
        asked = character.id in involved and news.asks(character.id)
        hint = coaching.take_hint(match, character) if asked else None
        for session, screen in output.screens(character, views.cast):
            own = standing.prompts(hosted, character, screen) if asked else []
            parts = [shared(screen, share, manner, heard)]
            if not screen.pictured:
                parts.append(position(screen, bool(own), character.id in choosing))
            if own or hint:
                hints = coaching.hint_lines(match, hint, screen)
                if hints and not screen.pictured:
                    hints = typing_aid.with_advice(hints, hosted, character)
                parts.append(markup(hints + own, screen))
            text, extras = "\n".join(filter(None, parts)), views.for_session(character, session)
            if text:
                output.deliver(character, session, text, page={"entries": told}, **extras)
            elif extras:
                session.msg(**extras)

    def tell_pitch() -> None:
        parts = shared(Screen(), 1, Manner("dice"), posed), position(Screen(), False, False)
        output.tell_objects(hosted.pitch, "\n".join(filter(None, parts)))

    listeners = sorted(audience(hosted), key=lambda each: each.id in choosing)
    calls: dict[Any, Callable[[], None]] = {each: partial(tell_one, each) for each in listeners}
    if pitch := hosted.pitch:
        calls[pitch] = tell_pitch
    return calls


def tell_backlog(hosted: HostedMatch, backlog: Backlog) -> None:
    """Sum up the bots' moves that were being kept back, without waiting for another."""

    def summary(owed: int, screen: Screen) -> list[Line]:
        return recount(hosted.underway(), backlog.entries[-owed:], Manner(), screen.spoken)

    for character in audience(hosted):
        if owed := backlog.owed.get(character.id):
            output.send(character, partial(summary, owed), hosted.cast)


def apologise(hosted: HostedMatch) -> None:
    """Tell the audience what can be told without the sport, whose commentary has failed."""
    match = hosted.underway()
    bare = spans("The commentary has failed, but the move is saved. Staff have been told.")
    for character in audience(hosted):
        output.tell(character, verdict(match.voice(), match.result) if match.result else bare)


def remind(hosted: HostedMatch, character: Any) -> None:
    """Bring someone up to date, after a restart or when they log in."""

    def lines(screen: Screen) -> list[Line]:
        match = hosted.underway()
        score = scoreboard.status_line(match, match.voice(screen.spoken), hosted.elapsed)
        return [] if screen.pictured else [score, *standing.prompts(hosted, character, screen)]

    if hosted.match:
        output.send(character, lines, hosted.cast)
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
