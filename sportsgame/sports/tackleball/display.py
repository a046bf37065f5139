"""The pitch: in prose, drawn in text, and as a scene for the browser."""

from sportsgame.engine import (
    AWAY,
    HOME,
    SIDES,
    Line,
    Scene,
    SeatId,
    Shape,
    Span,
    Voice,
    dim,
    plain,
    series,
    spans,
)

from . import moves
from .state import HALFWAY, LENGTH, Play, gained, team


def headline(play: Play, voice: Voice) -> Line:
    """Where the ball is, for the score line."""
    return [] if play.state.phase == "convert" else spans(f"ball at {play.state.ball}m")


def whereabouts(play: Play, voice: Voice) -> Line:
    """The ball, in a sentence."""
    state, side = play.state, play.state.possession
    if side is None:
        return spans(f"The ball is loose at {state.ball}m.")
    if state.phase == "convert":
        return spans(voice.team(side), " have scored a try, and the conversion is to come.")
    where = f"at {state.ball}m, {LENGTH - gained(side, state.ball)}m from a try."
    if state.holder is None:
        return spans(
            voice.team(side), f" have {'a penalty' if state.penalty else 'the ball'} {where}"
        )
    doing = {"catch": "'s pass is in the air", "ruck": " is down with the ball"}
    return spans(voice.who(state.holder), f"{doing.get(state.phase, ' has the ball')} {where}")


def describe(play: Play, voice: Voice) -> list[Line]:
    """The ball, and who attacks which way."""
    ends = [
        spans(
            voice.team(side), " (", series(map(voice.who, team(play, side))),
            f") attack the {gained(side, LENGTH)}m line.",
        )
        for side in SIDES
    ]  # fmt: skip
    return [whereabouts(play, voice), *ends]


def draw(play: Play, voice: Voice) -> list[Line]:
    """The pitch from above, with home's line on the left and a goal at either end."""
    step = 3 if voice.width >= 66 else 1  # columns to 5m
    span = LENGTH // 5 * step
    state = play.state

    def row(ends: str, ball: bool = False) -> Line:
        cells = [Span(" ")] * (span + 1)
        for spot in range(10, LENGTH, 10):
            cells[spot // 5 * step] = Span(":") if spot == HALFWAY else dim(".")
        cells[0], cells[-1] = (Span(ends, voice.colour(side)) for side in SIDES)
        if ball:
            side, at = state.possession, state.ball // 5 * step
            cells[at] = Span("O", "bold")
            if side and 0 < at < span:
                cells[at + (1 if side == HOME else -1)] = Span(
                    ">" if side == HOME else "<", voice.colour(side)
                )
        return spans(" ", cells)

    marks = range(0, LENGTH + 1, 10 if step > 1 else 50)
    ruler = "".join(f"{mark:<{span // (len(marks) - 1)}}" for mark in marks).rstrip()
    edge = [Span(f" +{'-' * (span - 1)}+", "green")]
    picture = [[dim(f" {ruler}")], edge, row("!"), row("H", ball=True), row("!"), edge]
    return [*picture, *describe(play, voice)]


def scene(play: Play, voice: Voice) -> Scene:
    """The pitch in metres, with the teams lined up either side of the ball."""
    state, margin, height = play.state, 7, 56
    shapes = [
        Shape("rect", 0, 0, LENGTH + 2 * margin, height, "rough"),
        Shape("rect", margin, 0, LENGTH, height, "grass"),
    ]
    for side, x in ((HOME, 0), (AWAY, margin + LENGTH)):
        shapes.append(Shape("rect", x, 0, margin, height, side, faint=True))
        shapes.append(Shape("rect", x + (margin if side == HOME else 0) - 0.6, 21, 1.2, 10))
    for spot in range(0, LENGTH + 1, 10):
        shapes.append(Shape("line", margin + spot, 0, 0, height - 6, faint=spot % 50 > 0))
        shapes.append(Shape("text", margin + spot, height - 3, h=4, label=str(spot)))
    awaited = () if play.status.result else moves.wait(play).seats

    def token(seat: SeatId, x: float, y: float) -> Shape:
        name, x = play.name(seat), margin + max(-3, min(x, LENGTH + 3))
        side = play.side[seat]
        return Shape("token", x, y, 8, 8, side, name[:2], name, seat, ring=seat in awaited)

    for side in SIDES:
        behind = -1 if side == HOME else 1
        lead = next((s for s in (state.holder, state.tackler) if s in team(play, side)), None)
        rest = [seat for seat in team(play, side) if seat != lead]
        for seat, y in zip(rest, (10, 42, 26), strict=False):
            shapes.append(token(seat, state.ball + 11 * behind, y))
        if lead:
            shapes.append(token(lead, state.ball + 5 * behind, 26))
    title = plain(whereabouts(play, voice))
    shapes.append(Shape("token", margin + state.ball, 26, 3.6, 3.6, "ball", title=title, id="ball"))
    return Scene(LENGTH + 2 * margin, height, shapes)
