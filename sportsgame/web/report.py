"""A finished match's report, as blocks for its page."""

from sportsgame.engine import Line, plain
from sportsgame.engine.display.view import Json
from sportsgame.files.blocks import Block, Heading, Prose, Quotation, Table
from sportsgame.steps import Steps
from sportsgame.store import skimming
from sportsgame.store.models import MatchRow

#: A report takes a reading of the whole log, so the latest few are kept.
MOST_KEPT = 50
_kept: dict[tuple[int, float, int], list[Json]] = {}


def spans_of(line: Line) -> list[Json]:
    """A line as the pages have it."""
    return [{"text": span.text, "style": span.style} for span in line]


def _block(block: Block) -> Json:
    if isinstance(block, Heading):
        return {"heading": block.text}
    if isinstance(block, Table):
        return {"columns": block.rows[0], "rows": block.rows[1:]}
    lines = block.paragraphs if isinstance(block, Prose | Quotation) else [block]
    return {"lines": list(map(spans_of, lines)), "words": " ".join(map(plain, lines))}


def blocks(row: MatchRow, last_entry: int) -> Steps[list[Json]]:
    """All of the report but its title. A correction adds an entry, and so gets a new one."""
    key = row.id, row.made, last_entry
    if key not in _kept:
        document = yield from skimming.report(row)
        if len(_kept) >= MOST_KEPT:
            del _kept[next(iter(_kept))]
        _kept[key] = list(map(_block, document[1:]))
    return _kept[key]
