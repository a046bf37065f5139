"""Passes, interceptions and hand-offs."""

from sportsgame.engine import OTHER, Move

from .. import events as ev
from ..pitch import NAMES, Square, pass_range
from ..planning import agility
from ..state import Play, Question, Shirt, coach, orders_of, owner
from . import ball
from .agenda import afterwards, answered_by, ask, later, resumable
from .rolls import Attempt, attempt


@resumable
def throw(play: Play, to: Square, receiver: Shirt) -> None:
    """Throw at a square, naming a `receiver` or with 0. First an opponent may try to intercept."""
    state = play.state
    thrower = state.actor
    named = state.figures[receiver].who if receiver else None
    play.emit(ev.Thrown(thrower.who, pass_range(thrower.at, to) or "", NAMES[to], named))
    afterwards(play, later(_keep_possession, receiver))
    able = agility.interceptors(play, thrower, thrower.at, to)
    if not able:
        _release(play, to, receiver)
        return
    seat = coach(play, OTHER[thrower.side])
    options = [Move("intercept", (figure.shirt,)) for figure in able]
    question = Question(
        seat,
        "choose an interceptor",
        f"{thrower} is passing to {NAMES[to]}.",
        [*options, Move("accept")],
        options[0],
        answered_by(_leap, to, receiver),
        [*(figure.name or figure.role for figure in able), "let it go"],
        [str(agility.intercept(state, figure).chance(play.sport.roller)) for figure in able],
    )
    ask(play, question, None if orders_of(play, seat).intercept == "ask" else options[0])


@resumable
def _leap(play: Play, choice: Move, to: Square, receiver: Shirt) -> None:
    if not choice.args:
        _release(play, to, receiver)
        return
    figure = play.state.figures[int(choice.args[0])]
    then = answered_by(_snatch, figure.shirt, to, receiver)
    attempt(play, figure, agility.intercept(play.state, figure), then)


@resumable
def _snatch(play: Play, roll: Attempt, shirt: Shirt, to: Square, receiver: Shirt) -> None:
    if roll.passed:
        ball.give(play.state, play.state.figures[shirt])
        play.credit(owner(play, play.state.figures[shirt]), "interceptions")
    else:
        _release(play, to, receiver)


def _release(play: Play, to: Square, receiver: Shirt) -> None:
    thrower = play.state.actor
    test = agility.accurate(agility.throw(play.state, thrower, thrower.at, to))
    attempt(play, thrower, test, answered_by(_deliver, to, receiver))


@resumable
def _deliver(play: Play, roll: Attempt, to: Square, receiver: Shirt) -> None:
    state = play.state
    thrower = state.actor
    result = agility.pass_result(agility.throw(state, thrower, thrower.at, to), roll.face)
    ball.loosen(state, thrower.at if result == "fumble" else to)
    if result == "fumble":
        play.emit(ev.Fumbled(thrower.who))
        state.turn.over = "turnover"
        ball.bounce(play)
    elif result == "accurate":
        ball.come_down(play, aimed=True, receiver=state.figures.get(receiver))
    else:
        _go_astray(play)


def _go_astray(play: Play) -> None:
    for _ in range(3):
        if outside := ball.fly(play, ball.scatter_step(play)):
            play.emit(ev.BallMoved("scatter", ""))
            ball.throw_in(play, outside)
            return
    play.emit(ev.BallMoved("scatter", NAMES[play.state.ball]))
    ball.come_down(play)


@resumable
def hand_off(play: Play, shirt: Shirt) -> None:
    """Give the ball to a neighbour, or to the other half of a pair. It must still be caught."""
    state = play.state
    receiver = state.figures[shirt]
    play.emit(ev.HandedOff(state.actor.who, receiver.who))
    ball.loosen(state, receiver.at)
    afterwards(play, later(_keep_possession, 0))
    ball.come_down(play, aimed=True, receiver=receiver)


@resumable
def _keep_possession(play: Play, receiver: Shirt) -> None:
    """It is a turnover unless the ball has ended up in the team's hands."""
    state = play.state
    if not state.holder or state.figures[state.holder].side != state.turn.side:
        state.turn.over = "turnover"
    elif state.holder == receiver and state.turn.over != "turnover":
        play.credit(owner(play, state.actor), "completions")
