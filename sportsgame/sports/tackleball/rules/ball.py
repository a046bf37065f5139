"""The ball changing hands, which after time is also how a match ends, and points being scored."""

from sportsgame.engine import OTHER, SeatId, Side

from .. import events as ev
from ..moves import attackers
from ..state import HALFWAY, Play, gained

POINTS = {"tries": 5, "conversions": 2, "drop goals": 3, "penalty goals": 3}


def upfield(play: Play, metres: int) -> int:
    """How far from their own line the attackers would be after gaining some metres."""
    return gained(attackers(play), play.state.ball) + metres


def give(play: Play, side: Side | None, holder: SeatId | None = None) -> None:
    """Start afresh with the ball held by a side, or with a ruck if it is nobody's."""
    state = play.state
    state.phase = "hold" if side else "ruck"
    state.possession, state.holder = side, holder
    state.receiver = state.tackler = None
    state.successes, state.try_on, state.penalty = 0, False, False
    state.rolls, state.passed = {}, []


def turn_over(play: Play, side: Side, holder: SeatId | None = None) -> None:
    """A side comes away with the ball. After time, that ends the match unless it was theirs."""
    play.state.over = play.time_up and side != play.state.possession
    give(play, side, holder)


def go_loose(play: Play) -> None:
    """Nobody has the ball. After time, that ends the match."""
    play.state.over = play.time_up
    give(play, None)


def restart(play: Play) -> None:
    """Back to halfway after a score, where any penalty for dissent is now taken."""
    state = play.state
    state.ball, state.tacklers = HALFWAY, {}
    if state.dissent:
        award_penalty(play, ev.Penalty(OTHER[state.dissent], HALFWAY, "dissent"))
        return
    go_loose(play)
    if not state.over:
        play.emit(ev.Restart())


def award_penalty(play: Play, penalty: ev.Penalty) -> None:
    """A penalty is always played, even after time."""
    state = play.state
    give(play, penalty.side)
    state.ball, state.penalty, state.dissent, state.over = penalty.spot, True, None, False
    play.emit(penalty)


def credit(play: Play, seat: SeatId, feat: str) -> None:
    """Score a feat, in such a way that a penalty on the last check can take it back."""
    play.state.score[play.side[seat]] += POINTS.get(feat, 0)
    play.credit(seat, feat)
    if check := play.state.last_check:
        check.feats.append((seat, feat))
        if check.names:
            check.names[seat] = play.name(seat)
