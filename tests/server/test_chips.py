"""Importing chips into a game that is running."""

import json

import pytest

from tests.harness.arena import cli

pytestmark = pytest.mark.server

TABLE = """Chip,Dmg,Range,Category,Tags,Effect,Alias
Egg Whisk,X,Close,Blade,Slow,Beats |rthem {soft}.,Whisk
Flan,3,Far,Thrown,,It wobbles.,
"""


def test_imported_chips_are_read_in_the_game_and_frozen_at_kick_off(arena, tmp_path):
    def load(table, *more):
        (tmp_path / "chips.csv").write_text(table)
        return cli("import", "chips", "chips.csv", "--game", arena.folder, *more, cwd=tmp_path)

    ana = arena.player("Ana")
    assert [chip["name"] for chip in json.loads(load(TABLE, "--check").stdout)] == [
        "Egg Whisk",
        "Flan",
    ]
    bad = load(TABLE + ",2,Near,Shot\n")
    assert bad.returncode == 1
    assert "Row 4, column Chip: The chip has no name." in bad.stderr
    assert ana.do("+chips flan").startswith("No chip matches 'flan'.")

    assert load(TABLE).stdout == "Read 2 chips: 2 added, 0 changed, 0 unchanged.\n"
    assert load(TABLE).stdout == "Read 2 chips: 0 added, 0 changed, 2 unchanged.\n"
    assert "For the referee to apply: Beats |rthem {soft}." in ana.do("+chips whisk")
    assert "Flan: Thrown, Far, damage 3." in ana.do("+chips wobbles")
    ana.do("+navi/folder whisk, flan")
    ana.do("+match/practice footbomb")
    assert "0 added, 1 changed, 1 unchanged" in load(TABLE.replace("Flan,3", "Flan,9")).stdout
    assert "damage 9" in ana.do("+chips flan")
    assert "damage 3" in ana.do("folder flan")
