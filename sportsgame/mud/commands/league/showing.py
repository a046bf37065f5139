"""The three shapes of an answer from `+league`. It goes by people's own names."""

from typing import Any

from sportsgame.engine import Words, link, spans, table
from sportsgame.store import news

from ...delivery import output
from ...leagues.acting import Said
from ...people import preferences
from . import typed


def say(reader: Any, said: Said) -> None:
    """Show some lines, with their dates on the reader's clock."""
    if said:
        output.send(reader, [news.as_line(parts, preferences.zone_of(reader)) for parts in said])


def tabulate(reader: Any, rows: list[list[Words]], if_empty: str) -> None:
    """Show rows under their heading."""
    output.send(reader, lambda s: table(rows, s.spoken) if rows[1:] else [spans(if_empty)])


def turn_page(reader: Any, switch: str, name: str, page: int, pages: int) -> None:
    """If there are other pages, say how to see the next."""
    if pages > 1:
        turn = link(f"+league/{switch} {typed.with_page(name, page % pages + 1)}")
        output.tell(reader, f"That was page {page} of {pages}. For another: ", turn)
