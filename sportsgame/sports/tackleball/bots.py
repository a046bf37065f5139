"""The bots. The smart one plays to the score and the clock, and none ever cheats."""

from random import Random

from sportsgame.engine import OTHER, Move, SeatId

from .moves import LETGO
from .odds import best_pool
from .state import Part, Play, gained, team

#: Metres from its own line, up to which ground is worth more than the ball.
KICK_UP_TO = 55
DROP_GOAL_RANGE = range(75, 90)
#: The closing part of the match, in which three points can win it.
LATE = 0.14
COMFORTABLE = 10


class Bots(Part):
    """The bots."""

    def smart_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """Always contest the ball, and on it play to the score. A host may have dropped a move."""
        legal = self.moves(play, seat)
        wanted = _on_the_ball(play, seat, rng) if play.state.phase == "hold" else legal[0]
        return wanted if wanted in legal else super().smart_move(play, seat, rng)

    def easy_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """It never kicks the ball away, passes too often, and lets a third of its chances go."""
        legal = self.moves(play, seat)
        if LETGO in legal and rng.random() < 1 / 3:
            return LETGO
        in_hand = [move for move in legal if move.verb in ("run", "pass")]
        return rng.choice(in_hand) if in_hand else self.smart_move(play, seat, rng)


def _on_the_ball(play: Play, seat: SeatId, rng: Random) -> Move:
    """Ahead, keep it; otherwise kick for ground and run from close in."""
    state, side = play.state, play.side[seat]
    lead, ground = state.score[side] - state.score[OTHER[side]], gained(side, state.ball)
    late = (play.status.clock.left or 0) <= LATE * play.options.length
    if play.time_up and lead > 0:
        return Move("kick")
    if state.penalty and ground < DROP_GOAL_RANGE.stop and not (late and lead < -3):
        return Move("penaltykick")
    if late and -3 < lead <= 0 and ground in DROP_GOAL_RANGE:
        return Move("dropgoal")
    mates = [mate for mate in team(play, side) if mate != seat]
    # A run is the better bet, but people came to play, and a big lead can afford some style.
    people = [mate for mate in mates if play.is_person(mate)]
    targets = people or (mates if lead > COMFORTABLE else [])
    if targets and not late and rng.random() < 1 / 3:
        rng.shuffle(targets)
        return Move("pass", (max(targets, key=lambda mate: best_pool(play, [mate], "catch")),))
    return Move("kick" if lead <= 0 and ground <= KICK_UP_TO and not play.time_up else "run")
