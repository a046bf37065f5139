"""Knock'M's commands for those with no seat in a match: before it, beside it and after it."""

import re
from typing import Any

from sportsgame.engine import AWAY, HOME, Illegal, Malformed, Typed, bold, name_key
from sportsgame.engine.model.inputs import Act, ActFor
from sportsgame.sports.knockm import SPORT, KnockM
from sportsgame.sports.knockm.notation.parsing import referees_roll
from sportsgame.sports.knockm.notation.rolls import RollSide, is_forced, read_roll, refuse_awareness
from sportsgame.sports.knockm.state import Options

from ... import counterparts, live
from ...commands.base import SportsCommand
from ...commands.pitch import CmdOoc
from ...commands.play import play
from ...live import HostedMatch
from ...matches import conflicts, rulings, seating
from ...people import names
from . import infirmary, rolls

_SQUARES = {"d1": HOME, "d2": AWAY}


class _KnockMCommand(SportsCommand):
    help_category = SPORT.title

    @property
    def match_here(self) -> HostedMatch | None:
        """The Knock'M match that the caller has a part in, or else the one on this pitch."""
        own = live.taking_part(self.caller)
        matches = (
            own if own and own.id in live.matches else None,
            live.on_pitch(self.caller.location),
        )
        return next((each for each in matches if each and isinstance(each.sport, KnockM)), None)


class CmdHeal(_KnockMCommand):
    """
    Heal the Knock'M damage of someone in the room.

    Usage:
      +heal <patient>
      +heal/charms <patient>
      +heal/potions <patient>

    You roll the better of Charms and Potions, unless you name one. The roll is an
    hour of the story, and removes its hits from their damage, or at least 1. A
    patient gets one roll an hour, and needs none for a last point. You cannot heal
    yourself, or anyone while you are playing.
    """

    key = "heal"

    def run(self) -> None:
        infirmary.heal(self.caller, self.text, self.switches)


class CmdHealAnywhere(CmdHeal):
    __doc__ = CmdHeal.__doc__
    key = "+heal"  # a bare key would replace the game's own `heal`


class CmdRoll(_KnockMCommand):
    """
    Roll FS3 dice from your Knock'M sheet, for the room to see.

    Usage:
      +roll <skill> [+ <attribute>] [+ or - <dice>]
      +roll <you>=<skill> vs <someone>=<skill>
      +roll/force <someone>=<skill> [+ <attribute>]

    During a match, Beater against Broomflying is your swing: Beater+5 goes over the
    line, and Beater-4 is a headshot. The match rolls initiative and Awareness itself,
    and counts injuries. Other rolls are for show, except that Charms or Potions heals
    a patient who is waiting. The referee, or between matches any staff, can
    roll for others.
    """

    key = "roll"

    def run(self) -> None:
        hosted = self.match_here
        if hosted and hosted.seats_of(self.caller):
            play(hosted, self.caller, Typed("roll", tuple(self.switches), self.text))
            return
        forced, parts = is_forced(self.switches), read_roll(self.text)
        if hosted and hosted.match:
            self._beside_a_match(hosted, parts, forced)
        else:
            options = hosted.forming().typed_options if hosted else Options()
            rolls.roll(self.caller, parts, forced, options)

    def _beside_a_match(self, hosted: HostedMatch, parts: list[RollSide], forced: bool) -> None:
        match, referee = hosted.underway(), hosted.referee
        refuse_awareness(parts)
        own = name_key(parts[0].name) in ("", "me", name_key(names.shown(self.caller)))
        if own and not (forced or parts[1:]):
            rolls.roll(self.caller, parts, False, match.options)
            return
        if not (referee and hosted.is_refereed_by(self.caller)):
            raise Illegal("Only the referee can roll for a player, or against one.")
        conflicts.refuse_players(self.caller, hosted.id)
        hosted.running().catch_up()
        seat, move = referees_roll(match.play, self.text, referee.name)
        if move.verb == "swing":
            rulings.rule(hosted.id, ActFor(seat, move, by=referee))
        else:
            hosted.submit(Act(seat, move))


