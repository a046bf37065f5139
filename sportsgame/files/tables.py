"""Spreadsheets as people save them: TSV, CSV or xlsx, read into rows of text by column name."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeAlias

import charset_normalizer

from sportsgame.engine import Column, Malformed, Refused, Row, listing, quoted

MEGABYTE = 1_000_000
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED = 50 * MEGABYTE
MAX_ROWS = 20_000
MAX_COLUMNS = 256
#: The heading is looked for among this many rows that are not blank.
HEADING_WITHIN = 30

_SEPARATORS = "\t,;|"
# What spreadsheets save. Offered every code page, detection mistakes one for another.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_EXCEL_ROWS = 1_048_576
_SAVE_AS = "Save it as xlsx, or as CSV or TSV in UTF-8."
_NAME_IT = "name its encoding, as in --encoding mac-roman or --encoding windows-1250"

#: The rows that are not blank, each with its number as a spreadsheet shows it.
_Grid: TypeAlias = Iterator[tuple[int, list[str]]]
#: Passes a remark on to whoever is importing.
Note: TypeAlias = Callable[[str], object]


def read_table(
    path: Path, columns: Sequence[Column], encoding: str = "", note: Note = print
) -> list[Row]:
    """The rows under the first heading that has every required column.

    The file's content decides its kind, and not its name. Titles above the heading, blank rows
    and repeats of the heading are passed over, and each cell's spaces are tidied.

    Args:
        encoding: That of a text file. By default it is Unicode, or else with a `note` Windows-1252.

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
        return _under_heading(_sheets(data), columns)
    text, assumed = (_decoded(data, encoding), False) if encoding else _guessed(data)
    rows = _under_heading((_grid(_split(text, each)) for each in _SEPARATORS), columns)
    if assumed:
        note(_assumption(rows, columns))
    return rows


def _under_heading(grids: Iterable[_Grid], columns: Sequence[Column]) -> list[Row]:
    """The rows of the first grid that has the heading: a sheet, or one way to split the text."""
    nearest: tuple[int, list[str]] | None = None
    for grid in grids:
        for number, cells in islice(grid, HEADING_WITHIN):
            missing = _missing(cells, columns)
            if not missing:
                return _rows(number, cells, grid, columns)
            if len(missing) < (len(nearest[1]) if nearest else len(_missing([], columns))):
                nearest = number, missing
    needed = f"It needs the columns {listing(_missing([], columns))}."
    if nearest:
        number, missing = nearest
        raise Malformed(
            f"Row {number}, the heading, has no column {listing(missing, 'or')}.", needed
        )
    raise Malformed(f"The file has no heading in its first {HEADING_WITHIN} rows.", needed)


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def _places(heading: list[str], column: Column) -> list[int]:
    """Where a column is: under its own name if that is there, or else under its first alias."""
    keys = [_key(cell) for cell in heading]
    name = next((key for key in map(_key, (column.name, *column.aliases)) if key in keys), None)
    return [index for index, key in enumerate(keys) if key == name]


def _missing(heading: list[str], columns: Sequence[Column]) -> list[str]:
    return [column.name for column in columns if column.required and not _places(heading, column)]


def _twice(row: int, column: str) -> Malformed:
    cause = f"Row {row}, column {column}: the heading has it twice."
    return Malformed(cause, "Rename or remove one.")


def _rows(at: int, heading: list[str], grid: _Grid, columns: Sequence[Column]) -> list[Row]:
    wanted = {}
    for column in columns:
        places = _places(heading, column)
        if len(places) > 1:
            raise _twice(at, heading[places[1]])
        if places:
            wanted[column.name] = places[0]
    headings = {name: heading[index] for name, index in wanted.items()}
    others: dict[str, int] = {}
    for index, text in enumerate(heading):
        if text and index not in wanted.values() and others.setdefault(text, index) != index:
            raise _twice(at, text)
    blank = {column.name: "" for column in columns}
    rows: list[Row] = []
    for count, (number, cells) in enumerate(grid):
        if count == MAX_ROWS:
            raise Malformed(f"The file is over the limit of {MAX_ROWS:,} rows.", "Split it.")
        for index, text in enumerate(cells[len(heading) :], len(heading) + 1):
            if text:
                cause = f"Row {number}, column {index}: {quoted(text)} is under no heading."
                raise Malformed(cause, "Put quotes round any cell that holds the separator.")
        cells += [""] * (len(heading) - len(cells))
        if cells[: len(heading)] != heading:
            own = {name: cells[index] for name, index in wanted.items()}
            rest = {text: cells[index] for text, index in others.items()}
            rows.append(Row(number, blank | own, rest, headings))
    return rows


def _grid(rows: Iterable[Sequence[object]]) -> _Grid:
    for number, row in enumerate(rows, 1):
        if row.count(None) < len(row) and any(cells := list(map(_text, row[:MAX_COLUMNS]))):
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else _TERMINAL_COLOUR.sub("", str(value))  # as a MUD's log has it
    # Composed, as keyboards type accents: macOS can store them as separate characters.
    return unicodedata.normalize("NFC", " ".join(text.split()))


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
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if best is None:
        cause = "The file is not an xlsx workbook, nor text in Unicode or Windows-1252."
        raise Malformed(cause, f"{_SAVE_AS} Or {_NAME_IT}.")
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


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """A fault is raised only when its row is reached, and never for a separator not in use."""
    lines = list(io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    number, width = 0, 0
    while reader.line_num < len(lines):
        first, number = reader.line_num, number + 1
        try:
            cells = next(reader)
        except csv.Error:
            cells = lines[first].split(separator)
            # Google Sheets writes TSV without quoting, so there a stray quote is only text.
            if reader.line_num > first + 1 or separator != "\t":
                if width < 2:
                    return
                raise _bad_quote(number, cells) from None
        width = max(width, len(cells))
        yield cells


def _bad_quote(number: int, cells: list[str]) -> Malformed:
    opened = (n for n, cell in enumerate(cells, 1) if cell.lstrip().startswith('"'))
    column = next((n for n in opened if not re.fullmatch(r'\s*".*"\s*', cells[n - 1])), 1)
    cause = f"Row {number}, column {column}: a quoted cell is too long, or is not closed properly."
    return Malformed(cause, 'Inside quotes, write a quote as "".')


def _sheets(data: bytes) -> Iterator[_Grid]:
    """Each sheet of a workbook, with formulas as their saved values."""
    import openpyxl  # slow to import, and most files do not need it

    with _unpacking():
        # A member is never read past the size that it declares.
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).filelist)
        if unpacked > MAX_UNPACKED:
            limit = MAX_UNPACKED // MEGABYTE
            raise Malformed(f"The workbook unpacks to over the limit of {limit} MB.", "Split it.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)

    def values(name: str) -> Iterator[Sequence[object]]:
        with _unpacking():
            book[name].reset_dimensions()  # some writers state a size that is wrong
            rows = book[name].iter_rows(max_col=MAX_COLUMNS, values_only=True)
            yield from islice(rows, _EXCEL_ROWS)

    for sheet in book.worksheets:
        yield _grid(values(sheet.title))


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        warnings.filterwarnings("ignore", module="openpyxl")  # of styles, which we do not read
        yield
    except Refused:
        raise
    except Exception:  # openpyxl lets through whatever zipfile or the XML parser raises
        raise Malformed("The file is damaged, or is not an xlsx workbook.", _SAVE_AS) from None
