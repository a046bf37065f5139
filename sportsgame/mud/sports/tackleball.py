"""Tackleball in the MUD: its match script, and the plain `+check` of an empty pitch."""

from sportsgame.engine import Malformed
from sportsgame.sports.tackleball import SPORT, Pool, checks
from sportsgame.sports.tackleball.display import narration
from sportsgame.sports.tackleball.notation import parsing

from .. import counterparts, luck
from ..commands.base import SportsCommand
from ..counterparts import Counterpart
from ..delivery import output
from ..people import names, stats
from ..people.cast import Cast
from ..scripts import MatchScript

USUAL_DIFFICULTY = 7


class TackleballScript(MatchScript):
    """Runs a match of Tackleball."""

    ball_name = "tackleball"

    @property
    def ball_position(self) -> int | None:
        """Metres from home's line, once the match has kicked off."""
        return int(self.match.state.ball) if self.match else None


class CmdCheck(SportsCommand):
    """
    Roll a check for the room to see.

    Usage:
      +check <attribute> [+ <attribute>] [at <difficulty>]

    It rolls a d10 for each point in the attributes, at 7 unless you say otherwise.
    During a match of Tackleball, +check makes your move instead.
    """

    key = "check"

    def run(self) -> None:
        sport = counterparts.in_use(SPORT)
        sheet = stats.sheet_of(self.caller, sport).stats
        attributes, at = parsing.read_check(self.text, sheet)
        needed = parsing.read_difficulty(at, USUAL_DIFFICULTY)
        if not attributes or not checks.EASIEST <= needed <= checks.HARDEST:
            raise Malformed(
                "A check needs an attribute, and a difficulty from 2 to 10.",
                "Type it like +check muscle at 7.",
            )
        name, check = names.shown(self.caller), checks.Check(attributes, needed)
        pool = Pool(sum(sheet[each] for each in attributes), needed)
        roll = (sport.roller or SPORT.roller).roll(luck.current.dice(), pool)
        output.tell_room(
            self.caller.location,
            lambda s: [narration.roll_line(sport.phrasebook(s.spoken), name, check, roll)],
            Cast.of_people([self.caller]),
        )


class TackleballCounterpart(Counterpart):
    """Tackleball in the MUD."""

    script = TackleballScript
    pitch_commands = (CmdCheck,)
