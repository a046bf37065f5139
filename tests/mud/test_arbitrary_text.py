"""Whatever is typed after any command, the answer is never a traceback."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.harness import SPORTS
from tests.harness.commands import every_command

pytestmark = pytest.mark.usefixtures("demo_rooms")

WORDS = (
    'tackleball Fuzzer Di home red bot all both round off = = , " # 1 #1 0 -1 10-5 2m '
    "99999999999999999999 length=5m x= / |r {0} $You() %s "
    "\u00b2 \u0663 \u0130 Fuzz Fuzzies 2027-01-10 20:00"
)
_word = st.sampled_from(WORDS.split()) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), max_size=8
)
texts = st.lists(_word, max_size=5).map(" ".join)


@pytest.fixture(autouse=True)
def no_rate_limits(settings):
    settings.SPORTSGAME_RATE_LIMITS = False


def commands_of(player):
    """All that they can type, but for the two commands that would take them to a new match."""
    return sorted(every_command(player) - {"+match/new", "+match/again"})


def fuzz(game, player, lines, examples):
    @settings(
        max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(texts, min_size=len(lines), max_size=len(lines)))
    def type_each(arguments):
        for line, text in zip(lines, arguments, strict=True):
            said = player.do(f"{line} {text}")
            assert game.errors() == ""
            assert "Traceback" not in said and "fault" not in said.replace("default", "")

    type_each()


@pytest.mark.parametrize("sport", SPORTS)
@pytest.mark.slow
def test_from_a_player_in_a_match(game, sport):
    fuzzer, di = game.player("Fuzzer", "Admin"), game.player("Di")
    game.kick_off(f"{sport} preset=quick bot_delay=1m", [fuzzer], [di])
    ending = ("+match/leave", "+match/concede", "+league")
    fuzz(game, fuzzer, [line for line in commands_of(fuzzer) if not line.startswith(ending)], 4)


def test_from_a_referee(game):
    fuzzer, ana, di = game.player("Fuzzer", "Admin"), *game.players("Ana Di")
    game.kick_off("tackleball penalties=on bot_delay=1m", [ana], [di], fuzzer)
    ending = ("+ref/end", "+ref/abandon", "+ref/drop", "+ref/forfeit", "+ref/give")
    lines = [line for line in commands_of(fuzzer) if line.startswith("+ref") and line not in ending]
    fuzz(game, fuzzer, lines, 15)
    fuzz(game, fuzzer, ending[::-1], 5)


@pytest.mark.slow
def test_from_staff_in_a_lobby_and_a_league(game):
    fuzzer, _ = game.player("Fuzzer", "Admin"), game.player("Di")
    for line in (
        "found Fuzzies = Di",
        "found home2",
        "new Fuzz = tackleball",
        "enter Fuzz = all",
        "start Fuzz",
    ):
        fuzzer.do(f"+league/{line}")
    fuzzer.do("+match/new tackleball")
    lines = commands_of(fuzzer)
    aimed = [
        f"{line} {aim} =" for line in lines if "+league/" in line for aim in ("Fuzz", "Fuzz 1")
    ]
    fuzz(game, fuzzer, [*lines, *aimed, "+match/new tackleball", "+match/again"], 7)
