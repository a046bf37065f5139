"""What a document is made of."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sportsgame.engine import Line


class Heading(NamedTuple):
    """A title, or with `level` 2 a section's."""

    text: str
    level: int = 1


class Table(NamedTuple):
    """Rows under a first one of headings."""

    rows: Sequence[Sequence[str | int | float]]


class Prose(NamedTuple):
    """Paragraphs that keep their styles. An empty one is a blank line."""

    paragraphs: list[Line]


class Quotation(NamedTuple):
    """The same, set apart from what is around them."""

    paragraphs: list[Line]


Block: TypeAlias = Heading | Table | Prose | Quotation | Line
Document: TypeAlias = list[Block]
