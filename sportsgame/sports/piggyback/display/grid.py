"""The board in text. Every mark is a character, so colour only ever repeats what is there."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from sportsgame.engine import AWAY, HOME, Line, Span, Voice, bold, dim, spans

from ..pitch import Pitch, Square, letter, square_at, xy
from ..planning.eligibility import has_acted
from ..state import Figure, Play, State

KEY = "* ball, ^ pair, @ pair with the ball, _ prone, ! stunned, ' has acted"
_CELL = 3
Cell: TypeAlias = tuple[Span, ...]


def _mark(state: State, figure: Figure) -> str:
    if state.bears_ball(figure):
        return "@" if figure.partner else "*"
    if figure.partner:
        return "^"
    down = {"prone": "_", "stunned": "!"}.get(figure.stance)
    return down or ("'" if has_acted(state, figure) else "")


def _contents(play: Play, voice: Voice, marks: bool) -> dict[Square, Cell]:
    state = play.state
    cells: dict[Square, Cell] = {state.ball: (bold("*"),)} if state.ball else {}
    for square, figure in state.occupants.items():
        cells[square] = (Span(str(figure.shirt), voice.colour(figure.side)),)
        if marks and (mark := _mark(state, figure)):
            cells[square] += (bold(mark) if mark in "*@^" else Span(mark),)
    return cells


@cache
def _turf(pitch: Pitch, upright: bool, home: str, away: str) -> dict[str, tuple[Cell, ...]]:
    """The empty pitch, row by row under each row's label."""

    def cell(x: int, y: int) -> Cell:
        if x in (1, pitch.length):
            return (Span("#", home if x == 1 else away),)
        grass = "," if pitch.wing(square_at(x, y)) else "."
        return (dim(":" if x in pitch.line.values() else grass),)

    xs, ys = range(1, pitch.length + 1), range(1, pitch.width + 1)
    if upright:
        return {letter(x): tuple(cell(x, y) for y in ys) for x in xs}
    return {f"{y:>2}": tuple(cell(x, y) for x in xs) for y in ys}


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
    pitch = play.state.pitch
    upright = voice.width < _CELL * pitch.length
    turf = _turf(pitch, upright, voice.colour(HOME), voice.colour(AWAY))
    margin, across = (1, pitch.width) if upright else (2, pitch.length)
    for marks in (True, False):  # bare numbers fit any screen of 40 columns
        rows, needs = [list(row) for row in turf.values()], [2] * across
        cells: dict[Square, Cell] = {at: (span,) for at, span in (overlay or {}).items()}
        for square, cell in (cells | _contents(play, voice, marks)).items():
            row, column = xy(square) if upright else xy(square)[::-1]
            rows[row - 1][column - 1] = cell
            needs[column - 1] = max(needs[column - 1], sum(len(span.text) for span in cell))
        if fitted := _widths(needs, voice.width - margin):
            break
    widths = tuple(fitted or needs)
    heads = [str(n) if upright else letter(n) for n in range(1, across + 1)]
    lines = [[dim((" " * margin + heading).rstrip())] for heading in _headings(heads, widths)]
    return lines + [
        [*_row(label, tuple(row), widths)] for label, row in zip(turf, rows, strict=True)
    ]


@lru_cache(maxsize=1024)
def _row(label: str, cells: tuple[Cell, ...], widths: tuple[int, ...]) -> Line:
    return _joined(spans(dim(label), *map(_padded, cells, widths)))


def _headings(heads: list[str], widths: tuple[int, ...]) -> list[str]:
    """One line, or where two-digit numbers would run together, tens above units."""
    columns = [(head.rjust(2), width) for head, width in zip(heads, widths, strict=True)]
    if all(width == _CELL or head[0] == " " for head, width in columns):
        return ["".join(head.ljust(width) for head, width in columns)]
    return ["".join(f" {head[digit]}".ljust(width) for head, width in columns) for digit in (0, 1)]


def _padded(cell: Cell, width: int) -> Line:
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
