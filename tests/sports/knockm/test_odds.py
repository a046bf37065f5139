from fractions import Fraction
from itertools import product

import pytest

from sportsgame.engine import Malformed
from sportsgame.engine.match.typed import read_move
from sportsgame.sports.knockm import SPORT, odds
from sportsgame.sports.knockm.dice import Pool

from .matches import EMBARRASSED, arrange, fate, hits, knockm, rolls, sheet, text, watch


class Unrolled(Exception):
    """The rules asked for one more roll than was given."""


def played_out(match, act, dice=(), chance=Fraction(1)):
    """Every way that a move can go under the rules themselves, and its chance."""
    before, waiting = match.match.last, list(dice)

    def draw(sides, count):
        if not waiting:
            raise Unrolled(count)
        return waiting.pop(0)

    match.dice._draw = draw
    try:
        match.match.submit(act)
        if opening := match.state.opening:
            match.match.submit(read_move(match.match, [opening.beater], "swing"))
    except Unrolled as unrolled:
        match.match.restore(before)
        (count,) = unrolled.args
        for result, p in SPORT.roller.known_odds(Pool(count, 2, match.match.options.dice)).items():
            yield from played_out(match, act, (*dice, hits(result, of=count)), chance * p)
    else:
        yield fate(match, "Ana")[0], fate(match, "Di")[0], chance
        match.match.restore(before)


@pytest.mark.parametrize(
    ("line", "settings", "opened"),
    [
        ("swing Di", [], None),
        ("swing/line Di", [], None),
        ("swing/head Di", ["dice=fs3.3", "solid_headshot=sidelines"], None),
        ("swing/both", [], 0),
        ("swing/both", [], EMBARRASSED),
        ("swing", [], 0),
    ],
)
def test_the_forecast_equals_playing_out_every_roll(line, settings, opened):
    small = {"Ana": sheet(beater=1, stealth=1), "Di": sheet(broomflying=1)}
    dice = rolls(6, 5, 4) + hits(3, of=3) + rolls(2, 1)
    match = knockm("referee_pool=5", "referee_attribute=2", *settings, sheets=small, dice=dice)
    if opened is not None:
        match.play("Ana", "swing/line Di", hits(opened, of=5) + hits(1, of=3))
    act = read_move(match.match, [match.seat("Ana")], line)
    ahead = odds.forecast(match.match.play, act.seat, act.move)
    ways = list(played_out(match, act))
    assert ahead[1:] == (
        sum(p for _, di, p in ways if di != "in"),
        sum(p for _, di, p in ways if di == "eliminated"),
        sum(p for ana, _, p in ways if ana != "in"),
        sum(p for ana, _, p in ways if ana == "eliminated"),
    )


def test_one_die_against_one():
    weak = sheet(beater=0, broomflying=0, body=1, reaction=1)
    match = knockm(home=["Ana"], away=["Di"], sheets={"Ana": weak, "Di": weak}, dice=[8, 3]).match
    assert SPORT.offers(match.play, "h1")[0].chance == Fraction(3, 4)


def asked(match, words="", spoken=False):
    return text(SPORT.odds(match.match.play, "h1", words, match.match.voice(spoken)))


def test_odds_has_a_row_for_each_target_and_cheat():
    rows = asked(arrange(knockm(), sidelined=["Flo"])).splitlines()[1:-1]
    styles = ["swing", "swing/line", "swing/head"]
    assert [row.split()[:2] for row in rows] == [[s, n] for n, s in product(["Di", "Ed"], styles)]
    assert rows[0].split()[2:] == ["40%", "5%", "18%", "5%"]


def test_odds_can_be_narrowed_and_spoken():
    assert asked(knockm(), "head ed", spoken=True).startswith(
        "Swing: swing/head Ed. Target out: 18%. Target eliminated: 10%. You out: 70%."
    )
    with pytest.raises(Malformed, match="None of your swings"):
        asked(knockm(), "Zed")


def test_a_name_is_not_found_inside_the_words_of_a_command():
    match = knockm(away=["Win", "Ed", "Lin"])
    assert len(asked(match, "win").splitlines()) == len(asked(match, "lin").splitlines()) == 5


def test_the_prompt_gives_the_second_cheats_terms():
    match = knockm()
    match.play("Ana", "swing/line Di", watch(EMBARRASSED, 1))
    prompt = text(SPORT.prompt(match.match.play, "h1", match.match.voice()))
    assert prompt.startswith("Your call: swing/both (add a headshot, with no second roll, ")
