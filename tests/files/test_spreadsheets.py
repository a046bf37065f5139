"""Names and scores reach a spreadsheet unchanged."""

import csv
import io
import shutil
import subprocess

import pytest

from sportsgame.files.blocks import Table
from sportsgame.files.spreadsheets import SPREADSHEETS, as_csv, as_excel_csv

TEXTS = [
    "3-10", "Hérons", "Łódź \U0001f3c9", "=1+1", '=T("a")', "+a", "-a", "@a", "007", "1E5", "1/2",
    "Mar 5", "2027-01-10", "12:30", "50%", "TRUE", "#N/A", "'Tis", 'a,"b"', "_x0041_", "a\nb",
]  # fmt: skip


def test_released_csv_defuses_formulas_and_changes_nothing_else():
    written = as_csv(Table([["=1+1", "+a", "-a", "@a", 'a,"b"', -1, "3-10", "Hérons"]]))
    assert written == b"""'=1+1,'+a,'-a,'@a,"a,""b\"\"\",-1,3-10,H\xc3\xa9rons\r\n"""


def test_csv_for_excel_is_marked_as_utf_8_and_keeps_scores_from_being_dates():
    written = as_excel_csv(Table([["Hérons", "3-10", 7, "=" + "x" * 300]]))
    assert written.decode() == '\ufeffHérons,"=""3-10""",7,\'=' + "x" * 300 + "\r\n"


@pytest.mark.office
@pytest.mark.parametrize(("form", "ending"), [("xlsx", "xlsx"), ("excel-csv", "csv")])
def test_libreoffice_reads_text_as_that_text_and_numbers_as_numbers(tmp_path, form, ending):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice's soffice is not on PATH")
    rows = [["Club", "Points"], *([text, -n] for n, text in enumerate(TEXTS))]
    (file := tmp_path / f"table.{ending}").write_bytes(SPREADSHEETS[form](Table(rows)))
    # In: commas and UTF-8, and look for dates as Excel does. Out: the same, with all text quoted.
    reading = ["--infilter=CSV:44,34,76,1,,0,false,true"] if ending == "csv" else []
    writing = ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *reading, *writing, "--outdir", "out", file]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    shown = io.StringIO((tmp_path / "out/table.csv").read_text("utf-8-sig"))
    assert list(csv.reader(shown, quoting=csv.QUOTE_NONNUMERIC)) == rows
