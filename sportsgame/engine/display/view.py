"""A match as JSON, for pages and for GMCP. Nothing here may hold the seed or a secret."""

from typing import Any

import msgspec

from ..match import flow, pose_order
from ..match.lobby import Lobby
from ..match.match import AnyMatch
from ..match.schedule import clock_after
from ..model.events import Event, MatchEnded, public
from ..model.log import Entry, Setup
from ..model.seats import SIDES, SeatId
from ..sport.sport import AnySport
from ..text.lines import plain
from .commentary import verdict, voice_at
from .scoreboard import awaited, wants_move

Json = dict[str, Any]


def lobby_view(lobby: Lobby) -> Json:
    """A match before kick-off."""
    return {
        "phase": "forming",
        "sport": lobby.sport_key,
        "title": lobby.sport.title,
        "teams": msgspec.to_builtins(lobby.teams),
        "players": [
            {
                "name": e.name,
                "side": e.side,
                "bot": bool(e.bot),
                "ready": e.name not in lobby.unready,
            }
            for e in lobby.entrants
        ],
        "referee": lobby.referee.name if lobby.referee else None,
        "dice_hash": lobby.dice_hash,
    }


def stored_view(sport: AnySport, setup: Setup, entry: Entry[Event]) -> Json:
    """What an entry says of a match by itself, without asking the sport's rules."""
    voice = voice_at(sport, setup, entry, spoken=True)
    status, result = voice.status, voice.status.result
    corrected = any(isinstance(each, MatchEnded) and each.corrects for each in entry.events)
    return {
        "phase": "over" if result else "live",
        "sport": sport.key,
        "title": sport.title,
        "entry": entry.n,
        "prompt": status.prompt,
        "teams": msgspec.to_builtins(setup.teams),
        "score": dict(zip(SIDES, entry.score, strict=True)),
        "players": [
            {"name": seat.name, "side": seat.side, "bot": bool(seat.bot)}
            for seat in status.seats.values()
        ],
        "referee": status.referee.name if status.referee else None,
        "clock": status.clock.left,
        "clock_stopped": status.clock.stopped,
        "paused": bool(status.paused),
        "held": status.with_referee,
        "waiting": plain(verdict(voice, result, corrects=corrected)) if result else "",
        "result": result and {"winner": result.winner, "how": result.how},
        "dice_hash": setup.commitment,
    }


def match_view(match: AnyMatch, elapsed: float = 0.0, scene: bool = False) -> Json:
    """What anyone may know of a match, `elapsed` seconds after its latest entry."""
    sport, play, voice = match.sport, match.play, match.voice(spoken=True)
    clock, status = clock_after(match, elapsed), match.status
    view = stored_view(sport, match.setup, match.last)
    view.update(
        awaited=[play.name(seat) for seat in match.wait.seats],
        posing=[play.name(seat) for seat in pose_order.waiting(match)],
        possession=sport.possession(play),
        clock=clock.left,
        clock_running=flow.clock_runs(match) and clock.started and not clock.stopped,
        timer=clock.timer if flow.timer_runs(match) else None,
        call_timer=clock.call if clock.call and not (status.held or status.paused) else None,
        pose_timer=clock.pose if status.posing and not (status.paused or clock.call) else None,
        headline=plain(sport.headline(play, voice)),
        waiting=view["waiting"] or plain(awaited(match, voice)),
        description=[plain(line) for line in sport.describe(play, voice)],
    )
    if scene:
        own = public(match.last.events)
        view["scene"] = msgspec.to_builtins(sport.scene(play, match.voice()))
        view["dice"] = msgspec.to_builtins(list(sport.dice_shown(own, match.voice())))
    return view


def moves_view(match: AnyMatch, seats: list[SeatId]) -> list[Json]:
    """The moves that are wanted from a person's seats, with their odds."""
    return [
        {
            "player": match.play.name(seat),
            "command": offer.command,
            "note": offer.note,
            "chance": None if offer.chance is None else float(offer.chance),
            "risk": None if offer.risk is None else float(offer.risk),
            "risk_of": offer.risk_of if offer.risk else "",
            "complete": offer.complete,
        }
        for seat in seats
        if wants_move(match, seat)
        for offer in match.sport.offers(match.play, seat)
    ]
