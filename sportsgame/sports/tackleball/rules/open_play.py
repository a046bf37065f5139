"""The rules of play, from the ruck to the posts."""

from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Move, SeatId

from .. import events as ev
from .. import moves, orders
from ..checks import pool, proper
from ..state import HALFWAY, LENGTH, LastCheck, Part, Play, Roll, State, gained
from . import penalties
from .ball import award_penalty, credit, give, go_loose, restart, turn_over, upfield

RUN = 10
PASS = 5
KICK = 10
FIVE_OUT = LENGTH - 5
TWENTY_OUT = LENGTH - 20
#: The method that plays out each move.
_RULES = {
    "ruck": "ruck", "run": "run", "tackle": "tackle", "pass": "throw", "catch": "reach_for",
    "intercept": "reach_for", "kick": "kick_to_touch", "convert": "convert",
}  # fmt: skip
GOALS = {"dropgoal": "drop goals", "penaltykick": "penalty goals"}


class Rules(Part):
    """A method for each rule. Those of a move are given who made it, and its check's successes."""

    def start(self, play: Play) -> None:
        play.state = State()
        play.emit(ev.Restart(kick_off=True))

    def at_bell(self, play: Play) -> None:
        play.state.over = play.state.possession is None
        penalties.hold_full_time(play)

    def apply(self, play: Play, seat: SeatId, move: Move) -> None:
        if move.verb == "order":
            orders.give(play, seat, move)
            return
        play.restart_timer()
        if move.verb == "letgo":
            self.let_go(play, seat)
        else:
            self._make_check(play, seat, move)
        penalties.hold_full_time(play)

    def _make_check(self, play: Play, seat: SeatId, move: Move) -> None:
        """Roll a move's check, and play out what it means."""
        state = play.state
        right = proper(play, seat, move.verb)
        made = moves.typed_check(move) or right
        faces, successes = play.roll(pool(play, seat, made))
        play.emit(ev.Checked(seat, made.attributes, made.difficulty, faces, successes))
        cheated = not made.same_as(right)
        if cheated:
            play.emit(ev.Cheated(seat, str(made), str(right)))

        converting = state.phase == "convert"
        before = (HALFWAY, {}) if converting else (state.ball, dict(state.tacklers))
        penalties.note_check(play, LastCheck(seat, *before))
        state.latest[play.side[seat]] = (seat, move.verb)
        if state.phase == "hold":
            state.holder, state.penalty, state.receiver = seat, False, moves.receiver_of(move)
        if move.verb in GOALS:
            self.kick_at_goal(play, seat, successes, move.verb, GOALS[move.verb])
        else:
            getattr(self, _RULES[move.verb])(play, seat, successes)
        if play.options.penalties:
            penalties.review(play, cheated)

    def ruck(self, play: Play, seat: SeatId, successes: int) -> None:
        """The higher total hooks the ball back; a tie brings in team-mates."""
        state = play.state
        state.rolls[play.side[seat]] = Roll(seat, successes)
        if len(state.rolls) < 2:
            return
        home, away = state.rolls[HOME], state.rolls[AWAY]
        if home.successes != away.successes:
            self.win_ruck(play, home.seat if home.successes > away.successes else away.seat)
            return
        tied = [*state.passed, home.seat, away.seat]
        go_loose(play)
        state.passed = tied
        if not all(moves.ruckers(play, side) for side in SIDES):
            state.passed = []
        play.emit(ev.RuckTied(afresh=not state.passed))

    def win_ruck(self, play: Play, winner: SeatId) -> None:
        """The winning roller holds the ball."""
        play.emit(ev.RuckWon(winner, play.state.ball))
        turn_over(play, play.side[winner], winner)

    def run(self, play: Play, runner: SeatId, successes: int) -> None:
        """Ten metres and a tackle to beat, or a loose ball."""
        state = play.state
        if successes < 1:
            play.emit(ev.BallLoose(runner, state.ball, "run"))
            go_loose(play)
        elif upfield(play, RUN) >= LENGTH:
            self.score_try(play, runner, successes)
        else:
            state.ball = gained(play.side[runner], upfield(play, RUN))
            state.phase, state.successes = "tackle", successes
            play.emit(ev.Ran(runner, state.ball, successes))
            if not moves.defenders(play):
                self.run_on(play)

    def run_on(self, play: Play) -> None:
        """Nobody tackles, and the runner keeps the ball."""
        runner = holder(play)
        play.emit(ev.Unchallenged(runner))
        give(play, play.side[runner], runner)

    def tackle(self, play: Play, tackler: SeatId, successes: int) -> None:
        """A hit makes the two ruck, with the tackler at an advantage. The ten metres stand."""
        state, runner = play.state, holder(play)
        state.tacklers[play.side[tackler]] = tackler
        give(play, play.side[runner], runner)
        if successes < 1:
            play.emit(ev.TackleMissed(tackler, runner))
            return
        state.phase, state.tackler = "ruck", tackler
        play.emit(ev.Tackled(tackler, runner, state.ball))
        credit(play, tackler, "tackles")

    def let_go(self, play: Play, seat: SeatId) -> None:
        """Decline a tackle or an interception, for yourself alone."""
        play.state.passed.append(seat)
        play.emit(ev.LetGo(seat))
        if not play.awaited():
            carry_on = self.run_on if play.state.phase == "tackle" else self.bring_down
            carry_on(play)

    def throw(self, play: Play, passer: SeatId, successes: int) -> None:
        """A pass gains five metres, and then has to be caught."""
        state = play.state
        if successes < 1:
            play.emit(ev.BallLoose(passer, state.ball, "pass"))
            go_loose(play)
            return
        reach = upfield(play, PASS)
        state.phase, state.successes, state.try_on = "catch", successes, reach >= LENGTH
        state.ball = gained(play.side[passer], min(reach, FIVE_OUT))
        play.emit(ev.Passed(passer, state.receiver, state.try_on))

    def reach_for(self, play: Play, seat: SeatId, successes: int) -> None:
        """A catch or an interception. They come in either order."""
        play.state.rolls[play.side[seat]] = Roll(seat, successes)
        if not play.awaited():
            self.bring_down(play)

    def bring_down(self, play: Play) -> None:
        """A pass goes to whoever has a success, and more than the other; otherwise it spills."""
        state = play.state
        rolls = sorted(state.rolls.values(), key=lambda roll: -roll.successes)
        totals = [*(roll.successes for roll in rolls), 0, 0]
        if totals[0] < 1 or totals[0] == totals[1]:
            play.emit(ev.BallLoose(None, state.ball, "spill"))
            go_loose(play)
            return
        winner = rolls[0].seat
        if play.side[winner] != state.possession:
            play.emit(ev.Intercepted(winner, state.ball))
            credit(play, winner, "interceptions")
            turn_over(play, play.side[winner], winner)
        elif state.try_on:
            self.score_try(play, winner, totals[0])
        else:
            play.emit(ev.Caught(winner, state.ball))
            give(play, play.side[winner], winner)

    def kick_to_touch(self, play: Play, kicker: SeatId, successes: int) -> None:
        """Trade possession for ground; a botch sends the ball backwards."""
        side = play.side[kicker]
        landing = upfield(play, KICK * successes)
        dead = landing > LENGTH
        play.state.ball = gained(side, TWENTY_OUT if dead else max(5, min(landing, FIVE_OUT)))
        play.emit(ev.Kicked(kicker, play.state.ball, successes, dead))
        turn_over(play, OTHER[side])

    def score_try(self, play: Play, scorer: SeatId, successes: int) -> None:
        """Five points, and a conversion that is the easier for a good try."""
        state, side = play.state, play.side[scorer]
        give(play, side)
        state.phase, state.successes, state.ball = "convert", successes, gained(side, LENGTH)
        play.emit(ev.Try(scorer))
        credit(play, scorer, "tries")

    def convert(self, play: Play, kicker: SeatId, successes: int) -> None:
        """Two more points; hit or miss, play restarts at halfway."""
        if successes < 1:
            play.emit(ev.GoalMissed(kicker, "convert", play.state.ball))
        else:
            play.emit(ev.Goal(kicker, "convert"))
            credit(play, kicker, "conversions")
        restart(play)

    def kick_at_goal(
        self, play: Play, kicker: SeatId, successes: int, verb: str, feat: str
    ) -> None:
        """A drop goal or a penalty goal: three points, or the ball is handed over on the spot."""
        if successes < 1:
            play.emit(ev.GoalMissed(kicker, verb, play.state.ball))
            turn_over(play, OTHER[play.side[kicker]])
        else:
            play.emit(ev.Goal(kicker, verb))
            credit(play, kicker, feat)
            restart(play)

    def time_out(self, play: Play) -> None:
        """Whoever was awaited loses their chance."""
        state = play.state
        match state.phase:
            case "hold" if play.options.penalties:
                award_penalty(play, ev.Penalty(OTHER[moves.attackers(play)], state.ball, "time"))
            case "hold":
                play.emit(ev.BallLoose(state.holder, state.ball, "time"))
                go_loose(play)
            case "tackle":
                self.run_on(play)
            case "catch":
                self.bring_down(play)
            case "convert":
                play.emit(ev.GoalMissed(None, "convert", state.ball))
                restart(play)
            case "ruck" if state.rolls:
                (only,) = state.rolls.values()
                self.win_ruck(play, only.seat)
            case "ruck":
                play.emit(ev.BallLoose(None, state.ball, "time"))
                go_loose(play)
        penalties.hold_full_time(play)


def holder(play: Play) -> SeatId:
    """The runner, in a phase that has one."""
    assert play.state.holder is not None
    return play.state.holder
