"""Structured state, for the connections that have asked for it: our page, or GMCP's `Sport`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sportsgame.engine.display.scoreboard import may_defer
from sportsgame.engine.display.view import Json, lobby_view, match_view, moves_view

from . import live, rights

if TYPE_CHECKING:
    from .scripts import MatchScript

#: A protocol flag, since those outlast a reload: `STATE`, or `SCENE` for the picture too.
FLAG = "SPORT_STATE"
STATE, SCENE = "state", "scene"


class Views:
    """One moment of a match. Its public part is built once, however many have asked."""

    def __init__(self, script: MatchScript) -> None:
        self.script = script
        self._public: dict[str, Json] = {}

    def for_session(self, character: Any, session: Any) -> dict[str, Json]:
        """The arguments to add to a message: none, unless the session has asked."""
        wanted = session.protocol_flags.get(FLAG)
        if not wanted or live.concerning(character) not in (self.script, None):
            return {}
        if wanted not in self._public:
            self._public[wanted] = self._build(scene=wanted == SCENE)
        return {"sport_state": {**self._public[wanted], "you": self._you(character)}}

    def _build(self, scene: bool) -> Json:
        script = self.script
        if script.lobby:
            view = lobby_view(script.lobby)
        else:
            view = match_view(script.underway(), script.elapsed, scene)
        return {**view, "match": script.match_id, "practice": script.practice}

    def _you(self, character: Any) -> Json:
        script, seats = self.script, self.script.seats_of(character)
        refereeing = bool(script.referee and script.referee.id == character.id)
        role = "player" if script.has_seat(character.id) else "spectator"
        you = {**_about(character), "role": "referee" if refereeing else role}
        if match := script.match:
            you["moves"] = moves_view(match, seats)
            you["may_defer"] = any(may_defer(match, seat) for seat in seats)
            you["auto"] = any(match.status.seats[seat].bot for seat in seats)
        if refereeing:
            you["rulings"] = [{"name": v.name, "usage": v.usage} for v in script.sport.rulings]
        return you


def _about(character: Any) -> Json:
    return {"name": character.key, "staff": rights.may(character, rights.REFEREE)}


def unsave(account: Any) -> None:
    """`option/save` keeps every flag, but the account's next client may not know our messages."""
    if FLAG in (saved := account.db._saved_protocol_flags or {}):
        del saved[FLAG]


def push(character: Any, script: MatchScript | None = None) -> None:
    """Send someone the state of a match: by default the one that concerns them, or of none."""
    for session in character.sessions.all():
        if not session.protocol_flags.get(FLAG):
            continue
        if script := script or live.concerning(character):
            message = Views(script).for_session(character, session)
        else:
            message = {"sport_state": {"phase": "none", "you": _about(character)}}
        if message:
            session.msg(**message)
