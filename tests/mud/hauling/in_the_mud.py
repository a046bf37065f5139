from evennia.objects.objects import DefaultObject

from sportsgame.engine import Illegal, spans
from sportsgame.mud.commands.base import SportsCommand
from sportsgame.mud.counterparts import Counterpart
from sportsgame.mud.scripts import MatchScript
from sportsgame.mud.typeclasses import Mirror
from sportsgame.store import library


class Rope(Mirror, DefaultObject):
    def describe(self, script, voice):
        return [spans(f"Its flag is at {script.match.state.flag}.")]


class HaulingScript(MatchScript):
    def equipment(self):
        return {"rope": Rope}


class CmdRopes(SportsCommand):
    """List the ropes."""

    key = "+ropes"

    def run(self):
        self.tell("Ropes: ", ", ".join(library.load("hauling")) or "none", ".")


class HaulingCounterpart(Counterpart):
    script = HaulingScript
    commands = (CmdRopes,)

    def sheet_lines(self, character, spoken):
        return [spans(f"Blisters: {character.db.blisters or 0}.")]

    def check_player(self, script, character):
        if character.db.blisters:
            raise Illegal(f"{character.key} has blisters.")

    def after_full_time(self, script, result):
        for player in script.people("home"):
            player.db.blisters = 1
