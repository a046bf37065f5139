"""Writing a table for a spreadsheet, so that its text stays text."""

import csv
import io
import re
from collections.abc import Callable

from .blocks import Table

_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")
#: What Excel may take for a number, a date, a time or a truth, in some language.
_VALUE = re.compile(r"(?i)true|false|[#'].*|(?=.*\d).{1,40}")
#: The most that Excel allows between quotes in a formula.
_LONGEST_LITERAL = 255
#: What XML cannot hold, and whatever looks like the `_x001B_` that xlsx writes in its place.
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 80


def _csv(table: Table, as_text: Callable[[str], str]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows
    )
    return out.getvalue()


def _defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def as_csv(table: Table) -> bytes:
    """CSV for scripts. An apostrophe goes before text that a spreadsheet would run as a formula."""
    return _csv(table, _defused).encode()


def _for_excel(text: str) -> str:
    risky = _FORMULA.match(text) or _VALUE.fullmatch(text)
    if risky and len(text) <= _LONGEST_LITERAL and "\n" not in text:
        return '="' + text.replace('"', '""') + '"'
    return _defused(text)


def as_excel_csv(table: Table) -> bytes:
    """CSV for Excel: marked as UTF-8, and with a score written `="3-10"`, which is no date."""
    return _csv(table, _for_excel).encode("utf-8-sig")


def as_xlsx(table: Table) -> bytes:
    """A workbook of one sheet."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.active
    for down, row in enumerate(table.rows, 1):
        for across, value in enumerate(row, 1):
            if not isinstance(value, str):
                sheet.cell(down, across, value)
            elif value:
                text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
                sheet.cell(down, across, text).data_type = "s"  # even if it starts with =
    for heading, column in zip(sheet[1], zip(*table.rows, strict=True), strict=True):
        heading.font, longest = Font(bold=True), max(len(str(value)) for value in column)
        sheet.column_dimensions[heading.column_letter].width = min(longest + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


#: The writers, by the name of their format.
SPREADSHEETS = {"xlsx": as_xlsx, "csv": as_csv, "excel-csv": as_excel_csv}
