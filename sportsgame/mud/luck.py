"""Chance. Everything in the MUD asks here, so that a test can load the dice."""

import secrets
from collections.abc import Iterable
from random import Random

from sportsgame.engine import Dice
from sportsgame.engine.model.dice import FairDice


class Luck:
    """Real chance.

    Attributes:
        bots: What bots choose with. Their choices are logged, so it need not be checkable.
    """

    def __init__(self) -> None:
        self.bots = Random()

    def seed(self) -> str:
        """A new secret for some dice."""
        return secrets.token_hex(32)

    def dice(self, seed: str = "", words: Iterable[str] = ()) -> Dice:
        """The dice of a match's seed and words; with neither, dice that belong to no match."""
        return FairDice(seed or self.seed(), words)


current = Luck()
