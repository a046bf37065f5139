"""The pitch as the browser shows it: a half for each team, with its sidelines on the right."""

from math import ceil
from random import Random

from sportsgame.engine import AWAY, HOME, SIDES, Scene, SeatId, Shape, Target, Voice
from sportsgame.engine.text import percent

from . import moves, odds
from .display import awaited, notes
from .state import BLUDGERS_EACH, Play
from .verbs import command

_WIDTH = 100
_FIELD = 62  # column D; the rest is column E
_HEADING = 7
_AIR = 7  # either side of the centre line, where the bludgers fly
_ROW = 20
_TOKEN = 9
_TEXT = 3.4
_IN_A_ROW = {"D": 4, "E": 2}
_LONGEST_NAME = 8


def _half(play: Play) -> float:
    """The height of a team's half, which has room for all of the larger team in either column."""
    return _ROW * ceil(max(map(len, play.seats.values())) / _IN_A_ROW["E"]) + _AIR


def _spots(play: Play) -> dict[SeatId, tuple[float, float]]:
    """Where each player is: in rows that fill outwards from the centre line."""
    spots, centre = {}, _HEADING + _half(play)
    for side in SIDES:
        for column, left, width in (("D", 0, _FIELD), ("E", _FIELD, _WIDTH - _FIELD)):
            flying, most = column == "D", _IN_A_ROW[column]
            seats = [s for s in play.seats[side] if (play.state.players[s].place == "in") == flying]
            for index, seat in enumerate(seats):
                row, place = divmod(index, most)
                across = min(most, len(seats) - row * most)
                away = _AIR + _ROW * (row + 0.5)
                y = centre + (away if side == AWAY else -away) - _TEXT
                spots[seat] = (round(left + width * (place + 0.5) / across, 1), y)
    return spots


def scene(play: Play, voice: Voice) -> Scene:
    """The players with their names and troubles, and the bludgers between the teams."""
    half = _half(play)
    centre, height = _HEADING + half, _HEADING + 2 * half
    shapes = [
        Shape("rect", 0, 0, _WIDTH, height, "rough"),
        Shape("rect", 0, _HEADING, _FIELD, 2 * half, "grass"),
        Shape("rect", 0, _HEADING, 1.2, half, HOME),
        Shape("rect", 0, centre, 1.2, half, AWAY),
        Shape("line", 0, centre, _WIDTH, 0),
        Shape("line", _FIELD, 0, 0, height, faint=True),
        Shape("text", _FIELD / 2, _HEADING / 2, h=4, label="In play"),
        Shape("text", (_FIELD + _WIDTH) / 2, _HEADING / 2, h=4, label="Out"),
    ]
    shapes += _bludgers(play, centre)
    for seat, (x, y) in _spots(play).items():
        shapes += _figure(play, seat, x, y)
    return Scene(_WIDTH, height, shapes)


def _bludgers(play: Play, centre: float) -> list[Shape]:
    """They scatter afresh with every swing, and the same way for every viewer."""
    scatter = Random(f"{play.state.round} {len(play.state.order)}").uniform
    return [
        Shape(
            "token", round(scatter(4, _FIELD - 3), 1), round(centre + scatter(-5, 5), 1), 2.4, 2.4,
            "ball", title="A bludger", id=f"bludger{number}",
        )
        for number in range(BLUDGERS_EACH * len(play.side))
    ]  # fmt: skip


def _figure(play: Play, seat: SeatId, x: float, y: float) -> list[Shape]:
    player, name, up = play.state.players[seat], play.name(seat), seat in awaited(play)
    gone = player.place == "eliminated"
    title = ", ".join(
        (name, "in play" if player.place == "in" else player.place, *notes(play, seat))
    )
    token = Shape(
        "token", x, y, _TOKEN, _TOKEN, play.side[seat], name[:2], title, seat,
        faint=gone, ring=up, pick=seat if up else "",
    )  # fmt: skip
    state = {
        "gone": gone,
        "due back": any(due.seat == seat for due in play.state.returns),
        "rattled": player.rattled,
        f"-{player.injuries}": player.injuries,
    }
    labels = [name[:_LONGEST_NAME], *[words for words, true in state.items() if true][:1]]
    return [
        token,
        *(
            Shape("text", x, y + 7.2 + 3.8 * line, h=_TEXT, label=label, faint=gone)
            for line, label in enumerate(labels)
        ),
    ]


def targets(play: Play, seat: SeatId, pick: str) -> list[Target]:
    """The opponents whom a beater can pick for an honest swing."""
    if pick != seat or play.state.opening:
        return []
    spots, found = _spots(play), []
    for move in moves.swings(play, seat):
        target, style = moves.aim_of(move)
        if not style:
            (x, y), out = spots[target], odds.forecast(play, seat, move).out
            label = f"Swing at {play.name(target)}: {percent(out)}"
            path = (spots[seat], (x, y))
            found.append(Target(x - 7, y - 6, 14, 16, command(play, move), label, float(out), path))
    return found
