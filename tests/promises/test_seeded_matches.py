"""The same seeds give the same matches, told in the same words, as in the first release."""

import json
from hashlib import sha256

import pytest

from sportsgame.engine import get_sport, plain, simulate
from sportsgame.files import match_file, reports
from tests.harness import SPORTS


@pytest.mark.parametrize("key", SPORTS)
def test_seeded_matches_have_not_changed(release, key):
    pinned = map(json.loads, (release / "seeded-matches.jsonl").read_text().splitlines())
    sport, ours = get_sport(key), [each for each in pinned if each["sport"] == key]
    assert len(ours) == 3
    for then in ours:
        options = sport.options(preset=then["preset"])
        played = simulate(sport, options, then["seed"], tuple(then["bots"]), record=True)
        log = match_file.MatchLog(played.setup, played.entries)
        story = "\n".join(map(plain, reports.story(log)))
        assert list(played.result.score) == then["score"]
        assert sha256(match_file.dumps(log)).hexdigest().startswith(then["file"])
        assert sha256(story.encode()).hexdigest().startswith(then["story"])
