"""The safest way to every square that a figure can reach.

The search goes out a step at a time. It keeps every way to a square that no other beats on all
three of length, chance, and the chance of still having the Dodge skill's re-roll in hand.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from sportsgame.engine import Roller

from ..dice import Check, D6Roller
from ..pitch import ROW, Pitch, Square
from ..rosters import DODGE, TACKLE, Role
from ..state import Figure, Play, State
from . import agility
from .eligibility import MOST_RUSHES, movement_left, open_action

Path: TypeAlias = tuple[Square, ...]
#: The chance of arriving; that of arriving with Dodge unspent; and the squares stepped on.
Route: TypeAlias = tuple[float, float, Path]

_D6 = D6Roller()
_ROUNDING = 1e-12


class Ground(NamedTuple):
    """All that one figure's paths depend on, so that a search can be remembered.

    Attributes:
        markers: Where opponents with tackle zones stand; `tacklers` are those who cancel Dodge.
        dodges: The chance of a dodge, by the number of tackle zones on its destination.
        free: Steps before it must go for it, and `rush` the chance of each one after those.
        pick_up: The chance of picking up the `ball`, if that is loose.
        goal: The column in which it scores, and so stops, if it is `bearing` the ball.
    """

    pitch: Pitch
    blocked: frozenset[Square]
    markers: tuple[Square, ...]
    tacklers: tuple[Square, ...]
    dodges: tuple[float, ...]
    free: int
    rush: float
    ball: Square
    pick_up: float
    goal: int
    bearing: bool


def survey(state: State, figure: Figure, roller: Roller[Check]) -> Ground:
    """The pitch as it lies for a figure."""
    blocked = frozenset(at for at, other in state.occupants.items() if other is not figure)
    foes = [f for f in state.figures.values() if f.side != figure.side and f.stance == "standing"]
    pick_up = agility.pick_up(state, figure, state.ball).chance(roller) if state.ball else 1
    return Ground(
        state.pitch,
        blocked,
        markers=tuple(foe.at for foe in foes),
        tacklers=tuple(foe.at for foe in foes if TACKLE in foe.skills),
        dodges=_dodges(figure.profile, roller),
        free=movement_left(state, figure),
        rush=float(agility.RUSH.chance(roller)),
        ball=state.ball,
        pick_up=float(pick_up),
        goal=state.pitch.goal[figure.side],
        bearing=state.bears_ball(figure),
    )


@cache
def _dodges(profile: Role, roller: Roller[Check]) -> tuple[float, ...]:
    return tuple(float(agility.dodge_into(profile, zones).chance(roller)) for zones in range(9))


@lru_cache(maxsize=64)
def explore(
    ground: Ground, start: Square, so_far: Route, most: int = 99
) -> Mapping[Square, Sequence[Route]]:
    """Every route worth having from `start`, of at `most` so many more steps."""
    around, dodges, ball = ground.pitch.around, ground.dodges, ground.ball
    # A chance that a route to each square is known to beat, which dismisses most steps at a glance.
    beaten = [-1.0] * (max(around) + 1)
    for square in ground.blocked:
        beaten[square] = 2
    zones: dict[Square, int] = {}
    for marker in ground.markers:
        for square in around[marker]:
            zones[square] = zones.get(square, 0) + 1
    tackled = {square for tackler in ground.tacklers for square in around[tackler]}
    found = {start: [so_far]}
    frontier = [(start, so_far)]
    taken = len(so_far[2])
    for steps in range(taken, min(ground.free + MOST_RUSHES, taken + most)):
        rush = ground.rush if steps >= ground.free else 1.0
        reached = []
        for here, (chance, fresh, path) in frontier:
            has_ball = ground.bearing or ball in path
            if has_ball and here % ROW == ground.goal:
                continue
            marked, chance, fresh = here in zones, chance * rush, fresh * rush
            saving = 0 if here in tackled else fresh
            for there in around[here]:
                if beaten[there] >= chance:
                    continue
                safe, unspent = chance, fresh
                if marked:
                    dodge = dodges[zones.get(there, 0)]
                    safe, unspent = (safe + saving * (1 - dodge)) * dodge, unspent * dodge
                if there == ball and not has_ball:
                    safe, unspent = safe * ground.pick_up, unspent * ground.pick_up
                for rival in found.get(there, ()):
                    if rival[0] + _ROUNDING >= safe and rival[1] + _ROUNDING >= unspent:
                        break
                else:
                    route = (safe, unspent, (*path, there))
                    found.setdefault(there, []).append(route)
                    reached.append((there, route))
                    if (unspent or safe) > beaten[there]:
                        beaten[there] = (unspent or safe) + _ROUNDING
        frontier = reached
    return found


def _setting_out(state: State, figure: Figure) -> Route:
    spent = (action := open_action(state, figure)) and action.dodged
    return 1.0, float(DODGE in figure.skills and not spent), ()


def routes(
    play: Play, figure: Figure, via: Sequence[Square] = ()
) -> Mapping[Square, Sequence[Route]]:
    """A figure's routes to everywhere that it can reach after passing through some waypoints."""
    ground = survey(play.state, figure, play.sport.roller)
    if not via:
        return explore(ground, figure.at, _setting_out(play.state, figure))
    found: dict[Square, list[Route]] = {}
    for start in through(play, figure, via):
        for square, ways in explore(ground, via[-1], start).items():
            found.setdefault(square, []).extend(ways)
    return found


def through(play: Play, figure: Figure, waypoints: Sequence[Square]) -> list[Route]:
    """Routes through waypoints in order. One next to the last is reached in a single step."""
    ground, here = survey(play.state, figure, play.sport.roller), figure.at
    ways = [_setting_out(play.state, figure)]
    for there in waypoints:
        most = 1 if there in ground.pitch.around[here] else 99
        onward = [
            way for start in ways for way in explore(ground, here, start, most).get(there, ())
        ]
        ways, here = _unbeaten(onward), there
    return ways


def _unbeaten(ways: list[Route]) -> list[Route]:
    kept: list[Route] = []
    for way in sorted(ways, key=lambda way: (len(way[2]), -way[0])):
        if not any(rival[0] >= way[0] and rival[1] >= way[1] for rival in kept):
            kept.append(way)
    return kept


def safest(ways: Sequence[Route]) -> Route:
    """The likeliest of some routes, and of those the shortest."""
    if len(ways) == 1:
        return ways[0]
    return max(ways, key=lambda way: way[0] - _ROUNDING * len(way[2]))


def safest_routes(state: State, figure: Figure, roller: Roller[Check] = _D6) -> dict[Square, Route]:
    """The safest route to each square in reach, its own included. A match passes its `roller`."""
    found = explore(survey(state, figure, roller), figure.at, _setting_out(state, figure))
    return {square: safest(ways) for square, ways in found.items()}
