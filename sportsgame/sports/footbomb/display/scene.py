"""The field as the browser shows it, and what can be done by pointing at it."""

from collections.abc import Iterator

import sportsgame.engine as sg
from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Scene, SeatId, Shape, Side, Target, Voice

from ..field import BANDS, DEPTHS, FORWARD, band_name, half
from ..state import BOMB, GOAL, Part, Play
from .board import bomb_in_play, markers_in, whereabouts
from .effects import marker_words

_BAND, _END, _TOP, _DEEP = 15, 10, 7, 62
_WIDTH, _HEIGHT = 2 * _END + len(BANDS) * _BAND, _TOP + _DEEP
#: How far down each thing stands. No two share a lane, so none ever hides another.
_LANES = {"h1": 13.5, "a1": 24, BOMB: 33.5, "h2": 43, "a2": 53.5, "markers": 64}


class Scenery(Part):
    """The browser's picture, and its chart of who is pressing."""

    def scene(self, play: Play, voice: Voice) -> Scene:
        """The six bands between the goals, each goal filled as high as its goalie's HP."""
        shapes = [Shape("rect", 0, 0, _WIDTH, _HEIGHT, "shade")]
        for band in BANDS:
            shapes += _band(play, voice, band)
        shapes.append(Shape("line", _WIDTH / 2, _TOP, 0, _DEEP))
        for side in SIDES:
            shapes += _goal(play, side)
        return Scene(_WIDTH, _HEIGHT, [*shapes, *_navis(play), *_bomb(play, voice)])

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


def _band(play: Play, voice: Voice, band: int) -> Iterator[Shape]:
    x, name, markers = _across(band), band_name(play.setup.teams, band), markers_in(play, band)
    yield Shape("rect", x, _TOP, _BAND, _DEEP, "rough" if band % 2 else "grass", title=name)
    yield Shape("rect", x, 0, _BAND, _TOP, half(band), title=name, faint=True)
    yield Shape("rect", x, _TOP - 0.8, _BAND, 0.8, half(band))
    yield Shape("text", _across(band + 0.5), _TOP / 2 - 0.3, h=4, label=DEPTHS[band].title())
    if any(marker.level for marker in markers):
        yield Shape("rect", x, _TOP, _BAND, _DEEP, "danger", faint=True)
    for place, marker in enumerate(markers, 1):
        paint, label = ("danger", "!") if marker.level else ("chalk", marker.name[0])
        if marker.kind == "summon" and marker.owner:
            paint = play.side[marker.owner]
        spot = _across(band + place / (len(markers) + 1)), _LANES["markers"]
        title = f"{marker.name}: {marker_words(voice, marker)}"
        yield Shape("token", *spot, 6.4, 6.4, paint, label, title)


def _goal(play: Play, side: Side) -> Iterator[Shape]:
    hp, full, x = play.state.hp[side], play.state.full[side], _goal_at(side)
    top, tall = _TOP + 8, _DEEP - 11
    level, title = tall * min(1, hp / full), f"{play.team_name(side)}'s goalie: {hp} of {full} HP"
    yield Shape("rect", x + 1, top, _END - 2, tall, side, title=title, faint=True)
    yield Shape("rect", x + 1, top + tall - level, _END - 2, level, side, title=title)
    yield Shape("text", x + _END / 2, _TOP / 2 - 0.3, h=4, label="HP")
    yield Shape("text", x + _END / 2, _TOP + 3.5, h=6 if hp < 100 else 4, label=str(hp))


def _navis(play: Play) -> Iterator[Shape]:
    awaited = () if play.status.result else play.awaited()
    for seat, player in play.state.players.items():
        name, spot = play.name(seat), (_across(player.band + 0.5), _LANES[seat])
        label = name[0] + name[-1] if name[-1].isdigit() else name[:2]
        title = f"{name}, in {band_name(play.setup.teams, player.band)}"
        side, ring = play.side[seat], seat in awaited
        yield Shape("token", *spot, 9, 9, side, label, title, id=seat, ring=ring, pick=seat)


def _bomb(play: Play, voice: Voice) -> Iterator[Shape]:
    state = play.state
    x, y = _across(state.bomb + 0.5), _LANES[BOMB]
    if state.holder:
        x, y = x + 4.8 * FORWARD[play.side[state.holder]], _LANES[state.holder] + 3
    if bomb_in_play(play):
        title = sg.plain(whereabouts(play, voice))
        yield Shape("token", x, y, 5.4, 5.4, "ball", title=title, id=BOMB, pick=BOMB)
