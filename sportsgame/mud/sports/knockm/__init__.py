"""Knock'M in the MUD: its match script, bludgers, patients, trophy and hand-played commands."""

from .commands import CmdHeal, CmdHealAnywhere, CmdPenter, CmdPleave, CmdPmove, CmdRoll
from .infirmary import sheet_lines
from .objects import Bludger, GoldenBludger, furnish
from .script import KnockMScript

SCRIPT = KnockMScript
COMMANDS = [CmdHealAnywhere]
PITCH_COMMANDS = [CmdHeal, CmdPenter, CmdPleave, CmdPmove, CmdRoll]

__all__ = ["Bludger", "GoldenBludger", "KnockMScript", "furnish", "sheet_lines"]
