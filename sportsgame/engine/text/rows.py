"""A spreadsheet's rows, as an importer is handed them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct

from .reading import quoted
from .refusals import Malformed, Refused

_FIGURE = re.compile(r"[+-]?[0-9]{1,9}(?:\.[0-9]{1,20})?(?:[eE][+-]?[0-9]{1,2})?")
#: The ways in which people and programs write that a cell has nothing.
_NOTHING = re.compile(r"(?i)[-\u2010-\u2015\u2212]*|#?n[/.]?a\.?|none|null|nil|nan")


class Column(NamedTuple):
    """A column to look for, under its name or an alias, in any letter case or spacing."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True

    @property
    def names(self) -> tuple[str, ...]:
        """Its headings, best first. Its own name leads, unless it has a place among the aliases."""
        return self.aliases if self.name in self.aliases else (self.name, *self.aliases)


def row_label(number: int, sheet: str) -> str:
    """What follows the word "row" in a message: "3", or "3 of sheet 'Otters'"."""
    return f"{number} of sheet {quoted(sheet)}" if sheet else str(number)


class Row(Struct, frozen=True):
    """A row under the heading. `row[name]` is a wanted column's text, or "" if it is absent.

    Attributes:
        number: Its number as a spreadsheet shows it.
        others: The text of every other column, by its heading as written.
        headings: The wanted columns' headings as written, by name.
        sheet: The name of its sheet, if the file has several.
    """

    number: int
    cells: dict[str, str]
    others: dict[str, str]
    headings: Mapping[str, str]
    sheet: str = ""

    def __getitem__(self, name: str) -> str:
        return self.cells[name]

    @property
    def label(self) -> str:
        """Its number for a message, with its sheet if the file has several."""
        return row_label(self.number, self.sheet)

    def value(self, column: str) -> str:
        """A wanted column's text, or "" if that is a dash, `n/a` or the like."""
        return "" if _NOTHING.fullmatch(self[column]) else self[column]

    def figure(self, column: str) -> str:
        """Any column's text, but with a whole number such as `4.0` or `4E+00` in plain digits."""
        text = self.cells[column] if column in self.cells else self.others[column]
        digits = unicodedata.normalize("NFKC", text) if text.isdecimal() else text.replace(",", ".")
        if _FIGURE.fullmatch(digits) and (number := Decimal(digits)) == int(number):
            return str(int(number))
        return text

    def fault(self, column: str, cause: str, hint: str = "") -> Malformed:
        """A refusal that names this row and a column: a wanted one, or one of the others."""
        heading = self.headings.get(column, column)
        return Malformed(f"Row {self.label}, column {heading}: {cause}", hint)

    @contextmanager
    def reading(self, column: str) -> Iterator[None]:
        """Add the row and column to any `Refused` raised in this block."""
        try:
            yield
        except Refused as refusal:
            raise self.fault(column, refusal.cause, refusal.hint or "") from None
