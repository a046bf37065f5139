"""A picture of play as plain shapes, which the browser draws as SVG for any sport."""

from typing import Literal

from msgspec import Struct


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
        pick: If set, a player can select it, and is shown `Sport.targets` for this value.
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


class Scene(Struct, frozen=True):
    """A whole picture, in units of the sport's choosing. It is public: it holds no secret.

    It should read on a phone, so keep text at least a thirtieth of `width` tall.
    """

    width: float
    height: float
    shapes: list[Shape]


class Target(Struct, frozen=True, omit_defaults=True):
    """A rectangle of the scene that a selected figure can act on.

    Attributes:
        command: What choosing it types.
        label: That, in words.
        chance: The chance that it succeeds.
        path: Points to draw a route through.
    """

    x: float
    y: float
    w: float
    h: float
    command: str
    label: str
    chance: float = 1.0
    path: tuple[tuple[float, float], ...] = ()
