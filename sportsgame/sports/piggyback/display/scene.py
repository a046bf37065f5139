"""The board in the browser: shapes to draw, and where a selected figure can be sent."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from sportsgame.engine import AWAY, HOME, Move, Scene, SeatId, Shape, Target, Voice

from .. import odds
from ..notation import parsing
from ..pitch import NAMES, Pitch, Square, letter, xy
from ..planning import eligibility, paths, plans, walks
from ..rosters import CARRY, SMALL
from ..state import DOWN, Figure, Part, Play, State
from .board import situation

#: The ball's pick at a kick-off.
KICK = "kick"
#: A square's width for the letters and numbers, and a sliver on the far side.
_MARGINS = 1.15
_Look: TypeAlias = Literal["big", "rider", "prone", "stunned", "spent"]


class Scenery(Part):
    """The match in the browser."""

    def scene(self, play: Play, voice: Voice) -> Scene:
        """The pitch, a square to a unit. Riders perch on their carriers' shoulders."""
        state, pitch = play.state, play.state.pitch
        shapes = _ground(pitch)
        free: list[Figure] = []
        if not state.question and state.phase in ("turn", "setup"):
            free = eligibility.able(state)
        on_pitch = [figure for figure in state.figures.values() if figure.at]
        for figure in sorted(on_pitch, key=lambda each: each.stance in ("riding", "airborne")):
            shapes.append(_token(state, figure, figure in free))
        if state.phase == "kick":
            shapes.append(_teed_up(state))
        elif state.ball_at:
            shapes.append(_ball(state))
        return Scene(pitch.length + _MARGINS, pitch.width + _MARGINS, shapes, grid=1)

    def targets(self, play: Play, seat: SeatId, pick: str) -> list[Target]:
        """Each square that the selected figure, or the ball at a kick-off, can be sent to."""
        state = play.state
        if state.phase == "kick" and pick == KICK:
            return list(_kicks(play, seat))
        figure = state.figures.get(int(pick)) if parsing.is_number(pick) else None
        if figure and state.phase == "setup":
            return list(_placings(play, seat, figure))
        if figure and figure in eligibility.able_for(play, seat):
            return [*_walks(play, seat, figure), *_deeds(play, seat, figure)]
        return []


def centre(square: Square) -> tuple[float, float]:
    """The margins hold the letters and numbers, so a square's corner is at its own x and y."""
    x, y = xy(square)
    return x + 0.5, y + 0.5


def _ground(pitch: Pitch) -> list[Shape]:
    length, width = pitch.length, pitch.width
    shapes = [
        Shape("rect", 0, 0, length + _MARGINS, width + _MARGINS, "rough"),
        Shape("rect", 1, 1, length, width, "grass"),
    ]
    shapes += [Shape("rect", x, 1, 1, width, "rough", faint=True) for x in range(3, length, 2)]
    for side, x in ((HOME, 1), (AWAY, length)):
        shapes.append(Shape("rect", x, 1, 1, width, side, faint=True))
    shapes += [Shape("line", x, 1, 0, width, "rough") for x in range(2, length + 1)]
    shapes += [Shape("line", 1, y, length, 0, "rough") for y in range(2, width + 1)]
    chalked = {1, 2, pitch.line[HOME] + 1, pitch.line[AWAY], length, length + 1}
    shapes += [Shape("line", x, 1, 0, width) for x in sorted(chalked)]
    shapes += [Shape("line", 1, y, length, 0) for y in (1, width + 1)]
    for y in (pitch.middle - 3, pitch.middle + 4):
        shapes.append(Shape("line", 1, y, length, 0, faint=True))
    shapes += [Shape("text", x + 0.5, 0.55, h=0.5, label=letter(x)) for x in range(1, length + 1)]
    return shapes + [Shape("text", 0.55, y + 0.5, h=0.5, label=str(y)) for y in range(1, width + 1)]


