"""Names and poses are kept and told apart exactly. MySQL is what would get these wrong."""

import pytest
from django.core import checks
from django.db import connection

from sportsgame.checks import check_database
from sportsgame.store import library


def test_zoe_does_not_take_zoës_place_or_captaincy(game, command_line, tmp_path):
    (file := tmp_path / "rosters.csv").write_text("club,name,captain\nOtters,Zoë,yes\n", "utf-8")
    command_line("import", "rosters", file)
    zoe, ref = game.player("Zoe"), game.player("Ref", "Builder")
    assert "is signed" not in zoe.do("+league/sign Otters = Ref")
    assert "Nobody is called 'Zoë'" in ref.do("+league/found Herons = Zoë")

    file.write_text("club,name\nOtters,Zoe\nOtters,Zoë\nÖtters,Bo\n", "utf-8")
    assert "2 added, 0 changed, 1 unchanged" in command_line("import", "rosters", file).stdout
    assert zoe.do("+league/clubs") == "Otters: Zoë (captain) and Zoe.\nÖtters: Bo."


def test_library_keys_that_differ_by_an_accent_or_an_emoji_are_two(db):
    records = {"rose": 1, "rosé": 2, "\U0001f3c9": 3, "\U0001f3c8": 4}
    library.save("footbomb", records)
    assert library.load("footbomb") == records


def test_an_emoji_is_saved_in_a_name_and_a_pose(game, north_pitch):
    ana, bo = game.players("Ana Bo")
    ana.do("+match/new tackleball")
    ana.do("+match/team home = Otters \U0001f9a6")
    for each in (ana, bo):
        each.do("+match/join")
        each.do("+match/ready")
    ana.do("+match/start")
    ana.do(":lifts the \U0001f3c9.")
    game.restart()
    log = bo.do("+match/log")
    assert "Otters \U0001f9a6" in log and "Ana lifts the \U0001f3c9." in log


def test_our_tables_draw_no_warning(db):
    found = checks.run_checks(databases=["default"])
    assert [each for each in found if "sportsgame." in str(each.obj)] == []


@pytest.mark.skipif(connection.vendor != "mysql", reason="The database is not MySQL")
def test_three_byte_text_is_named_with_the_setting_to_change(db):
    def warnings():
        return {each.id: each.hint for each in check_database(["default"])}

    assert list(warnings()) == ["sportsgame.W006"]
    connection.cursor().execute("SET NAMES utf8mb3")
    try:
        assert '["OPTIONS"]["charset"]' in warnings()["sportsgame.W005"]
    finally:
        connection.cursor().execute("SET NAMES utf8mb4")
