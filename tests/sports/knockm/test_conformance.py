from collections import Counter
from random import Random

import pytest

from sportsgame.engine import Move, Sheet, simulate
from sportsgame.engine.conformance import check_sport
from sportsgame.sports.knockm import SPORT

from .matches import hits, knockm, rolls, sheet

EQUAL = [(size, size) for size in range(1, 11)]
UNEQUAL = [(size, 11 - size) for size in range(1, 11)]


@pytest.mark.parametrize("sizes", EQUAL + UNEQUAL, ids=str)
def test_conformance_for_every_team_size(sizes):
    check_sport(SPORT, sizes=sizes, seeds=[sum(sizes) + sizes[0]], scrutiny=1 / max(sizes))


@pytest.mark.parametrize(
    "settings",
    [
        ["dice=fs3.3", "solid_headshot=sidelines", "prize=|r{x}", "trophy=on"],
        ["length=90s", "pace=untimed"],
        ["pace=posed", "referee_pool=1"],
    ],
    ids=" ".join,
)
def test_conformance_with_other_options_and_uneven_sheets(settings):
    def any_sheet(entrant, index):
        rng, stats = Random(entrant.name), SPORT.sheet_rules.stats
        return Sheet({name: rng.randint(stat.least, stat.most) for name, stat in stats.items()})

    check_sport(SPORT, *settings, sheet_of=any_sheet, scrutiny=0.5)


@pytest.mark.slow
def test_a_thousand_matches_finish_and_smart_beats_random():
    options, wins = SPORT.options(), Counter()
    for seed in range(1000):
        bots = ("smart", "random") if seed % 2 else ("random", "smart")
        winner = simulate(SPORT, options, seed, bots).result.winner
        wins[dict(zip(("home", "away"), bots, strict=True)).get(winner)] += 1
    assert wins["smart"] > 2 * wins["random"]


def choice(match):
    return SPORT.bots["smart"](match.match.play, "h1", Random(0))


def test_the_smart_bot_goes_for_the_weak_flyer():
    dice = rolls(6, 5, 4, 3) + hits(2, of=3) + hits(1)
    match = knockm(sheets={"Ed": sheet(broomflying=1)}, dice=dice)
    assert choice(match) == Move("swing", (match.seat("Ed"),))


def test_the_smart_bot_cheats_only_when_it_pays():
    assert choice(knockm()).args[1:] == ()
    blind = knockm("referee_pool=1", sheets={"Ana": sheet(stealth=12)})
    assert choice(blind).args[1:] == ("line",)


def test_in_practice_bots_spare_a_person_who_has_yet_to_swing():
    weak = {"Ana": sheet(broomflying=1)}
    dice = hits(0, of=3) + rolls(1, 3, 2)
    match = knockm(
        "team_size=2", home=["Ana"], away=[], sheets=weak, dice=dice, practice=True
    ).match
    assert SPORT.bots["smart"](match.play, "a1", Random(0)).args[0] == "h2"
    match.status.grace = False
    assert SPORT.bots["smart"](match.play, "a1", Random(0)).args[0] == "h1"
