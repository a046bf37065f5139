"""What stands in for the real time and real chance during a test."""

import time
from collections.abc import Iterable
from random import Random

from twisted.internet import task

from sportsgame.engine import Dice
from sportsgame.engine.model.dice import FairDice
from sportsgame.mud.clock import Clock
from sportsgame.mud.luck import Luck


class StillClock(Clock):
    """A clock that starts at the real time, and moves only when it is told to."""

    rest = 0.0

    def __init__(self) -> None:
        super().__init__(task.Clock())
        self._stepped = 0.0
        self.timers.advance(int(time.time()))

    def monotonic(self) -> float:
        return self.now() - self._stepped

    def rest_after(self, worked: float) -> float:
        return self.rest

    def watch_for_steps(self) -> None:
        """It steps only when it is told to."""

    def step(self, seconds: float) -> None:
        """Put the wall clock forward or back, with no time passing."""
        self._stepped += seconds
        self.timers.advance(seconds)
        self.realign()

    def next_timer(self) -> float | None:
        """Seconds until the next timer rings, if any is set."""
        times = [timer.getTime() for timer in self.timers.getDelayedCalls()]
        return max(0.0, min(times) - self.now()) if times else None

    def cancel_timers(self) -> None:
        """Forget every timer, as a restart does."""
        for timer in list(self.pending):
            timer.cancel()


class LoadedLuck(Luck):
    """Chance that is the same in every run, and whose dice first show the `faces` waiting here."""

    def __init__(self, seed: int) -> None:
        self.bots = Random(f"bots {seed}")
        self.faces: list[int] = []
        self._seeds = Random(f"seeds {seed}")

    def seed(self) -> str:
        return self._seeds.randbytes(32).hex()

    def dice(self, seed: str = "", words: Iterable[str] = ()) -> Dice:
        return _Loaded(seed or self.seed(), words, self.faces)


class _Loaded(FairDice):
    def __init__(self, seed: str, words: Iterable[str], waiting: list[int]) -> None:
        super().__init__(seed, words)
        self._waiting = waiting

    def _draw(self, sides: int, count: int) -> list[int]:
        loaded = self._waiting[:count]
        del self._waiting[:count]
        if not all(1 <= face <= sides for face in loaded):
            raise AssertionError(f"The rules rolled {count}d{sides}, but {loaded} was loaded.")
        return loaded + super()._draw(sides, count)[len(loaded) :]
