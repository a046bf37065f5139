"""How a check is rolled: FS3 3.2 and 3.3, with the titles of results and of victories."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from sportsgame.engine import Dice, Distribution, Roll, Roller, chance, pool_total

Version: TypeAlias = Literal["fs3.2", "fs3.3", "fs3.2-code"]
Victory: TypeAlias = Literal["Marginal", "Solid", "Crushing"]

SIDES: Final = 8
MOST_DICE: Final = 20
#: A roll's result is its hits, or this.
EMBARRASSING: Final = -1
FAILURE: Final = 0

_SUCCESSES = ("Success", "Good Success", "Great Success", "Amazing Success")
_VICTORIES: tuple[Victory, ...] = ("Marginal", "Solid", "Crushing")


class _Edition(NamedTuple):
    """The lowest face that hits, the range of skills, and the least that earns each title."""

    hit: int
    skills: tuple[int, int]
    successes: tuple[int, ...]
    victories: tuple[int, ...]


_EDITIONS = {
    "fs3.2": _Edition(hit=7, skills=(0, 12), successes=(1, 2, 4, 6), victories=(1, 2, 4)),
    "fs3.3": _Edition(hit=6, skills=(1, 7), successes=(1, 3, 5, 7), victories=(1, 2, 3)),
}
_EDITIONS["fs3.2-code"] = _EDITIONS["fs3.2"]


class Pool(NamedTuple):
    """What the roller is asked for: some d8s, and the attribute that guards against a fall."""

    dice: int
    attribute: int
    version: Version

    @classmethod
    def of(cls, skill: int | None, attribute: int, modifier: int, version: Version) -> "Pool":
        """Skill + attribute + modifier, with a skill beyond the version's range at its limit."""
        least, most = _EDITIONS[version].skills
        dice = (0 if skill is None else max(least, min(skill, most))) + attribute + modifier
        return cls(max(1, min(dice, MOST_DICE)), attribute, version)

    @property
    def embarrassing_ones(self) -> int:
        """How many 1s make a failure embarrassing. FS3 3.2's manual and its code disagree."""
        if self.version == "fs3.2-code":
            return self.dice
        return self.attribute if self.version == "fs3.2" else self.dice // 2 + 1

    def count(self, faces: Sequence[int]) -> int:
        """The result that some faces show."""
        lowest = _EDITIONS[self.version].hit
        hits = len([face for face in faces if face >= lowest])
        return hits or (EMBARRASSING if faces.count(1) >= self.embarrassing_ones else FAILURE)


class FS3Roller(Roller[Pool]):
    """Its result is a count of hits: 0 is a Failure, and -1 an Embarrassing Failure."""

    examples = (Pool(6, 2, "fs3.2"), Pool(1, 1, "fs3.2"), Pool(4, 3, "fs3.3"))

    def roll(self, dice: Dice, check: Pool) -> Roll:
        faces = dice.roll(check.dice, SIDES)
        return Roll(faces, check.count(faces))

    def odds(self, check: Pool) -> Distribution:
        lowest = _EDITIONS[check.version].hit
        results = dict(pool_total(check.dice, (int(n >= lowest) for n in range(1, SIDES + 1))))
        # Once no die has hit, each shows one of the lower faces, all equally likely.
        ones = pool_total(check.dice, (int(face == 1) for face in range(1, lowest)))
        shamed = results[FAILURE] * chance(ones, lambda n: n >= check.embarrassing_ones)
        results |= {EMBARRASSING: shamed, FAILURE: results[FAILURE] - shamed}
        return {result: p for result, p in sorted(results.items()) if p}


def title(result: int, version: Version) -> str:
    """What a result is called: "Good Success"."""
    if result <= FAILURE:
        return "Embarrassing Failure" if result == EMBARRASSING else "Failure"
    return _SUCCESSES[sum(result >= least for least in _EDITIONS[version].successes) - 1]


def victory(ours: int, theirs: int, version: Version) -> Victory | None:
    """How big a win the first of two opposed results is, if it is one. A failure wins nothing."""
    if ours <= FAILURE:
        return None
    lead = ours - theirs
    reached = sum(lead >= least for least in _EDITIONS[version].victories)
    return _VICTORIES[reached - 1] if reached else None
