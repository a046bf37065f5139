"""Breaking a line between its words, since a plain terminal breaks it within one."""

import re

from sportsgame.engine import Line, Span, plain
from sportsgame.engine.text.lines import columns

_HANGING = "  "


def wrapped(line: Line, width: int) -> list[Line]:
    """Rows of at most `width` columns. A link stays whole, and so does a word that is too wide."""
    text = plain(line)
    if columns(text) <= width:
        return [line]
    indent = _HANGING + " " * (len(text) - len(text.lstrip(" ")))
    rows: list[Line] = [[]]
    for gap, word in _words(line):
        if rows[-1] and columns(plain([*rows[-1], *gap, *word])) > width:
            rows.append([Span(indent), *word])
        else:
            rows[-1] += [*gap, *word]
    return rows


def _words(line: Line) -> list[tuple[Line, Line]]:
    """Each word, after the spaces before it. One word may have several styles."""
    words: list[tuple[Line, Line]] = [([], [])]
    for span in line:
        for text in [span.text] if span.command else re.findall(r" +|[^ ]+", span.text):
            if text.isspace() and words[-1][1]:
                words.append(([], []))
            gap, word = words[-1]
            (gap if text.isspace() else word).append(Span(text, span.style, span.command))
    return [(gap, word) for gap, word in words if word]
