"""Writing a table for a spreadsheet, so that its text stays text."""

import csv
import io
import re

from .blocks import Table

_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
#: What Excel would turn into a number, a date, a time, a boolean or an error.
_VALUE = re.compile(
    rf"(?i)true|false|#n/a|#[a-z/0]+[!?]"
    rf"|(?=.*\d)([-+\d\s.,:/%()$£€]|(?<=\d)e(?=[-+\d])|[ap]m|{_MONTH}){{1,40}}"
)
#: A number that Excel shows as it was written, such as a club called 1860.
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
#: What XML cannot hold, and whatever looks like the `_x001B_` that xlsx writes in its place.
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 80


def as_csv(table: Table) -> bytes:
    """CSV in UTF-8, with the byte order mark without which Excel misreads accents."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows
    )
    return out.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run or convert."""
    converted = _VALUE.fullmatch(text) and not _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if converted or _FORMULA.match(text) else text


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
SPREADSHEETS = {"xlsx": as_xlsx, "csv": as_csv}
