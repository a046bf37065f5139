"""Carry Team-Mate and Ride: getting on. `movement` has getting off, and `falls` falling off."""

from .. import events as ev
from ..pitch import NAMES
from ..planning import agility
from ..planning.eligibility import MOST_RUSHES, lift_cost
from ..state import Figure, Play, Shirt, Task, owner
from . import movement
from .agenda import answered_by, later, resumable
from .rolls import attempt


def climb(play: Play, carrier: Figure) -> list[Task]:
    """The active figure pays to climb, going for it if he must, and then dodges if marked."""
    paid = movement.costing(play.options.mount_cost, later(_scramble_up, carrier.shirt))
    return [later(_attempt_mount), *paid, later(_sit, carrier.shirt)]


def lift(play: Play, rider: Figure) -> list[Task]:
    """The active figure pays to lift, and stays put. Nobody dodges."""
    paid = movement.costing(lift_cost(play, rider), later(_hoist, rider.shirt))
    return [later(_attempt_mount), *paid]


@resumable
def _attempt_mount(play: Play) -> None:
    play.state.turn.spent.append("mount")


@resumable
def _scramble_up(play: Play, shirt: Shirt) -> None:
    state = play.state
    rider, carrier = state.actor, state.figures[shirt]
    if dodge := agility.dodge(state, rider, rider.at, carrier.at):
        attempt(play, rider, dodge, answered_by(movement.stay_up))


@resumable
def _sit(play: Play, shirt: Shirt) -> None:
    state = play.state
    rider, carrier = state.actor, state.figures[shirt]
    state.pair(carrier, rider)
    state.action.moved = rider.ma + MOST_RUSHES  # a climb ends his movement
    play.emit(ev.Climbed(rider.who, carrier.who, NAMES[carrier.at]))
    play.credit(owner(play, rider), "mounts")


@resumable
def _hoist(play: Play, shirt: Shirt) -> None:
    carrier, rider = play.state.actor, play.state.figures[shirt]
    play.state.pair(carrier, rider)
    play.emit(ev.Lifted(rider.who, carrier.who, NAMES[carrier.at]))
    play.credit(owner(play, carrier), "mounts")
