"""Importing clubs."""

import json

import pytest

from sportsgame.store.models import Member


def test_a_roster_is_stored_whole_or_not_at_all_and_twice_changes_nothing(
    game, command_line, tmp_path
):
    ref, file = game.player("Ref", "Builder"), tmp_path / "rosters.csv"

    def load(rows):
        file.write_text(f"club,name,captain\n{rows}")
        return command_line("import", "rosters", file).output

    assert "2 added" in load("A,Ana,yes\nB,Bo,yes")
    assert "0 added, 0 changed, 2 unchanged" in load("A,Ana,yes\nB,Bo,yes")
    ref.do("+league/new Cup = tackleball")
    ref.do("+league/enter Cup = all")
    assert "would play for both" in load("C,Cy,yes\nA,Zed,yes\nB,Ana,no")
    assert ref.do("+league/clubs") == "A: Ana (captain).\nB: Bo (captain)."


@pytest.mark.parametrize(
    ("name", "encoding", "misread"),
    [("Zoë", "mac-roman", "Zo\u2018"), ("Łukasz", "windows-1250", "£ukasz")],
)
def test_an_assumed_encoding_is_named_and_another_can_be(
    command_line, tmp_path, name, encoding, misread
):
    (file := tmp_path / "rosters.csv").write_text(f"club,name\nA,Bo\nA,{name}\n", encoding)
    assert command_line("import", "rosters", file, "--check").stderr == (
        f"The file is not Unicode, so it was read as Windows-1252. Row 3 then has '{misread}'. "
        "If that is wrong, name its encoding, as in --encoding mac-roman or --encoding "
        "windows-1250.\n"
    )
    assert command_line("import", "rosters", file, "--encoding", encoding).stderr == ""
    assert [member.name for member in Member.objects.all()] == ["Bo", name]


def test_a_games_own_stats_are_known_to_the_import(command_line, settings, tmp_path):
    settings.SPORTSGAME_EXTRA_STATS = {"tackleball": ["Charisma"]}
    (file := tmp_path / "rosters.csv").write_text("club,name,charisma,age\nA,Bo,4,31\n")
    done = command_line("import", "rosters", file, "--check")
    assert json.loads(done.stdout)[0]["stats"] == {"charisma": 4}
    assert done.stderr == "Left out, since no sport has such a stat: 'age'.\n"
