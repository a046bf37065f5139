"""Knock'M's match script."""

from typing import Any

from sportsgame.engine import Event, Result, Sheet
from sportsgame.engine.model.log import Entry
from sportsgame.files.match_file import MatchLog
from sportsgame.sports.knockm.healing import damage_due
from sportsgame.sports.knockm.state import BLUDGERS_EACH

from ... import live
from ...scripts import MatchScript
from . import infirmary, objects
from .commands import CmdHeal, CmdPleave, CmdRoll


class KnockMScript(MatchScript):
    """Runs a match of Knock'M. Its score is the players in play, so it falls as well as rises.

    Attributes:
        bludger_typeclass: What its bludgers are made of.
    """

    commands = (CmdHeal, CmdPleave, CmdRoll)
    bludger_typeclass: Any = objects.Bludger
    _carried: dict[int, int] | None = None

    def sheet_for(self, character: Any, nth: int = 0) -> Sheet:
        if not self.practice:
            infirmary.check_fit(character)
        return super().sheet_for(character, nth)

    def equipment(self) -> dict[str, Any]:
        numbers = range(2, BLUDGERS_EACH * len(self.underway().status.seats) + 1)
        return dict.fromkeys(
            ["bludger", *(f"bludger {n}" for n in numbers)], self.bludger_typeclass
        )

    def at_entry(self, entry: Entry[Event]) -> None:
        self._carry_damage()

    def at_full_time(self, result: Result) -> None:
        match = self.underway()
        self._carry_damage()
        objects.award(self.match_id, match.setup, match.status, match.last.at)

    @classmethod
    def at_correction(cls, log: MatchLog, result: Result) -> None:
        ended = next(entry for entry in log.entries if entry.read_status().result)
        objects.award(log.id or 0, log.setup, log.entries[-1].read_status(), ended.at)

    def _carry_damage(self) -> None:
        """Everyone who came is looked at, since an undo can take back a player's last damage."""
        match = self.underway()
        due = damage_due(match.play)
        if due == self._carried:
            return
        for character in filter(None, map(live.fetch, {*due, *self.gathering.guests})):
            infirmary.carry(character, self.match_id, due.get(character.id, 0), match.options)
        self._carried = due
