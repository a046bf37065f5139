"""Knock'M in the MUD: its match script, bludgers, patients, trophy and hand-played commands."""

from typing import Any

from sportsgame.engine import Line, Result, SeatId
from sportsgame.engine.match import pose_order
from sportsgame.engine.model.inputs import Request
from sportsgame.files.match_file import MatchLog
from sportsgame.sports.knockm.events import WalkedOff
from sportsgame.sports.knockm.healing import damage_due
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from ... import clock, signals
from ...counterparts import Counterpart
from ...live import HostedMatch
from ...matches import seating
from ...people import finding
from ...scripts import MatchScript
from . import infirmary, objects
from .commands import (
    CmdHeal,
    CmdHealAnywhere,
    CmdPenter,
    CmdPleave,
    CmdPmove,
    CmdRoll,
    CmdRollRemedy,
)
from .objects import Bludger, GoldenBludger, furnish
from .script import KnockMScript

__all__ = ["Bludger", "GoldenBludger", "KnockMScript", "furnish", "infirmary"]


class KnockMCounterpart(Counterpart):
    """What outlasts a match: damage, and a name on the trophy."""

    script = KnockMScript
    commands = (CmdHealAnywhere, CmdRollRemedy)
    pitch_commands = (CmdHeal, CmdPenter, CmdPleave, CmdPmove, CmdRoll)

    def sheet_lines(self, character: Any, spoken: bool) -> list[Line]:
        return infirmary.damage_lines(character)

    def furnish(self, room: Any) -> None:
        furnish(room)

    def trophies(self, looker: Any) -> list[tuple[str, str]]:
        return objects.latest_winners(looker)

    def welcome(self, character: Any) -> None:
        infirmary.set_alarm(character)

    def check_player(self, script: MatchScript, character: Any) -> None:
        if not script.practice:
            infirmary.check_fit(character)

    def after_entry(self, script: MatchScript) -> None:
        self._carry_damage(script)
        for event in script.hosted.underway().last.events:
            if isinstance(event, WalkedOff):
                clock.current.later(0, signals.safely, _walk_off, script.hosted, event.seat)

    def _carry_damage(self, script: MatchScript) -> None:
        """Everyone who came is looked at, since an undo can take back a player's last damage."""
        match = script.hosted.underway()
        due = damage_due(match.play)
        if due == script.ndb.knockm_damage:
            return
        for character in filter(None, map(finding.fetch, {*due, *script.hosted.gathering.guests})):
            infirmary.carry(character, script.match_id, due.get(character.id, 0), match.options)
        script.ndb.knockm_damage = due

    def after_full_time(self, script: MatchScript, result: Result) -> None:
        match = script.hosted.underway()
        self._carry_damage(script)  # a crash may have come between the last entry and its damage
        objects.award(script.match_id, match.setup, match.status, match.last.at, bool(script.pitch))

    def after_correction(self, log: MatchLog, result: Result) -> None:
        row = MatchRow.objects.get(id=log.id)  # which spares reading the whole log
        on_a_pitch = bool(matches.gathering_of(row).pitch)
        objects.award(row.id, log.setup, matches.load(row).status, row.ended, on_a_pitch)


def _walk_off(hosted: HostedMatch, seat: SeatId) -> None:
    """Take a player who has typed `pleave` off the pitch, where they could no longer pose."""
    match = hosted.underway()
    character = finding.fetch(match.status.seats[seat].person)
    if character and hosted.is_on_pitch(character):
        if seat in pose_order.waiting(match):
            hosted.submit(Request(character.id, "skip"))
        seating.leave_pitch(character)
