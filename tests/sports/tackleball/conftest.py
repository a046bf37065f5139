import pytest

from sportsgame.engine import get_sport
from sportsgame.engine.testing import Scrimmage

HOME, AWAY = ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"]


class Tackleball(Scrimmage):
    def check(self, name, line, successes, dice=6, **more):
        """Make a move whose dice show that many successes at any difficulty from 3."""
        faces = [10] * successes if successes >= 0 else [1] * -successes
        return self.play(name, line, faces + [2] * (dice - len(faces)), **more)

    @property
    def ball(self):
        """Where it is, and with whom: a player, a side, or None."""
        holder = self.state.holder and self.match.play.name(self.state.holder)
        return self.state.ball, holder or self.state.possession

    @property
    def score(self):
        return self.match.score

    @property
    def rolled_at(self):
        """The difficulty of the latest check."""
        checks = [e for entry in self.entries for e in entry.events if e.kind == "checked"]
        return checks[-1].difficulty


@pytest.fixture
def tackleball():
    def start(*settings, ball=50, holder=None, **more):
        match = Tackleball(get_sport("tackleball"), HOME, AWAY, *settings, **more)
        match.state.ball = ball
        if holder:
            match.state.phase, match.state.holder = "hold", match.seat(holder)
            match.state.possession = "home" if holder in HOME else "away"
        match.arranged()
        return match

    return start
