"""The pitch: in prose, and drawn in text."""

from sportsgame.engine import (
    HOME,
    SIDES,
    Line,
    Span,
    Voice,
    dim,
    series,
    spans,
)

from ..state import HALFWAY, LENGTH, Part, Play, gained, team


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


class Board(Part):
    """The pitch in text."""

    def headline(self, play: Play, voice: Voice) -> Line:
        """Where the ball is, for the score line."""
        return [] if play.state.phase == "convert" else spans(f"ball at {play.state.ball}m")

    def describe(self, play: Play, voice: Voice) -> list[Line]:
        """The ball, and who attacks which way."""
        ends = [
            spans(
                voice.team(side), " (", series(map(voice.who, team(play, side))),
                f") attack the {gained(side, LENGTH)}m line.",
            )
            for side in SIDES
        ]  # fmt: skip
        return [whereabouts(play, voice), *ends]

    def draw(self, play: Play, voice: Voice) -> list[Line]:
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
        return [*picture, *self.describe(play, voice)]
