import io
import unicodedata
import zipfile

import openpyxl
import pytest

from sportsgame.engine import Malformed
from sportsgame.files import grids, tables
from sportsgame.files.tables import Column, read_table

COLUMNS = (Column("name", ("player",)), Column("team"), Column("shirt", required=False))
PLAIN = "Name,Team,Shirt,Town\nZoë,Red,7,Málaga\nBo,Blue,,\n"
RECORDS = [
    {"name": "Zoë", "team": "Red", "shirt": "7"},
    {"name": "Bo", "team": "Blue", "shirt": ""},
]


def workbook(*sheets, change=lambda book: None, **named):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in (*((None, rows) for rows in sheets), *named.items()):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, **more):
        path = tmp_path / "table"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, COLUMNS, **more)

    return read


@pytest.fixture
def refusal(read):
    def refusal(content):
        with pytest.raises(Malformed) as caught:
            read(content)
        return str(caught.value)

    return refusal


SAVED = {
    "commas": PLAIN,
    "tabs": PLAIN.replace(",", "\t"),
    "semicolons": "sep=;\n" + PLAIN.replace(",", ";"),
    "bars": PLAIN.replace(",", "|"),
    "spaces after commas": PLAIN.replace(",", ", "),
    "terminal colours": PLAIN.replace("Red", "\x1b[1;31mRed\x1b[0m"),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "byte order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "windows": PLAIN.encode("cp1252"),
    "separate accents": unicodedata.normalize("NFD", PLAIN),
    "title": 'League "A", winter\n\n' + PLAIN,
    "blank rows": PLAIN.replace("\n", "\n,,,\n\n"),
    "heading again": PLAIN.replace("Bo,", "Name,Team,Shirt,Town\nBo,"),
    "heading again in capitals": PLAIN.replace("Bo,", "NAME,TEAM,SHIRT,TOWN\nBo,"),
    "totals": PLAIN + "Total,,7,\n",
    "reordered": "TOWN,shirt ,TEAM:,player\nMálaga,7,Red,Zoë\n,,Blue,Bo\n",
    "short rows": "Name,Team,Shirt,Town\nZoë,Red,7,Málaga\nBo,Blue",
    "all quoted": '"Name";"Team";"Shirt";"Town"\n"Zoë";"Red";"7";"Málaga"\n"Bo";"Blue";"";""\n',
    "xlsx": workbook(
        [["Notes"]],
        [["League"], [], [None, "Name", "Team", "Shirt", "Town"],
         [None, "Zoë", "Red", 7.0, "Málaga"], [], [None, "Bo ", "Blue"]],
    ),
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, way):
    rows = read(SAVED[way])
    assert [row.cells for row in rows] == RECORDS
    assert [list(row.others.values()) for row in rows] == [["Málaga"], [""]]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_left_out_and_named(read, state):
    saved = workbook(
        Old=[["name", "team"], ["Ana", "Red"]],
        New=[["name", "team"], ["Ana", "Blue"]],
        change=lambda book: setattr(book["Old"], "sheet_state", state),
    )
    notes = []
    assert [row["team"] for row in read(saved, note=notes.append)] == ["Blue"]
    assert notes == ["Sheet 'Old' is hidden, so it is left out."]


def test_hidden_rows_and_columns_are_left_out_with_a_remark(read):
    def hide(book):
        book["S"].row_dimensions[2].hidden = True
        book["S"].column_dimensions.group("B", "C", hidden=True)

    rows = [["name", "team", "shirt", "team"], ["Ana", "Red", 1, "Red"], ["Bo", "Red", 2, "Blue"]]
    notes = []
    (row,) = read(workbook(S=rows, change=hide), note=notes.append)
    assert (row.number, row.cells) == (3, {"name": "Bo", "team": "Blue", "shirt": ""})
    assert notes == [
        "Hidden rows and columns are left out, starting at row 1, column 2 of sheet 'S'."
    ]


def test_a_merged_cell_is_in_every_row_that_it_spans_even_if_its_first_is_hidden(read):
    def merge(book):
        book["S"].merge_cells("B2:B4")
        book["S"].row_dimensions[2].hidden = True

    saved = workbook(S=[["name", "team"], ["Ana", "Red"], ["Bo"], ["Cy"], ["Di"]], change=merge)
    assert [(row["name"], row["team"]) for row in read(saved)] == [
        ("Bo", "Red"), ("Cy", "Red"), ("Di", ""),
    ]  # fmt: skip


def test_a_heading_merged_over_two_rows_is_one_heading(read):
    def merge(book):
        book["S"].merge_cells("A1:A2")
        book["S"].merge_cells("B1:B2")

    rows = [["name", "team", "Kit"], [None, None, "shirt"], ["Zoë", "Red", 7], ["Bo", "Blue"]]
    assert [row.cells for row in read(workbook(S=rows, change=merge))] == RECORDS


def test_every_sheet_with_the_heading_is_read_and_the_others_are_named(read):
    saved = workbook(
        A=[["name", "team", "shirt"], ["Zoë", "Red", 7]],
        Notes=[["Pay by Friday"]],
        Empty=[],
        B=[["Title"], ["Team", "Player"], ["Blue", "Bo"]],
    )
    notes = []
    rows = read(saved, note=notes.append)
    assert [row.cells for row in rows] == RECORDS
    assert str(rows[1].fault("name", "no.")) == "Row 3 of sheet 'B', column Player: no."
    assert notes == ["Sheet 'Notes' has no column name or team, so it is left out."]


