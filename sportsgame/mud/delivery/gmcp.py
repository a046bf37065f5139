"""Structured state, for the connections that have asked for it: our page, or GMCP's `Sport`."""

from functools import cached_property
from typing import Any

import evennia

from sportsgame.engine.display.scoreboard import may_defer
from sportsgame.engine.display.view import Json, lobby_view, match_view, moves_view
from sportsgame.engine.match.match import AnyMatch
from sportsgame.store.models import MatchRow

from .. import live
from ..live import HostedMatch
from ..people import names, rights
from . import page_state
from .subscriptions import BOARD, PAGE, STATE, is_page, level_of


class Views:
    """One moment of a match. Its public part is built once, however many have asked."""

    def __init__(self, hosted: HostedMatch) -> None:
        self.hosted = hosted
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
        return {"sport_state": {**self._public[scene], **more, "you": self._you(character, level)}}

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
        if level == PAGE:
            you |= page_state.of_person(hosted, character)
        if match := hosted.match:
            you["moves"] = [] if level == PAGE else moves_view(match, seats)
            you["may_defer"] = any(may_defer(match, seat) for seat in seats)
            you["auto"] = any(match.status.seats[seat].bot for seat in seats)
        if refereeing:
            you["rulings"] = [{"name": v.name, "usage": v.usage} for v in hosted.sport.rulings]
        return you


def _about(character: Any) -> Json:
    return {"name": names.shown(character), "staff": rights.may(character, rights.REFEREE)}


def push(character: Any, hosted: HostedMatch | None = None) -> None:
    """Send someone the state of a match: by default the one that concerns them, or of none."""
    for session in filter(level_of, character.sessions.all()):
        if hosted := hosted or live.concerning(character):
            message = Views(hosted).for_session(character, session)
        else:
            message = {"sport_state": {"phase": "none", "you": _about(character)}}
            if not is_page(session):  # which keeps a result up
                session.protocol_flags.pop(BOARD, None)
        if message:
            session.msg(**message)


def send_result(session: Any, row: MatchRow, match: AnyMatch) -> None:
    """Send a connection the state of a finished match."""
    played = match.status.seats_of(session.puppet.id)
    you = {**_about(session.puppet), "role": "player" if played else "spectator", "moves": []}
    if played and is_page(session):
        you["side"] = played[0].side
    view = match_view(match, scene=level_of(session) != STATE)
    session.protocol_flags[BOARD] = row.id
    session.msg(sport_state={**view, "match": row.id, "practice": row.practice, "you": you})


def push_result(row: MatchRow, match: AnyMatch) -> None:
    """Bring every board that still shows a finished match up to date."""
    for session in list(evennia.SESSION_HANDLER.values()):
        if session.puppet and level_of(session) and session.protocol_flags.get(BOARD) == row.id:
            send_result(session, row, match)
