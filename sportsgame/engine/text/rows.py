"""A spreadsheet's rows, as an importer is handed them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct

from .refusals import Malformed, Refused

_FIGURE = re.compile(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][+-]?[0-9]{1,2})?")


class Column(NamedTuple):
    """A column to look for, under its name or an alias, in any letter case or spacing."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True


class Row(Struct, frozen=True):
    """A row under the heading. `row[name]` is a wanted column's text, or "" if it is absent.

    Attributes:
        number: Its number as a spreadsheet shows it.
        others: The text of every other column, by its heading as written.
        headings: The wanted columns' headings as written, by name.
    """

    number: int
    cells: dict[str, str]
    others: dict[str, str]
    headings: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        return self.cells[name]

    def figure(self, column: str) -> str:
        """Any column's text, but with a whole number such as `4.0` or `4E+00` in plain digits."""
        text = self.cells[column] if column in self.cells else self.others[column]
        if _FIGURE.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
            return str(int(number))
        return text

    def fault(self, column: str, cause: str, hint: str = "") -> Malformed:
        """A refusal that names this row and a column: a wanted one, or one of the others."""
        heading = self.headings.get(column, column)
        return Malformed(f"Row {self.number}, column {heading}: {cause}", hint)

    @contextmanager
    def reading(self, column: str) -> Iterator[None]:
        """Lay any refusal raised within at this row and column."""
        try:
            yield
        except Refused as refusal:
            raise self.fault(column, refusal.cause, refusal.hint or "") from None
