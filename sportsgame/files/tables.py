"""Spreadsheets as people save them: TSV, CSV or xlsx, read into rows of text by column name."""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import charset_normalizer

from sportsgame.engine import Column, Malformed, Row, listing, quoted, search_key
from sportsgame.engine.text.rows import row_label

from . import grids
from .grids import MEGABYTE, SAVE_AS, Grid, Note

MAX_BYTES = 5 * MEGABYTE
MAX_ROWS = 20_000
#: The heading is looked for among this many rows that are not blank.
HEADING_WITHIN = 30

_MOST_LISTED = 20
_SEPARATORS = "\t,;|"
#: What spreadsheets save, in order of preference. UTF-16 and UTF-32 need a byte order mark.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NAME_IT = "name its encoding, as in --encoding mac-roman or --encoding windows-1250"
_TOTALS = re.compile(r"(?i)(grand |sub)?totals?:?(\t[-+]?[0-9][0-9.,]*)+")
#: The keys of the sheet names that stand for no column: a spreadsheet's defaults, and the like.
_GENERIC_SHEET = re.compile(
    r"(sheet|table|feuil|feuille|tabelle|hoja|foglio|blad|planilha|arkusz|лист|note|readme|info"
    r"|instruction|template|example|summary|contact|staff|referee|freeagent|roster|player)s?\d*"
)


