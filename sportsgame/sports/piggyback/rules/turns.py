"""Making a move, and playing on until somebody has to choose again."""

from sportsgame.engine import OTHER, Move, SeatId

from .. import events as ev
from ..pitch import NAMES, SQUARES
from ..planning import plans
from ..planning.eligibility import able, open_action, reach
from ..planning.walks import Plan
from ..state import LIMITED, UPRIGHT, Action, Figure, Part, Play, Task, coach
from . import agenda, blocking, drives, formations, mounting, movement, orders, passing
from .agenda import later, resumable

#: Deeds after which the figure does no more.
_FINAL = ("block", "pass", "handoff", "foul")


class Rules(Part):
    """Where play enters the rule book. Each chapter is a module beside this one."""

    def start(self, play: Play) -> None:
        drives.open_match(play)
        play_on(play)

    def apply(self, play: Play, seat: SeatId, move: Move) -> None:
        state = play.state
        if move.verb in orders.FREE:
            orders.apply(play, seat, move)
            return
        if state.question:
            agenda.answer(play, move)
        elif state.phase == "turn":
            _take_turn(play, seat, move)
        elif state.phase == "setup":
            _set_up(play, move)
        else:
            drives.kick_off(play, move)
        play_on(play)

    def time_out(self, play: Play) -> None:
        """Take the default. If the time was the active team's, its turn is then over."""
        state, question, side = play.state, play.state.question, play.state.turn.side
        if state.phase == "turn" and (not question or play.side[question.seat] == side):
            state.turn.over = state.turn.over or "time"
            state.turn.expired = True
        if question:
            self.apply(play, question.seat, agenda.default_answer(play, question))
        elif state.phase == "setup":
            if formations.fault(state, side):
                formations.line_up(state, side, str(drives.usual_set_up(play).args[0]))
            self.apply(play, coach(play, side), drives.DONE)
        elif state.phase == "kick":
            self.apply(play, coach(play, side), drives.usual_kick(play))
        else:
            play_on(play)


def play_on(play: Play) -> None:
    """Play what is pending. The order is the rule: figures, the ball, a touchdown, a turnover."""
    state = play.state
    while state.question is None:
        turn = state.turn
        if state.agenda:
            agenda.perform(play, state.agenda.pop())
        elif spill := state.spill:
            state.spill = None
            agenda.perform(play, spill)
        elif state.phase == "kickoff":
            drives.begin_turn(play, OTHER[state.kickers])
        elif state.phase != "turn":
            return
        elif scorer := drives.scorer(state):
            drives.touchdown(play, scorer)
        elif turn.over or not (turn.action or able(state)):
            drives.end_turn(play)
        elif turn.action and turn.action.ahead:
            agenda.perform(play, turn.action.ahead.pop())
        else:
            return


def _set_up(play: Play, move: Move) -> None:
    state = play.state
    match move:
        case Move("setup", (str(name),)):
            formations.line_up(state, state.turn.side, name)
            play.emit(ev.LinedUp(state.turn.side, name))
        case Move("place", (int(shirt), int(other))):
            one, two = state.figures[shirt], state.figures[other]
            _place(play, (one, two.at), (two, one.at))
        case Move("place", (int(shirt), str(where))):
            _place(play, (state.figures[shirt], SQUARES.get(where, 0)))
        case _:
            drives.end_set_up(play)


def _place(play: Play, *placings: tuple[Figure, int]) -> None:
    for figure, _ in placings:
        play.state.remove(figure, "reserve")
    for figure, square in placings:
        if square:
            play.state.put(figure, square)
        play.emit(ev.Placed(figure.who, NAMES.get(square, "reserve")))


def _take_turn(play: Play, seat: SeatId, move: Move) -> None:
    state, turn = play.state, play.state.turn
    proposal, turn.proposal = turn.proposal, None
    if move.verb in plans.PLANNED:
        _carry_out(play, seat, plans.plan(play, seat, move))
    elif move.verb == "yes" and proposal:
        play.sport.apply(play, *proposal)
    elif move.verb == "propose":
        turn.proposal = seat, plans.proposed(move)
    elif move.verb == "endturn":
        turn.over = "ended"
    elif move.verb == "done":
        figure = state.figures[int(move.args[0])]
        if open_action(state, figure):
            turn.action = None
        else:
            turn.acted.append(figure.shirt)
        play.emit(ev.Rested(figure.who))


def _carry_out(play: Play, seat: SeatId, plan: Plan) -> None:
    """Open the figure's action, which closes any other, and lay out the plan's steps."""
    turn, figure = play.state.turn, plan.figure
    action = open_action(play.state, figure)
    if action is None:
        action = turn.action = Action(figure.shirt, "move", seat)
        turn.acted.append(figure.shirt)
    action.seat = seat
    if plan.kind not in ("move", action.kind):
        action.kind = plan.kind
        if plan.kind in LIMITED:
            turn.spent.append(plan.kind)
            if plan.verb in ("declare", "blitz"):
                play.emit(ev.Declared(figure.who, plan.kind))
    if plan.verb != "declare":
        rise = [later(movement.stand_up)] if figure.stance == "prone" else []
        walk = [later(movement.step, square) for square in plan.path]
        action.ahead = [*rise, *walk, *_deed(play, plan), later(_wind_up, plan.verb)][::-1]


def _deed(play: Play, plan: Plan) -> list[Task]:
    target = plan.target
    if plan.verb == "pass":
        return [later(passing.throw, plan.to, target.shirt if target else 0)]
    if target is None:
        return []
    if plan.verb == "climb":
        return mounting.climb(play, target)
    if plan.verb == "lift":
        return mounting.lift(play, target)
    rule = {"handoff": passing.hand_off, "foul": blocking.foul}.get(plan.verb, blocking.block)
    return movement.costing(plan.cost, later(rule, target.shirt))


@resumable
def _wind_up(play: Play, verb: str) -> None:
    """Close an action with nothing left in it. A pass, hand-off or foul needs no movement."""
    state = play.state
    figure, action = state.actor, state.action
    may_yet_throw = action.kind == "move" and not action.rolled and state.holder == figure.shirt
    spent = not reach(state, figure) and action.kind in ("move", "blitz")
    if verb in _FINAL or figure.stance not in UPRIGHT or (spent and not may_yet_throw):
        state.turn.action = None
