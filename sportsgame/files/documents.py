"""Documents of headings, lines and tables, written for a wiki or a spreadsheet.

Whatever a name or a pose holds, each format shows it as text.
"""

import csv
import html
import io
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from sportsgame.engine import Line, bold, plain, table


class Heading(NamedTuple):
    """A title, or with `level` 2 a section's."""

    text: str
    level: int = 1


class Table(NamedTuple):
    """Rows under a first one of headings."""

    rows: Sequence[Sequence[str | int | float]]


Document: TypeAlias = list[Heading | Table | Line]

# Words and ordinary punctuation, which no wiki reads as anything else.
_HARMLESS = re.compile(r"(?![0-9]+[.)](?: |$))[^\W_](?:[^\W_]|[ ,!?%()]|[.:](?= |$)|['-](?=\w))*")


def _markdown(text: str) -> str:
    text = re.sub(r"([\\`*_{}\[\]<>#|~$&@^]|^[-+=]|:(?=\S)|(?<=www)\.)", r"\\\1", text)
    return re.sub(r"^([0-9]+)([.)])(?= |$)", r"\1\\\2", text)


def _mediawiki(text: str) -> str:
    return f"<nowiki>{html.escape(text, quote=False)}</nowiki>"


def _wikidot(text: str) -> str:
    # Includes are expanded before @@...@@ is seen, so brackets go as entities too.
    if "@" in text or "[[" in text:
        return f"@<{html.escape(text).replace('@', '&#64;').replace('[', '&#91;')}>@"
    return f"@@{text}@@"


class _Wiki(NamedTuple):
    literal: Callable[[str], str]
    heading: Callable[[str, int], str]
    table: Callable[[list[list[str]]], list[str]]

    def text(self, words: object) -> str:
        text = " ".join(str(words).split())
        harmless = not text or isinstance(words, int | float) or _HARMLESS.fullmatch(text)
        return text if harmless else self.literal(text)

    def block(self, block: Heading | Table | Line) -> str:
        if isinstance(block, Heading):
            return self.heading(self.text(block.text), block.level)
        if isinstance(block, Table):
            return "\n".join(self.table([list(map(self.text, row)) for row in block.rows]))
        return self.text(plain(block))


_WIKIS = {
    "markdown": _Wiki(
        _markdown,
        lambda text, level: f"{'#' * level} {text}",
        lambda rows: [f"| {' | '.join(r)} |" for r in (rows[0], ["---"] * len(rows[0]), *rows[1:])],
    ),
    "mediawiki": _Wiki(
        _mediawiki,
        lambda text, level: f"{'=' * (level + 1)} {text} {'=' * (level + 1)}",
        lambda rows: [
            '{| class="wikitable"',
            f"! {' !! '.join(rows[0])}",
            *(f"|-\n| {' || '.join(row)}" for row in rows[1:]),
            "|}",
        ],
    ),
    "wikidot": _Wiki(
        _wikidot,
        lambda text, level: f"{'+' * level} {text}",
        lambda rows: [
            f"||~ {' ||~ '.join(rows[0])} ||",
            *(f"|| {' || '.join(row)} ||" for row in rows[1:]),
        ],
    ),
}
FORMATS = ("text", *_WIKIS)


def as_lines(document: Document, spoken: bool = False) -> list[Line]:
    """A document as the game shows it."""
    lines: list[Line] = []
    for block in document:
        if isinstance(block, Heading):
            lines.append([bold(block.text)])
        elif isinstance(block, Table):
            lines += table([list(map(str, row)) for row in block.rows], spoken)
        else:
            lines.append(block)
    return lines


def render(document: Document, form: str) -> str:
    """A document in one of `FORMATS`."""
    if form == "text":
        return "".join(f"{plain(line).rstrip()}\n" for line in as_lines(document))
    return "\n\n".join(map(_WIKIS[form].block, document)) + "\n"


def as_csv(rows: Table) -> str:
    """A table as CSV. An apostrophe goes before text that a spreadsheet would run as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{c}" if isinstance(c, str) and re.match(r"\s*[-=+@]|[\t\r]", c) else c for c in row]
        for row in rows.rows
    )
    return out.getvalue()
