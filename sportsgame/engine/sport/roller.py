"""How a sport rolls its checks. A host who wants other dice replaces this one part."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property
from typing import Generic, NamedTuple, TypeVar

from ..model.dice import Dice
from ..model.odds import Distribution

CheckT = TypeVar("CheckT", bound=Hashable)


class Roll(NamedTuple):
    """The faces that a check showed, and what they come to."""

    faces: list[int]
    result: int


class Roller(ABC, Generic[CheckT]):
    """Rolls a sport's checks, and knows their odds. Each sport says what its `check` holds.

    Attributes:
        examples: Some checks, on which the conformance suite compares `roll` with `odds`.
    """

    examples: Sequence[CheckT] = ()

    @abstractmethod
    def roll(self, dice: Dice, check: CheckT) -> Roll:
        """Roll a check.

        Args:
            dice: The match's. Roll nothing else, and anyone can verify the match afterwards.
            check: What is being attempted.
        """

    @abstractmethod
    def odds(self, check: CheckT) -> Distribution:
        """The exact chance of each result that `roll` can give. Prompts and bots work from this.

        Args:
            check: What would be attempted.
        """

    @cached_property
    def known_odds(self) -> Callable[[CheckT], Distribution]:
        """`odds`, worked out only once for each check."""
        return cache(self.odds)
