"""The match files that users saved with each released format open whole."""

import pytest
from click.testing import CliRunner

from sportsgame.cli import main
from sportsgame.files import match_file, reports
from tests.fixtures.make import FORMATS
from tests.harness import SPORTS


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("sport", SPORTS)
def test_a_match_file_opens_whole_and_verifies(folder, sport):
    file = folder / f"{sport}.jsonl"
    log = match_file.read(file)
    assert len(log.entries) == len(file.read_text().splitlines()) - 1
    verified = CliRunner().invoke(main, ["verify", str(file)])
    same_rules = log.setup.rules == log.sport.rules_version
    assert verified.exit_code == (0 if same_rules else 3), verified.output
    assert verified.stdout.startswith("Verified:" if same_rules else "Verified the dice alone:")
    assert any(line[0].text == "Full time:" for line in reports.retelling(log) if line)


def test_so_does_a_fixture_with_a_notice_a_call_to_staff_walkovers_and_a_void():
    file = FORMATS[1] / "fixture.jsonl"
    log = match_file.read(file)
    same_rules = log.setup.rules == log.sport.rules_version
    assert CliRunner().invoke(main, ["verify", str(file)]).exit_code == (0 if same_rules else 3)
    assert reports.report(log)[1][0].text == "No result:"