def test_the_limit_on_rows_is_for_all_sheets_together(refusal, monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    rows = [["name", "team"], ["Ana", "Red"], ["Bo", "Red"]]
    assert "over the limit of 3 rows" in refusal(workbook(rows, rows))


def test_a_column_that_is_not_wanted_may_be_there_twice(read):
    assert read("name,team,Notes,Notes\nAna,Red,a,b")[0].others == {"Notes": "a", "Notes (4)": "b"}


def test_an_absent_optional_column_reads_as_blank(read):
    assert read("name,team\nAna,Red\n")[0]["shirt"] == ""


def test_a_column_under_its_own_name_is_preferred_to_an_alias(read):
    (row,) = read("Player,Name,Team\nAnn Smith,Ana,Red\n")
    assert (row["name"], row.others) == ("Ana", {"Player": "Ann Smith"})


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    rows = read('Title\n\nname,team\n"Ana\nMaria",Red\n\nBo,Blue\n')
    assert [(row.number, row["name"]) for row in rows] == [(4, "Ana Maria"), (6, "Bo")]


def test_a_stray_quote_in_unquoted_tsv_is_text(read):
    assert read('name\tteam\n"Ace" Ana\tRed\nBo\tBlue\n')[0]["name"] == '"Ace" Ana'


def test_a_refusal_is_laid_at_its_row_and_written_heading(read):
    (row,) = read("PLAYER,team\nAna,Red\n")
    with pytest.raises(Malformed) as caught, row.reading("name"):
        raise Malformed("Nobody is called that.", "Try Bo.")
    assert str(caught.value) == "Row 2, column PLAYER: Nobody is called that. Try Bo."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file has no heading in its first 30 rows. It needs the columns name and team."),
        ("Title\nname,side\nAna,Red\n", "Row 2, the heading, has no column team."),
        ("Name;Side\n", "Row 1, the heading, has no column team. It has 'Name' and 'Side'."),
        ("Cup\nA|B\nc|d", "The file has no heading in its first 30 rows. Row 2 has 'A' and 'B'."),
        ("name,team,Team\nAna,Red,Blue", "Row 1, column Team: the heading has it twice."),
        ("name,team\nSmith, Ana,Red\n", "Row 2, column 3: 'Red' is under no heading."),
        ('name,team\nAna,"Red\nBo,Blue\n', "Row 2: a quoted cell is too long, or is not closed"),
        ('name\tteam\nAna\t"Red\nBo\tBlue\n', "Row 2: a quoted cell is too long, or is not"),
        ('name,team\nAna,Red\nBo,"Blue', "Row 3: a quoted cell is too long, or is not closed"),
        ('name,team\nAna,"Red\nBo,"Blue"\n', "Row 2: a quoted cell is too long, or is not"),
        ('name,team\nAna,Red\nBo,"\nCy,"\n', "Row 3: a quoted cell runs on into what looks like"),
        ('name,team,x\nAna,"Red,\nBo,Red\nCy,Red,6"', "Row 2: a quoted cell runs on into what"),
        (b"PK\3\4 and no more", "The file is damaged, or is not an xlsx workbook."),
        (b"\xd0\xcf\x11\xe0" + bytes(range(256)) * 3 + b"\x81", "The file is not an xlsx"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(refusal, content, message):
    assert refusal(content).startswith(message)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Malformed, match="cannot be opened: No such file"):
        read_table(tmp_path / "nothing.csv", COLUMNS)


def test_a_file_over_5_mb_is_refused(refusal):
    assert "over the limit of 5 MB" in refusal(b"x" * (tables.MAX_BYTES + 1))


def test_20000_rows_are_read_and_one_more_is_refused(read, refusal):
    assert len(read("name,team\n" + "Ana,Red\n" * 20_000)) == 20_000
    assert "over the limit of 20,000 rows" in refusal("name,team\n" + "Ana,Red\n" * 20_001)


def test_a_workbook_that_unpacks_past_50_mb_is_refused(refusal):
    packed = io.BytesIO(SAVED["xlsx"])
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(grids.MAX_UNPACKED))
    assert "unpacks to over the limit of 50 MB" in refusal(packed.getvalue())


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("klingon", "There is no encoding called 'klingon'."),
        ("hex", "There is no encoding called 'hex'."),
        ("utf-8", "The file is not in utf-8: .* byte 0x91"),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(tmp_path, encoding, message):
    (path := tmp_path / "table").write_text(PLAIN, "mac-roman")
    with pytest.raises(Malformed, match=message):
        read_table(path, COLUMNS, encoding)


@pytest.mark.parametrize(
    ("written", "name"), [("\x1b[1mZoë\x1b[0m", "Zoë"), ("§§ÆØÅ™\a", "§§ÆØÅ™\a")]
)
def test_utf_8_is_never_taken_for_another_encoding(read, written, name):
    assert read(f"name,team\n{written},Red\n", note=pytest.fail)[0]["name"] == name


def test_utf_16_with_no_byte_order_mark_is_told_of_the_flag(refusal):
    assert "--encoding" in refusal(PLAIN.encode("utf-16-le"))


def test_a_file_that_cannot_be_windows_1252_is_told_of_the_flag(refusal):
    assert "--encoding" in refusal("Name,Team\nFrançois,Red\nHélène,Red".encode("mac-roman"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_gets_no_remark(tmp_path, encoding):
    (path := tmp_path / "table").write_text(PLAIN, encoding)
    assert read_table(path, COLUMNS, note=pytest.fail)[0]["name"] == "Zoë"
