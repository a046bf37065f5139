"""The ball when nobody has it: bounces, catches, throw-ins and touchbacks."""

from sportsgame.engine import OTHER, Move

from .. import events as ev
from ..pitch import NAMES, SCATTER, Square, fan
from ..planning import agility
from ..state import Figure, Play, Question, Shirt, State, coach
from .agenda import afterwards, answered_by, ask, later, resumable
from .rolls import Attempt, attempt


def give(state: State, figure: Figure) -> None:
    """Put the ball in a figure's hands."""
    state.holder, state.ball = figure.shirt, 0


def loosen(state: State, square: Square) -> None:
    """Put the ball on a square, in nobody's hands."""
    state.holder, state.ball = 0, square


def spill(state: State, square: Square) -> None:
    """Knock the ball loose on a square. It bounces once everyone has landed."""
    loosen(state, square)
    state.spill = later(bounce)


def spill_out(state: State, square: Square, outside: Square) -> None:
    """Take the ball from a square into the crowd. It comes back once everyone has landed."""
    loosen(state, square)
    state.spill = later(throw_in, outside)


def scatter_step(play: Play) -> int:
    """A D8 direction."""
    return SCATTER[play.dice.one(8) - 1]


def fly(play: Play, step: int, squares: int = 1) -> Square | None:
    """Move the ball in a line. If it leaves the pitch it stops short, and this says where to."""
    state = play.state
    for _ in range(squares):
        if state.ball + step not in state.pitch.squares:
            return state.ball + step
        state.ball += step
    return None


@resumable
def bounce(play: Play) -> None:
    """One square at random, and on again unless it is caught or the square is empty."""
    state = play.state
    outside = fly(play, scatter_step(play))
    play.emit(ev.BallMoved("bounce", "" if outside else NAMES[state.ball]))
    if state.phase == "kickoff" and (
        outside or not state.pitch.fair_kick(state.kickers, state.ball)
    ):
        touchback(play)
    elif outside:
        throw_in(play, outside)
    elif state.ball in state.occupants:
        come_down(play)


def come_down(play: Play, aimed: bool = False, receiver: Figure | None = None) -> None:
    """Whoever stands under the ball must try to catch it. Otherwise it bounces."""
    state = play.state
    if figure := receiver or agility.catcher(play, state.ball, aimed):
        attempt(play, figure, agility.catch(state, figure, aimed), answered_by(_hold, figure.shirt))
    else:
        afterwards(play, later(bounce))


@resumable
def _hold(play: Play, roll: Attempt, shirt: Shirt) -> None:
    if roll.passed:
        give(play.state, play.state.figures[shirt])
    else:
        afterwards(play, later(bounce))


@resumable
def throw_in(play: Play, outside: Square) -> None:
    """The crowd throws the ball 2D6 squares, counting its last square as the first."""
    state = play.state
    step = play.dice.pick(fan(0, state.pitch.inwards(outside)))
    out_again = fly(play, step, sum(play.dice.roll(2, 6)) - 1)
    play.emit(ev.BallMoved("throw-in", "" if out_again else NAMES[state.ball]))
    if out_again:
        afterwards(play, later(throw_in, out_again))
    else:
        come_down(play)


def touchback(play: Play) -> None:
    """The receiving coach gives the ball to anyone standing."""
    state, side = play.state, OTHER[play.state.kickers]
    play.emit(ev.Touchback(side))
    standing = [figure for figure in state.fielded(side) if figure.stance == "standing"]
    if not standing:
        loosen(state, state.pitch.behind(side, 0))
        state.ball += scatter_step(play)
        play.emit(ev.BallMoved("bounce", NAMES[state.ball]))
        if state.ball in state.occupants:
            come_down(play)
        return
    loosen(state, 0)
    safest = max(standing, key=lambda f: (not state.markers(side, f.at), f.ma + f.ag))
    play.restart_timer(play.options.setup_time)
    question = Question(
        coach(play, side),
        "hand out the ball",
        "Who takes the ball?",
        [Move("touchback", (figure.shirt,)) for figure in standing],
        Move("touchback", (safest.shirt,)),
        answered_by(_take_touchback),
        [f"{figure.name or figure.role} at {NAMES[figure.at]}" for figure in standing],
    )
    ask(play, question)


@resumable
def _take_touchback(play: Play, choice: Move) -> None:
    figure = play.state.figures[int(choice.args[0])]
    give(play.state, figure)
    play.emit(ev.BallGiven(figure.who, NAMES[figure.at]))
