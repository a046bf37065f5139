"""The pitch as shapes, for the browser."""

from sportsgame.engine import AWAY, HOME, SIDES, Scene, SeatId, Shape, Voice, plain

from ..state import HALFWAY, LENGTH, Part, Play, team
from .board import whereabouts


class Scenery(Part):
    """The browser's picture, and its chart of who is pressing."""

    def edge(self, play: Play) -> float:
        return (play.state.ball - HALFWAY) / HALFWAY

    def scene(self, play: Play, voice: Voice) -> Scene:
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
        awaited = () if play.status.result else play.awaited()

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
        shapes.append(
            Shape("token", margin + state.ball, 26, 3.6, 3.6, "ball", title=title, id="ball")
        )
        return Scene(LENGTH + 2 * margin, height, shapes)
