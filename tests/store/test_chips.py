"""Importing chips, and removing them."""

import pytest


@pytest.fixture
def imported(command_line, tmp_path):
    rows = "Lantern\t-\tClose, Near\tSummon\nEgg Whisk\t2\tClose\tBlade\nFusecutter\t9\tFar\tShot\n"
    (file := tmp_path / "chips.tsv").write_text(f"Chip\tDmg\tRange\tCategory\n{rows}")
    return command_line("import", "chips", file)


def test_a_row_that_the_rules_cannot_play_is_stored_with_the_rest(game, imported):
    assert imported.stderr == (
        "Row 2, column Range: 'Close, Near' is not Close, Near or Far. It is left to the referee.\n"
    )
    assert imported.stdout == "Read 3 chips: 3 added, 0 changed, 0 unchanged.\n"
    assert "referee to apply: Range: Close, Near." in game.player("Ana").do("+chips lantern")


def test_a_removed_chip_leaves_folders_and_ours_comes_back(game, command_line, imported):
    ana = game.player("Ana")
    ana.do("+navi/folder egg whisk, lantern")
    assert "damage 9" in ana.do("+chips fusecutter")
    assert command_line("remove", "chips", "EGG WHISK", "fusecutter").stdout == "Removed 2 chips.\n"
    assert "Lantern" in (navi := ana.do("+navi")) and "Whisk" not in navi
    assert "Fusecutter: Blade" in ana.do("+chips fusecutter")
    assert "Kick-off!" in ana.do("+match/practice footbomb")


def test_a_chip_that_is_renamed_stays_in_a_folder_by_its_alias(
    game, command_line, imported, tmp_path
):
    ana = game.player("Ana")
    ana.do("+navi/folder egg whisk, lantern")
    (file := tmp_path / "new.csv").write_text("Chip,Dmg,Range,Type,Alias\nLamp,1,Far,Shot,Lantern")
    command_line("import", "chips", file)
    command_line("remove", "chips", "Lantern")
    ana.do("+match/practice footbomb")
    assert "Egg Whisk" in (folder := ana.do("folder")) and "Lamp" in folder


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chips", "Lantern", "Egg"], "No imported chip is called 'Egg', so nothing was removed."),
        (["crisps", "Lantern"], "Nothing imports 'crisps'."),
        (["rosters", "Ana"], "Use +league/release"),
    ],
)
def test_a_removal_is_whole_or_not_at_all(game, command_line, imported, words, cause):
    done = command_line("remove", *words)
    assert done.exit_code == 1 and cause in done.stderr
    assert "Lantern: Summon" in game.player("Ana").do("+chips lantern")