def read_table(
    path: Path,
    columns: Sequence[Column],
    encoding: str = "",
    note: Note = print,
    by_sheet: str = "",
) -> list[Row]:
    """The rows under the first heading that has every required column, in each visible sheet.

    The file's content decides its kind, and not its name. Titles above the heading, blank rows
    and repeats of the heading are passed over, and each cell's spaces are tidied.

    Args:
        encoding: That of a text file. By default it is Unicode, or else with a `note` Windows-1252.
        by_sheet: A required column that one of several sheets may lack, if its name can stand in.

    Raises:
        Malformed: The file is too big, cannot be read, or has no such heading.
    """
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Malformed(f"{path} cannot be opened: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise Malformed(f"The file is over the limit of {MAX_BYTES // MEGABYTE} MB.", "Split it.")
    if data.startswith(b"PK\3\4"):
        return _read_sheets(grids.sheets(data, note), columns, note, by_sheet)
    text, assumed = (_decoded(data, encoding), False) if encoding else _guessed(data)
    tries = {each: _Heading.find(grids.preview(text, each), columns)[0] for each in _SEPARATORS}
    separator = min(tries, key=lambda each: tries[each].rank)
    rows = _read_sheets({"": grids.split(text, separator)}, columns, note)
    if assumed:
        note(_assumption(rows, columns))
    return rows


def _read_sheets(
    sheets: Mapping[str, Grid], columns: Sequence[Column], note: Note, by_sheet: str = ""
) -> list[Row]:
    rows: list[Row] = []
    unread: list[_Heading] = []
    for title, grid in sheets.items():
        sheet = title if len(sheets) > 1 else ""
        optional = [by_sheet] if sheet and not _GENERIC_SHEET.fullmatch(_key(sheet)) else []
        heading, below = _Heading.find(grid, columns, sheet, optional)
        if heading.missing:
            unread.append(heading)
        else:
            rows += islice(_rows(heading, below, note), MAX_ROWS + 1 - len(rows))
        if len(rows) > MAX_ROWS:
            raise Malformed(f"The file is over the limit of {MAX_ROWS:,} rows.", "Split it.")
    if len(unread) == len(sheets):
        raise min(unread, key=lambda each: each.rank, default=_Heading(0, [], columns)).refusal()
    for heading in unread:
        if heading.cells:
            lacking = listing(heading.missing, "or")
            note(f"Sheet {quoted(heading.sheet)} has no column {lacking}, so it is left out.")
    return rows


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", search_key(heading))


class _Heading:
    """A row, read as the heading.

    Attributes:
        places: The indexes of each wanted column that it has. More than one is a fault.
        missing: The required columns that it lacks, apart from the `optional` ones.
        rank: The lower, the likelier that this row is the heading.
    """

    def __init__(
        self,
        number: int,
        cells: list[str],
        columns: Sequence[Column],
        sheet: str = "",
        optional: Collection[str] = (),
    ) -> None:
        self.number, self.cells, self.columns = number, cells, columns
        self.sheet, self.optional = sheet, optional
        keys = {index: _key(cell) for index, cell in enumerate(cells) if cell}
        self.places: dict[str, list[int]] = {}
        for column in columns:
            if found := next((key for key in map(_key, column.names) if key in keys.values()), ""):
                self.places[column.name] = [index for index in keys if keys[index] == found]
        self.required = [column.name for column in columns if column.required]
        absent = [name for name in self.required if name not in self.places]
        self.missing = [name for name in absent if name not in optional]
        self.rank = len(self.missing), len(absent), -len(keys) if self.missing else 0

    @classmethod
    def find(
        cls, grid: Grid, columns: Sequence[Column], sheet: str = "", optional: Collection[str] = ()
    ) -> tuple["_Heading", Grid]:
        """The likeliest heading in a grid, and the rows below it."""
        top = list(islice(grid, HEADING_WITHIN))
        tries = (cls(number, cells, columns, sheet, optional) for number, cells in top or [(0, [])])
        best = min(tries, key=lambda each: each.rank)
        return best, chain((row for row in top if row[0] > best.number), grid)

    def refusal(self) -> Malformed:
        """Say which columns are missing, and which headings were found."""
        row = f"Row {row_label(self.number, self.sheet)}"
        found = listing([quoted(cell) for cell in self.cells if cell][:_MOST_LISTED])
        if self.missing != self.required:
            cause = f"{row}, the heading, has no column {listing(self.missing, 'or')}."
            cause += f" It has {found}."
        else:
            cause = f"The file has no heading in its first {HEADING_WITHIN} rows."
            cause += f" {row} has {found}." if found else ""
        return Malformed(cause, f"It needs the columns {listing(self.required)}.")

    def is_repeated(self, cells: list[str]) -> bool:
        """Whether a row has this heading's words in the required columns."""
        indexes = [self.places[name][0] for name in self.required if name in self.places]
        same = (_key(cells[index]) == _key(self.cells[index]) for index in indexes)
        return all(same) if indexes else cells == self.cells

    @cached_property
    def _headings(self) -> dict[str, str]:
        """The wanted columns' headings as written, by name."""
        for _, *again in self.places.values():
            if again:
                place = f"Row {row_label(self.number, self.sheet)}, column {self.cells[again[0]]}"
                raise Malformed(f"{place}: the heading has it twice.", "Rename or remove one.")
        return {name: self.cells[index] for name, (index,) in self.places.items()}

    @cached_property
    def _others(self) -> dict[str, int]:
        """The other columns' indexes by heading, which is numbered if it is a repeat."""
        others: dict[str, int] = {}
        for index, text in enumerate(self.cells):
            if text and [index] not in self.places.values():
                others[f"{text} ({index + 1})" if text in others else text] = index
        return others

    def row(self, number: int, cells: list[str]) -> Row:
        """A row under this heading."""
        for index, text in enumerate(cells[len(self.cells) :], len(self.cells) + 1):
            if text:
                cause = f"Row {number}, column {index}: {quoted(text)} is under no heading."
                raise Malformed(cause, "Put quotes round any cell that holds the separator.")
        own = {column.name: "" for column in self.columns}
        own |= {name: cells[indexes[0]] for name, indexes in self.places.items()}
        others = {text: cells[index] for text, index in self._others.items()}
        return Row(number, own, others, self._headings, self.sheet)


def _rows(heading: _Heading, grid: Grid, note: Note) -> Iterator[Row]:
    """The rows under a heading. A repeat of it takes its place, as it may have other columns."""
    for number, cells in grid:
        cells += [""] * (len(heading.cells) - len(cells))
        if _TOTALS.fullmatch("\t".join(filter(None, cells))):
            note(f"Row {row_label(number, heading.sheet)} has only totals, so it is left out.")
        elif not heading.is_repeated(cells):
            yield heading.row(number, cells)
        elif cells != heading.cells:
            heading = _Heading(number, cells, heading.columns, heading.sheet, heading.optional)


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        cause = f"There is no encoding called {quoted(encoding)}."
        raise Malformed(cause, "Try mac-roman, windows-1250 or utf-8.") from None
    except UnicodeError as error:
        raise Malformed(f"The file is not in {encoding}: {error}.", "Try another.") from None


def _guessed(data: bytes) -> tuple[str, bool]:
    """A file's text, and whether it was taken for Windows-1252."""
    # No threshold, and our own order: the library marks down valid UTF-8 that has symbols in it.
    fitting = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(fitting, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if best is None or "\0" in str(best)[:10]:  # as a binary file starts
        cause = "The file is not an xlsx workbook, nor text in Unicode or Windows-1252."
        raise Malformed(cause, f"{SAVE_AS} Or {_NAME_IT}.")
    return str(best), best.encoding == "cp1252" and not data.isascii()


def _assumption(rows: list[Row], columns: Sequence[Column]) -> str:
    """Shows a word that another encoding would spell otherwise."""
    examples = (
        f" Row {row.number} then has {quoted(word)}."
        for column in columns
        for row in rows
        for word in row[column.name].split()
        if not word.isascii()
    )
    read = f"The file is not Unicode, so it was read as Windows-1252.{next(examples, '')}"
    return f"{read} If that is wrong, {_NAME_IT}."
