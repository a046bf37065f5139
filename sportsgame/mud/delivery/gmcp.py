"""Structured state, for the connections that have asked for it: our page, or GMCP's `Sport`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import evennia

from sportsgame.engine.display.scoreboard import may_defer
from sportsgame.engine.display.view import Json, lobby_view, match_view, moves_view
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.text.renaming import Names, renamed_text
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from .. import live
from ..live import HostedMatch
from ..people import names, rights
from ..people.cast import Cast
from . import page_state
from .subscriptions import BOARD, PAGE, STATE, is_page, level_of

#: The fields of text that are for people to read.
_WORDS = {
    "name",
    "player",
    "referee",
    "headline",
    "waiting",
    "title",
    "label",
    "note",
    "detail",
    "who",
}


class Views:
    """One moment of a match. Its public part is built once, however many have asked."""

    def __init__(self, hosted: HostedMatch) -> None:
        self.hosted, self.cast = hosted, hosted.cast
        self._public: dict[bool, Json] = {}

    def for_session(self, character: Any, session: Any) -> dict[str, Json]:
        """The arguments to add to a message: none, unless the session has asked."""
        level = level_of(session)
        if not level or live.concerning(character) not in (self.hosted, None):
            return {}
        if (scene := level != STATE) not in self._public:
            self._public[scene] = self._build(scene)
        session.protocol_flags[BOARD] = self.hosted.id
        more = self._for_page if level == PAGE else {}
        state = {**self._public[scene], **more, "you": self._you(character, level)}
        return {"sport_state": as_known(state, self.cast.known_to(character))}

    def _build(self, scene: bool) -> Json:
        hosted = self.hosted
        if hosted.lobby:
            view = lobby_view(hosted.lobby)
        else:
            view = match_view(hosted.underway(), hosted.elapsed, scene)
        return {**view, "match": hosted.id, "practice": hosted.practice}

    @cached_property
    def _for_page(self) -> Json:
        return page_state.of_match(self.hosted)

    def _you(self, character: Any, level: str) -> Json:
        hosted, seats = self.hosted, self.hosted.seats_of(character)
        refereeing = bool(hosted.referee and hosted.referee.id == character.id)
        role = "player" if hosted.has_seat(character.id) else "spectator"
        you = {**_about(character), "role": "referee" if refereeing else role}
        you["name"] = hosted.name_of(character)
        if level == PAGE:
            you |= page_state.of_person(hosted, character)
        if match := hosted.match:
            you["moves"] = [] if level == PAGE else moves_view(match, seats)
            you["may_defer"] = any(may_defer(match, seat) for seat in seats)
            you["auto"] = any(match.status.seats[seat].bot for seat in seats)
        if refereeing:
            you["rulings"] = [{"name": v.name, "usage": v.usage} for v in hosted.sport.rulings]
        return you


def as_known(value: Any, known: Names) -> Any:
    """Some JSON, with the names that its reader knows people by. Commands are left alone."""
    if isinstance(value, str):
        return renamed_text(value, known)
    if all(name == theirs for name, theirs in known):
        return value
    if isinstance(value, dict):
        return {
            k: as_known(v, known) if k in _WORDS or not isinstance(v, str) else v
            for k, v in value.items()
        }
    return [as_known(each, known) for each in value] if isinstance(value, list | tuple) else value


def _about(character: Any) -> Json:
    return {"name": names.shown(character), "staff": rights.may(character, rights.REFEREE)}


def push(character: Any, hosted: HostedMatch | None = None) -> None:
    """Send someone the state of a match: by default the one that concerns them, or of none."""
    sessions = list(filter(level_of, character.sessions.all()))
    if sessions and (hosted := hosted or live.concerning(character)):
        push_to_all([character], hosted)
        return
    for session in sessions:
        if not is_page(session):  # which keeps a result up
            session.protocol_flags.pop(BOARD, None)
        session.msg(sport_state={"phase": "none", "you": _about(character)})


def push_to_all(people: Iterable[Any], hosted: HostedMatch) -> None:
    """Send each of some people the state of a match."""
    views = Views(hosted)
    for character in people:
        for session in character.sessions.all():
            if message := views.for_session(character, session):
                session.msg(**message)


def send_result(session: Any, row: MatchRow, match: AnyMatch) -> None:
    """Send a connection the state of a finished match."""
    played = match.status.seats_of(session.puppet.id)
    you = {**_about(session.puppet), "role": "player" if played else "spectator", "moves": []}
    if played and is_page(session):
        you["side"] = played[0].side
    if is_page(session) and (closing := live.closing.get(row.id)):
        you |= page_state.of_talker(closing, session.puppet)
    view = match_view(match, scene=level_of(session) != STATE)
    session.protocol_flags[BOARD] = row.id
    state = {**view, "match": row.id, "practice": row.practice, "you": you}
    state |= {"private": row.private} if is_page(session) else {}
    cast = Cast.of_match(matches.gathering_of(row))
    session.msg(sport_state=as_known(state, cast.known_to(session.puppet)))


def push_result(row: MatchRow, match: AnyMatch) -> None:
    """Bring every board that still shows a finished match up to date."""
    for session in list(evennia.SESSION_HANDLER.values()):
        if session.puppet and level_of(session) and session.protocol_flags.get(BOARD) == row.id:
            send_result(session, row, match)
