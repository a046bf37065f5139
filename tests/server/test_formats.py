"""What users stored with each released format opens whole."""

import gzip
import json
import sys
from subprocess import run
from urllib.request import urlopen

import pytest
from sportsgame.engine.log import FORMAT
from sportsgame.engine.verification import verify

from sportsgame.cli.arena import environment
from sportsgame.files import match_file, reports
from tests.fixtures.make import CONTENTS
from tests.harness import SPORTS
from tests.harness.arena import ROOT, Arena

FORMATS = [ROOT / f"tests/fixtures/format-{number}" for number in range(1, FORMAT + 1)]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("sport", SPORTS)
def test_a_match_file_opens_whole_and_verifies(folder, sport):
    file = folder / f"{sport}.jsonl"
    log = match_file.read(file)
    assert len(log.entries) == len(file.read_text().splitlines()) - 1
    assert verify(log.sport, log.setup, log.entries) == (log.setup.rules == log.sport.rules_version)
    assert any(line[0].text == "Full time:" for line in reports.story(log) if line)


@pytest.mark.server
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
        assert arena.run(CONTENTS) == contents
        for number in range(1, len(contents["matches"]) + 1):
            assert urlopen(f"{arena.url}/sports/match/{number}/").status == 200
        ana, ref = arena.players("Ana Ref")
        assert "muscle 2" in ana.do("+sport/sheet tackleball")
        assert "CET" in ana.do("+league/fixtures")
        assert "Kick-off!" in ana.do("+match/start")
        for number in range(len(SPORTS) + 1, 2 * len(SPORTS) + 1):
            assert "resumes the match" in ref.do(f"+ref/resume #{number}")
            assert arena.run(f"s = script({number}); n = s.match.n; s._ring(); s.match.n - n") == 1
        assert "Traceback" not in arena.log


@pytest.mark.server
def test_the_models_need_no_further_migration(arena):
    command = [
        "-m",
        "django",
        "makemigrations",
        "sportsgame",
        "--check",
        "--dry-run",
        "--skip-checks",
    ]
    env = environment("127.0.0.1", arena.port)
    assert run([sys.executable, *command], cwd=arena.folder, env=env).returncode == 0
