"""Who is awaited, and what they may do.

`legal` lists a turn's moves a square at a time. `check` also allows any longer plan.
"""

from sportsgame.engine import Illegal, Move, SeatId, Wait

from . import eligibility, formations, listing, orders, plans
from .pitch import letter
from .state import Figure, Play, coach

DONE, END_TURN, YES, NO = Move("done"), Move("endturn"), Move("yes"), Move("no")
_FORMATIONS = [Move("setup", (name,)) for name in formations.FORMATIONS]
_TO = {"setup": "set up", "kick": "kick off", "turn": "move"}


def wait(play: Play) -> Wait:
    """Whoever has been asked something; or else the coach, with any friends who can play."""
    state = play.state
    if question := state.question:
        interrupts = state.phase == "turn" and play.side[question.seat] != state.turn.side
        return Wait((question.seat,), question.to, play.options.answer_time if interrupts else None)
    if state.phase not in _TO:
        return Wait((), "")
    seats = play.seats[state.turn.side]
    if len(seats) > 1:
        seats = (seats[0], *(seat for seat in seats[1:] if eligibility.able_for(play, seat)))
    return Wait(seats, _TO[state.phase])


def legal(play: Play, seat: SeatId) -> list[Move]:
    """A seat's moves, without the free ones."""
    state = play.state
    if state.question:
        return list(state.question.options) if seat == state.question.seat else []
    leads = seat == coach(play, state.turn.side)
    if state.phase == "turn":
        figures = eligibility.able_for(play, seat)
        moves = listing.turn_moves(play, figures)
        moves += [END_TURN] if leads else [Move("done", (each.shirt,)) for each in figures]
        proposal = state.turn.proposal
        return [*moves, YES, NO] if proposal and proposal[0] == seat else moves
    if state.phase == "setup" and leads:
        done = [] if formations.fault(state, state.turn.side) else [DONE]
        return [*done, *_FORMATIONS]
    if state.phase == "kick" and leads:
        return list(listing.kicks(state.pitch, state.kickers))
    return []


def check_awaited(play: Play, seat: SeatId) -> None:
    """Refuse a seat whose move it is not."""
    state = play.state
    if state.question is None and seat == coach(play, state.turn.side) and state.phase in _TO:
        return
    if seat not in wait(play).seats:
        friend = play.side[seat] == state.turn.side and state.phase == "turn" and not state.question
        raise Illegal("You have no figure to play." if friend else "It is not your move.")


def check(play: Play, seat: SeatId, move: Move) -> None:
    """Raise `Illegal` unless a seat may make a move."""
    state = play.state
    if move.verb in orders.FREE:
        orders.check(play, seat, move)
        return
    check_awaited(play, seat)
    if state.question:
        if move not in state.question.options:
            raise Illegal(f"First you must {state.question.to}.")
    elif state.phase == "turn":
        _check_in_turn(play, seat, move)
    elif state.phase == "setup":
        _check_set_up(play, seat, move)
    elif move.verb != "kick" or len(move.args) != 1:
        raise Illegal("First you must kick off.")
    elif not state.pitch.fair_kick(state.kickers, plans.square_named(state, move.args[0])):
        line = letter(state.pitch.line[state.kickers])
        raise Illegal(f"{move.args[0]} is in your own ground.", f"Aim beyond column {line}.")


def proposed(move: Move) -> Move:
    """The move that a "propose" move puts up for confirming."""
    return Move(str(move.args[0]), move.args[1:])


def _check_in_turn(play: Play, seat: SeatId, move: Move) -> None:
    turn = play.state.turn
    if move.verb in plans.PLANNED:
        plans.plan(play, seat, move)
    elif move.verb == "propose" and move.args:
        plans.plan(play, seat, proposed(move))
    elif move.verb == "done" and len(move.args) == 1:
        eligibility.actor(play, seat, move.args[0])
    elif move in (YES, NO):
        if not turn.proposal or turn.proposal[0] != seat:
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
                    raise Illegal("That swap would change nothing.", "")
            elif where != "bench":
                if refusal := formations.misplacing(
                    state, figure, plans.square_named(state, where)
                ):
                    raise refusal
            elif not figure.at:
                raise Illegal(f"{figure} is on the bench already.", "")
        case _:
            raise Illegal("First you must set up.")


def _fit(play: Play, seat: SeatId, shirt: str | int) -> Figure:
    figure = eligibility.own(play, seat, shirt)
    if not figure.at and figure.stance != "reserve":
        raise Illegal(f"{figure} is {eligibility.condition(figure)}, and cannot play.", "")
    return figure
