import csv
import io

import openpyxl
import pytest

from sportsgame.engine import Malformed
from sportsgame.sports.footbomb.chips import Chip, Effect, stock
from sportsgame.sports.footbomb.display import cards

from .matches import imported, read_chips

HEADING = "Chip,Dmg,Range,Category,Tags,Effect,Alias,Plays\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "chips"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_chips(path)

    return read


def test_a_row_becomes_a_chip_whose_text_is_for_the_referee(read):
    assert read(HEADING + 'Zap+1,2x2,near,SHOT,"[accurate, Slow]",It hums.,"Zip; Zop",\n') == [
        Chip(
            "Zap+1",
            "Shot",
            "2x2",
            "Near",
            ("Accurate", "Slow"),
            None,
            "It hums.",
            True,
            ("Zip", "Zop"),
        )
    ]


def test_only_four_columns_are_needed_under_any_of_their_names(read):
    assert read("Type;Range;Damage;Name\nSummons;-;-;Cat\n") == [Chip("Cat", "Summon", prose=True)]


@pytest.mark.parametrize("written", ["FAR", "Far.", "\uff26\uff41\uff52"])
def test_a_range_is_read_as_people_write_it(read, written):
    assert read(f"{HEADING}Zap,2,{written},Shot\n")[0].range == "Far"


def test_a_plays_column_gives_an_effect_for_the_rules_to_play(read):
    (chip,) = read(HEADING + "Tea,-,Near,Support,,Milk first.,,dice 2 sense charm\n")
    assert (chip.effect, chip.prose) == (Effect("dice", 2, ("sense", "charm")), False)


@pytest.mark.parametrize(
    ("written", "damage"),
    [
        ("3", "3"), ("3.0", "3"), ("03", "3"), ("2 X 3", "2x3"), ("2\u00d73", "2x3"), ("x", "X"),
        ("1 + x", "1+X"), ("2xx", "2xX"), ("-", ""), ("\u2013", ""), ("N/A", ""), ("0", ""),
        ("", ""), ("3E+00", "3"),
    ],
)  # fmt: skip
def test_damage_is_read_as_people_write_it(read, written, damage):
    assert read(f"{HEADING}Zap,{written},Near,Shot\n")[0].damage == damage


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("\u3164,2,Near,Shot", "Row 3, column Chip: A chip's name needs a letter or a symbol"),
        (",2,Near,Shot", "Row 3, column Chip: The chip has no name."),
        ("a=b,2,Near,Shot", "Row 3, column Chip: 'a=b' could not be typed in the game."),
        ("Z" * 41 + ",2,Near,Shot", "Row 3, column Chip: A chip's name can be 40 characters"),
        ("ZAP,3,Near,Shot", "Row 3, column Chip: ZAP is also in row 2, with other values."),
        ("Zip,2,Near,Shot,," + "z" * 1001, "Row 3, column Effect: A chip's text can be 1,000"),
    ],
)
def test_a_bad_cell_is_named_by_row_and_column(read, row, message):
    with pytest.raises(Malformed) as caught:
        read(f"{HEADING}Zap,2,Near,Shot\n{row}\n")
    assert str(caught.value).startswith(message)


def test_two_styles_of_apostrophe_name_one_chip(read):
    with pytest.raises(Malformed, match="is also in row 2"):
        read(f"{HEADING}Cat's Paw,2,Near,Shot\nCat\u2019s Paw,3,Near,Shot\n")


def test_every_sheet_of_chips_is_read_with_its_merged_categories(read):
    book, heading = openpyxl.Workbook(), ["Chip", "Dmg", "Range", "Category"]
    for row in (heading, ["Zap", 2, "Near", "Shot"], ["Zip", 1, "Far"]):
        book.active.append(row)
    book.active.merge_cells("D2:D3")
    more = book.create_sheet("More")
    for row in (heading, ["Whisk", 2, "Close", "Blade"]):
        more.append(row)
    book.save(saved := io.BytesIO())
    assert [(chip.name, chip.category) for chip in read(saved.getvalue())] == [
        ("Zap", "Shot"), ("Zip", "Shot"), ("Whisk", "Blade"),
    ]  # fmt: skip


def test_a_row_repeated_exactly_is_one_chip(read):
    assert len(read(HEADING + "Zap,2,Near,Shot\n" * 2)) == 1


