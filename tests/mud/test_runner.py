"""The runner does each step of a move once."""

from collections import Counter

import pytest

from sportsgame.engine import register
from sportsgame.sports.tackleball import Tackleball


@pytest.mark.parametrize("line", ["ruck", "+play ruck", "+check endurance + courage"])
def test_a_typed_move_is_read_checked_and_played_once(game, line):
    calls = Counter()

    class Counting(Tackleball):
        def parse(self, *arguments):
            calls["parse"] += 1
            return super().parse(*arguments)

        def check(self, *arguments):
            calls["check"] += 1
            return super().check(*arguments)

        def apply(self, *arguments):
            calls["apply"] += 1
            return super().apply(*arguments)

    register(Counting())
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    assert "Ana checks" in ana.do(line)
    assert calls == {"parse": 1, "check": 1, "apply": 1}
