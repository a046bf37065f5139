"""Where a bot would like its figures to stand."""

from collections.abc import Callable, Iterator, Sequence

from sportsgame.engine import OTHER, Move

from .pitch import NAMES, ROW, Square, distance
from .planning import agility, paths
from .planning.eligibility import movement_left, reach
from .rosters import CATCH, RIDE
from .state import Figure, Play, State


def best_fetcher(play: Play, figures: Sequence[Figure]) -> Figure | None:
    """Who looks likeliest to get a loose ball, without searching for paths."""
    state, roller = play.state, play.sport.roller
    rush = float(agility.RUSH.chance(roller))

    def promise(figure: Figure) -> tuple[float, int]:
        steps = distance(figure.at, state.ball)
        rolls = max(0, steps - movement_left(state, figure))
        rolls += 2 * bool(state.markers(figure.side, figure.at))
        return float(
            agility.pick_up(state, figure, state.ball).chance(roller)
        ) * rush**rolls, -steps

    near = [each for each in figures if distance(each.at, state.ball) <= reach(state, each)]
    return max(near, key=promise, default=None)


def carry(play: Play, figure: Figure, least: float) -> Iterator[tuple[float, Move]]:
    """The run that gains the ball most, at a chance of `least` or more, if any gains at all."""
    state, pitch, side = play.state, play.state.pitch, figure.side
    foes = [foe for foe in state.fielded(OTHER[side]) if foe.stance in ("standing", "prone")]

    def worth(square: Square) -> float:
        gaps = [(distance(square, foe.at), foe.ma) for foe in foes]
        danger = sum(2.5 if gap == 1 else 0.6 * (gap <= speed) for gap, speed in gaps)
        sideline = square // ROW in (1, pitch.width)
        to_go = pitch.to_go(side, square)
        return 2 * (to_go <= figure.ma) + 50 * (not to_go) - to_go - danger - 2 * sideline

    routes = paths.safest_routes(state, figure, play.sport.roller).items()
    gains = {at: worth(at) - 12 * (1 - way[0]) for at, way in routes if way[0] >= least}
    best = max(gains, key=gains.__getitem__)
    if (gain := gains[best] - gains[figure.at]) > 0:
        yield gain, Move("move", (figure.shirt, NAMES[best]))


def post_for(play: Play, figure: Figure) -> Square:
    """A better square that a figure can reach with no roll, or 0 if it should stay."""
    if play.state.markers(figure.side, figure.at):
        return 0
    worth = _usefulness(play.state, figure)
    ground = paths.routes(play, figure)
    best = max((at for at, ways in ground.items() if any(way[0] == 1 for way in ways)), key=worth)
    return best if worth(best) > worth(figure.at) + 0.5 else 0


def _usefulness(state: State, figure: Figure) -> Callable[[Square], float]:
    """Escort our holder, or as a catcher get open downfield; otherwise cut the ball off."""
    pitch, ball = state.pitch, state.ball_at
    holder = state.figures.get(state.holder)
    ours = holder is not None and holder.side == figure.side
    ahead = pitch.forward[figure.side] * (1 if ours else -1)
    foes = [foe for foe in state.fielded(OTHER[figure.side]) if foe.stance == "standing"]
    threat = {at: foe.st for foe in sorted(foes, key=lambda f: f.st) for at in pitch.around[foe.at]}
    corners = {ball + row + column for row in (-ROW, ROW) for column in (-1, 1)}

    def openness(square: Square) -> float:
        return -abs(pitch.to_go(figure.side, square) - figure.ma + 2) - 4 * (square in threat)

    def worth(square: Square) -> float:
        gap = distance(square, ball)
        right_side = (square % ROW - ball % ROW) * ahead > 0
        outmatched = threat.get(square, 0) > figure.st and gap > 1
        return 1.5 * right_side + (ours and square in corners) - gap - 1.5 * outmatched

    return openness if ours and CATCH in figure.skills and RIDE not in figure.skills else worth
