"""The check: which attributes each move rolls, and how many dice that makes."""

from collections.abc import Mapping
from typing import NamedTuple

from sportsgame.engine import SeatId

from .dice import Pool
from .state import LENGTH, Play, gained

EASIEST = 2
HARDEST = 10

ATTRIBUTES_OF: Mapping[str, tuple[str, ...]] = {
    "ruck": ("endurance", "courage"),
    "run": ("agility", "reflex"),
    "tackle": ("muscle",),
    "pass": ("coordination", "perception"),
    "catch": ("coordination", "insight"),
    "intercept": ("coordination", "insight"),
    "kick": ("coordination", "muscle"),
    "dropgoal": ("coordination",),
    "convert": ("coordination", "attention"),
    "penaltykick": ("coordination", "attention"),
}


class Check(NamedTuple):
    """Attributes and a difficulty."""

    attributes: tuple[str, ...]
    difficulty: int

    def __str__(self) -> str:
        return f"{' + '.join(self.attributes)} at {self.difficulty}"

    def same_as(self, other: "Check") -> bool:
        """The two differ at most in the order of their attributes."""
        return self.difficulty == other.difficulty and {*self.attributes} == {*other.attributes}


def proper(play: Play, seat: SeatId, verb: str) -> Check:
    """The check that the rules ask of a seat for a move, as play stands."""
    state = play.state
    to_go = LENGTH - gained(play.side[seat], state.ball)
    needed = play.sport.difficulty(verb, state.successes, to_go, seat == state.tackler)
    return Check(ATTRIBUTES_OF[verb], needed)


def dice_for(play: Play, seat: SeatId, attributes: tuple[str, ...]) -> int:
    """How many dice a seat rolls for some attributes."""
    stats = play.sheet(seat).stats
    return sum([stats[name] for name in attributes])


def pool(play: Play, seat: SeatId, check: Check) -> Pool:
    """What a seat would roll for a check."""
    return Pool(dice_for(play, seat, check.attributes), check.difficulty, play.options.dice)
