"""Exact chances, as fractions. icepool does the counting; sports should cache what they ask."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

import icepool

#: Each result, and its chance.
Distribution: TypeAlias = Mapping[int, Fraction]


def distribution(die: "icepool.Die[Any]") -> Distribution:
    """An icepool die's outcomes, without the impossible ones."""
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


def pool_total(count: int, values: Iterable[int]) -> Distribution:
    """The total of `count` dice whose faces are worth `values`."""
    return distribution(count @ icepool.Die(list(values)))


def chance(odds: Distribution, test: Callable[[int], bool]) -> Fraction:
    """The chance of a result that passes `test`."""
    return sum((p for result, p in odds.items() if test(result)), Fraction(0))


def contest(ours: Distribution, theirs: Distribution, test: Callable[[int, int], bool]) -> Fraction:
    """The chance that two independent results pass `test`."""
    pairs = (p * q for a, p in ours.items() for b, q in theirs.items() if test(a, b))
    return sum(pairs, Fraction(0))
