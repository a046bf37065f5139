"""Piggyback in the MUD."""

from sportsgame.sports.piggyback.pitch import NAMES

from ..counterparts import Counterpart
from ..scripts import MatchScript


class PiggybackScript(MatchScript):
    """Runs a match of Piggyback."""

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
