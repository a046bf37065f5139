import pytest
from hypothesis import given
from hypothesis import strategies as st

from sportsgame.engine import Malformed, Refused
from sportsgame.files.rosters import Player, read_rosters

from .test_tables import workbook

CLEAN = "club,name,captain,muscle\nOtters,Zo\u00eb,yes,4\nOtters,Bo,,\n=1+1,|rRed,no,2\n"
COLUMNS = frozenset({"captain", "muscle"})
PLAYERS = [
    Player("Otters", "Zo\u00eb", True, {"muscle": 4}, COLUMNS),
    Player("Otters", "Bo", False, {}, COLUMNS),
    Player("=1+1", "|rRed", False, {"muscle": 2}, COLUMNS),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("rosters") / "rosters.csv"

    def read(text, encoding="utf-8", **more):
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return read_rosters(path, **more)

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        ("Winter rosters\n\n" + CLEAN.replace("club,name", "Club, NAME") + "\n\n", "utf-8-sig"),
        (CLEAN.replace("yes,4", "TRUE,4.0").replace("Otters,Bo", "otters , Bo"), "utf-8"),
        (CLEAN.replace("yes,4", "yes,4E+00").replace("no,2", 'no,"2,00e+00"'), "utf-8"),
        (CLEAN.replace("yes,4", "Yes.,\uff14").replace("Bo,,", "Bo,n/a,"), "utf-8"),
        (CLEAN.replace("club,name,captain", "Team Name,Character,Is captain?"), "utf-8"),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == PLAYERS


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Otters,,no,3", "Row 5, column name: it is empty"),
        ("Otters,bo,no,3", "Row 5, column name: Bo is in this club already, in row 3"),
        ("Otters,Cy,maybe,3", "Row 5, column captain: 'maybe' is not yes or no"),
        ("Otters,Cy,yes,3", "Row 5, column captain: this club has a captain already, in row 2"),
        ("Otters,Cy,no,9", "Row 5, column muscle: .* from 1 to 5, not '9'"),
        ("Otters,Cy,no,lots", "Row 5, column muscle"),
        ("Otters,Cy,no,4.5", "Row 5, column muscle"),
        ("Otters,Cy,no,4E+01", "Row 5, column muscle: .* not '40'"),
        ("Otters,Cy (c),,3", "Row 5, column name: this club has a captain already, in row 2"),
        ("Foxes,Cy (c),no,3", "Row 5, column captain: it says no, but the row is marked"),
        ("Otters,(c),,3", "Row 5, column name: it is empty"),
        ("Otters,n/a,,3", "Row 5, column name: 'n/a' is not a name"),
        ("None,Cy,,3", "Row 5, column club: 'None' is not a name"),
        ("Otters.,Cy,,3", "Row 5, column club: 'Otters.' is nearly 'Otters', in row 2"),
        ("home,Cy,no,3", "Row 5, column club"),
        (f"{'x' * 41},Cy,no,3", "Row 5, column club: A name can be 40 characters at most"),
    ],
)
def test_a_bad_roster_names_the_row_and_the_column(read, row, message):
    with pytest.raises(Malformed, match=message):
        read(CLEAN + row)


def signed(players):
    return [(player.club, player.name) for player in players]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Team,Player,Character\nOtters,Sam,Ana", "Ana"),
        ("Name,Character Name,Team\nSam,Ana,Otters", "Ana"),
        ("Team,First Name,Last Name,Character\nOtters,Sam,Hill,Ana", "Ana"),
        ("Number,Name,Positions,Teams\n7,Ana,Wing,Otters", "Ana"),
        ("Team,Player,Notes,Notes\nOtters,Ana,late,paid", "Ana"),
        ("Team,First Name,Last Name\nOtters,Ana,Silva", "Ana Silva"),
        ("Team,First Name,Last Name\nOtters,Ana,-", "Ana"),
        ("Team,Surname,Name\nOtters,Silva,Ana", "Ana Silva"),
        ("Team,Surname,Name\nOtters,Silva,Ana Silva", "Ana Silva"),
        ("Team,Name,First Name,Last Name\nOtters,Ana,Sam,Hill", "Ana"),
        ("Team,Player\nOtters,Nan", "Nan"),
        ("Team,Player\nOtters,Captain Ana", "Captain Ana"),
        ("Team,Player\nOtters,Ana (vc)", "Ana"),
    ],
)
def test_who_is_signed(read, text, name):
    assert read(text) == [Player("Otters", name, False, {})]


