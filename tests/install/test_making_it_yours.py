"""The guides for a game's developer, run as they are written, in a new game."""

import re

import pytest

from tests.harness.docs import code_blocks
from tests.harness.host import BIN, ENV

pytestmark = pytest.mark.install


def follow(page, folder):
    """Add each example to the file that its first line names."""
    for language in ("python", "html", "ini"):
        for code in code_blocks(page, language):
            file = folder / re.match(r"{?# (\S+)", code)[1]
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("a") as end:
                end.write(code if language == "html" else f"\n{code}")


def test_the_guides_pass_their_own_tests_under_evennia_test_and_pytest(run, folder):
    for page in ("docs/making-it-yours.md", "docs/testing.md"):
        follow(page, folder)
    evennia_test, simulate = (block.split() for block in code_blocks("docs/making-it-yours.md"))

    assert "no issues" in run(BIN / "evennia", "check", cwd=folder, env=ENV)
    assert re.search(r"Ran 9 tests .*\n\nOK", run(*evennia_test, cwd=folder, env=ENV))
    assert "10 passed" in run(BIN / "pytest", cwd=folder, env=ENV)
    assert "1 passed" in run(BIN / "pytest", "world/test_rucks.py", cwd=folder, env=ENV)
    assert "Sixball: 200 matches" in run(*simulate, cwd=folder, env=ENV)

    def sportsgame(*words):
        return run(BIN / "sportsgame", *words, "--game", "game", cwd=folder.parent, env=ENV)

    sportsgame("simulate", "sixball", "--matches", 2, "--jobs", 2, "--save", "saved")
    assert "from the rules" in sportsgame("verify", "saved/sixball-00001.jsonl")
    assert "Hear ye!" in sportsgame("replay", "saved/sixball-00002.jsonl")
