"""Importing clubs."""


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
