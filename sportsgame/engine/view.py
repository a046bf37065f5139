"""A match as JSON, for pages and for GMCP. Nothing here may hold the seed, the dice or a secret."""

from typing import Any

import msgspec

from . import flow
from .lobby import Lobby
from .match import AnyMatch
from .schedule import clock_after
from .scoreboard import awaited, status_line, wants_move
from .seats import SIDES, SeatId
from .text import plain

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


def match_view(match: AnyMatch, elapsed: float = 0.0, scene: bool = False) -> Json:
    """What anyone may know of a match, `elapsed` seconds after its latest entry."""
    sport, status, voice = match.sport, match.status, match.voice(spoken=True)
    clock, runs = clock_after(match, elapsed), flow.clock_runs(match)
    view = {
        "phase": "over" if match.result else "live",
        "sport": sport.key,
        "title": sport.title,
        "entry": match.n,
        "prompt": status.prompt,
        "teams": msgspec.to_builtins(match.setup.teams),
        "score": dict(zip(SIDES, match.score, strict=True)),
        "players": [
            {
                "name": s.name,
                "side": s.side,
                "bot": bool(s.bot),
                "awaited": s.id in match.wait.seats,
            }
            for s in status.seats.values()
        ],
        "referee": status.referee.name if status.referee else None,
        "possession": sport.possession(match.play),
        "clock": clock.left,
        "clock_running": runs and clock.started and not clock.stopped,
        "timer": clock.timer if flow.timer_runs(match) else None,
        "paused": bool(status.paused),
        "held": status.with_referee,
        "headline": plain(sport.headline(match.play, voice)),
        "waiting": plain(status_line(match, voice) if match.result else awaited(match, voice)),
        "description": [plain(line) for line in sport.describe(match.play, voice)],
        "result": match.result and {"winner": match.result.winner, "how": match.result.how},
        "dice_hash": match.setup.commitment,
    }
    if scene:
        view["scene"] = msgspec.to_builtins(sport.scene(match.play, match.voice()))
    return view


def moves_view(match: AnyMatch, seats: list[SeatId]) -> list[Json]:
    """The moves that are wanted from a person's seats, with their odds."""
    return [
        {
            "player": match.play.name(seat),
            "command": offer.command,
            "note": offer.note,
            "chance": None if offer.chance is None else float(offer.chance),
            "complete": offer.complete,
        }
        for seat in seats
        if wants_move(match, seat)
        for offer in match.sport.offers(match.play, seat)
    ]
