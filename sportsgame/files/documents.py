"""Writing a document: for the game, as plain text or for a wiki."""

from sportsgame.engine import Line, bold, dim, plain, spans, table
from sportsgame.engine.display.poses import indented

from .blocks import Document, Heading, Prose, Quotation, Table
from .wikis import WIKIS

FORMATS = ("text", *WIKIS)


def as_lines(document: Document, spoken: bool = False) -> list[Line]:
    """A document as the game shows it."""
    lines: list[Line] = []
    for block in document:
        if isinstance(block, Heading):
            lines.append([bold(block.text)])
        elif isinstance(block, Table):
            lines += table([list(map(str, row)) for row in block.rows], spoken)
        elif isinstance(block, Prose):
            lines += indented(block.paragraphs, spoken)
        elif isinstance(block, Quotation):
            lines += [spans("" if spoken else dim("> "), each) for each in block.paragraphs]
        else:
            lines.append(block)
    return lines


def render(document: Document, form: str) -> str:
    """A document in one of `FORMATS`."""
    if form == "text":
        return "".join(f"{plain(line).rstrip()}\n" for line in as_lines(document))
    return "\n\n".join(map(WIKIS[form].block, document)) + "\n"