def test_a_list_of_clubs_is_refused(read):
    with pytest.raises(Malformed, match=r"column Teams: 'Otters\|Herons' looks like a list"):
        read("Number,Name,Positions,Teams\n7,Ana,Wing,Otters|Herons")


@pytest.mark.parametrize(
    "written",
    ["Ana (c)", "Ana(C)", "Ana [c]", "Ana ©", "Ana (captain)", "Ana (Capt.)", "(c) Ana",
     "Ana - Captain", '"Ana, captain"'],
)  # fmt: skip
def test_a_mark_beside_a_name_settles_that_clubs_captain_and_no_others(read, written):
    assert read(f"Team,Player\nOtters,Bo\nOtters,{written}\nHerons,Cy") == [
        Player("Otters", "Bo", False, {}, frozenset({"captain"})),
        Player("Otters", "Ana", True, {}, frozenset({"captain"})),
        Player("Herons", "Cy", False, {}),
    ]


@pytest.mark.parametrize("written", ["n/a", "N/A", "NA", "#N/A", "-", "\u2014", "NaN", "?", "TBD"])
def test_a_stat_that_is_not_given_is_an_empty_cell(read, written):
    assert read(CLEAN.replace("Bo,,", f"Bo,,{written}")) == PLAYERS


def test_a_club_with_more_accents_than_an_earlier_one_is_another(read, capsys):
    assert signed(read("club,name\nOtters,Ana\nÖtters,Bo")) == [("Otters", "Ana"), ("Ötters", "Bo")]
    assert "Otters and Ötters differ only by accents" in capsys.readouterr().out


def test_accents_tell_people_apart_but_not_clubs_and_apostrophes_tell_nobody_apart(read):
    assert signed(read("club,name\nAtlético,Zoe\nAtletico,Zoë")) == [
        ("Atlético", "Zoe"), ("Atlético", "Zoë"),
    ]  # fmt: skip
    with pytest.raises(Malformed, match="O'Neil is in this club already, in row 2"):
        read("club,name\nKing's Men,O'Neil\nKing\u2019s Men,O\u2019Neil")


SIGNED = [("Otters", "Ana"), ("Otters", "Bo"), ("Herons", "Cy")]
OTTERS, HERONS = [["Player"], ["Ana"], ["Bo"]], [["No.", "Name"], [1, "Cy"]]


@pytest.mark.parametrize(
    "sheets",
    [
        {"A": [["Team", "Player"], *SIGNED[:2]], "B": [["Team", "Player"], SIGNED[2]]},
        {"Read me": [["Pay by Friday"]], "Otters": OTTERS, "Herons": HERONS},
        {"Otters": OTTERS, "Herons": HERONS, "Notes": [["Name", "Note"], ["Sam", "owes 5"]]},
        {"Otters": [["Team", "Player"], *SIGNED[:2]], "Herons": HERONS},
        {"Winter": [["Team", "Player"], *SIGNED], "Waiting list": [["Name"], ["Sam"]]},
    ],
)
def test_a_sheet_for_each_club_is_read_and_no_other_becomes_a_club(read, sheets):
    assert signed(read(workbook(**sheets))) == SIGNED


def test_each_sheet_has_its_own_columns(read):
    ana, cy = read(workbook(Otters=[["Name", "Muscle"], ["Ana", 4]], Herons=HERONS))
    assert (ana.stats, ana.columns, cy.columns) == ({"muscle": 4}, {"muscle"}, set())


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"Winter": OTTERS}, "Row 1, the heading, has no column club. It has 'Player'."),
        ({"Sheet1": OTTERS, "Sheet2": []}, "Row 1 of sheet 'Sheet1', the heading, has no column"),
        (
            {"Herons": HERONS, "Otters": [*OTTERS, ["bo"]]},
            "Row 4 of sheet 'Otters', column Player: Bo is in this club already, in row 3 of",
        ),
    ],
)
def test_a_bad_workbook_names_the_sheet_if_it_has_several(read, sheets, message):
    with pytest.raises(Malformed, match=message):
        read(workbook(**sheets))


