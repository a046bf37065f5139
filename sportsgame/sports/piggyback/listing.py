"""All that figures can do from where they stand, and where a kick-off can go.

Simulations list these at every step, so whatever depends only on a few numbers is remembered.
"""

from functools import cache

from sportsgame.engine import Move, Side

from . import eligibility
from .mounting import lift_cost
from .movement import reach
from .pitch import NAMES, Pitch, Square, pass_range
from .rosters import CARRY, RIDE
from .state import UPRIGHT, Figure, Play, Shirt, State


def turn_moves(play: Play, figures: list[Figure]) -> list[Move]:
    """Single steps, declarations, and deeds within arm's reach or a throw, for able figures."""
    state, turn = play.state, play.state.turn
    pitch, occupants, zone = state.pitch, state.occupants, state.pitch.zone
    acting = turn.action.shirt if turn.action else 0
    unspent = eligibility.unspent(*turn.spent)
    moves: list[Move] = []
    for figure in figures:
        shirt, at = figure.shirt, figure.at
        steps, taken = _steps(pitch, shirt, at), zone[at].intersection(occupants)
        if shirt == acting:
            kinds, mobile = eligibility.open_to(state, figure), reach(state, figure) > 0
            moves += _declarations(shirt, eligibility.declarable(state, figure))
        else:
            kinds, mobile = unspent, True
            moves += _declarations(shirt, unspent)
        if mobile:
            moves += (
                [step for near, step in steps.items() if near not in taken]
                if taken
                else steps.values()
            )
        if figure.stance == "prone":
            moves.append(_move("stand", shirt))
        if shirt == state.holder:
            moves += _ball_moves(state, figure, kinds)
        for square in sorted(taken) if taken and figure.stance != "riding" else ():
            other = occupants[square]
            if other.side == figure.side:
                if RIDE in figure.skills or RIDE in other.skills:
                    moves += _mounts(play, figure, other)
            elif other.stance != "standing":
                if "foul" in kinds:
                    moves.append(_move("foul", shirt, other.shirt))
            else:
                if figure.stance == "standing" and shirt != acting:
                    moves.append(_move("block", shirt, other.shirt))
                if mobile and "blitz" in kinds:
                    moves.append(_move("blitz", shirt, other.shirt))
    return moves


@cache
def kicks(pitch: Pitch, kickers: Side) -> tuple[Move, ...]:
    """Every aim that a kick-off may have."""
    return tuple(Move("kick", (NAMES[at],)) for at in pitch.around if pitch.fair_kick(kickers, at))


@cache
def _move(verb: str, *args: str | int) -> Move:
    return Move(verb, args)


@cache
def _declarations(shirt: Shirt, kinds: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(Move(kind, (shirt,)) for kind in kinds)


@cache
def _steps(pitch: Pitch, shirt: Shirt, at: Square) -> dict[Square, Move]:
    return {near: _move("step", shirt, NAMES[near]) for near in pitch.around[at]}


def _mounts(play: Play, figure: Figure, mate: Figure) -> list[Move]:
    state = play.state
    if "mount" in state.turn.spent or figure.partner or mate.partner or mate.stance != "standing":
        return []
    left, moves = reach(state, figure), []
    if RIDE in figure.skills and CARRY in mate.skills and play.options.mount_cost <= left:
        moves.append(_move("climb", figure.shirt, mate.shirt))
    if CARRY in figure.skills and RIDE in mate.skills and lift_cost(play, mate) <= left:
        moves.append(_move("lift", figure.shirt, mate.shirt))
    return moves


def _ball_moves(state: State, holder: Figure, kinds: tuple[str, ...]) -> list[Move]:
    moves = []
    for mate in state.fielded(holder.side) if "pass" in kinds or "handoff" in kinds else ():
        if mate is holder or mate.stance not in UPRIGHT:
            continue
        together = mate.at == holder.at
        if "handoff" in kinds and (together or mate.at in state.pitch.zone[holder.at]):
            moves.append(_move("handoff", holder.shirt, mate.shirt))
        if "pass" in kinds and not together and pass_range(holder.at, mate.at):
            moves.append(_move("pass", holder.shirt, mate.shirt))
    return moves
