"""How a test is rolled: a D6 against a target. Other dice are rolled where their rules are."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from sportsgame.engine import Dice, Distribution, Roll, Roller, chance


class Check(NamedTuple):
    """What the roller is asked for: a test, such as "dodge", and the lowest result that passes."""

    test: str
    target: int


class D6Roller(Roller[Check]):
    """Its result is the face, with no modifier: the target allows for those."""

    examples = (Check("go for it", 2), Check("dodge", 3), Check("intercept", 6))

    def roll(self, dice: Dice, check: Check) -> Roll:
        face = dice.one(6)
        return Roll([face], face)

    def odds(self, check: Check) -> Distribution:
        return dict.fromkeys(range(1, 7), Fraction(1, 6))


@cache
def success(roller: Roller[Check], test: str, target: int, tries: int = 1) -> Fraction:
    """The chance of passing a test within so many tries."""
    return 1 - chance(roller.known_odds(Check(test, target)), lambda face: face < target) ** tries
