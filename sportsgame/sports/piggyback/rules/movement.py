"""Moving the active figure: standing up, stepping, going for it, dodging and picking up."""

from sportsgame.engine import Event

from .. import events as ev
from ..pitch import NAMES, Square
from ..planning import agility
from ..planning.eligibility import STAND_UP
from ..state import Figure, Play, State, Task
from . import ball, falls
from .agenda import afterwards, answered_by, later, resumable
from .rolls import Attempt, attempt


@resumable
def stand_up(play: Play) -> None:
    """It costs 3 movement. A figure with less must roll."""
    figure = play.state.actor
    if figure.ma < STAND_UP:
        attempt(play, figure, agility.RISE, answered_by(_rise))
    else:
        play.emit(ev.StoodUp(figure.who))
        _rise(play, Attempt(0, True))


@resumable
def _rise(play: Play, roll: Attempt) -> None:
    state = play.state
    if roll.passed:
        state.actor.stance, state.action.moved = "standing", min(state.actor.ma, STAND_UP)
    else:
        state.turn.action = None


def costing(movement: int, deed: Task) -> list[Task]:
    """A deed done on the spot, after the movement that pays for it."""
    return [*(later(_spend) for _ in range(movement)), deed]


@resumable
def _spend(play: Play) -> None:
    state = play.state
    state.action.moved += 1
    if state.action.moved > state.actor.ma:
        attempt(play, state.actor, agility.RUSH, answered_by(stay_up))


@resumable
def stay_up(play: Play, roll: Attempt) -> None:
    """A failed roll drops the active figure where it is."""
    if not roll.passed:
        falls.trip(play, play.state.actor)


@resumable
def step(play: Play, to: Square) -> None:
    """One square: going for it first, then any dodge, then any pick-up. A rider steps off."""
    state = play.state
    figure, action = state.actor, state.action
    if figure.stance == "riding":
        play.emit(ev.Dismounted(figure.who, state.figures[figure.partner].who))
    action.moved += 1
    if action.moved > figure.ma:
        attempt(play, figure, agility.RUSH, answered_by(_break_away, to), to)
    elif dodge := agility.dodge(state, figure, figure.at, to):
        attempt(play, figure, dodge, answered_by(_arrive, to), to)
    else:
        _tell_step(play.events, state, figure, to)
        _arrive(play, Attempt(0, True), to)


@resumable
def _break_away(play: Play, rush: Attempt, to: Square) -> None:
    figure = play.state.actor
    if rush.passed and (dodge := agility.dodge(play.state, figure, figure.at, to)):
        attempt(play, figure, dodge, answered_by(_arrive, to), to)
    else:
        _arrive(play, rush, to)


def _tell_step(events: list[Event], state: State, figure: Figure, to: Square) -> None:
    """A run of plain steps is one event."""
    path: tuple[str, ...] = ()
    if events and isinstance(last := events[-1], ev.Moved):
        path = last.path
        events.pop()
    rider = state.rider_of(figure)
    with_ball = state.bears_ball(figure)
    events.append(ev.Moved(figure.who, (*path, NAMES[to]), rider.who if rider else None, with_ball))


@resumable
def _arrive(play: Play, roll: Attempt, to: Square) -> None:
    state = play.state
    figure = state.actor
    state.put(figure, to)
    if not roll.passed:
        falls.trip(play, figure)
    elif to == state.ball:
        attempt(play, figure, agility.pick_up(state, figure, to), answered_by(_gather))


@resumable
def _gather(play: Play, roll: Attempt) -> None:
    state = play.state
    if roll.passed:
        ball.give(state, state.actor)
    else:
        state.turn.over = "turnover"
        afterwards(play, later(ball.bounce))
