"""Pushing figures back, for a block or for a rider who needs somewhere to land.

A chain is the squares so far: where the push comes from, then each figure that must give way.
"""

from itertools import pairwise

from sportsgame.engine import Move

from .. import events as ev
from ..pitch import NAMES, ROW, SQUARES, Square, fan
from ..state import Play, Question, State, orders_of, spokesman
from . import ball, injuries
from .agenda import answered_by, ask, resumable

Chain = tuple[Square, ...]


def push_squares(state: State, chain: Chain) -> list[Square]:
    """Where a chain's last figure can go: empty squares, or else the crowd, or else onto others."""
    here = chain[-1]
    ahead = [square for square in fan(here, here - chain[-2]) if square not in chain]
    # A chain that has curled into a dead end still has to go somewhere.
    ahead = ahead or [square for square in state.pitch.around[here] if square not in chain]
    crowd = [square for square in ahead if square not in state.pitch.squares]
    empty = [square for square in ahead if square not in crowd and square not in state.occupants]
    return empty or crowd or ahead


def push(play: Play, chain: Chain) -> None:
    """Push a chain's last figure on. The active team chooses where, whoever is pushed."""
    state = play.state
    squares = push_squares(state, chain)
    if squares[0] not in state.pitch.squares:
        _shift(play, (*chain, squares[0]))
        return
    seat = spokesman(play, state.turn.side)
    best = Move("push", (NAMES[max(squares, key=lambda to: _merit(state, chain, to))],))
    question = Question(
        seat,
        "choose a push",
        f"Where does {state.occupants[chain[-1]]} go from {NAMES[chain[-1]]}?",
        [Move("push", (NAMES[square],)) for square in squares],
        best,
        answered_by(_push_to, chain),
        [f"into {state.occupants[to]}" if to in state.occupants else "" for to in squares],
    )
    ask(play, question, None if orders_of(play, seat).push == "ask" else best)


def _merit(state: State, chain: Chain, to: Square) -> float:
    """How well a push suits the active team: opponents go into trouble, and team-mates out."""
    figure, pitch = state.occupants[chain[-1]], state.pitch
    trouble = len(state.markers(figure.side, to)) + abs(to // ROW - pitch.middle) / 4
    if state.bears_ball(figure):
        to_go = pitch.to_go(figure.side, to)
        trouble += to_go / 2 if to_go else -100
    straight = to - chain[-1] == chain[-1] - chain[-2]
    merit = -trouble if figure.side == state.turn.side else trouble
    return merit + straight / 10 - (to == state.ball)


@resumable
def _push_to(play: Play, choice: Move, chain: Chain) -> None:
    chain = (*chain, SQUARES[str(choice.args[0])])
    if chain[-1] in play.state.occupants:
        push(play, chain)
    else:
        _shift(play, chain)


def _shift(play: Play, chain: Chain) -> None:
    """Move everyone in a finished chain one square along it."""
    state = play.state
    shoves = [(state.occupants[here], to) for here, to in pairwise(chain[1:])]
    for figure, to in shoves:
        rider = state.rider_of(figure)
        square = NAMES[to] if to in state.pitch.squares else ""
        play.emit(ev.Pushed(figure.who, square, rider.who if rider else None))
    for figure, to in reversed(shoves):
        if to not in state.pitch.squares:
            injuries.into_crowd(play, figure, to)
            continue
        state.put(figure, to)
        if to == state.ball and not state.spill:
            ball.spill(state, to)
