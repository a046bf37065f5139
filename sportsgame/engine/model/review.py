"""What a sport picks out of its events, for the commentator and for the match's report."""

from fractions import Fraction
from typing import NamedTuple

from ..text.lines import Line
from .odds import Distribution
from .seats import Side


class Moment(NamedTuple):
    """Something that a fan would remember.

    Attributes:
        side: The side that it helped.
        who: The name of the player who gets the credit for it, or "" if nobody does.
        text: What happened, as a short sentence that stands alone: "Ana scores a try."
        weight: How much it mattered, where the sport's usual score is 1.
        feat: If it is a score, what such scores are called: "tries".
        points: What it added to the score.
        chance: The chance that it had of coming off.
    """

    side: Side
    who: str
    text: Line
    weight: float
    feat: str = ""
    points: int = 0
    chance: Fraction | float = 1


class Count(NamedTuple):
    """Something to add to a player's figures in the report, such as 10 "metres"."""

    side: Side
    who: str
    what: str
    amount: int = 1


class Luck(NamedTuple):
    """A roll in which more is better for `side`, beside the exact odds that it had."""

    side: Side
    odds: Distribution
    result: int
