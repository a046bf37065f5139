"""The pitch as shapes, for the browser, and where on it each move is aimed."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from sportsgame.engine import (
    AWAY,
    HOME,
    OTHER,
    SIDES,
    Move,
    Scene,
    SeatId,
    Shape,
    Side,
    Voice,
    clipped,
    plain,
)

from .. import moves
from ..rules.open_play import GOALS, RUN
from ..state import HALFWAY, LENGTH, Part, Play, team
from .board import whereabouts

Point: TypeAlias = tuple[float, float]

_IN_GOAL, _DEEP, _SCALE = 8, 52, 6
_WIDTH = LENGTH + 2 * _IN_GOAL
_MIDDLE = 24
_LANES = (8, 40, _MIDDLE)
#: Sizes. On a phone, a token is just big enough to tap.
_TOKEN, _BALL, _TEXT, _POSTS = 8, 5, 3.9, 12
_LONGEST_NAME = 6
#: The way that each side's players stand from the ball, and its in-goal from its line.
_BEHIND: dict[Side, int] = {HOME: -1, AWAY: 1}


class Aim(NamedTuple):
    """The rectangle that stands for a move, and the way there."""

    area: tuple[float, float, float, float]
    path: tuple[Point, ...] = ()


class Scenery(Part):
    """The browser's picture, and its chart of who is pressing."""

    def edge(self, play: Play) -> float:
        return (play.state.ball - HALFWAY) / HALFWAY

    def scene(self, play: Play, voice: Voice) -> Scene:
        """The pitch in metres, with the teams lined up either side of the ball."""
        shapes = [Shape("rect", 0, 0, _WIDTH, _DEEP + _SCALE, "shade"), *_turf()]
        for side in SIDES:
            shapes += _in_goal(play, side)
        title = plain(whereabouts(play, voice))
        ball = Shape(
            "token", *_ball(play), _BALL, _BALL, "ball", title=title, id="ball", marks=("oval",)
        )
        return Scene(_WIDTH, _DEEP + _SCALE, [*shapes, *_players(play), ball])


def aim_of(play: Play, seat: SeatId, move: Move) -> Aim | None:
    """A pass is aimed at its receiver, a run at the ground ahead, and a goal kick at the posts."""
    spots, ball, theirs = _spots(play), _ball(play), OTHER[play.side[seat]]
    if receiver := moves.receiver_of(move):
        return Aim(_around(spots[receiver]), (ball, spots[receiver]))
    if move.verb == "run":
        end = ball[0] + RUN * _BEHIND[theirs]
        return Aim((min(ball[0], end), 0, RUN, _DEEP), (ball, (end, _MIDDLE)))
    if move.verb in (*GOALS, "convert"):
        x = _line(theirs) + _BEHIND[theirs] * _IN_GOAL / 2
        return Aim(_around((x, _MIDDLE), _POSTS), (ball, (x, _MIDDLE)))
    if move.verb == "tackle" and play.state.holder:
        return Aim(_around(spots[play.state.holder]), (spots[seat], spots[play.state.holder]))
    if move.verb in ("ruck", "catch", "intercept"):
        return Aim(_around(ball), (spots[seat], ball))
    return None


def _around(centre: Point, height: float = _TOKEN) -> tuple[float, float, float, float]:
    return centre[0] - _TOKEN / 2, centre[1] - height / 2, _TOKEN, height


def _line(side: Side) -> float:
    """Where a side's own try line is."""
    return _IN_GOAL if side == HOME else _IN_GOAL + LENGTH


def _ball(play: Play) -> Point:
    return _IN_GOAL + play.state.ball, _MIDDLE


def _turf() -> Iterator[Shape]:
    """Mown stripes of ten metres, with their lines and numbers."""
    for spot in range(0, LENGTH, 10):
        yield Shape("rect", _IN_GOAL + spot, 0, 10, _DEEP, "rough" if spot % 20 else "grass")
    for spot in range(0, LENGTH + 1, 10):
        yield Shape("line", _IN_GOAL + spot, 0, 0, _DEEP, faint=spot % HALFWAY > 0)
        yield Shape("text", _IN_GOAL + spot, _DEEP + _SCALE / 2, h=_TEXT, label=str(spot))
    for touchline in (0.3, _DEEP):
        yield Shape("line", 0, touchline, _WIDTH, 0)


def _in_goal(play: Play, side: Side) -> Iterator[Shape]:
    """A side's end in its colour, its try line, and its posts, which lie back from the line."""
    line, title = _line(side), f"{play.team_name(side)}'s line"
    left = min(line, line + _BEHIND[side] * _IN_GOAL)
    yield Shape("rect", left, 0, _IN_GOAL, _DEEP, side, title=title, faint=True)
    yield Shape("rect", line - 0.3, 0, 0.6, _DEEP, title=title)
    top, uprights = _MIDDLE - _POSTS / 2, min(line, line + _BEHIND[side] * 7)
    for y in (top, top + _POSTS):
        yield Shape("rect", uprights, y - 0.4, 7, 0.8)
    yield Shape("rect", line + _BEHIND[side] * 3 - 0.4, top, 0.8, _POSTS)


def _spots(play: Play) -> dict[SeatId, Point]:
    """The holder and any tackler are at the ball, and the rest stand back in their lanes."""
    state = play.state
    spots: dict[SeatId, Point] = {}
    for side in SIDES:
        close = {state.tackler: 8.5, state.holder: 5.5}
        rest = [seat for seat in team(play, side) if seat not in close]
        for seat in team(play, side):
            metres = state.ball + close.get(seat, 11) * _BEHIND[side]
            lane = _MIDDLE if seat in close else _LANES[rest.index(seat) % len(_LANES)]
            spots[seat] = _IN_GOAL + max(-3, min(metres, LENGTH + 3)), lane
    return spots


def _players(play: Play) -> Iterator[Shape]:
    awaited = () if play.status.result else play.awaited()
    for seat, (x, y) in _spots(play).items():
        name, side = play.name(seat), play.side[seat]
        yield Shape("token", x, y, _TOKEN, _TOKEN, side, name[:2], name, seat, ring=seat in awaited)
        inside = max(7, min(x, _WIDTH - 7))
        yield Shape(
            "text", inside, y + 6.8, h=_TEXT, label=clipped(name, _LONGEST_NAME), id=f"{seat}-name"
        )
