"""From a move to a plan: who goes by which path to do what, or the reason why not.

A figure's move has its shirt first. Then come any target, and any waypoints:
`step 4 k7`, `move 4 j6 k9`, `block 4 23`, `blitz 4`, `blitz 4 23 j6`, `pass 4 7`, `pass 4 r2 j6`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from sportsgame.engine import Illegal, Move, SeatId, counted

from . import agility, eligibility, paths
from .eligibility import condition, open_action
from .mounting import lift_cost
from .movement import movement_left, reach
from .paths import Path, Route
from .pitch import NAMES, SQUARES, Square, distance, letter, pass_range
from .rosters import CARRY, RIDE
from .state import DOWN, LIMITED, Figure, Play, State
from .strength import block_odds, contest, foul_bonus

Args = Sequence[str | int]
MOST_WAYPOINTS = 12
_DEEDS = ("block", "blitz", "foul", "climb", "lift", "handoff", "pass")


class Plan(Struct):
    """A figure's move, worked out. One that is prone stands up first, unless it only declares.

    Attributes:
        verb: The move's verb, or "declare".
        kind: The action that it needs; "move" does for any that allows movement.
        cost: The movement that its deed takes at the end of the path.
        target: Whom the deed is done to. A pass has `to`, and may have no target.
    """

    figure: Figure
    verb: str
    kind: str = "move"
    path: Path = ()
    cost: int = 0
    target: Figure | None = None
    to: Square = 0

    @property
    def end(self) -> Square:
        """Where the figure is when the path is done."""
        return self.path[-1] if self.path else self.figure.at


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


def square_named(state: State, name: str | int) -> Square:
    """A square of this pitch."""
    square = SQUARES.get(str(name), 0)
    if square not in state.pitch.squares:
        last = f"{letter(state.pitch.length)}{state.pitch.width}"
        raise Illegal(f"{name} is off the pitch.", f"Squares run from a1 to {last}.")
    return square


def _declare(state: State, figure: Figure, kind: str) -> Plan:
    if kind not in eligibility.declarable(state, figure):
        raise Illegal(f"{figure} has declared that already.", f"Add a target: see help {kind}.")
    return Plan(figure, "declare", kind)


def _waypoints(state: State, figure: Figure, names: Args) -> list[Square]:
    if len(names) > MOST_WAYPOINTS:
        raise Illegal(f"A path has {MOST_WAYPOINTS} waypoints at most.", "")
    squares = [square_named(state, name) for name in names]
    for square in squares:
        other = state.occupants.get(square)
        if other and other is not figure:
            raise Illegal(f"{other} is on {NAMES[square]}.", _see_reach(figure))
    return squares


def _see_reach(figure: Figure) -> str:
    return f"Type reach {figure.shirt} to see where it can go."


def _too_far(state: State, figure: Figure, squares: Sequence[Square]) -> Illegal:
    needed = sum(distance(*leg) for leg in pairwise((figure.at, *squares)))
    left, name = reach(state, figure), NAMES[squares[-1]]
    if not left:
        return Illegal(f"{figure} has no movement left.", "")
    if needed > left:
        most = f"{figure} can move {left} at most"
        return Illegal(f"{name} takes {counted(needed, 'step')}, and {most}.", _see_reach(figure))
    return Illegal(f"{figure} has no way to {name} in {counted(left, 'step')}.", _see_reach(figure))


def _stand(play: Play, figure: Figure, args: Args) -> Plan:
    if figure.stance != "prone":
        raise Illegal(f"{figure} is not down.", "")
    return Plan(figure, "stand")


def _step(play: Play, figure: Figure, args: Args) -> Plan:
    state, here = play.state, figure.at
    squares = _waypoints(state, figure, args)
    for there in squares:
        if there not in state.pitch.around[here]:
            hint = f"For the safest path, type move {figure.shirt} to {NAMES[there]}."
            raise Illegal(f"{NAMES[there]} is not next to {NAMES[here]}.", hint)
        here = there
    if len(squares) > reach(state, figure):
        raise _too_far(state, figure, squares)
    return Plan(figure, "step", path=tuple(squares))


def _move(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    squares = _waypoints(state, figure, args)
    if len(squares) > 1:
        ways: Sequence[Route] = paths.through(state, figure, squares)
    else:
        ways = paths.routes(state, figure).get(squares[0], ())
    if not ways:
        raise _too_far(state, figure, squares)
    path = paths.safest(ways)[2]
    if not path and figure.stance != "prone":
        raise Illegal(f"{figure} is on {NAMES[figure.at]} already.", _see_reach(figure))
    return Plan(figure, "move", path=path)


def _approach(
    state: State,
    deed: Plan,
    via: Args,
    merit: Callable[[Square], tuple[float, float]] = lambda square: (1, 0),
) -> Plan:
    """Give a deed the safest path to a square beside its target, with movement left to pay.

    Args:
        merit: The chance that the deed is safe from a square, and how else that square ranks.
    """
    figure, target = deed.figure, deed.target
    assert target
    waypoints = _waypoints(state, figure, via)
    most = reach(state, figure) - deed.cost
    must_alight = figure.stance == "riding" and deed.verb != "handoff"
    end = waypoints[-1] if waypoints else figure.at
    beside = distance(end, target.at) <= 1
    if beside and not waypoints and not must_alight and most >= 0:
        return deed
    if beside and waypoints:
        ways = paths.through(state, figure, waypoints)
    else:
        found = paths.routes(state, figure, waypoints)
        ways = [way for square in state.pitch.around[target.at] for way in found.get(square, ())]
    ways = [way for way in ways if must_alight <= len(way[2]) <= most]
    if not ways:
        raise _out_of_reach(state, deed)
    free = movement_left(state, figure)

    def rank(way: Route) -> tuple[float, float, int]:
        chance, _, path = way
        safety, bonus = merit(path[-1] if path else figure.at)
        rushes = min(deed.cost, max(0, len(path) + deed.cost - free))
        return round(chance * (5 / 6) ** rushes * safety, 9), bonus, -len(path)

    deed.path = max(ways, key=rank)[2]
    return deed


def _out_of_reach(state: State, deed: Plan) -> Illegal:
    figure, left = deed.figure, reach(state, deed.figure)
    noun = "block" if deed.verb == "blitz" else deed.verb
    paying = f", and the {noun} costs {deed.cost}" if deed.cost else ""
    cause = f"{deed.target} is out of reach: {figure} has {left} movement at most{paying}."
    return Illegal(cause, _see_reach(figure))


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
        hint = f"You could foul {figure.shirt} at {target.shirt}." if target.at else ""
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
    raise Illegal(cause, f"Try blitz {figure.shirt} at {target.shirt}." if could_blitz else "")


def _blitz(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    target = _blockable(state, figure, args[0])

    def merit(square: Square) -> tuple[float, float]:
        win, loss = block_odds(contest(state, figure, target, square))
        return 1 - float(loss), float(win)

    return _approach(state, Plan(figure, "blitz", "blitz", cost=1, target=target), args[1:], merit)


def _foul(play: Play, figure: Figure, args: Args) -> Plan:
    state = play.state
    target = _opponent(state, figure, args[0])
    if target.stance not in DOWN:
        raise Illegal(f"{target} is {condition(target)}.", "Only those who are down can be fouled.")
    deed = Plan(figure, "foul", "foul", target=target)
    return _approach(state, deed, args[1:], lambda at: (1, foul_bonus(state, figure, target, at)))


def _mate(state: State, figure: Figure, shirt: str | int, to: str) -> Figure:
    mate = eligibility.find(state, shirt)
    if mate.side != figure.side or mate is figure:
        raise Illegal(f"{mate} is not a team-mate of {figure}.", "")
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
        deed.path = _move(play, figure, args[1:]).path
    _with_ball(state, deed)
    if (target and state.rider_of(figure) is target) or deed.to == deed.end:
        hint = f"Type handoff {figure.shirt} to {figure.partner}." if figure.partner else ""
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
        deed.path = _move(play, figure, args[1:]).path
        return _with_ball(state, deed)
    return _with_ball(state, _approach(state, deed, args[1:]))


def _check_mount(state: State, carrier: Figure, rider: Figure) -> None:
    if "mount" in state.turn.spent:
        raise Illegal("Your team has had its mounting attempt this turn.", "There is one a turn.")
    for figure, skill in ((carrier, CARRY), (rider, RIDE)):
        if skill not in figure.skills:
            raise Illegal(f"{figure} does not have the {skill} skill.", "Type team to see who has.")
        if figure.partner:
            raise Illegal(f"{figure} is paired with {state.figures[figure.partner]} already.", "")


def _climb(play: Play, rider: Figure, args: Args) -> Plan:
    state = play.state
    carrier = _mate(state, rider, args[0], "carry anyone")
    _check_mount(state, carrier, rider)

    def merit(square: Square) -> tuple[float, float]:
        dodge = agility.dodge(state, rider, square, carrier.at)
        return float(dodge.chance) if dodge else 1, 0

    deed = Plan(rider, "climb", cost=play.options.mount_cost, target=carrier)
    return _approach(state, deed, args[1:], merit)


def _lift(play: Play, carrier: Figure, args: Args) -> Plan:
    rider = _mate(play.state, carrier, args[0], "be lifted")
    _check_mount(play.state, carrier, rider)
    deed = Plan(carrier, "lift", cost=lift_cost(play, rider), target=rider)
    return _approach(play.state, deed, args[1:])


_PLANNERS: dict[str, Callable[[Play, Figure, Args], Plan]] = {
    "stand": _stand,
    "step": _step,
    "move": _move,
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


def feasible(play: Play, seat: SeatId, verb: str, *args: str | int) -> Plan | None:
    """The plan for a move, if it is legal."""
    try:
        return plan(play, seat, Move(verb, args))
    except Illegal:
        return None


def deeds(
    play: Play, seat: SeatId, figure: Figure, verbs: Sequence[str] = _DEEDS
) -> Iterator[Move]:
    """All that a figure can do to others this turn, walking to them if it must."""
    for verb in verbs:
        for other in play.state.figures.values():
            if other.at and feasible(play, seat, verb, figure.shirt, other.shirt):
                yield Move(verb, (figure.shirt, other.shirt))
