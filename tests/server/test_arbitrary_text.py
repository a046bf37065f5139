"""Whatever is typed after any command, the answer is never a traceback."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.harness import SPORTS
from tests.harness.arena import kick_off

pytestmark = pytest.mark.server

WORDS = (
    'tackleball Fuzzer Di home red bot all both round off = = , " # 1 #1 0 -1 10-5 2m '
    "99999999999999999999 length=5m x= / |r {0} $You() %s "
    "\u00b2 \u0663 \u0130 Fuzz Fuzzies 2027-01-10 20:00"
)
_word = st.sampled_from(WORDS.split()) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), max_size=8
)
texts = st.lists(_word, max_size=5).map(" ".join)
COMMANDS = """
    from sportsgame.mud import cmdsets
    from sportsgame.mud.commands.ref import SIGNALS
    me = search("Fuzzer")
    me.location.at_cmdset_get() if me.location else None
    commands = [*cmdsets.SportsCmdSet().commands, *me.location.cmdset.current.commands]
    lines = [c.key for c in commands if c.auto_help]
    lines += [f"{c.key}/{n[3:]}" for c in commands for n in dir(type(c)) if n.startswith("do_")]
    sorted({*lines, *(f"+ref/{name}" for name in SIGNALS)} - {"+match/new", "+match/again"})
"""


def fuzz(arena, client, lines, examples):
    @settings(
        max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(texts, min_size=len(lines), max_size=len(lines)))
    def every_command(arguments):
        for line, text in zip(lines, arguments, strict=True):
            client.send(f"{line} {text}")
        said = client.heard()
        assert "Traceback" not in said and "fault" not in said.replace("default", ""), arena.log[
            -4000:
        ]

    every_command()


@pytest.mark.parametrize("sport", SPORTS)
def test_from_a_player_in_a_match(arena, sport):
    fuzzer, di = arena.player("Fuzzer", "Admin"), arena.player("Di")
    kick_off(f"{sport} preset=quick bot_delay=1m", [fuzzer], [di])
    ending = ("+match/leave", "+match/concede", "+league")
    fuzz(arena, fuzzer, [line for line in arena.run(COMMANDS) if not line.startswith(ending)], 4)


def test_from_a_referee(arena):
    fuzzer, ana, di = arena.player("Fuzzer", "Admin"), *arena.players("Ana Di")
    kick_off("tackleball penalties=on bot_delay=1m", [ana], [di], fuzzer)
    ending = ("+ref/end", "+ref/abandon", "+ref/drop", "+ref/forfeit", "+ref/give")
    lines = [line for line in arena.run(COMMANDS) if line.startswith("+ref") and line not in ending]
    fuzz(arena, fuzzer, lines, 15)
    fuzz(arena, fuzzer, ending[::-1], 5)


def test_from_staff_in_a_lobby_and_a_league(own_arena):
    arena = own_arena()
    fuzzer, _ = arena.player("Fuzzer", "Admin"), arena.player("Di")
    for line in (
        "found Fuzzies = Di",
        "found home2",
        "new Fuzz = tackleball",
        "enter Fuzz = all",
        "start Fuzz",
    ):
        fuzzer.do(f"+league/{line}")
    fuzzer.do("+match/new tackleball")
    lines = arena.run(COMMANDS)
    aimed = [
        f"{line} {aim} =" for line in lines if "+league/" in line for aim in ("Fuzz", "Fuzz 1")
    ]
    fuzz(arena, fuzzer, [*lines, *aimed, "+match/new tackleball", "+match/again"], 7)
