"""The check: which attributes each move rolls, at what difficulty, and how the dice count."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from sportsgame.engine import Distribution, SeatId, chance, pool_total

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
_FIXED = {"run": 7, "pass": 6, "kick": 6, "penaltykick": 7}


class Check(NamedTuple):
    """Attributes and a difficulty."""

    attributes: tuple[str, ...]
    difficulty: int

    def __str__(self) -> str:
        return f"{' + '.join(self.attributes)} at {self.difficulty}"

    def same_as(self, other: "Check") -> bool:
        """The two differ at most in the order of their attributes."""
        return self.difficulty == other.difficulty and {*self.attributes} == {*other.attributes}


def difficulty(verb: str, successes: int = 0, to_go: int = 0, tackled: bool = False) -> int:
    """A move's difficulty. Above `HARDEST`, it cannot be tried.

    Args:
        successes: Of the run, pass or try that it answers.
        to_go: Metres to the posts, for a drop goal.
        tackled: The player is rucking after their own tackle.
    """
    match verb:
        case "ruck":
            return 6 if tackled else 7
        case "tackle":
            return 5 + successes
        case "intercept":
            return 6 + successes
        case "catch" | "convert":
            return max(EASIEST, 10 - successes)
        case "dropgoal":
            return 3 + to_go // 5
    return _FIXED[verb]


def proper(play: Play, seat: SeatId, verb: str) -> Check:
    """The check that the rules ask of a seat for a move, as play stands."""
    state = play.state
    to_go = LENGTH - gained(play.side[seat], state.ball)
    return _check_for(verb, state.successes, to_go, seat == state.tackler)


@cache
def _check_for(verb: str, successes: int, to_go: int, tackled: bool) -> Check:
    return Check(ATTRIBUTES_OF[verb], difficulty(verb, successes, to_go, tackled))


def pool(play: Play, seat: SeatId, attributes: tuple[str, ...]) -> int:
    """How many dice a seat rolls for some attributes."""
    stats = play.sheet(seat).stats
    return sum([stats[name] for name in attributes])


def with_mercy(total: int, dice: int, difficulty: int, rule: str) -> int:
    """Under `dice=firan`, a pool larger than the difficulty turns a botch to 0, and 0 to 1."""
    if total > 0 or rule != "firan" or dice <= difficulty:
        return total
    return 0 if total < 0 else 1


def count(faces: list[int], difficulty: int, rule: str) -> int:
    """The signed successes that some d10s show: each 1 takes one away."""
    hits = len([face for face in faces if face >= difficulty])
    return with_mercy(hits - faces.count(1), len(faces), difficulty, rule)


@cache
def check_odds(dice: int, difficulty: int, rule: str = "plain") -> Distribution:
    """The exact chance of each total."""
    worth = (count([face], difficulty, "plain") for face in range(1, 11))
    odds: dict[int, Fraction] = {}
    for total, p in pool_total(dice, worth).items():
        result = with_mercy(total, dice, difficulty, rule)
        odds[result] = odds.get(result, Fraction(0)) + p
    return odds


@cache
def success(dice: int, difficulty: int, rule: str) -> Fraction:
    """The exact chance of at least one success; none if the attempt cannot be made."""
    if difficulty > HARDEST:
        return Fraction(0)
    return chance(check_odds(dice, difficulty, rule), lambda total: total > 0)
