"""What a newcomer meets."""

import re

import pytest

pytestmark = pytest.mark.server


def test_the_welcome_screen_leads_to_a_first_roll_in_two_commands(arena):
    screen = arena.connect().expect(r"\+match/practice")
    assert "create" in screen and "connect" in screen
    newcomer = arena.player("Newcomer")
    prompt = newcomer.do(re.search(r"\+match/practice \w+", screen)[0])
    first_move = re.search(r"Your call: (\w+)", prompt)[1]
    assert "Newcomer checks endurance + courage at 7: " in newcomer.do(first_move)
