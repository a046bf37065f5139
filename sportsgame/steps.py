"""Long work, written as a generator that yields wherever it could be put down for a moment.

The game takes such work a slice at a time between other people's commands, and a page rests
between slices. The command line has nobody to wait for, and just calls `finish`.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

#: Work that ends in a `T`. It yields `REST` to end a slice early, and otherwise None.
Steps: TypeAlias = Generator[str | None, None, T]
REST = "rest"


def finish(work: Steps[T], between: Callable[[], None] = lambda: None) -> T:
    """Do all of some work now, and call a function `between` its steps."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        between()


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Some things, a step's worth at a time."""
    return (things[start : start + size] for start in range(0, len(things), size))
