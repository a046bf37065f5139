"""Names and scores reach a spreadsheet unchanged."""

import csv
import io
import shutil
import subprocess

import pytest

from sportsgame.files import documents, league_reports
from sportsgame.files.blocks import Table
from sportsgame.files.spreadsheets import SPREADSHEETS, as_csv
from sportsgame.league.overview import Meeting, Overview
from sportsgame.league.season import Season

TEXTS = [
    "3-10", "Hérons", "Łódź \U0001f3c9", "=1+1", '=T("a")', "+a", "-a", "@a", "007", "1E5", "1/2",
    "Mar 5", "2027-01-10", "12:30", "50%", "TRUE", "#N/A", "'Tis", 'a,"b"', "_x0041_", "a\nb",
]  # fmt: skip


def cells(written):
    return list(csv.reader(io.StringIO(written.decode("utf-8-sig"))))


def test_csv_is_marked_as_utf_8():
    assert as_csv(Table([["Hérons", 'a,"b"', -1]])) == '\ufeffHérons,"a,""b""",-1\r\n'.encode()


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+a", "-a", "@a", "3-10", "007", "1E5", "1/2", "Mar 5", "5 June", "2027-01-10",
     "12:30", "8 pm", "50%", "$5", "(3)", "1.10", "True", "#N/A", "#DIV/0!", "1" * 16],
)  # fmt: skip
def test_csv_puts_an_apostrophe_before_what_a_spreadsheet_would_run_or_convert(text):
    assert cells(as_csv(Table([[text]]))) == [[f"'{text}"]]


@pytest.mark.parametrize(
    "text",
    ["Round 1", "49ers", "Schalke 04", "1860", "Mars 5", "May", "E5", "#1 Fans", "'Tis", "a\nb",
     "Sun 10 Jan 2027 20:00 CET"],
)  # fmt: skip
def test_csv_changes_no_other_text(text):
    assert cells(as_csv(Table([[text]]))) == [[text]]


def test_each_sides_score_has_its_own_column_in_a_spreadsheet_but_not_in_a_document():
    meetings = [
        Meeting(None, "Round 1", "Foxes"),
        Meeting(1, "Round 1", "Otters", "Hérons", 0, "3-10", (3, 10)),
        Meeting(
            2, "Round 2", "Foxes", "Otters", None, "0-0, won by Foxes", (0, 0), note="won by Foxes"
        ),
        Meeting(
            3,
            "Round 3",
            "Hérons",
            "Foxes",
            None,
            "no-show by Foxes, 20-0",
            (20, 0),
            note="no-show by Foxes",
        ),
        Meeting(4, "Final", "Hérons", "Foxes"),
    ]
    league = Overview("Cup", "cup", "Tackleball", Season(), True, None, [], meetings)
    assert cells(as_csv(league_reports.fixtures_table(league, "UTC"))) == [
        ["Fixture", "Round", "Date", "Home", "Away", "Home score", "Away score", "Note"],
        ["", "Round 1", "", "Foxes", "", "", "", "bye"],
        ["1", "Round 1", "Thu 1 Jan 1970 00:00 UTC", "Otters", "Hérons", "3", "10", ""],
        ["2", "Round 2", "", "Foxes", "Otters", "0", "0", "won by Foxes"],
        ["3", "Round 3", "", "Hérons", "Foxes", "20", "0", "no-show by Foxes"],
        ["4", "Final", "", "Hérons", "Foxes", "", "", ""],
    ]
    assert "0-0, won by Foxes" in documents.render(league_reports.fixtures(league, "UTC"), "text")


@pytest.mark.office
@pytest.mark.parametrize("form", SPREADSHEETS)
def test_libreoffice_reads_text_as_that_text_and_numbers_as_numbers(tmp_path, form):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice's soffice is not on PATH")
    rows = [["Club", "Points"], *([text, -n] for n, text in enumerate(TEXTS))]
    (file := tmp_path / f"table.{form}").write_bytes(SPREADSHEETS[form](Table(rows)))
    # In: commas and UTF-8, and look for dates as Excel does. Out: the same, with all text quoted.
    reading = ["--infilter=CSV:44,34,76,1,,0,false,true"] if form == "csv" else []
    writing = ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *reading, *writing, "--outdir", "out", file]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    shown = io.StringIO((tmp_path / "out/table.csv").read_text("utf-8-sig"))
    if form == "csv":  # with its apostrophes
        for row, written in zip(rows, cells(file.read_bytes()), strict=True):
            row[0] = written[0]
    assert list(csv.reader(shown, quoting=csv.QUOTE_NONNUMERIC)) == rows
