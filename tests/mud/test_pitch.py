"""What a pitch shows, and the verbs that it has."""

import pytest

from tests.harness import SPORTS

pytestmark = pytest.mark.usefixtures("north_pitch")


def test_look_draws_the_pitch_and_its_objects_mirror_the_match(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball bot_delay=1m")
    assert " H     .     .     .     .     O     ." in ana.do("look")
    assert "The ball is loose at 50m." in ana.do("look tackleball")
    assert "Bolt plays for Red." in ana.do("look Bolt")
    assert "Red 0, Blue 0" in ana.do("look scoreboard")
    assert "can't" in ana.do("get tackleball")
    assert "ruck (endurance + courage at 7, 41%)" in ana.do("+odds")
    script = ana.match
    assert (script.score, script.possession, script.time_left) == ((0, 0), None, 2400)


@pytest.mark.parametrize("sport", SPORTS)
def test_every_verb_has_help_on_its_pitch_and_is_gone_afterwards(game, sport):
    ana = game.player("Ana")
    assert f"+sport/rules {sport}" in ana.do(f"help {sport}")
    assert "Verbs" in ana.do(f"+sport/rules {sport}")
    assert "preset=quick" in ana.do(f"+sport/options {sport}")
    ana.do(f"+match/practice {sport} bot_delay=1m")
    verbs = [verb.name for verb in ana.match.sport.verbs]
    for verb in verbs:
        assert "Usage:" in ana.do(f"help {verb}"), verb
    ana.do("+match/leave")
    assert "is not available" in ana.do(verbs[-1])
