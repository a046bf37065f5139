"""Styled text that holds no markup, so that users' words can never become any."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil
from string import Formatter
from typing import TypeAlias

from msgspec import Struct
from rich.cells import cell_len

COLOURS = ("red", "blue", "green", "gold", "silver", "cyan", "purple", "orange", "pink", "white")


class Span(Struct, frozen=True, omit_defaults=True):
    """A run of literal text.

    Attributes:
        style: One of `COLOURS`, "bold", "dim", or "" for none.
        command: What a click on it types, where the client can click.
    """

    text: str
    style: str = ""
    command: str = ""


Line: TypeAlias = list[Span]
Words: TypeAlias = str | int | Span | Line


def spans(*parts: Words) -> Line:
    """Run strings, numbers, spans and lines together into one line."""
    line: Line = []
    for part in parts:
        if isinstance(part, list):
            line += part
        else:
            line.append(part if isinstance(part, Span) else Span(str(part)))
    return line


@lru_cache(maxsize=2048)
def _pieces(template: str) -> tuple[tuple[Span, str | None], ...]:
    return tuple((Span(literal), field) for literal, field, _, _ in Formatter().parse(template))


def fill(template: str, /, **values: Words) -> Line:
    """Put values, which may be anyone's, into the `{fields}` of a template of ours."""
    parts: list[Words] = []
    for literal, field in _pieces(template):
        if literal.text:
            parts.append(literal)
        if field is not None:
            parts.append(values[field])
    return spans(*parts)


def plain(line: Line) -> str:
    """The line without its styles."""
    return "".join(span.text for span in line)


def columns(text: str) -> int:
    """How wide some text is on a terminal, where an ideograph takes two columns."""
    return len(text) if text.isascii() else cell_len(text)


def bold(text: str) -> Span:
    """Text that stands out."""
    return Span(text, "bold")


def dim(text: str) -> Span:
    """Text that stands back."""
    return Span(text, "dim")


def link(command: str) -> Span:
    """A command to type, or to click."""
    return Span(command, "bold", command)


def series(items: Iterable[Words], last: str = "and") -> Line:
    """List things as in a sentence: "a, b and c"."""
    things = list(items)
    parts: list[Words] = []
    for index, thing in enumerate(things):
        if index:
            parts.append(f" {last} " if index == len(things) - 1 else ", ")
        parts.append(thing)
    return spans(*parts)


def listing(items: Iterable[str], last: str = "and") -> str:
    """`series`, for plain strings."""
    return plain(series(items, last))


def counted(number: int, one: str, many: str = "") -> str:
    """A number and its noun: "1 hit", "2 hits"."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def percent(chance: Fraction | float) -> str:
    """A chance in whole percents, never rounded to a false certainty."""
    rounded = round(float(chance) * 100)
    if rounded == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def stopwatch(seconds: float, spoken: bool = False) -> str:
    """Time left as a clock shows it, "41:10", or as a screen reader should say it."""
    minutes, rest = divmod(ceil(max(seconds, 0)), 60)
    if not spoken:
        return f"{minutes}:{rest:02}"
    parts = [counted(minutes, "minute")] if minutes else []
    return " ".join(parts if minutes and not rest else [*parts, counted(rest, "second")])


def table(rows: Sequence[Sequence[Words]], spoken: bool = False) -> list[Line]:
    """Align rows under the first, which is the heading; spoken, give one record a line."""
    cells = [[spans(cell) for cell in row] for row in rows]
    if spoken:
        return [_record(cells[0], row) for row in cells[1:]]
    widths = [max(columns(plain(c)) for c in column) for column in zip(*cells, strict=True)]
    cells[0] = [[bold(plain(cell))] for cell in cells[0]]
    lines = []
    for row in cells:
        padded = zip(row[:-1], widths, strict=False)
        first = (spans(cell, " " * (width - columns(plain(cell)) + 2)) for cell, width in padded)
        lines.append(spans(*first, row[-1]))
    return lines


def _record(heading: list[Line], row: list[Line]) -> Line:
    fields = [spans(h, ": ", cell) for h, cell in zip(heading, row, strict=True) if plain(cell)]
    return spans(*(spans(" ", f, "" if plain(f).endswith(".") else ".") for f in fields))[1:]
