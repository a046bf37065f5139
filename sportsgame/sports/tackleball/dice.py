"""How a check is rolled: a pool of d10s, in which each 1 takes a success away."""

from fractions import Fraction
from typing import NamedTuple

from sportsgame.engine import Dice, Distribution, Roll, Roller, pool_total


class Pool(NamedTuple):
    """What the roller is asked for. `rule` is the match's `dice` option."""

    size: int
    difficulty: int
    rule: str = "plain"


class D10Roller(Roller[Pool]):
    """Its result is a count of successes: 1 or more succeeds, and below 0 is a botch."""

    examples = (Pool(3, 7), Pool(6, 9), Pool(8, 6, "firan"))

    def roll(self, dice: Dice, check: Pool) -> Roll:
        faces = dice.roll(check.size, 10)
        hits = len([face for face in faces if face >= check.difficulty])
        return Roll(faces, _with_mercy(hits - faces.count(1), check))

    def odds(self, check: Pool) -> Distribution:
        worth = [-1, *(1 if face >= check.difficulty else 0 for face in range(2, 11))]
        odds: dict[int, Fraction] = {}
        for total, chance in pool_total(check.size, worth).items():
            result = _with_mercy(total, check)
            odds[result] = odds.get(result, Fraction(0)) + chance
        return odds


def _with_mercy(total: int, check: Pool) -> int:
    """Under `dice=firan`, a pool larger than the difficulty turns a botch to 0, and 0 to 1."""
    if total > 0 or check.rule != "firan" or check.size <= check.difficulty:
        return total
    return 0 if total < 0 else 1