def _token(state: State, figure: Figure, pickable: bool) -> Shape:
    big, aloft = CARRY in figure.skills, figure.stance in ("riding", "airborne")
    (x, y), size = centre(figure.at), 0.98 if big else 0.68 if SMALL in figure.skills else 0.82
    if aloft:
        x, y, size = x + 0.24, y - 0.26, 0.62
    elif figure.partner:
        x, y, size = x - 0.1, y + 0.12, 0.86
    spent = eligibility.has_acted(state, figure)
    looks: dict[_Look, bool] = {
        "big": big,
        "rider": aloft,
        "prone": figure.stance == "prone",
        "stunned": figure.stance == "stunned",
        "spent": spent,
    }
    return Shape(
        "token", x, y, size, size, figure.side, str(figure.shirt),
        title=f"{figure} {situation(state, figure)}",
        id=f"figure-{figure.shirt}",
        faint=figure.stance in DOWN or spent,
        ring=bool(eligibility.open_action(state, figure)),
        pick=str(figure.shirt) if pickable else "",
        marks=tuple(mark for mark, shown in looks.items() if shown),
    )  # fmt: skip


def _ball(state: State) -> Shape:
    (x, y), size = centre(state.ball_at), 0.46 if state.holder else 0.62
    if holder := state.figures.get(state.holder):
        x, y = (x - 0.2, y - 0.36) if holder.stance == "riding" else (x + 0.34, y + 0.34)
    title = f"The ball, at {NAMES[state.ball_at]}"
    return Shape("token", x, y, size, size, "ball", title=title, id="ball", marks=("oval",))


def _teed_up(state: State) -> Shape:
    """The ball waits on the kickers' own ground, where it covers no square to aim at."""
    pitch = state.pitch
    tees = (pitch.behind(state.kickers, depth, row) for row in (0, 1) for depth in range(1, 7))
    x, y = centre(next(at for at in tees if at not in state.occupants))
    return Shape(
        "token", x, y, 0.62, 0.62, "ball",
        title="The ball, ready for the kick-off", id="ball", ring=True, pick=KICK, marks=("oval",),
    )  # fmt: skip


def _target(
    play: Play, seat: SeatId, move: Move, at: Square, label: str, chance: float = 1, *path: Square
) -> Iterator[Target]:
    """A square to click for a move, if the sport allows that move."""
    if play.allows(seat, move):
        yield Target(*xy(at), 1, 1, play.command(move), label, chance, tuple(map(centre, path)))


def _kicks(play: Play, seat: SeatId) -> Iterator[Target]:
    for at in play.state.pitch.around:
        yield from _target(play, seat, Move("kick", (NAMES[at],)), at, f"Kick to {NAMES[at]}")


def _placings(play: Play, seat: SeatId, figure: Figure) -> Iterator[Target]:
    for at in play.state.pitch.around:
        move, label = Move("place", (figure.shirt, NAMES[at])), f"Place {figure} on {NAMES[at]}"
        if other := play.state.occupants.get(at):
            move, label = Move("place", (figure.shirt, other.shirt)), f"Swap with {other}"
        yield from _target(play, seat, move, at, label)


def _walks(play: Play, seat: SeatId, figure: Figure) -> Iterator[Target]:
    rising = float(odds.forecast(play, walks.Plan(figure, "stand")).safe)
    for at, (chance, _, path) in paths.safest_routes(play.state, figure, play.sport.roller).items():
        if path:
            move, label = Move("move", (figure.shirt, NAMES[at])), f"Move to {NAMES[at]}"
            yield from _target(play, seat, move, at, label, chance * rising, figure.at, *path)
        else:
            yield from _target(play, seat, Move("stand", (figure.shirt,)), at, "Stand up", rising)


def _deeds(play: Play, seat: SeatId, figure: Figure) -> Iterator[Target]:
    """Every deed to every figure in reach. A square can have several, and a pair shares one."""
    for move in plans.deeds(play, seat, figure):
        plan = plans.plan(play, seat, move)
        forecast, other = odds.forecast(play, plan), play.state.figures[int(move.args[1])]
        label = f"{eligibility.TITLES.get(move.verb, move.verb).capitalize()}: {other}"
        label += f" ({forecast.deed})" if forecast.deed else ""
        route = (figure.at, *plan.path, other.at)
        chance, _ = odds.stakes(play, seat, forecast)
        yield from _target(play, seat, move, other.at, label, float(chance), *route)
