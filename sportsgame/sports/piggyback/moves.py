"""Who is awaited, and what they may do.

There are too many walks to list. So `check` allows any plan that keeps to the rule book, unless
a host's `moves` has dropped its verb, its first step, its declaration or its deed.
"""

from collections.abc import Iterator, Sequence

from sportsgame.engine import NO_HINT, Illegal, Move, SeatId, Wait

from . import listing
from .listing import END_TURN, NO, YES
from .pitch import NAMES, letter
from .planning import eligibility, plans
from .planning.walks import Plan, square_named
from .rules import formations, orders
from .state import LIMITED, Figure, Part, Play, State, coach

_TO = {"setup": "set up", "kick": "kick off", "turn": "move"}


class Moves(Part):
    """Who is awaited, and what they may do."""

    def wait(self, play: Play) -> Wait:
        """Whoever has been asked something; or else the coach, with any friends who can play."""
        state = play.state
        if question := state.question:
            interrupts = state.phase == "turn" and play.side[question.seat] != state.turn.side
            seconds = play.options.answer_time if interrupts else None
            return Wait((question.seat,), question.to, question_time=seconds)
        if state.phase not in _TO:
            return Wait((), "")
        seats = play.seats[state.turn.side]
        if len(seats) > 1:
            seats = (seats[0], *(seat for seat in seats[1:] if eligibility.able_for(play, seat)))
        return Wait(seats, _TO[state.phase])

    def moves(self, play: Play, seat: SeatId) -> Sequence[Move]:
        """Every verb that a seat may use, but for the free ones. Walks are of one square."""
        return listing.all_moves(play, seat) if seat in play.awaited() else []

    def check(self, play: Play, seat: SeatId, move: Move) -> None:
        if move.verb in orders.FREE:
            orders.check(play, seat, move)
        elif move.verb == "propose" and move.args and move.args[0] in plans.PLANNED:
            self.check(play, seat, plans.proposed(move))
        elif not _overridden(play):
            _check_rule_book(play, seat, move)
        elif move not in (listed := self.moves(play, seat)):
            plan = _check_rule_book(play, seat, move)
            dropped = {*listing.all_moves(play, seat)}.difference(listed)
            parts = {move, *_parts(play.state, plan)} if plan else {move}
            if parts & dropped or all(each.verb != move.verb for each in listed):
                raise Illegal(f"A house rule forbids {self.command(play, move).rstrip('!')}.")


_USUAL_MOVES = Moves.moves


def _overridden(play: Play) -> bool:
    """`moves` is not our own. Ours adds and drops nothing, so it need not be listed to find out."""
    return getattr(play.sport.moves, "__func__", None) is not _USUAL_MOVES


def added(play: Play, seat: SeatId) -> list[Move]:
    """The moves that a host's `moves` has added to the rule book's."""
    if not _overridden(play):
        return []
    usual = set(listing.all_moves(play, seat))
    return [move for move in play.moves(seat) if move not in usual]


def forbids(play: Play, seat: SeatId, verb: str, *args: int) -> bool:
    """A host's `moves` lists nothing that begins like this."""
    return _overridden(play) and not any(
        move.verb == verb and move.args[: len(args)] == args for move in play.moves(seat)
    )


def _parts(state: State, plan: Plan) -> Iterator[Move]:
    """The short moves that a plan amounts to, however it was typed."""
    shirt = plan.figure.shirt
    if plan.path:
        yield Move("step" if plan.verb == "step" else "move", (shirt, NAMES[plan.path[0]]))
    elif plan.verb == "move":
        yield Move("stand", (shirt,))
    if plan.verb in ("step", "move") and plan.end in state.pitch.around[plan.figure.at]:
        yield Move(plan.verb, (shirt, NAMES[plan.end]))
    if plan.kind in LIMITED:
        yield Move(plan.kind, (shirt,))
    if plan.target:
        yield Move(plan.verb, (shirt, plan.target.shirt))
    elif plan.to:
        there = (each for each in state.figures.values() if each.at == plan.to)
        yield from (Move("pass", (shirt, each.shirt)) for each in there)


def check_awaited(play: Play, seat: SeatId) -> None:
    """Refuse a seat whose move it is not."""
    if seat not in play.awaited():
        state = play.state
        friend = play.side[seat] == state.turn.side and state.phase == "turn" and not state.question
        raise Illegal("You have no figure to play." if friend else "It is not your move.")


def _check_rule_book(play: Play, seat: SeatId, move: Move) -> Plan | None:
    """Refuse a move that breaks the rules. If it has a plan, return that."""
    state = play.state
    check_awaited(play, seat)
    if state.question:
        if move not in state.question.options:
            raise Illegal(f"First you must {state.question.to}.")
    elif state.phase == "turn" and move.verb in plans.PLANNED:
        return plans.plan(play, seat, move)
    elif state.phase == "turn":
        _check_in_turn(play, seat, move)
    elif state.phase == "setup":
        _check_set_up(play, seat, move)
    elif move.verb != "kick" or len(move.args) != 1:
        raise Illegal("First you must kick off.")
    elif not state.pitch.fair_kick(state.kickers, square_named(state, move.args[0])):
        line = letter(state.pitch.line[state.kickers])
        raise Illegal(f"{move.args[0]} is in your own ground.", f"Aim beyond column {line}.")
    return None


def _check_in_turn(play: Play, seat: SeatId, move: Move) -> None:
    turn = play.state.turn
    if move.verb == "done" and len(move.args) == 1:
        eligibility.actor(play, seat, move.args[0])
    elif move in (YES, NO):
        if not turn.proposed_by(seat):
            raise Illegal("You have not been asked anything.")
    elif move != END_TURN:
        raise Illegal(f"You cannot {move.verb} now.")
    elif seat != coach(play, turn.side):
        raise Illegal("Only your coach ends the turn.", "Type done <figure> to rest one of yours.")


def _check_set_up(play: Play, seat: SeatId, move: Move) -> None:
    state = play.state
    match move:
        case Move("done", ()):
            if fault := formations.fault(state, state.turn.side):
                raise Illegal(fault, "Use place <figure> <square>, or setup <formation>.")
        case Move("setup", (name,)) if name in formations.FORMATIONS:
            pass
        case Move("place", (shirt, where)):
            figure = _fit(play, seat, shirt)
            if isinstance(where, int):
                other = _fit(play, seat, where)
                if figure.at == other.at:
                    raise Illegal("That swap would change nothing.", NO_HINT)
            elif where != "bench":
                if refusal := formations.misplacing(state, figure, square_named(state, where)):
                    raise refusal
            elif not figure.at:
                raise Illegal(f"{figure} is on the bench already.", NO_HINT)
        case _:
            raise Illegal("First you must set up.")


def _fit(play: Play, seat: SeatId, shirt: str | int) -> Figure:
    figure = eligibility.own(play, seat, shirt)
    if not figure.at and figure.stance != "reserve":
        raise Illegal(f"{figure} is {eligibility.condition(figure)}, and cannot play.", NO_HINT)
    return figure