class CmdRollRemedy(_KnockMCommand):
    """`+roll Potions` or `+roll Charms`, wherever a patient is. Any other `+roll` is the game's."""

    key = "+roll potions"
    aliases = ["+roll charms"]
    auto_help = False

    def _is_wanted(self) -> bool:
        return infirmary.hurt_near(self.obj) and not live.playing(self.obj)

    def match(self, *args: Any, **kwargs: Any) -> Any:
        """A lock would not do: Evennia looks no further once a locked command has matched."""
        found = super().match(*args, **kwargs)
        return found if found[0] and self._is_wanted() else (None, None)

    def access(self, *args: Any, **kwargs: Any) -> bool:
        return self._is_wanted() and bool(super().access(*args, **kwargs))

    def run(self) -> None:
        skill = self.cmdstring.rpartition(" ")[2]
        rolls.roll(self.caller, read_roll(f"{skill} {self.text}"), False, Options())


class CmdOocReturn(CmdOoc):
    __doc__ = CmdOoc.__doc__

    def run(self) -> None:
        """By hand, `ooc Bo RETURN!` brings Bo back. Here it is only talk, so say what does."""
        super().run()
        hosted = live.playing(self.caller)
        called = re.fullmatch(r"(.+?),? (?:RETURN[.!]*|(?i:return)!+)", self.text)
        if called and hosted:
            how = bold(f"recall {called[1]}")
            self.tell("That was only talk. To choose who your team's return brings back: ", how)


class CmdPenter(_KnockMCommand):
    """
    Join a team for Knock'M, opening a match if this pitch has none.

    Usage:
      penter D1
      penter D2

    D1 is Silver, and D2 is Gold.
    """

    key = "penter"

    def run(self) -> None:
        side = _SQUARES.get(self.text.lower())
        if side is None:
            raise Malformed("Players enter at D1 or D2.", "Type penter D1 for Silver, D2 for Gold.")
        other = live.on_pitch(self.caller.location)
        if other and not self.match_here:
            raise Illegal(f"This pitch is taken for {other.sport.title}.", "Try +match/join.")
        if not other:
            infirmary.check_fit(self.caller)
            key = counterparts.in_use(SPORT).key
            self.caller.execute_cmd(f"+match/new {key}", session=self.session)
        if self.match_here:
            self.caller.execute_cmd(f"+match/join {side}", session=self.session)


class CmdPleave(_KnockMCommand):
    """
    Leave the Knock'M pitch.

    Usage:
      pleave

    If you are still in the match, it gives up your seat, as +match/leave does. Once
    you are out for good, you go on hearing the match wherever you are.
    """

    key = "pleave"

    def run(self) -> None:
        hosted = self.match_here
        if not (hosted and hosted.has_seat(self.caller.id)):
            if not getattr(self.caller.location, "is_pitch", False):
                raise Illegal("You are on no pitch.", "+match/watch off stops following a match.")
            seating.leave_pitch(self.caller)
            return
        seats = hosted.seats_of(self.caller)
        player = hosted.underway().state.players[seats[0]] if seats else None
        if not player or player.place != "eliminated":
            self.caller.execute_cmd("+match/leave", session=self.session)
            if not hosted.has_seat(self.caller.id) and hosted.is_on_pitch(self.caller):
                seating.leave_pitch(self.caller)
        elif player.in_stands and not hosted.is_on_pitch(self.caller):
            raise Illegal("You are in the stands already.")
        elif player.in_stands:
            seating.leave_pitch(self.caller)
        else:
            play(hosted, self.caller, Typed("pleave"))


class CmdPmove(_KnockMCommand):
    """
    Not needed: a match of Knock'M moves the players itself.

    Usage:
      pmove
    """

    key = "pmove"

    def run(self) -> None:
        self.tell("No need: the match moves the players itself. penter D1 or D2 picks a team.")
