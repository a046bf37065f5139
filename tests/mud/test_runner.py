"""The way of a move: each step is done once, and in order."""

import re
from collections import Counter

import pytest

from sportsgame.engine import register
from sportsgame.mud import signals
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


def test_nothing_overtakes_a_move_that_is_still_being_told(game):
    ana, bo = game.players("Ana Bo")
    match = game.kick_off("tackleball", [ana], [bo])
    crowd = [bo, *(game.player(f"Fan{number}") for number in range(9))]
    for fan in crowd:
        fan.character.location = match.pitch
        fan.heard()

    # Lines that arrive together are run in one turn of the reactor.
    ana.heard()
    ana.character.execute_cmd("ruck")
    assert "Ana checks" in ana.heard()  # before any prompt from the game's at_post_cmd
    assert not all("Ana checks" in fan.transcript for fan in crowd)
    ana.character.execute_cmd("say Mine!")
    bo.character.execute_cmd("ruck")
    game.advance()

    for fan in crowd:
        assert re.findall("Ana checks|Mine!|Bo checks", fan.heard()) == [
            "Ana checks",
            "Mine!",
            "Bo checks",
        ]


def test_an_input_from_elsewhere_waits_for_the_telling_and_hooks_of_the_last(game, connect):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    match = game.kick_off("tackleball", [ana], [], ref)
    for number in range(9):
        game.player(f"Fan{number}").character.location = match.pitch
    for ruling in ("ball 95", "possession Ana"):
        ref.do(f"+ref/{ruling}")
    ref.character.location = game.lobby
    connect(signals.match_scored, lambda points, **_: ana.character.msg(f"Hook: {points}"))
    game.load_dice([9] * 6)

    ana.character.execute_cmd("run")
    ref.character.execute_cmd("+ref/undo")

    assert re.findall("Taken back|TRY!|Hook: .*|undoes", ana.heard()) == [
        "TRY!",
        "Hook: 5",
        "undoes",
        "Taken back",
        "TRY!",
        "Hook: -5",
    ]
