"""The walk in a plan: to a square, or up to another figure."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct

from sportsgame.engine import NO_HINT, Illegal, counted

from ..pitch import NAMES, SQUARES, Square, distance, letter
from ..state import Figure, Play, State
from . import agility, paths
from .eligibility import movement_left, reach
from .paths import Path, Route

Args = Sequence[str | int]
MOST_WAYPOINTS = 12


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


def square_named(state: State, name: str | int) -> Square:
    """A square of this pitch."""
    square = SQUARES.get(str(name), 0)
    if square not in state.pitch.squares:
        last = f"{letter(state.pitch.length)}{state.pitch.width}"
        raise Illegal(f"{name} is off the pitch.", f"Squares run from a1 to {last}.")
    return square


def _waypoints(state: State, figure: Figure, names: Args) -> list[Square]:
    if len(names) > MOST_WAYPOINTS:
        raise Illegal(f"A path has {MOST_WAYPOINTS} waypoints at most.", NO_HINT)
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
        return Illegal(f"{figure} has no movement left.", NO_HINT)
    if needed > left:
        most = f"{figure} can move {left} at most"
        return Illegal(f"{name} takes {counted(needed, 'step')}, and {most}.", _see_reach(figure))
    return Illegal(f"{figure} has no way to {name} in {counted(left, 'step')}.", _see_reach(figure))


def stand(play: Play, figure: Figure, args: Args) -> Plan:
    """Stand up on the spot."""
    if figure.stance != "prone":
        raise Illegal(f"{figure} is not down.", NO_HINT)
    return Plan(figure, "stand")


def step(play: Play, figure: Figure, args: Args) -> Plan:
    """Walk exactly these squares."""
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


def move(play: Play, figure: Figure, args: Args) -> Plan:
    """Take the safest path through these squares."""
    state = play.state
    squares = _waypoints(state, figure, args)
    if len(squares) > 1:
        ways: Sequence[Route] = paths.through(play, figure, squares)
    else:
        ways = paths.routes(play, figure).get(squares[0], ())
    if not ways:
        raise _too_far(state, figure, squares)
    path = paths.safest(ways)[2]
    if not path and figure.stance != "prone":
        raise Illegal(f"{figure} is on {NAMES[figure.at]} already.", _see_reach(figure))
    return Plan(figure, "move", path=path)


def approach(
    play: Play,
    deed: Plan,
    via: Args,
    merit: Callable[[Square], tuple[float, float]] = lambda square: (1, 0),
) -> Plan:
    """Give a deed the safest path to a square beside its target, with movement left to pay.

    Args:
        merit: The chance that the deed is safe from a square, and how else that square ranks.
    """
    state, figure, target = play.state, deed.figure, deed.target
    assert target
    waypoints = _waypoints(state, figure, via)
    most = reach(state, figure) - deed.cost
    must_alight = figure.stance == "riding" and deed.verb != "handoff"
    end = waypoints[-1] if waypoints else figure.at
    beside = distance(end, target.at) <= 1
    if beside and not waypoints and not must_alight and most >= 0:
        return deed
    if distance(figure.at, target.at) - 1 > most:
        raise _out_of_reach(state, deed)
    if beside and waypoints:
        ways = paths.through(play, figure, waypoints)
    else:
        found = paths.routes(play, figure, waypoints)
        ways = [way for square in state.pitch.around[target.at] for way in found.get(square, ())]
    ways = [way for way in ways if len(way[2]) <= most and (way[2] or not must_alight)]
    if not ways:
        raise _out_of_reach(state, deed)
    free, rush = movement_left(state, figure), float(agility.RUSH.chance(play.sport.roller))

    def rank(way: Route) -> tuple[float, float, int]:
        chance, _, path = way
        safety, bonus = merit(path[-1] if path else figure.at)
        rushes = min(deed.cost, max(0, len(path) + deed.cost - free))
        return round(chance * rush**rushes * safety, 9), bonus, -len(path)

    deed.path = max(ways, key=rank)[2]
    return deed


def _out_of_reach(state: State, deed: Plan) -> Illegal:
    figure, left = deed.figure, reach(state, deed.figure)
    noun = "block" if deed.verb == "blitz" else deed.verb
    paying = f", and the {noun} costs {deed.cost}" if deed.cost else ""
    cause = f"{deed.target} is out of reach: {figure} has {left} movement at most{paying}."
    return Illegal(cause, _see_reach(figure))
