"""Each wiki's markup. Whatever a name or a pose holds, it is shown as text."""

import html
import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from sportsgame.engine import Line, plain

from .blocks import Block, Heading, Prose, Quotation, Table

# Words and ordinary punctuation, which no wiki reads as anything else.
_HARMLESS = re.compile(
    r"""(?![0-9]+[.)](?: |$))[^\W_](?:[^\W_]|[ ?%()";]|,(?!,)|!(?!!)|[.:](?=[ "]|$)|['-](?=\w))*"""
)
#: Each style, in a shade that can be read on a white page.
_CSS = {
    "red": "color:#b3261e",
    "blue": "color:#1756b8",
    "green": "color:#1d6b2f",
    "gold": "color:#785c00",
    "cyan": "color:#00686f",
    "purple": "color:#7b2fb0",
    "orange": "color:#9c4700",
    "pink": "color:#ad1f66",
    "bold": "font-weight:bold",
    "italic": "font-style:italic",
    "underline": "text-decoration:underline",
    "strike": "text-decoration:line-through",
}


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


def _css(style: str) -> str:
    return ";".join(_CSS[word] for word in style.split() if word in _CSS)


class Wiki(NamedTuple):
    """How one wiki writes things.

    Attributes:
        styled: A template for some `text` under some `css`, and `bold` a short one for bold.
        quotation: A template for a quotation's `paragraphs`, and `gap` what goes between them.
    """

    literal: Callable[[str], str]
    heading: Callable[[str, int], str]
    table: Callable[[list[list[str]]], list[str]]
    styled: str
    bold: str
    quotation: str
    gap: str

    def text(self, words: object) -> str:
        """Words that mean nothing to the wiki."""
        text = " ".join(str(words).split())
        harmless = not text or isinstance(words, int | float) or _HARMLESS.fullmatch(text)
        return text if harmless else self.literal(text)

    def paragraph(self, line: Line) -> str:
        """Words in their styles."""
        written = ""
        for css, run in groupby(line, lambda span: _css(span.style)):
            words = plain(list(run))
            text = self.text(words)
            if css and text:
                template = self.bold if css == _CSS["bold"] else self.styled
                text = template.format(css=css, text=text)
            written += f"{' ' * words[:1].isspace()}{text}{' ' * words[-1:].isspace()}"
        return " ".join(written.split())

    def block(self, block: Block) -> str:
        """One part of a document."""
        if isinstance(block, Heading):
            return self.heading(self.text(block.text), block.level)
        if isinstance(block, Table):
            return "\n".join(self.table([list(map(self.text, row)) for row in block.rows]))
        if not isinstance(block, Prose | Quotation):
            return self.text(plain(block))
        paragraphs = [self.paragraph(each) for each in block.paragraphs if each]
        if isinstance(block, Prose):
            return "\n\n".join(paragraphs)
        return self.quotation.format(paragraphs=self.gap.join(paragraphs))


_HTML = '<span style="{css}">{text}</span>'
# Markdown's stars and MediaWiki's quotes both misfire beside punctuation.
_HTML_BOLD = "<b>{text}</b>"

WIKIS = {
    "markdown": Wiki(
        _markdown,
        lambda text, level: f"{'#' * level} {text}",
        lambda rows: [f"| {' | '.join(r)} |" for r in (rows[0], ["---"] * len(rows[0]), *rows[1:])],
        styled=_HTML,
        bold=_HTML_BOLD,
        quotation="> {paragraphs}",
        gap="\n>\n> ",
    ),
    "mediawiki": Wiki(
        _mediawiki,
        lambda text, level: f"{'=' * (level + 1)} {text} {'=' * (level + 1)}",
        lambda rows: [
            '{| class="wikitable"',
            f"! {' !! '.join(rows[0])}",
            *(f"|-\n| {' || '.join(row)}" for row in rows[1:]),
            "|}",
        ],
        styled=_HTML,
        bold=_HTML_BOLD,
        quotation=": {paragraphs}",
        gap="\n: ",
    ),
    "wikidot": Wiki(
        _wikidot,
        lambda text, level: f"{'+' * level} {text}",
        lambda rows: [
            f"||~ {' ||~ '.join(rows[0])} ||",
            *(f"|| {' || '.join(row)} ||" for row in rows[1:]),
        ],
        styled='[[span style="{css}"]]{text}[[/span]]',
        bold="**{text}**",
        quotation="> {paragraphs}",
        gap="\n> ",
    ),
}
