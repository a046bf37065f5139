"""Knock'M's match script."""

from typing import Any

from sportsgame.sports.knockm.state import BLUDGERS_EACH

from ...scripts import MatchScript
from . import objects
from .commands import CmdHeal, CmdOocReturn, CmdPleave, CmdRoll


class KnockMScript(MatchScript):
    """Runs a match of Knock'M. A single set's score is the players in play, so it can fall.

    Attributes:
        bludger_typeclass: What its bludgers are made of.
    """

    commands = (CmdHeal, CmdOocReturn, CmdPleave, CmdRoll)
    bludger_typeclass: Any = objects.Bludger

    def equipment(self) -> dict[str, Any]:
        numbers = range(2, BLUDGERS_EACH * len(self.hosted.underway().status.seats) + 1)
        return dict.fromkeys(
            ["bludger", *(f"bludger {n}" for n in numbers)], self.bludger_typeclass
        )