def test_a_section_heading_is_left_out_and_a_chip_with_no_category_is_the_referees(tmp_path):
    path = tmp_path / "chips"
    path.write_text(HEADING + "Swords,,,\nLantern,-,Close,-\n")
    records, notes = imported(path)
    assert [(chip.name, chip.category) for chip in records.values()] == [("Lantern", "Other")]
    assert notes == [
        "Row 3, column Category: The chip has no category. It is left to the referee.",
        "Row 2 has only a name, so it is left out as a heading.",
    ]


def test_chips_are_keyed_in_lower_case_and_an_unknown_category_is_remarked_on(tmp_path):
    path = tmp_path / "chips"
    path.write_text(HEADING + "Zap,2,Near,Shot\nHEX,-,-,Curse\nJinx,-,-,Curse\n")
    records, notes = imported(path)
    assert {key: chip.name for key, chip in records.items()} == {
        "zap": "Zap",
        "hex": "HEX",
        "jinx": "Jinx",
    }
    assert notes == [
        "Rows 3 and 4, column Category: 'Curse' is no category of Footbomb's. "
        "It is left to the referee."
    ]


@pytest.mark.parametrize(
    ("cells", "damage", "reach", "text", "cause"),
    [
        ('-,"Close, Near",Summon', "", "", "Range: Close, Near.", "Range: 'Close, Near' is not"),
        ("2,Miles,Shot,,It hums.", "2", "", "Range: Miles. It hums.", "Range: 'Miles' is not"),
        ("1d6,Near,Shot", "", "Near", "Damage: 1d6.", "Dmg: '1d6' is not damage."),
        ("-2,Near,Shot", "", "Near", "Damage: -2.", "Dmg: '-2' is not damage."),
        ("2.5,Near,Shot,,,,heal 1", "", "Near", "Damage: 2.5.", "Dmg: '2.5' is not damage."),
        ("2,Near,Shot,,,,explode", "2", "Near", "Plays: explode.", "Plays: There is no effect"),
        ("2,Near,Shot,,,,push", "2", "Near", "Plays: push.", "Plays: Shot chips cannot play push."),
    ],
)
def test_a_cell_that_the_rules_cannot_play_is_left_to_the_referee(
    tmp_path, cells, damage, reach, text, cause
):
    (path := tmp_path / "chips").write_text(f"{HEADING}Zap,2,Near,Shot\nLantern,{cells}\n")
    records, (note,) = imported(path)
    chip = records["lantern"]
    assert (chip.damage, chip.range, chip.for_referee) == (damage, reach, text)
    assert note.startswith(f"Row 3, column {cause}") and note.endswith("left to the referee.")


def test_a_table_with_no_chips_is_refused(read):
    with pytest.raises(Malformed, match="no chips under it"):
        read(HEADING)


@pytest.mark.reference
def test_every_chip_of_the_community_table_is_read_and_none_is_ours(reference):
    path = reference("chipdata.tsv")
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:] if line.strip()]
    chips = read_chips(path)
    assert [(c.name, c.damage or "-", c.range or "-", c.category) for c in chips] == [
        (row[0], row[1], row[2], row[4]) for row in rows
    ]
    assert all(cards.chip_card(chip) for chip in chips)
    assert not {chip.name.casefold() for chip in chips} & {name.casefold() for name in stock()}


def as_text(rows, separator, encoding):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


SAVED = {
    "csv": lambda rows: as_text(rows, ",", "utf-8-sig"),
    "semicolons under a title": lambda rows: as_text([["Chips, 20XX"], [], *rows], ";", "utf-8"),
    "utf-16": lambda rows: as_text(rows, "\t", "utf-16"),
    "windows": lambda rows: as_text(rows, ",", "cp1252"),
    "reordered capitals": lambda rows: as_text(
        [row[::-1] for row in ([cell.upper() for cell in rows[0]], *rows[1:])], ",", "utf-8"
    ),
    "xlsx": lambda rows: as_workbook([["Chips"], [], *rows]),
}


@pytest.mark.reference
@pytest.mark.parametrize("way", SAVED)
def test_the_community_table_reads_the_same_however_it_was_saved(reference, read, way):
    path = reference("chipdata.tsv")
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
    assert read(SAVED[way](rows)) == read_chips(path)
