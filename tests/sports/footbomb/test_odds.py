from fractions import Fraction
from itertools import product
from math import factorial

import pytest

from sportsgame.engine import Dice
from sportsgame.engine.match.typed import read_move
from sportsgame.sports.footbomb import SPORT

from .matches import BLUE_CLOSE, BLUE_FAR, BLUE_NEAR, RED_CLOSE, RED_FAR, footbomb, hits, navi, text


class Undecided(Exception):
    pass


class Branching(Dice):
    """Gives each roll in turn from a list, and stops the rules at the first that it lacks."""

    def _draw(self, sides, count):
        if not self.script:
            raise Undecided(count)
        return self.script.pop(0)


def by_playing_it_out(match, name, line, succeeded):
    """The chance of success, from the rules themselves, over every way that the dice can fall."""
    game = match.match
    act, before = read_move(game, [match.seat(name)], line), game.last
    game.play.dice = dice = Branching()

    def explore(script):
        dice.script = list(script)
        try:
            game.submit(act)
        except Undecided as more:
            if any(event.kind == "saved" for event in game.play.events):
                return 1
            total = 0
            for low, five in product(range(more.args[0] + 1), repeat=2):
                if (six := more.args[0] - low - five) >= 0:
                    ways = Fraction(factorial(more.args[0]) * 4**low, 6 ** more.args[0])
                    ways /= factorial(low) * factorial(five) * factorial(six)
                    total += ways * explore([*script, [1] * low + [5] * five + [6] * six])
            return total
        found = succeeded in [event.kind for event in game.last.events]
        game.restore(before)
        return int(found)

    return explore([])


def offered(match, name, line):
    seat = match.seat(name)
    return SPORT.offer(match.match.play, seat, read_move(match.match, [seat], line).move)


SPEEDY = navi(speed=2)
PARRIES = navi("Fusecutter", orders={"parry": "chip"})
CASES = {
    "dash": ({}, "moved"),
    "element": ({}, "marker_placed"),
    "shoot": ({"at": {"Ana": BLUE_CLOSE, "Di": BLUE_FAR}}, "saved"),
    "shoot goal": ({"at": {"Ana": BLUE_NEAR, "Cy": BLUE_FAR}, "hp": (9, 1)}, "goal"),
    "pass": ({"at": {"Bo": BLUE_NEAR, "Di": RED_FAR}}, "caught"),
    "chip Popgun goal": ({"at": {"Ana": BLUE_CLOSE}, "Ana": navi("Popgun"), "Cy": SPEEDY}, "saved"),
    "tackle Cy": ({"at": {"Ana": BLUE_CLOSE}, "Cy": navi(stamina=2)}, "tackled"),
    "tackle Di": ({"at": {"Ana": BLUE_CLOSE}, "Di": PARRIES}, "tackled"),
    "chip Fusecutter Cy": (
        {"at": {"Ana": BLUE_CLOSE}, "Ana": PARRIES, "Cy": navi(stamina=4)},
        "tackled",
    ),
    "grab": ({"holder": BLUE_CLOSE, "at": {"Ana": BLUE_CLOSE}, "Di": SPEEDY}, "picked_up"),
}


@pytest.mark.parametrize("line", CASES)
def test_the_odds_shown_are_those_that_the_rules_play(line):
    arrangement, event = CASES[line]
    match = footbomb(**arrangement)
    chance = offered(match, "Ana", line).chance
    assert 0 < chance < 1
    assert chance == by_playing_it_out(match, "Ana", line, event)


def test_a_shot_tells_its_chances_to_arrive_to_score_and_to_be_stolen():
    match = footbomb(at={"Ana": BLUE_FAR}, hp=(16, 2))
    assert offered(match, "Ana", "shoot").chance == Fraction(19, 27)
    assert text(SPORT.odds(match.match.play, "h1", "shoot with charm", match.match.voice())) == (
        "shoot with charm (charm 3d6): 70% to reach the goalie, 26% to score, "
        "and 0% to be intercepted."
    )


def test_each_defence_shows_its_chance_to_hold():
    match = footbomb(turn="Cy", at={"Cy": RED_CLOSE}, Ana=navi("Cleaver", orders={"parry": "ask"}))
    match.play("Cy", "tackle", hits(2))
    chances = {o.command: o.chance for o in SPORT.offers(match.match.play, "h1")}
    assert chances == {"resist": Fraction(1, 27), "parry": Fraction(1, 27), "parry Cleaver": 1}


def test_odds_of_one_chip_cover_its_every_aim():
    match = footbomb(Ana=navi("Howitzer"))
    lines = text(SPORT.odds(match.match.play, "h1", "howitzer", match.match.voice())).splitlines()
    assert [line.partition(" (")[0] for line in lines] == [
        "chip Howitzer red near",
        "chip Howitzer blue close",
        "chip Howitzer Bo",
    ]
