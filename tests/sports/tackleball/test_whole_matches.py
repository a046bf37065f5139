import pytest

from sportsgame.engine import get_sport, simulate
from sportsgame.engine.conformance import check_sport

SPORT = get_sport("tackleball")


@pytest.mark.parametrize("settings", [(), ("penalties=on", "dice=firan", "preset=quick")])
def test_conformance(settings):
    check_sport(SPORT, *settings)


@pytest.mark.slow
def test_smart_beats_random_in_85_percent_of_1000_matches():
    seatings = {"home": ("smart", "random"), "away": ("random", "smart")}
    wins = sum(
        simulate(SPORT, SPORT.options(), f"{side} {n}", bots).result.winner == side
        for side, bots in seatings.items()
        for n in range(500)
    )
    assert wins >= 850
