"""A picture of play as plain shapes, which the browser draws as SVG for any sport."""

from typing import Literal, TypeAlias

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from .seats import Side

Mark: TypeAlias = Literal[
    "big", "rider", "prone", "stunned", "spent", "out", "oval", "bomb", "hazard"
]


class Shape(Struct, frozen=True, omit_defaults=True):
    """One thing in a scene. Later shapes cover earlier ones.

    Attributes:
        form: A "rect" has its corner at x, y and measures w by h. A "line" runs from x, y by
            w, h. A "token" is a disc of diameter w centred on x, y. A "text" is centred on x, y
            and is h tall.
        paint: "home" or "away" for a team's colour; otherwise "grass", "rough" (darker grass),
            "chalk", "ball", "danger" or "shade".
        label: A text's words, or the one or two characters on a token.
        title: What it is, in words, for a tooltip and for screen readers.
        id: A lasting name, so that a token glides to its new place.
        faint: Drawn pale: a figure that is down or has acted, or a tint on the ground.
        ring: Outlined, to draw the eye: a player who is awaited.
        pick: If set, a player can select it, and is shown `Sport.menu` for this value.
        marks: How a token looks. A "big" one is square-shouldered, and a "rider" casts a shadow.
            A "prone" one lies flat, and a "stunned" one sees stars. A "spent" one has a tick, and
            one that is "out" a cross. A ball may be "oval" or a "bomb". A "hazard" is a triangle.
    """

    form: Literal["rect", "line", "token", "text"]
    x: float
    y: float
    w: float = 0
    h: float = 0
    paint: str = "chalk"
    label: str = ""
    title: str = ""
    id: str = ""
    faint: bool = False
    ring: bool = False
    pick: str = ""
    marks: tuple[Mark, ...] = ()


class Scene(Struct, frozen=True, omit_defaults=True):
    """A whole picture, in units of the sport's choosing. It is public: it holds no secret.

    It should read on a phone, so keep text at least a thirtieth of `width` tall.

    Attributes:
        grid: If the pitch is a board, the side of a square. The browser keeps squares big enough
            to tap, by standing the board upright and scrolling it.
    """

    width: float
    height: float
    shapes: list[Shape]
    grid: float = 0


class Target(Struct, frozen=True, omit_defaults=True):
    """A rectangle of the scene that a selected figure can act on.

    Attributes:
        command: What choosing it types.
        label: That, in words.
        chance: The chance that it succeeds.
        path: Points to draw a route through.
        note: The roll, in a few words. It, `detail`, `risk` and `risk_of` are as an `Offer` has.
        cheat: It is against the rules, and is marked so.
    """

    x: float
    y: float
    w: float
    h: float
    command: str
    label: str
    chance: float = 1.0
    path: tuple[tuple[float, float], ...] = ()
    note: str = ""
    detail: str = ""
    risk: float = 0.0
    risk_of: str = ""
    cheat: bool = False


class DiceShown(Struct, frozen=True, omit_defaults=True):
    """One roll, as the browser shows it.

    Attributes:
        side: Whose roll it is, if it is either team's.
        label: Who rolled, or for what, in a word or two.
        faces: Numbers; or for a die with pictures, a short word for each.
        hits: For each face, whether it counted for its roller. Leave it empty for a plain total.
    """

    side: Side | None
    label: str
    faces: tuple[int | str, ...]
    hits: tuple[bool, ...] = ()


def clipped(name: str, most: int) -> str:
    """A name for a label that has room for so many columns, and for an ellipsis."""
    return name if cell_len(name) <= most + 1 else f"{set_cell_size(name, most).rstrip()}…"
