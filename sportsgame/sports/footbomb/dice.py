"""How a skill is rolled: a pool of d6, in which the high faces are hits."""

from typing import NamedTuple

from sportsgame.engine import Dice, Distribution, Roll, Roller, pool_total


class Pool(NamedTuple):
    """What the roller is asked for: so many dice, each a hit from `hit_on` up."""

    size: int
    hit_on: int


class D6Roller(Roller[Pool]):
    """Its result is a count of hits, which is never below 0."""

    examples = (Pool(1, 4), Pool(5, 5), Pool(9, 6))

    def roll(self, dice: Dice, check: Pool) -> Roll:
        faces = dice.roll(check.size, 6)
        return Roll(faces, sum(face >= check.hit_on for face in faces))

    def odds(self, check: Pool) -> Distribution:
        return pool_total(check.size, [int(face >= check.hit_on) for face in range(1, 7)])
