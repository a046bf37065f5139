"""The board in text. Every mark is a character, so colour only ever repeats what is there."""

from collections.abc import Mapping

from sportsgame.engine import AWAY, HOME, Line, Span, Voice
from sportsgame.engine.text import bold, dim, spans

from .eligibility import open_action
from .pitch import ROW, Square, letter, square_at
from .state import Figure, Play, State

KEY = "* ball, ^ pair, @ pair with the ball, _ prone, ! stunned, ' has acted"
_CELL = 3


def has_acted(state: State, figure: Figure) -> bool:
    """A figure of the active team has finished its action."""
    return figure.shirt in state.turn.acted and not open_action(state, figure)


def _mark(state: State, figure: Figure) -> str:
    if state.bears_ball(figure):
        return "@" if figure.partner else "*"
    if figure.partner:
        return "^"
    down = {"prone": "_", "stunned": "!"}.get(figure.stance)
    return down or ("'" if has_acted(state, figure) else "")


def _contents(play: Play, voice: Voice, marks: bool) -> dict[Square, Line]:
    state, cells = play.state, {}
    if state.ball:
        cells[state.ball] = [bold("*")]
    for square, figure in state.occupants.items():
        cell = cells[square] = [Span(str(figure.shirt), voice.colour(figure.side))]
        if marks and (mark := _mark(state, figure)):
            cell.append(bold(mark) if mark in "*@^" else Span(mark))
    return cells


def _turf(state: State, square: Square, voice: Voice) -> Span:
    pitch, x = state.pitch, square % ROW
    if x in (1, pitch.length):
        return Span("#", voice.colour(HOME if x == 1 else AWAY))
    return dim(":" if x in pitch.line.values() else "," if pitch.wing(square) else ".")


def _widths(needs: list[int], room: int) -> list[int] | None:
    """Even columns if they fit. If not, those with room to spare give it up, outermost first."""
    widths = [_CELL] * len(needs)
    outwards = sorted(range(len(needs)), key=lambda n: -abs(2 * n + 1 - len(needs)))
    for column in outwards * 2:
        if sum(widths) > room and widths[column] > needs[column]:
            widths[column] -= 1
    return widths if sum(widths) <= room else None


def grid(play: Play, voice: Voice, overlay: Mapping[Square, Span] | None = None) -> list[Line]:
    """The pitch with home on the left, or where the screen is narrow, at the top.

    Args:
        overlay: What to show on empty squares in place of the turf.
    """
    state, pitch = play.state, play.state.pitch
    xs, ys = range(1, pitch.length + 1), range(1, pitch.width + 1)
    if voice.width >= _CELL * pitch.length:
        heads, rows = (
            [letter(x) for x in xs],
            {f"{y:>2}": [square_at(x, y) for x in xs] for y in ys},
        )
    else:
        heads, rows = [str(y) for y in ys], {letter(x): [square_at(x, y) for y in ys] for x in xs}
    margin = len(next(iter(rows)))
    for marks in (True, False):  # bare numbers fit any screen of 40 columns
        cells = {at: [span] for at, span in (overlay or {}).items()} | _contents(play, voice, marks)
        needs = [
            max(2, *(sum(len(span.text) for span in cells.get(at, ())) for at in column))
            for column in zip(*rows.values(), strict=True)
        ]
        if widths := _widths(needs, voice.width - margin):
            break
    widths = widths or needs
    lines = [[dim((" " * margin + heading).rstrip())] for heading in _headings(heads, widths)]
    for label, squares in rows.items():
        row = [cells.get(at) or [_turf(state, at, voice)] for at in squares]
        lines.append(_joined(spans(dim(label), *map(_padded, row, widths))))
    return lines


def _headings(heads: list[str], widths: list[int]) -> list[str]:
    """One line, or where two-digit numbers would run together, tens above units."""
    columns = [(head.rjust(2), width) for head, width in zip(heads, widths, strict=True)]
    if all(width == _CELL or head[0] == " " for head, width in columns):
        return ["".join(head.ljust(width) for head, width in columns)]
    return ["".join(f" {head[digit]}".ljust(width) for head, width in columns) for digit in (0, 1)]


def _padded(cell: Line, width: int) -> Line:
    """A cell whose number or dot ends in its second column, if its mark leaves room for that."""
    size = sum(len(span.text) for span in cell)
    before = min(2 - len(cell[0].text), width - size)
    return [dim(" " * before), *cell, dim(" " * (width - size - before))]


def _joined(line: Line) -> Line:
    """Fewer, longer spans, which cost far less to send."""
    merged: Line = []
    for span in line:
        if merged and (merged[-1].style == span.style or not span.text.strip()):
            merged[-1] = Span(merged[-1].text + span.text, merged[-1].style)
        else:
            merged.append(span)
    merged[-1] = Span(merged[-1].text.rstrip(), merged[-1].style)
    return merged
