"""The field as the browser shows it, and what can be done by pointing at it."""

from collections.abc import Iterator
from typing import TypeAlias

import sportsgame.engine as sg
from sportsgame.engine import (
    AWAY,
    HOME,
    OTHER,
    SIDES,
    Scene,
    SeatId,
    Shape,
    Side,
    Target,
    Voice,
    clipped,
)

from ..field import BANDS, DEPTHS, FORWARD, band_name, half
from ..state import BOMB, GOAL, Aim, Marker, Part, Play, rivals
from .board import bomb_in_play, markers_in, whereabouts
from .effects import marker_words

_BAND, _END, _TOP, _DEEP = 15, 10, 7, 75
_WIDTH, _HEIGHT = 2 * _END + len(BANDS) * _BAND, _TOP + _DEEP
#: How far down each thing stands. No two share a lane, so none ever hides another.
_LANES = {"h1": 13, "a1": 27, BOMB: 40.5, "h2": 49.5, "a2": 63.5, "markers": 77}
#: Sizes. On a phone, the smaller token is just big enough to tap.
_NAVI, _SMALL, _TEXT = 9, 7.6, 3.7
_LONGEST_NAME = 7

Point: TypeAlias = tuple[float, float]
Area: TypeAlias = tuple[float, float, float, float]


class Scenery(Part):
    """The browser's picture, and its chart of who is pressing."""

    def scene(self, play: Play, voice: Voice) -> Scene:
        """The six bands between the goals, each goal filled as high as its goalie's HP."""
        shapes = [Shape("rect", 0, 0, _WIDTH, _HEIGHT, "shade")]
        for band in BANDS:
            shapes += _band(play, band)
        shapes += _lines()
        for side in SIDES:
            shapes += _goal(play, side)
        tokens = [*_markers(play, voice), *_navis(play), *_bomb(play, voice)]
        return Scene(_WIDTH, _HEIGHT, [*shapes, *tokens])

    def targets(self, play: Play, seat: SeatId, pick: str) -> list[Target]:
        """Selecting your Navi offers its free move, or else its dash; the bomb, its shots."""
        found: dict[float, Target] = {}
        verbs = {seat: ("move", "dash"), BOMB: ("shoot",)}.get(pick, ())
        for move in self.moves(play, seat):
            if move.verb in verbs:
                aim, terms = move.args[0], self.offer(play, seat, move)
                x = _goal_at(OTHER[play.side[seat]]) if aim == GOAL else _across(int(aim))
                area = x, _TOP, _END if aim == GOAL else _BAND, _DEEP
                chance = 1.0 if terms.chance is None else float(terms.chance)
                found.setdefault(x, Target(*area, terms.command, terms.command, chance))
        return list(found.values())

    def edge(self, play: Play) -> float:
        """Mostly the goalies' health, and a little where the bomb is."""
        state = play.state
        worn = {side: 1 - min(1, state.hp[OTHER[side]] / state.full[OTHER[side]]) for side in OTHER}
        return 0.75 * (worn[HOME] - worn[AWAY]) + 0.25 * (2 * state.bomb / BANDS[-1] - 1)


def _across(band: float) -> float:
    """The left edge of a band; half a band more is its middle."""
    return _END + band * _BAND


def _goal_at(side: Side) -> float:
    return 0 if side == HOME else _WIDTH - _END


def area_of(play: Play, seat: SeatId, aim: Aim) -> Area | None:
    """The rectangle that stands for a seat's aim, if that is on the field."""
    if aim == GOAL:
        return _goal_at(OTHER[play.side[seat]]), _TOP, _END, _DEEP
    if isinstance(aim, int):
        return _across(aim), _TOP, _BAND, _DEEP
    if (spot := _spot(play, seat, aim)) is None:
        return None
    size = _NAVI if aim in play.side else _SMALL
    return spot[0] - size / 2, spot[1] - size / 2, size, size


def route_to(play: Play, seat: SeatId, aim: Aim) -> tuple[Point, ...]:
    """The line from a Navi to its aim. It keeps to its lane for a band or the goal."""
    start, area = _navi_spot(play, seat), area_of(play, seat, aim)
    if area is None:
        return ()
    x, y, w, h = area
    end = x + w / 2, start[1] if h == _DEEP else y + h / 2
    return () if end == start else (start, end)


def _spot(play: Play, seat: SeatId, aim: str) -> Point | None:
    """Where a Navi, the bomb, or an opponent's summon stands."""
    if aim in play.side:
        return _navi_spot(play, aim)
    if aim == BOMB:
        return _bomb_spot(play)
    for band in BANDS:
        for marker, spot in _marker_spots(play, band):
            if marker.target == aim and marker.owner in rivals(play, seat):
                return spot
    return None


