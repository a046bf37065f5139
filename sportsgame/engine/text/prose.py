"""A role-player's own words: paragraphs, and runs of colour.

Prose is one `Line` whose text may hold line breaks. A span's style there is any number of words:
one of `COLOURS`, any of `EMPHASES`, and for a terminal the exact "ink208" and "paper17".
"""

import re
from itertools import groupby

from .lines import Line, Span

EMPHASES = ("bold", "dim", "italic", "underline", "strike")

_Letters = list[tuple[str, str]]


def _letters(prose: Line) -> _Letters:
    return [(letter, span.style) for span in prose for letter in span.text]


def _joined(letters: _Letters) -> Line:
    runs = groupby(letters, lambda each: each[1])
    return [Span("".join(letter for letter, _ in run), style) for style, run in runs]


def paragraphs(prose: Line) -> list[Line]:
    """Its paragraphs. An empty one stands for a blank line."""
    found: list[Line] = [[]]
    for span in prose:
        for index, text in enumerate(span.text.split("\n")):
            if index:
                found.append([])
            if text:
                found[-1].append(Span(text, span.style))
    return found


def neatened(prose: Line) -> Line:
    """Without control characters, padding or runs of blank lines, which could stage a forgery."""
    letters, kept = _letters(prose), _Letters()
    text = "".join(letter for letter, _ in letters)
    for run in re.finditer(r"([\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+)|.", text):
        letter, style = letters[run.start()]
        if not run[1]:
            kept.append((letter, style))
        elif run.start() > 0 and run.end() < len(text):
            kept += [("\n", "")] * min(2, run[1].count("\n")) or [(" ", style)]
    return _joined(kept)


def spliced(prose: Line, start: int, end: int, new: Line) -> Line:
    """With other words in place of some. Those that have no style take that of the old."""
    letters = _letters(prose)
    around = letters[start][1]
    letters[start:end] = [(letter, style or around) for letter, style in _letters(new)]
    return _joined(letters)