def test_a_club_merged_down_its_players_is_read_from_a_workbook_and_from_its_csv(read):
    rows = [["Team", "Player"], ["Otters", "Ana"], [None, "Bo"], ["Herons", "Cy"]]
    saved = workbook(S=rows, change=lambda book: book["S"].merge_cells("A2:A3"))
    assert signed(read(saved, note=pytest.fail)) == SIGNED
    notes = []
    assert signed(read("Team,Player\nOtters,Ana\n,Bo\nHerons,Cy", note=notes.append)) == SIGNED
    assert notes == ["An empty club cell is read as the club above it, starting at row 3."]


@pytest.mark.parametrize(
    ("rows", "number"),
    [("Otters,Ana\nOtters,Bo\n,Cy", 4), ("Otters,Ana\n\n,Cy", 4), (",Ana\nOtters,Bo\n,Cy", 2)],
)
def test_an_empty_club_that_no_merge_explains_is_refused(read, rows, number):
    with pytest.raises(Malformed, match=f"Row {number}, column Team: it is empty"):
        read(f"Team,Player\n{rows}")


def test_a_number_column_that_no_sport_knows_is_left_out_and_named(read):
    notes = []
    heading = "Jersey_Number, Player Name, Club_Name, Remarks, Height, Charisma"
    (player,) = read(
        f"{heading}\n1,Ana,Otters,pays late,1.8,4", note=notes.append, extra_stats=["Charisma"]
    )
    assert player == Player("Otters", "Ana", False, {"charisma": 4}, frozenset({"charisma"}))
    assert notes == ["Left out, since no sport has such a stat: 'Jersey_Number' and 'Height'."]


def test_a_name_that_looks_like_a_number_is_kept_as_written(read):
    assert read("club,name\n1.0,4E+00") == [Player("1.0", "4E+00", False, {})]


@pytest.mark.parametrize("again", ["muscle", "MUSCLE"])
def test_a_stat_may_not_have_two_columns(read, again):
    with pytest.raises(Malformed, match=f"column {again}: the heading has it twice"):
        read(f"club,name,muscle,{again}\nOtters,Bo,2,4")


@given(st.binary(max_size=80) | st.text(max_size=80).map(lambda text: (CLEAN + text).encode()))
def test_arbitrary_contents_are_read_or_refused(read, contents):
    try:
        assert all(player.name and player.club for player in read(contents))
    except Refused as refusal:
        assert refusal.cause


@pytest.mark.parametrize("heading", ["Char Name", "Character\u2019s Name", "Name (IC)", "PC"])
def test_any_heading_for_a_character_comes_before_the_player(read, heading):
    assert signed(read(f"Team,Player,{heading}\nOtters,Sam,Ana")) == [("Otters", "Ana")]


@pytest.mark.parametrize(
    "text", ["Team,Player,Character\nOtters,Sam (c),Ana", "Team,Player,Role\nOtters,Ana,Captain"]
)
def test_a_captain_may_be_marked_in_another_column(read, text):
    assert [(each.name, each.captain) for each in read(text)] == [("Ana", True)]


@pytest.mark.parametrize("name", ["Bo (GK)", "Di - C", "Ana*", "Ana, Bo, Cy"])
def test_a_cell_that_may_hold_more_than_a_name_is_pointed_out(read, capsys, name):
    read(f'Team,Player\nOtters,"{name}"')
    assert f"check that each is one name: '{name}'" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["#REF!", "TBD", "???"])
def test_a_placeholder_is_no_player(read, name):
    with pytest.raises(Malformed, match="is not a name"):
        read(f"Team,Player\nOtters,{name}")
