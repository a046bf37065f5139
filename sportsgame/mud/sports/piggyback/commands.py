"""`+figures`: the team that a coach keeps."""

from msgspec.structs import replace

from sportsgame.engine import (
    Line,
    Malformed,
    Words,
    bold,
    choose_word,
    link,
    quoted,
    table,
    whole_number,
)
from sportsgame.sports.piggyback.pitch import PITCHES
from sportsgame.sports.piggyback.rosters import ROSTERS
from sportsgame.sports.piggyback.rules.drives import USUAL_ROSTER
from sportsgame.sports.piggyback.teams import MOST_FIGURES, KeptTeam

from ... import live
from ...commands.base import SportsCommand
from ...people import finding, names, rights
from . import locker


class CmdFigures(SportsCommand):
    """
    Name your Piggyback figures, and keep that team from match to match.

    Usage:
      +figures                                 your team
      +figures/name <number>=<name>, ...       name some; an empty name takes one away
      +figures/roster <roster>                 always field it; pick asks you each time
      +figures/reset                           start again

    For example: +figures/name 1=Daisy, 2=Little Pip. Sevens fields numbers 1 to 9,
    and elevens 1 to 16. Away from home, each wears 20 more.

    A name has up to 20 letters, and you can type it in place of the number. A match
    keeps your team as it was at kick-off. Each disguise of yours has a team of its own.

    Staff can clear anyone's: +figures/reset Ana
    """

    key = "+figures"

    def run(self) -> None:
        if self.text:
            raise Malformed("+figures shows only your own team.", "See help +figures.")
        team = locker.team_of(self.caller)
        title = "Your team in this disguise" if names.is_masked(self.caller) else "Your team"
        roster = team.roster.title() or f"any roster, shown here as {USUAL_ROSTER.title()}"
        self.tell(bold(title), f": {roster}.")
        self.show(lambda screen: _figures(team, screen.spoken))
        self.tell("Type +figures/name 1=Daisy to name one, or see ", link("help +figures"), ".")

    def do_name(self) -> None:
        changes = {}
        for setting in self.text.split(","):
            number, equals, name = setting.partition("=")
            if not equals:
                cause = f"{quoted(setting.strip())} is not a number and a name."
                raise Malformed(cause if self.text else "Name whom?", "Type +figures/name 1=Daisy.")
            changes[whole_number(number, "A figure's number", 1, MOST_FIGURES)] = name
        team = locker.team_of(self.caller).renamed(changes)
        told = (f"{number} is {team.names.get(number, 'nameless')}" for number in changes)
        self._keep(team, f"Number {', '.join(told)}")

    def do_roster(self) -> None:
        roster = choose_word(self.text, (*ROSTERS, "pick"), "roster").replace("pick", "")
        told = f"You field the {roster.title()}" if roster else "You pick a roster each time"
        self._keep(replace(locker.team_of(self.caller), roster=roster), told)

    def do_reset(self) -> None:
        if not self.text:
            self._keep(KeptTeam(), "Your team has no names and no roster")
            return
        rights.require(self.caller, rights.REFEREE, "clear someone else's team")
        coach = finding.find_character(self.text)
        locker.forget_all(coach)
        self.tell(f"{names.own(coach)}'s figures have no names now.")

    def _keep(self, team: KeptTeam, told: str) -> None:
        locker.save(self.caller, team)
        hosted = live.playing(self.caller)
        self.tell(told, ", from your next match." if hosted and hosted.match else ".")


def _figures(team: KeptTeam, spoken: bool) -> list[Line]:
    """Those who play sevens, and any others who have names."""
    rows: list[list[Words]] = [["Number", "Role", "Name"]]
    for number, role in enumerate(ROSTERS[team.roster or USUAL_ROSTER].shirts, 1):
        if number <= PITCHES["sevens"].squad or number in team.names:
            rows.append([number, role, team.names.get(number, "")])
    return table(rows, spoken)
