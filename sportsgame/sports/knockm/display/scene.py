"""The pitch as the browser shows it: a half for each team, with its sidelines on the right."""

from math import ceil
from random import Random

from msgspec.structs import replace

from sportsgame.engine import AWAY, SIDES, Scene, SeatId, Shape, Side, Voice, clipped

from .. import moves
from ..state import (
    BLUDGERS_EACH,
    Part,
    Play,
    Player,
    awaited,
    due_back,
    in_play,
    in_sets,
    placed,
    survivors,
)
from .board import notes

_COLUMNS, _COLUMN = 6, 17
_WIDTH = _COLUMNS * _COLUMN
_HEADING = 7
_AIR = 6  # either side of the centre line, where the bludgers fly
_ROWS, _ROW = 2, 19
_HALF = _AIR + _ROWS * _ROW
_CENTRE = _HEADING + _HALF
_TOKEN = 9
_TEXT = 3.5
_LONGEST_NAME = 8


class Scenery(Part):
    """The browser's picture, and its chart of who is pressing."""

    def edge(self, play: Play) -> float:
        """Until a set is decided, the sidelined count for half as much as those in play."""
        home, away = in_play(play) if in_sets(play) else self.score(play)
        if not play.state.final:
            home, away = map(sum, zip((home, away), survivors(play), strict=True))
        pressing = (home - away) / max(home + away, 1)
        if not in_sets(play):
            return pressing
        home, away = self.score(play)
        return (home - away + (0 if play.state.final else pressing)) / (play.options.sets // 2 + 1)

    def scene(self, play: Play, voice: Voice) -> Scene:
        """The players with their names and troubles, and the bludgers between the teams."""
        shapes = [
            Shape("rect", 0, 0, _WIDTH, _CENTRE + _HALF, "rough"),
            Shape("text", _COLUMN * 2, _HEADING / 2, h=4, label="In play"),
            Shape("text", _WIDTH - _COLUMN, _HEADING / 2, h=4, label="Out"),
        ]
        for side, top in zip(SIDES, (_HEADING, _CENTRE), strict=True):
            field = _COLUMN * _groups(play, side)[2]
            shapes += [
                Shape("rect", 0, top, field, _HALF, "grass"),
                Shape("rect", 0, top, 1.2, _HALF, side),
                Shape("line", field, top, 0, _HALF, faint=True),
            ]
        shapes += [Shape("line", 0, _CENTRE, _WIDTH, 0), *_bludgers(play)]
        pickable = _pickable(play)
        for seat, (x, y) in spots(play).items():
            shapes += _figure(play, seat, x, y, seat in pickable)
        return Scene(_WIDTH, _CENTRE + _HALF, shapes)


def _groups(play: Play, side: Side) -> tuple[list[SeatId], list[SeatId], int]:
    """Those in play, those out, and how many columns are the field's.

    The sideline moves to make room, so that ten a side fit a phone at the same size as three.
    """
    flying = placed(play, side)
    out = [seat for seat in play.seats[side] if seat not in flying]
    sidelines = max(2, ceil(len(out) / _ROWS))
    return flying, out, max(_COLUMNS - sidelines, ceil(len(flying) / _ROWS))


def spots(play: Play) -> dict[SeatId, tuple[float, float]]:
    """Where each player is: in rows that fill outwards from the centre line."""
    found = {}
    for side in SIDES:
        flying, out, field = _groups(play, side)
        for seats, left, columns in ((flying, 0, field), (out, field, _COLUMNS - field)):
            rows = ceil(len(seats) / columns)
            for index, seat in enumerate(seats):
                row, place = divmod(index, columns)
                across = min(columns, len(seats) - row * columns)
                x = _COLUMN * (left + columns * (place + 0.5) / across)
                back = _AIR + _ROWS * _ROW * (row + 0.5) / rows
                found[seat] = (round(x, 1), _CENTRE + (back if side == AWAY else -back) - _TEXT)
    return found


def areas(play: Play) -> dict[SeatId, tuple[float, float, float, float]]:
    """The rectangle that each player's token fills."""
    half = _TOKEN / 2
    return {seat: (x - half, y - half, _TOKEN, _TOKEN) for seat, (x, y) in spots(play).items()}


def _pickable(play: Play) -> set[SeatId]:
    """Those whom an awaited player could swing at or recall. An open second cheat has its aim."""
    if play.state.opening:
        return set()
    aims = (moves.opponents(play, seat) + moves.recallable(play, seat) for seat in awaited(play))
    return {seat for each in aims for seat in each}


def _bludgers(play: Play) -> list[Shape]:
    """They scatter afresh with every swing, and the same way for every viewer."""
    scatter = Random(f"{play.state.round} {len(play.state.order)}").uniform
    return [
        Shape(
            "token", round(scatter(4, _WIDTH - 4), 1), round(_CENTRE + scatter(-4, 4), 1), 2.4, 2.4,
            "ball", title="A bludger", id=f"bludger{number}",
        )
        for number in range(BLUDGERS_EACH * len(play.side))
    ]  # fmt: skip


def _figure(play: Play, seat: SeatId, x: float, y: float, pickable: bool) -> list[Shape]:
    player, name = play.state.players[seat], play.name(seat)
    gone, where = player.place == "eliminated", "in play" if player.place == "in" else player.place
    title = ", ".join((name, where, *notes(play, seat)))
    token = Shape(
        "token", x, y, _TOKEN, _TOKEN, play.side[seat], name[:2], title, seat,
        faint=gone, ring=seat in awaited(play), pick=seat if pickable else "",
    )  # fmt: skip
    caption = Shape(
        "text", x, y + 7.2, h=_TEXT, label=clipped(name, _LONGEST_NAME), id=f"{seat}-name"
    )
    shapes = [_marked(token, player), caption]
    troubles = {
        "gone": gone,
        "due back": due_back(play, seat),
        "rattled": player.rattled,
        f"-{player.injuries}": player.injuries,
    }
    if first := next((words for words, true in troubles.items() if true), ""):
        shapes.append(Shape("text", x, y + 7.2 + 3.8, h=_TEXT, label=first, id=f"{seat}-trouble"))
    return shapes


def _marked(token: Shape, player: Player) -> Shape:
    """Those in play are in the air. The rest are crossed out, and the eliminated lie flat."""
    if player.place == "eliminated":
        return replace(token, marks=("out", "prone"))
    if player.place == "sidelined":
        return replace(token, marks=("out",))
    return replace(token, marks=("rider", "stunned") if player.rattled else ("rider",))
