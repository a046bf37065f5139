"""The database that users stored with each released format opens whole."""

import gzip
import json
from urllib.request import urlopen

import pytest

from tests.fixtures.make import FORMATS
from tests.harness import SPORTS, inside
from tests.harness.arena import Arena, wait_until

pytestmark = pytest.mark.server


def plays_on(arena, ref, number):
    """Resume a paused match, and return the entry that it then makes by itself."""
    resumed = len(arena.call(inside.entries, number))
    assert "resumes the match" in ref.do(f"+ref/resume #{number}")
    return wait_until(lambda: arena.call(inside.entries, number)[resumed + 1 :], "a bot's move")[0]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_database_opens_whole_and_its_matches_play_on(folder, tmp_path):
    arena = Arena(tmp_path / "arena")
    database = arena.folder / "server/evennia.db3"
    for file in [*database.parent.glob("evennia.db3*"), database.with_name("prepared")]:
        file.unlink()
    database.write_bytes(gzip.decompress((folder / "database.sqlite.gz").read_bytes()))
    contents = json.loads((folder / "contents.json").read_text())
    arena.accounts |= {"Ana", "Ref", *(f"{sport.title()}pause" for sport in SPORTS)}
    with arena:
        assert arena.call(inside.contents) == contents
        for number in range(1, len(contents["matches"]) + 1):
            assert urlopen(f"{arena.url}/sports/match/{number}/").status == 200
        ana, ref = arena.players("Ana Ref")
        assert "muscle 2" in ana.do("+sport/sheet tackleball")
        assert "CET" in ana.do("+league/fixtures")
        assert "Kick-off!" in ana.do("+match/start")
        for number in range(len(SPORTS) + 1, 2 * len(SPORTS) + 1):
            assert plays_on(arena, ref, number)["input"]["kind"] == "act"
        assert "Traceback" not in arena.log
