"""A game's own match script, whose hooks all raise. Import it once Evennia has started."""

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
