"""What an imported roster leaves in the game."""

from sportsgame.store.models import Member


def test_a_captains_mark_replaces_that_clubs_captain_and_leaves_other_clubs_theirs(
    command_line, tmp_path
):
    def captains(text):
        (file := tmp_path / "rosters.csv").write_text(text)
        assert command_line("import", "rosters", file).exit_code == 0
        return sorted(Member.objects.filter(captain=True).values_list("name", flat=True))

    assert captains("Team,Player\nA,Ana (c)\nA,Bo\nB,Cy (c)") == ["Ana", "Cy"]
    assert captains("Team,Player,Muscle\nA,Bo (c),2\nA,Ana,3\nB,Cy,4") == ["Bo", "Cy"]
    assert captains("Team,Player\nA,Ana (c)") == ["Ana", "Cy"]