def _navi_spot(play: Play, seat: SeatId) -> Point:
    return _across(play.state.players[seat].band + 0.5), _LANES[seat]


def _bomb_spot(play: Play) -> Point:
    """It is carried in front of its holder."""
    if holder := play.state.holder:
        x, y = _navi_spot(play, holder)
        return x + 6.8 * FORWARD[play.side[holder]], y + 1
    return _across(play.state.bomb + 0.5), _LANES[BOMB]


def _marker_spots(play: Play, band: int) -> Iterator[tuple[Marker, Point]]:
    markers = markers_in(play, band)
    for place, marker in enumerate(markers):
        yield marker, (_across(band + (place + 0.5) / len(markers)), _LANES["markers"])


def _band(play: Play, band: int) -> Iterator[Shape]:
    x, name, markers = _across(band), band_name(play.setup.teams, band), markers_in(play, band)
    yield Shape("rect", x, _TOP, _BAND, _DEEP, "rough" if band % 2 else "grass", title=name)
    yield Shape("rect", x, 0, _BAND, _TOP, half(band), title=name, faint=True)
    yield Shape("rect", x, _TOP - 0.8, _BAND, 0.8, half(band))
    yield Shape("text", _across(band + 0.5), _TOP / 2 - 0.3, h=4, label=DEPTHS[band].title())
    if any(marker.level for marker in markers):
        yield Shape("rect", x, _TOP, _BAND, _DEEP, "danger", faint=True)


def _lines() -> Iterator[Shape]:
    """The goal lines and the halfway line, and fainter ones between the other bands."""
    for edge in range(len(BANDS) + 1):
        yield Shape("line", _across(edge), _TOP, 0, _DEEP, faint=edge % 3 > 0)


def _markers(play: Play, voice: Voice) -> Iterator[Shape]:
    for band in BANDS:
        for marker, spot in _marker_spots(play, band):
            title, initial = f"{marker.name}: {marker_words(voice, marker)}", marker.name[0]
            if marker.kind == "summon" and marker.owner:
                side = play.side[marker.owner]
                yield Shape(
                    "token", *spot, _SMALL, _SMALL, side, initial, title, pick=marker.target
                )
            elif marker.level:
                yield Shape("token", *spot, _SMALL, _SMALL, "danger", "!", title, marks=("hazard",))
            else:
                yield Shape("token", *spot, 6.4, 6.4, "chalk", initial, title)


def _goal(play: Play, side: Side) -> Iterator[Shape]:
    """The goalie's HP out of its full HP, over a net that is filled to that height."""
    hp, full, x = play.state.hp[side], play.state.full[side], _goal_at(side)
    top, tall, middle = _TOP + 14, _DEEP - 16, x + _END / 2
    level, title = tall * min(1, hp / full), f"{play.team_name(side)}'s goalie: {hp} of {full} HP"
    yield Shape("rect", x + 1, top, _END - 2, tall, side, title=title, faint=True)
    yield Shape("rect", x + 1, top + tall - level, _END - 2, level, side, title=title)
    for share in range(1, 8):
        yield Shape("line", x + 1, top + tall * share / 8, _END - 2, 0, faint=True)
    for post in (top, top + tall):
        yield Shape("rect", x + 0.5, post - 0.5, _END - 1, 1)
    yield Shape("text", middle, _TOP / 2 - 0.3, h=4, label="HP")
    yield Shape("text", middle, _TOP + 3.5, h=7 if hp < 100 else 4.8, label=str(hp), title=title)
    yield Shape("text", middle, _TOP + 9.7, h=_TEXT, label=f"/{full}", title=title)


def _navis(play: Play) -> Iterator[Shape]:
    awaited = () if play.status.result else play.awaited()
    for seat, player in play.state.players.items():
        name, (x, y) = play.name(seat), _navi_spot(play, seat)
        label = name[0] + name[-1] if name[-1].isdigit() else name[:2]
        title = f"{name}, in {band_name(play.setup.teams, player.band)}"
        side, ring = play.side[seat], seat in awaited
        yield Shape("token", x, y, _NAVI, _NAVI, side, label, title, seat, ring=ring, pick=seat)
        yield Shape(
            "text", x, y + 7, h=_TEXT, label=clipped(name, _LONGEST_NAME), id=f"{seat}-name"
        )


def _bomb(play: Play, voice: Voice) -> Iterator[Shape]:
    if bomb_in_play(play):
        yield Shape(
            "token", *_bomb_spot(play), _SMALL, _SMALL, "ball",
            title=sg.plain(whereabouts(play, voice)), id=BOMB, pick=BOMB, marks=("bomb",),
        )  # fmt: skip
