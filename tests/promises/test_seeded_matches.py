"""The same seeds give the same matches, told in the same words, as in the first release."""

import json
from hashlib import sha256

import pytest
from msgspec import structs

from sportsgame.engine import get_sport, plain, simulate
from sportsgame.engine.match.match import Match
from sportsgame.engine.match.verification import Mismatch, verify
from sportsgame.files import documents, match_file, reports
from tests.harness import SPORTS
from tests.harness.arena import ROOT


def as_format_1(sport, played):
    """The same inputs, in a match with the first release's header."""
    released = match_file.read(ROOT / f"tests/fixtures/format-1/{sport.key}.jsonl").setup.options
    options = {name: value for name, value in played.setup.options.items() if name in released}
    match = Match(sport, structs.replace(played.setup, format=1, rules=1, options=options))
    entries = [match.submit(each.input, each.elapsed, each.at) for each in played.entries]
    return match_file.MatchLog(match.setup, entries)


@pytest.mark.parametrize("key", SPORTS)
def test_seeded_matches_have_not_changed(release, key):
    pinned = map(json.loads, (release / "seeded-matches.jsonl").read_text().splitlines())
    sport, ours = get_sport(key), [each for each in pinned if each["sport"] == key]
    assert len(ours) == 3
    for then in ours:
        options = sport.options(preset=then["preset"])
        played = simulate(sport, options, then["seed"], tuple(then["bots"]), record=True)
        log = as_format_1(sport, played)
        story = "\n".join(map(plain, reports.retelling(log)))
        assert list(played.result.score) == then["score"]
        assert sha256(match_file.dumps(log)).hexdigest().startswith(then["file"])
        assert sha256(story.encode()).hexdigest().startswith(then["story"])
        report = documents.render(reports.report(log), "text")
        assert "Luck" in report
        assert ("What decided it" in report) == bool(played.result.winner)
        assert "Player of the match" in report or then["score"] == [0, 0]


def test_a_posed_match_replays_under_the_pose_rules_of_its_own_format(release, monkeypatch):
    log = match_file.read(release / "posed.jsonl")
    monkeypatch.setattr(type(log.sport), "rules_version", 1)  # no correction touches its rolls
    assert verify(log.sport, log.setup, log.entries)
    with pytest.raises(Mismatch):
        verify(log.sport, structs.replace(log.setup, format=2), log.entries)
