"""The moves that the rule book lists. The rest are longer forms of these.

Simulations list them at every step, so whatever depends only on a few numbers is remembered.
"""

from collections.abc import Iterator
from functools import cache
from weakref import WeakKeyDictionary

from msgspec.json import encode

from sportsgame.engine import Move, SeatId, Side

from .pitch import NAMES, Pitch, Square, distance, pass_range
from .planning import eligibility, plans
from .planning.eligibility import lift_cost, reach
from .rosters import CARRY, RIDE
from .rules import drives, formations
from .state import LIMITED, UPRIGHT, Figure, Play, Shirt, State, coach

END_TURN, YES, NO = Move("endturn"), Move("yes"), Move("no")
FORMATIONS = [Move("setup", (name,)) for name in formations.FORMATIONS]
#: Each match's latest list, and whose and for what state it was. A picture asks once a square.
_latest: WeakKeyDictionary[Play, tuple[bytes, list[Move]]] = WeakKeyDictionary()


def simple_moves(play: Play, seat: SeatId) -> list[Move]:
    """Enough moves to play a match with, a square at a time."""
    state, side = play.state, play.state.turn.side
    if state.question:
        return list(state.question.options) if seat == state.question.seat else []
    leads = seat == coach(play, side)
    if state.phase == "turn":
        figures = eligibility.able_for(play, seat)
        moves = turn_moves(play, figures)
        moves += [END_TURN] if leads else [_move("done", each.shirt) for each in figures]
        return [*moves, YES, NO] if state.turn.proposed_by(seat) else moves
    if state.phase == "setup" and leads:
        return [*FORMATIONS] if formations.fault(state, side) else [drives.DONE, *FORMATIONS]
    return list(kicks(state.pitch, side)) if state.phase == "kick" and leads else []


def all_moves(play: Play, seat: SeatId) -> list[Move]:
    """`simple_moves`, and short examples of every other verb that a seat could use."""
    asked = encode((seat, play.state))
    if play not in _latest or _latest[play][0] != asked:
        _latest[play] = asked, _list_all(play, seat)
    return list(_latest[play][1])


def _list_all(play: Play, seat: SeatId) -> list[Move]:
    state, side, moves = play.state, play.side[seat], simple_moves(play, seat)
    if state.question or not moves:
        return moves
    if state.phase == "setup":
        line = NAMES[state.pitch.behind(side, 0)]
        moves += [_move("place", figure.shirt, "bench") for figure in state.fielded(side)] or [
            _move("place", figure.shirt, line) for figure in formations.available(state, side)
        ]
    moves += [_move("move", *move.args) for move in moves if move.verb == "step"]
    for figure in eligibility.able_for(play, seat):
        moves += [move for move in _errands(state, figure) if plans.feasible(play, seat, move)]
        moves.append(_move("done", figure.shirt))
    return list(dict.fromkeys(moves))


def _errands(state: State, figure: Figure) -> Iterator[Move]:
    """What a figure might walk up and do, with no declaration left to stand for it."""
    if not figure.partner and "mount" not in state.turn.spent:
        for verb, ours, theirs in (("climb", RIDE, CARRY), ("lift", CARRY, RIDE)):
            mates = state.fielded(figure.side) if ours in figure.skills else []
            yield from (_move(verb, figure.shirt, m.shirt) for m in mates if theirs in m.skills)
    if (action := eligibility.open_action(state, figure)) and action.kind in LIMITED:
        via = [NAMES[state.ball]] if state.ball and action.kind in ("pass", "handoff") else []
        yield from (Move(action.kind, (figure.shirt, shirt, *via)) for shirt in state.figures)
        if action.kind == "pass":  # there may be no team-mate to aim at
            taken = {state.ball, *state.occupants}
            empty = (at for at in state.pitch.around if at not in taken)
            aim = min(empty, key=lambda at: distance(at, state.ball_at))
            yield Move("pass", (figure.shirt, NAMES[aim], *via))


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
            moves += [step for near, step in steps.items() if near not in taken]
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
