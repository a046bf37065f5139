"""The pitch's geometry: squares, directions, zones and passing ranges."""

from functools import lru_cache
from typing import Literal, TypeAlias

from sportsgame.engine import AWAY, HOME, Side

#: `32 * y + x`, counting from 1, so that a step is an addition. 0 is nowhere.
Square: TypeAlias = int
Format: TypeAlias = Literal["sevens", "elevens"]

ROW = 32
#: The steps that faces 1 to 8 of a D8 stand for, in reading order from the top left.
SCATTER = (-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1)
_CLOCKWISE = (-ROW, -ROW + 1, 1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1)
# Straight steps come first, so that of two equal paths the straighter is found.
_STEPS = _CLOCKWISE[::2] + _CLOCKWISE[1::2]

#: Each range's modifier, and its longest reach along the pitch for each distance across it.
RANGES = {
    "quick": (1, (3, 3, 2, 1)),
    "short": (0, (6, 6, 6, 6, 5, 4, 3)),
    "long": (-1, (10, 10, 10, 9, 9, 8, 8, 7, 6, 4, 2)),
    "bomb": (-2, (13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1)),
}
_HALF_RULER = 0.87


def square_at(x: int, y: int) -> Square:
    """The square in column `x` and row `y`."""
    return ROW * y + x


def xy(square: Square) -> tuple[int, int]:
    """A square's column and row."""
    return square % ROW, square // ROW


def letter(x: int) -> str:
    """A column's letter."""
    return chr(ord("a") + x - 1)


#: Squares as they are typed and logged, such as "k7".
NAMES = {square_at(x, y): f"{letter(x)}{y}" for x in range(1, 27) for y in range(1, 16)}
SQUARES = {name: square for square, name in NAMES.items()}


def distance(one: Square, other: Square) -> int:
    """Steps between two squares on an empty pitch."""
    return max(abs(one % ROW - other % ROW), abs(one // ROW - other // ROW))


def fan(square: Square, step: int) -> tuple[Square, Square, Square]:
    """The square one `step` on, between the two that lie 45 degrees either side of it."""
    heading = _CLOCKWISE.index(step)
    return square + _CLOCKWISE[heading - 1], square + step, square + _CLOCKWISE[(heading + 1) % 8]


def _offset(origin: Square, square: Square) -> tuple[int, int]:
    return square % ROW - origin % ROW, square // ROW - origin // ROW


@lru_cache(maxsize=4096)
def pass_range(origin: Square, target: Square) -> str | None:
    """The range of a pass, or None if it is too far."""
    along, across = map(abs, _offset(origin, target))
    for name, (_, reach) in RANGES.items():
        if across < len(reach) and along <= reach[across]:
            return name
    return None


def under_pass(origin: Square, target: Square, square: Square) -> bool:
    """The ruler from thrower to target touches this square, between its ends."""
    (dx, dy), (px, py) = _offset(origin, target), _offset(origin, square)
    length = dx * dx + dy * dy
    between = max(px * px + py * py, (dx - px) ** 2 + (dy - py) ** 2) < length
    gap = abs(dx * py - dy * px) - (abs(dx) + abs(dy)) / 2
    return between and bool(gap < _HALF_RULER * length**0.5)


class Pitch:
    """One format's pitch and numbers. Home defends column a.

    Attributes:
        players: How many a side fields, from a roster of `squad`.
        per_wing: How many may set up in each wide zone.
        line: The column of each side's front line.
        goal: The column of the end zone in which each side scores.
        forward: The step that takes each side towards it.
        around: Each square's neighbours on the pitch, in order, and `zone` the same as a set.
    """

    def __init__(
        self,
        length: int,
        width: int,
        line: int,
        players: int,
        squad: int,
        per_wing: int,
        turns: int,
    ) -> None:
        self.length, self.width = length, width
        self.players, self.squad, self.per_wing, self.turns = players, squad, per_wing, turns
        self.middle = (width + 1) // 2
        self.line: dict[Side, int] = {HOME: line, AWAY: length + 1 - line}
        self.goal: dict[Side, int] = {HOME: length, AWAY: 1}
        self.forward: dict[Side, int] = {HOME: 1, AWAY: -1}
        squares = [square_at(x, y) for x in range(1, length + 1) for y in range(1, width + 1)]
        self.squares = frozenset(squares)
        self.around = {
            square: tuple(square + step for step in _STEPS if square + step in self.squares)
            for square in squares
        }
        self.zone = {square: frozenset(near) for square, near in self.around.items()}

    def wing(self, square: Square) -> int:
        """-1 in the top wide zone, 1 in the bottom one, and 0 in the seven rows between."""
        off_centre = square // ROW - self.middle
        return (off_centre > 3) - (off_centre < -3)

    def depth(self, side: Side, square: Square) -> int:
        """Columns behind a side's line: negative beyond it."""
        return (self.line[side] - square % ROW) * self.forward[side]

    def behind(self, side: Side, depth: int, off_centre: int = 0) -> Square:
        """The square `depth` columns behind a side's line."""
        return square_at(self.line[side] - depth * self.forward[side], self.middle + off_centre)

    def to_go(self, side: Side, square: Square) -> int:
        """Columns from the end zone in which a side scores."""
        return abs(self.goal[side] - square % ROW)

    def fair_kick(self, kickers: Side, square: Square) -> bool:
        """A kick may be aimed at this square, and come down on it."""
        return square in self.squares and self.depth(kickers, square) < 0

    def inwards(self, outside: Square) -> int:
        """The step straight back in from the crowd. Beyond a corner, the sideline counts."""
        x, y = xy(outside)
        if not 1 <= y <= self.width:
            return ROW if y < 1 else -ROW
        return 1 if x < 1 else -1


PITCHES: dict[Format, Pitch] = {
    "sevens": Pitch(length=20, width=11, line=7, players=7, squad=9, per_wing=1, turns=6),
    "elevens": Pitch(length=26, width=15, line=13, players=11, squad=16, per_wing=2, turns=8),
}
