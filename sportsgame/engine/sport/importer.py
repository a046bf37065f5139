"""How a sport loads a spreadsheet into a game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..text.rows import Column, Row


class Imported(NamedTuple):
    """What a spreadsheet holds: records by key, as JSON or Structs, and remarks for the user."""

    records: dict[str, Any]
    notes: Sequence[str] = ()


class Importer(NamedTuple):
    """One `sportsgame import <name> FILE`, which stores all of a file's records or none.

    Attributes:
        name: What it loads, in the plural, such as "chips"; `noun` is one of them.
        library: Where they are kept, for `sportsgame.store.library.load`. Use your sport's key.
        columns: What to look for in the heading.
        read: Makes records of the rows under it. `row.fault` makes a refusal that names a cell.
    """

    name: str
    noun: str
    help: str
    library: str
    columns: Sequence[Column]
    read: Callable[[list[Row]], Imported]
