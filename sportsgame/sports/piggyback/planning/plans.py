"""From a move to a plan: who goes by which path to do what, or the reason why not.

A figure's move has its shirt first. Then come any target, and any waypoints:
`step 4 k7`, `move 4 j6 k9`, `block 4 23`, `blitz 4`, `blitz 4 23 j6`, `pass 4 7`, `pass 4 r2 j6`.
"""

from collections.abc import Callable, Iterator, Sequence

from sportsgame.engine import NO_HINT, Illegal, Move, SeatId

from ..pitch import NAMES, Square, pass_range
from ..rosters import CARRY, RIDE
from ..state import DOWN, LIMITED, Figure, Play, State
from . import agility, eligibility, walks
from .eligibility import condition, lift_cost, open_action
from .strength import block_odds, contest, foul_bonus
from .walks import Args, Plan, approach, square_named

_DEEDS = ("block", "blitz", "foul", "climb", "lift", "handoff", "pass")


def plan(play: Play, seat: SeatId, move: Move) -> Plan:
    """Work out a figure's move, or raise `Illegal`."""
    if move.verb not in _PLANNERS or not move.args:
        raise Illegal(f"You cannot {move.verb} now.")
    figure, args = eligibility.actor(play, seat, move.args[0]), move.args[1:]
    if move.verb in LIMITED:
        eligibility.check_action(play.state, figure, move.verb)
        if not args:
            return _declare(play.state, figure, move.verb)
    if not args and move.verb != "stand":
        raise Illegal(f"{move.verb} needs more than a figure.", f"See help {move.verb}.")
    return _PLANNERS[move.verb](play, figure, args)


def _declare(state: State, figure: Figure, kind: str) -> Plan:
    if kind not in eligibility.declarable(state, figure):
        raise Illegal(f"{figure} has declared that already.", f"Add a target: see help {kind}.")
    return Plan(figure, "declare", kind)


def _opponent(state: State, figure: Figure, shirt: str | int) -> Figure:
    target = eligibility.find(state, shirt)
    if target.side == figure.side:
        raise Illegal(f"{target} is on your own team.", f"Type targets {figure.shirt}.")
    if target.stance == "riding":
        carrier = state.figures[target.partner]
        raise Illegal(f"{target} is riding, out of harm's way.", f"Knock {carrier} down instead.")
    return target


def _blockable(state: State, figure: Figure, shirt: str | int) -> Figure:
    target = _opponent(state, figure, shirt)
    if target.stance != "standing":
        hint = f"You could foul {figure.shirt} at {target.shirt}." if target.at else NO_HINT
        raise Illegal(f"{target} is {condition(target)}, and cannot be blocked.", hint)
    return target


