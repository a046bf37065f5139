"""Being knocked down, and what becomes of a fallen carrier's rider."""

from .. import events as ev
from ..pitch import NAMES, Square
from ..planning import agility
from ..rosters import HEAVY_HITTER
from ..state import Figure, Play, Shirt
from . import ball, injuries, pushes
from .agenda import afterwards, later, resumable
from .rolls import roll_once


def knock_down(play: Play, *falls: tuple[Figure, Figure | None]) -> None:
    """Figures fall where they stand, each with whoever blocked it. Riders then land in turn."""
    state = play.state
    riders = []
    for figure, _ in falls:
        play.emit(ev.Fell(figure.who, NAMES[figure.at], state.holder == figure.shirt))
        figure.stance = "prone"
        if state.holder == figure.shirt or (state.ball == figure.at and not state.spill):
            ball.spill(state, figure.at)
        if figure.side == state.turn.side:
            state.turn.over = "turnover"
        if rider := state.rider_of(figure):
            state.part(figure)
            rider.stance = "airborne"
            riders.append(later(_throw_off, rider.shirt))
    for figure, hitter in falls:
        injuries.roll_armour(play, figure, heavy=bool(hitter and HEAVY_HITTER in hitter.skills))
    afterwards(play, *riders)


def trip(play: Play, figure: Figure) -> None:
    """A figure falls with nobody to blame."""
    knock_down(play, (figure, None))


@resumable
def _throw_off(play: Play, shirt: Shirt) -> None:
    """The rider flies one square from where his carrier fell, and pushes back whoever is there."""
    state = play.state
    rider = state.figures[shirt]
    to = rider.at + ball.scatter_step(play)
    on_pitch = to in state.pitch.squares
    play.emit(ev.ThrownOff(rider.who, NAMES[to] if on_pitch else ""))
    if not on_pitch:
        injuries.into_crowd(play, rider, to)
        return
    afterwards(play, later(_land, shirt, to))
    if to in state.occupants:
        pushes.push(play, (rider.at, to))


@resumable
def _land(play: Play, shirt: Shirt, square: Square) -> None:
    """No re-roll helps a landing. A safe one keeps the ball."""
    state = play.state
    rider = state.figures[shirt]
    state.put(rider, square)
    if square == state.ball and not state.spill:
        ball.spill(state, square)
    if not roll_once(play, rider, agility.landing(state, rider), square).passed:
        trip(play, rider)
