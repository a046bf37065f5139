"""Dice: checkable for matches, fast for simulation, loaded for tests."""

import hashlib
import hmac
import json
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_RANGE = 1 << 64


def commitment(seed: str) -> str:
    """The hash that is shown while the seed is secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Dice:
    """A source of rolls, which notes each face for the log.

    Attributes:
        counter: How many dice the match has rolled.
        faces: The faces rolled for the present input.
        sides: How many sides each of those dice had.
    """

    def __init__(self) -> None:
        self.counter = 0
        self.faces: list[int] = []
        self.sides: list[int] = []

    def _draw(self, sides: int, count: int) -> list[int]:
        raise NotImplementedError

    def roll(self, count: int, sides: int) -> list[int]:
        """Roll `count` dice: `roll(2, 6)` is 2d6."""
        faces = self._draw(sides, count)
        self.counter += count
        self.faces += faces
        self.sides += [sides] * count
        return faces

    def one(self, sides: int) -> int:
        """Roll one die."""
        return self.roll(1, sides)[0]

    def pick(self, things: Sequence[T]) -> T:
        """One of `things` at random: face 1 is the first. A lone thing takes no die."""
        return things[self.one(len(things)) - 1] if len(things) > 1 else things[0]


class FairDice(Dice):
    """Rolls that anyone can recompute once the seed is out. `docs/dice.md` has the recipe."""

    def __init__(self, seed: str, words: Iterable[str] = ()) -> None:
        super().__init__()
        self._key = seed.encode()
        self._words = json.dumps(list(words), separators=(",", ":"))

    def _draw(self, sides: int, count: int) -> list[int]:
        return [self._face(self.counter + index, sides) for index in range(count)]

    def _face(self, counter: int, sides: int) -> int:
        attempt = 0
        while True:
            digest = hmac.digest(self._key, f"{self._words}:{counter}:{attempt}".encode(), "sha256")
            number = int.from_bytes(digest[:8])
            if number < _RANGE - _RANGE % sides:  # the top sliver would favour low faces
                return number % sides + 1
            attempt += 1


class SeededDice(Dice):
    """Fast, repeatable rolls for simulation."""

    def __init__(self, seed: int | str) -> None:
        super().__init__()
        self._random = random.Random(seed).random

    def _draw(self, sides: int, count: int) -> list[int]:
        draw = self._random
        return [int(draw() * sides) + 1 for _ in range(count)]


class LoadedDice(Dice):
    """Rolls the faces that a test gives it, in order, and fails the test on any other roll."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        super().__init__()
        self.waiting = list(faces)

    def _draw(self, sides: int, count: int) -> list[int]:
        faces, self.waiting = self.waiting[:count], self.waiting[count:]
        if len(faces) < count or not all(1 <= face <= sides for face in faces):
            raise AssertionError(f"The rules rolled {count}d{sides}, but {faces} was loaded.")
        return faces