def _block(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    target = _blockable(state, figure, args[0])
    if figure.stance != "standing":
        cause = f"{figure} is {figure.stance}, and cannot block."
    elif open_action(state, figure):
        cause = f"{figure} has begun another action, and a block allows no movement."
    elif target.at not in state.pitch.around[figure.at]:
        cause = f"{target} is not next to {figure}."
    else:
        return Plan(figure, "block", "block", target=target)
    could_blitz = "blitz" in eligibility.open_to(state, figure)
    raise Illegal(cause, f"Try blitz {figure.shirt} at {target.shirt}." if could_blitz else NO_HINT)


def _blitz(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    target = _blockable(state, figure, args[0])

    def merit(square: Square) -> tuple[float, float]:
        win, loss = block_odds(contest(state, figure, target, square))
        return 1 - float(loss), float(win)

    return approach(play, Plan(figure, "blitz", "blitz", cost=1, target=target), args[1:], merit)


def _foul(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    target = _opponent(state, figure, args[0])
    if target.stance not in DOWN:
        raise Illegal(f"{target} is {condition(target)}.", "Only those who are down can be fouled.")
    deed = Plan(figure, "foul", "foul", target=target)
    return approach(play, deed, args[1:], lambda at: (1, foul_bonus(state, figure, target, at)))


def _mate(state: State, figure: Figure, shirt: str | int, to: str) -> Figure:
    mate = eligibility.find(state, shirt)
    if mate.side != figure.side or mate is figure:
        raise Illegal(f"{mate} is not a team-mate of {figure}.", NO_HINT)
    eligibility.check_upright(mate, to)
    return mate


def _with_ball(state: State, deed: Plan) -> Plan:
    if state.holder != deed.figure.shirt and state.ball not in deed.path:
        holder = state.figures.get(state.holder)
        hint = f"{holder} has it." if holder else "Add via ball to fetch it on the way."
        raise Illegal(f"{deed.figure} does not have the ball.", hint)
    return deed


def _pass(play: Play, figure: Figure, args: Args) -> Plan:
    state, aim = play.state, args[0]
    target = _mate(state, figure, aim, "catch") if isinstance(aim, int) else None
    deed = Plan(figure, "pass", "pass", target=target)
    deed.to = target.at if target else square_named(state, aim)
    if args[1:]:
        deed.path = walks.move(play, figure, args[1:]).path
    _with_ball(state, deed)
    if (target and state.rider_of(figure) is target) or deed.to == deed.end:
        hint = f"Type handoff {figure.shirt} to {figure.partner}." if figure.partner else NO_HINT
        raise Illegal("A pass has to leave the thrower's square.", hint)
    if pass_range(deed.end, deed.to) is None:
        cause = f"{NAMES[deed.to]} is out of range from {NAMES[deed.end]}."
        raise Illegal(cause, "To get closer first, add from <square>.")
    return deed


def _hand_off(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    deed = Plan(figure, "handoff", "handoff", target=_mate(state, figure, args[0], "catch"))
    if state.holder:
        _with_ball(state, deed)
    if state.rider_of(figure) is deed.target and args[1:]:  # the receiver comes along
        deed.path = walks.move(play, figure, args[1:]).path
        return _with_ball(state, deed)
    return _with_ball(state, approach(play, deed, args[1:]))


def _check_mount(state: State, carrier: Figure, rider: Figure) -> None:
    if "mount" in state.turn.spent:
        raise Illegal("Your team has had its mounting attempt this turn.", "There is one a turn.")
    for figure, skill in ((carrier, CARRY), (rider, RIDE)):
        if skill not in figure.skills:
            raise Illegal(f"{figure} does not have the {skill} skill.", "Type team to see who has.")
        if figure.partner:
            raise Illegal(
                f"{figure} is paired with {state.figures[figure.partner]} already.", NO_HINT
            )


def _climb(play: Play, rider: Figure, args: Args) -> Plan:
    state = play.state
    carrier = _mate(state, rider, args[0], "carry anyone")
    _check_mount(state, carrier, rider)

    def merit(square: Square) -> tuple[float, float]:
        dodge = agility.dodge(state, rider, square, carrier.at)
        return float(dodge.chance(play.sport.roller)) if dodge else 1, 0

    deed = Plan(rider, "climb", cost=play.options.mount_cost, target=carrier)
    return approach(play, deed, args[1:], merit)


def _lift(play: Play, carrier: Figure, args: Args) -> Plan:
    rider = _mate(play.state, carrier, args[0], "be lifted")
    _check_mount(play.state, carrier, rider)
    deed = Plan(carrier, "lift", cost=lift_cost(play, rider), target=rider)
    return approach(play, deed, args[1:])


_PLANNERS: dict[str, Callable[[Play, Figure, Args], Plan]] = {
    "stand": walks.stand,
    "step": walks.step,
    "move": walks.move,
    "block": _block,
    "blitz": _blitz,
    "foul": _foul,
    "pass": _pass,
    "handoff": _hand_off,
    "climb": _climb,
    "lift": _lift,
}
#: The verbs that `plan` takes.
PLANNED = frozenset(_PLANNERS)


def proposed(move: Move) -> Move:
    """The move that a "propose" move puts up for confirming."""
    return Move(str(move.args[0]), move.args[1:])


def feasible(play: Play, seat: SeatId, move: Move) -> Plan | None:
    """The plan for a move, if the rule book allows it. A host's subclass still may not."""
    try:
        return plan(play, seat, move)
    except Illegal:
        return None


def deeds(
    play: Play, seat: SeatId, figure: Figure, verbs: Sequence[str] = _DEEDS
) -> Iterator[Move]:
    """All that a figure can do to others this turn, walking to them if it must."""
    for verb in verbs:
        for other in play.state.figures.values():
            move = Move(verb, (figure.shirt, other.shirt))
            if other.at and play.allows(seat, move):
                yield move
