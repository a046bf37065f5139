"""Piggyback in the MUD: its match script, and the team that a coach keeps."""

from typing import Any

from sportsgame.engine import Line, Sheet, link, spans
from sportsgame.sports.piggyback.pitch import NAMES

from ...counterparts import Counterpart
from ...scripts import MatchScript
from . import locker
from .commands import CmdFigures


class PiggybackScript(MatchScript):
    """Runs a match of Piggyback."""

    def sheet_for(self, character: Any, nth: int = 0) -> Sheet:
        return locker.team_of(character).on(super().sheet_for(character, nth))

    @property
    def ball_position(self) -> str | None:
        """The ball's square, such as "k7", while it is in play."""
        return NAMES.get(self.match.state.ball_at) if self.match else None

    @property
    def turn(self) -> tuple[int, int] | None:
        """The half, and the active team's turn in it, while a team is taking one."""
        if self.match is None or (state := self.match.state).phase != "turn":
            return None
        return state.half, state.turns[state.turn.side]


class PiggybackCounterpart(Counterpart):
    """Piggyback in the MUD."""

    script = PiggybackScript
    commands = (CmdFigures,)

    def sheet_lines(self, character: Any, spoken: bool) -> list[Line]:
        """Anyone may read a sheet, so the names stay off it: they could unmask a coach."""
        return [spans("To name your figures and keep a team, type ", link("+figures"), ".")]
