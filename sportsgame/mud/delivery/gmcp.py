"""Structured state, for the connections that have asked for it: our page, or GMCP's `Sport`."""

from typing import Any

from sportsgame.engine.display.scoreboard import may_defer
from sportsgame.engine.display.view import Json, lobby_view, match_view, moves_view

from .. import live
from ..live import HostedMatch
from ..people import names, rights

#: A protocol flag, since those outlast a reload: `STATE`, or `SCENE` for the picture too.
FLAG = "SPORT_STATE"
STATE, SCENE = "state", "scene"


class Views:
    """One moment of a match. Its public part is built once, however many have asked."""

    def __init__(self, hosted: HostedMatch) -> None:
        self.hosted = hosted
        self._public: dict[str, Json] = {}

    def for_session(self, character: Any, session: Any) -> dict[str, Json]:
        """The arguments to add to a message: none, unless the session has asked."""
        wanted = session.protocol_flags.get(FLAG)
        if not wanted or live.concerning(character) not in (self.hosted, None):
            return {}
        if wanted not in self._public:
            self._public[wanted] = self._build(scene=wanted == SCENE)
        return {"sport_state": {**self._public[wanted], "you": self._you(character)}}

    def _build(self, scene: bool) -> Json:
        hosted = self.hosted
        if hosted.lobby:
            view = lobby_view(hosted.lobby)
        else:
            view = match_view(hosted.underway(), hosted.elapsed, scene)
        return {**view, "match": hosted.id, "practice": hosted.practice}

    def _you(self, character: Any) -> Json:
        hosted, seats = self.hosted, self.hosted.seats_of(character)
        refereeing = bool(hosted.referee and hosted.referee.id == character.id)
        role = "player" if hosted.has_seat(character.id) else "spectator"
        you = {**_about(character), "role": "referee" if refereeing else role}
        if match := hosted.match:
            you["moves"] = moves_view(match, seats)
            you["may_defer"] = any(may_defer(match, seat) for seat in seats)
            you["auto"] = any(match.status.seats[seat].bot for seat in seats)
        if refereeing:
            you["rulings"] = [{"name": v.name, "usage": v.usage} for v in hosted.sport.rulings]
        return you


def _about(character: Any) -> Json:
    return {"name": names.shown(character), "staff": rights.may(character, rights.REFEREE)}


def forget_subscription(account: Any) -> None:
    """`option/save` keeps every flag, but the account's next client may not know our messages."""
    if FLAG in (saved := account.db._saved_protocol_flags or {}):
        del saved[FLAG]


def push(character: Any, hosted: HostedMatch | None = None) -> None:
    """Send someone the state of a match: by default the one that concerns them, or of none."""
    for session in character.sessions.all():
        if not session.protocol_flags.get(FLAG):
            continue
        if hosted := hosted or live.concerning(character):
            message = Views(hosted).for_session(character, session)
        else:
            message = {"sport_state": {"phase": "none", "you": _about(character)}}
        if message:
            session.msg(**message)
