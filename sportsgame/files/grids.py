"""The cells that a person sees in a TSV, CSV or xlsx file, as text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, TypeAlias
from xml.parsers import expat

from sportsgame.engine import Malformed, Refused, quoted

MEGABYTE = 1_000_000
MAX_UNPACKED = 50 * MEGABYTE
MAX_COLUMNS = 256
SAVE_AS = "Save it as xlsx, or as CSV or TSV in UTF-8."

_EXCEL_ROWS = 1_048_576
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
#: A cell such as `"Ace" Ana`, which only a TSV without quoting has. Google Sheets writes those.
_UNQUOTED_TSV = re.compile(r'(?m)(?:^|\t)"[^"\t\r\n]+" *[^"\s]')

#: The rows that are not blank, each with its number as a spreadsheet shows it.
Grid: TypeAlias = Iterator[tuple[int, list[str]]]
#: Passes a remark on to whoever is importing.
Note: TypeAlias = Callable[[str], object]


def _grid(rows: Iterable[tuple[int, Sequence[object]]]) -> Grid:
    for number, row in rows:
        if any(cells := ["" if value is None else _text(value) for value in row[:MAX_COLUMNS]]):
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = _TERMINAL_COLOUR.sub("", str(value))  # as a MUD's log has it
    # Composed, as keyboards type accents: macOS can store them as separate characters.
    return unicodedata.normalize("NFC", " ".join(text.split()))


def preview(text: str, separator: str) -> Grid:
    """The start of a text, split with no refusals, to try out a separator."""
    start = io.StringIO(text[: csv.field_size_limit()], newline="")
    return _grid(enumerate(csv.reader(start, delimiter=separator, skipinitialspace=True), 1))


def split(text: str, separator: str) -> Grid:
    """The rows of a CSV or TSV. A bad quote is refused, since it could swallow rows."""
    lines = list(io.StringIO(text, newline=""))
    unquoted = separator == "\t" and _UNQUOTED_TSV.search(text)
    reader = csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
        strict=True,
        skipinitialspace=True,
    )
    number, start = 1, 0
    try:
        for cells in reader:
            # Two stray quotes, such as ditto marks, make one valid cell of the rows between them.
            first, last = (lines[n].count(separator) for n in (start, reader.line_num - 1))
            if reader.line_num > start + 1 and first == last >= len(cells) - 1 > 0:
                cause = f"Row {number}: a quoted cell runs on into what looks like another row."
                raise Malformed(cause, "Close the quote, or take the line break out of the cell.")
            yield from _grid([(number, cells)])
            number, start = number + 1, reader.line_num
    except csv.Error:
        cause = f"Row {number}: a quoted cell is too long, or is not closed properly."
        raise Malformed(cause, 'Inside quotes, write a quote as "".') from None


def sheets(data: bytes, note: Note) -> dict[str, Grid]:
    """A workbook's visible sheets by name, with formulas as their saved values."""
    import openpyxl  # slow to import, and most files do not need it

    with _unpacking():
        # A member is never read past the size that it declares.
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).filelist)
        if unpacked > MAX_UNPACKED:
            limit = MAX_UNPACKED // MEGABYTE
            raise Malformed(f"The workbook unpacks to over the limit of {limit} MB.", "Split it.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    visible = {}
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            visible[sheet.title] = _grid(_shown(sheet, note))
        else:
            note(f"Sheet {quoted(sheet.title)} is hidden, so it is left out.")
    return visible


class _Layout:
    """What a sheet hides and merges, which openpyxl reports only by loading every cell at once.

    Attributes:
        merged: By the first row of each merge, the index of its first column and its last row.
    """

    def __init__(self, xml: IO[bytes]) -> None:
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.merged: dict[int, dict[int, int]] = defaultdict(dict)
        self._row = 0
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._element
        parser.ParseFile(xml)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        if tag.endswith(" row"):
            self._row = int(float(attributes.get("r", self._row + 1)))
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.add(self._row)
        elif tag.endswith(" col") and attributes.get("hidden") in ("1", "true"):
            indexes = range(MAX_COLUMNS)[int(attributes["min"]) - 1 : int(attributes["max"])]
            self.hidden_columns.update(indexes)
        elif tag.endswith(" mergeCell"):
            from openpyxl.utils import range_boundaries

            left, top, _, bottom = range_boundaries(attributes["ref"])
            if left and top and left <= MAX_COLUMNS:
                self.merged[top][left - 1] = bottom


def _shown(sheet: Any, note: Note) -> Iterator[tuple[int, Sequence[object]]]:
    """A sheet's rows without their hidden cells, and with a merged cell in each row it spans."""
    with _unpacking():
        layout, told = _Layout(sheet._get_source()), False
        spanning: dict[int, tuple[int, object]] = {}
        sheet.reset_dimensions()  # some writers state a size that is wrong
        rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
        for number, values in enumerate(islice(rows, _EXCEL_ROWS), 1):
            for index, last in layout.merged.get(number, {}).items():
                spanning[index] = last, values[index]
            if values.count(None) == len(values):
                continue
            cells = list(values)
            for index, (last, value) in spanning.items():
                if number <= last:
                    cells[index] = value
            hidden = range(MAX_COLUMNS) if number in layout.hidden_rows else layout.hidden_columns
            for index in hidden:
                if cells[index] is not None and not told:
                    place = f"row {number}, column {index + 1} of sheet {quoted(sheet.title)}"
                    note(f"Hidden rows and columns are left out, starting at {place}.")
                    told = True
                cells[index] = None
            yield number, cells


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        warnings.filterwarnings("ignore", module="openpyxl")  # of styles, which we do not read
        yield
    except Refused:
        raise
    except Exception:  # openpyxl lets through whatever zipfile or the XML parser raises
        raise Malformed("The file is damaged, or is not an xlsx workbook.", SAVE_AS) from None
