import pytest
from hypothesis import given
from hypothesis import strategies as st

from sportsgame.engine import Malformed, Refused
from sportsgame.files.rosters import Player, read_rosters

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
        ("home,Cy,no,3", "Row 5, column club"),
        (f"{'x' * 41},Cy,no,3", "Row 5, column club: A name can be 40 characters at most"),
    ],
)
def test_a_bad_roster_names_the_row_and_the_column(read, row, message):
    with pytest.raises(Malformed, match=message):
        read(CLEAN + row)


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
