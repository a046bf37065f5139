"""Positions for tests to start from.

Ana coaches home, whose figures wear 1 and up and attack column t. Bo coaches away, from 21.
The D8's faces are named for where they send things, and the block die's for what they show.
"""

import pytest

from sportsgame.engine import Refused, Typed, plain
from sportsgame.engine.testing import Scrimmage
from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.pitch import NAMES, SQUARES
from sportsgame.sports.piggyback.rosters import SKILLS
from sportsgame.sports.piggyback.state import Figure, Orders, State, Turn

NW, N, NE, W, E, SW, S, SE = range(1, 9)
ATTACKER_DOWN, BOTH_DOWN, PUSH, _, STUMBLE, DEFENDER_DOWN = range(1, 7)
#: An armour roll that holds and one that breaks, and the three injuries. None is a double.
HOLDS, BREAKS = (1, 2), (5, 6)
STUN, KO, CASUALTY = (1, 3), (3, 5), (5, 6)

_SKILLS = {skill.lower().replace(" ", "_").removesuffix("_team-mate"): skill for skill in SKILLS}


class Game(Scrimmage):
    @property
    def sport(self):
        return self.match.sport

    def __getitem__(self, shirt):
        """A figure's square and stance, such as "k7 prone"."""
        figure = self.state.figures[shirt]
        return f"{NAMES.get(figure.at, '')} {figure.stance}".strip().removesuffix(" standing")

    @property
    def ball(self):
        """The holder's shirt, or a loose ball's square."""
        return self.state.holder or NAMES.get(self.state.ball)

    @property
    def side(self):
        return self.state.turn.side

    def do(self, line, *dice, who=None):
        """Whoever is awaited types a line. The state must then pass its audit."""
        told = self.play(who or self.awaited[0], line, flat(dice))
        self.sport.audit(self.match.play)
        return told

    def refusal(self, line, who=None):
        """The one line that refuses a move, which must change nothing."""
        before = bytes(self.match.last.state)
        with pytest.raises(Refused) as refused:
            self.do(line, who=who)
        assert bytes(self.match.snapshot(self.match.last.input).state) == before
        assert "\n" not in str(refused.value)
        return str(refused.value)

    def ask(self, line, who="Ana", **voice):
        seat = self.seat(who) if who else None
        return text(
            self.sport.answer(self.match.play, seat, Typed.read(line), self.match.voice(**voice))
        )

    def prompt(self, **voice):
        seat = self.match.wait.seats[0]
        return text(self.sport.prompt(self.match.play, seat, self.match.voice(**voice)))

    def odds(self, line=""):
        return text(
            self.sport.odds(self.match.play, self.match.wait.seats[0], line, self.match.voice())
        )

    @property
    def offered(self):
        offers = self.sport.offers(self.match.play, self.match.wait.seats[0])
        return [offer.command for offer in offers]


def text(lines):
    return "\n".join(map(plain, lines))


def flat(dice):
    return [face for roll in dice for face in (roll if isinstance(roll, tuple) else (roll,))]


def position(
    *figures, ball="s1", rerolls=0, settings=(), home=("Ana",), spares=True, sport=SPORT, **orders
):
    """Home's first turn, with figures such as "1 j6 carry st=4", "2 on1 ride" or "21 k6 prone".

    Stats are 6, 3, 3 and 8 unless given. `ball` is a square or a shirt. Spare figures, 9 at b1
    and 29 at s11, keep a turn from ending for want of anyone to act. Nothing is confirmed.
    """
    named = ("home_roster=drovers", "away_roster=drovers")
    game = Game(sport, home, ["Bo"], *named, *settings, dice=[1], referee=True)
    state = game.match.play.state = State(game.match.options.format, Turn("home"), "turn")
    state.rosters = {"home": "drovers", "away": "drovers"}
    state.turns["home"], state.openers, state.kickers = 1, "away", "away"
    state.rerolls = {"home": rerolls, "away": rerolls}
    state.orders = {seat: Orders(**{"risk": 0, **orders}) for seat in game.match.play.side}
    for words in (*figures, *(("9 b1", "29 s11") if spares else ())):
        _add(state, *words.split())
    state.holder, state.ball = (ball, 0) if isinstance(ball, int) else (0, SQUARES[ball])
    game.match.play.restart_timer()
    game.arranged()
    return game


def _add(state, shirt, where, *notes):
    stats = {"ma": 6, "st": 3, "ag": 3, "av": 8}
    stats |= {note[:2]: int(note[3:]) for note in notes if "=" in note}
    skills = tuple(_SKILLS[note] for note in notes if note in _SKILLS)
    role = "Carrier" if "carry" in notes else "Rider" if "ride" in notes else "Man"
    figure = Figure(int(shirt), "home" if int(shirt) < 21 else "away", role, **stats, skills=skills)
    state.sign(figure)
    if where.startswith("on"):
        state.put(figure, -1)
        state.pair(state.figures[int(where[2:])], figure)
    elif where in SQUARES:
        state.put(figure, SQUARES[where])
    else:
        figure.stance = where.replace("_", " ")
    for note in notes:
        if note in ("prone", "stunned"):
            figure.stance = note
        else:
            assert "=" in note or note in _SKILLS, note
