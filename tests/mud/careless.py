"""A game's own match scripts, carelessly written. Import them once Evennia has started."""

from sportsgame.mud.sports.knockm import KnockMScript
from sportsgame.mud.sports.tackleball import TackleballScript

calls = []


def note_and_raise(*call):
    calls.append(call)
    raise RuntimeError("a careless hook")


class CarelessScript(TackleballScript):
    def at_kickoff(self):
        note_and_raise("at_kickoff")

    def at_score(self, side, points):
        note_and_raise("at_score", side, points)

    def at_full_time(self, result):
        note_and_raise("at_full_time")


class ForgetfulScript(KnockMScript):
    """It overrides everything, and never calls `super()`."""

    def at_entry(self, entry):
        pass

    def at_full_time(self, result):
        pass

    @classmethod
    def at_correction(cls, log, result):
        pass

    def sheet_for(self, character, nth=0):
        return self.sport.sheet_rules.default()
