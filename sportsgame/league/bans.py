"""How much of each ban is left, worked out from the fixtures that its player has missed."""

from collections.abc import Container, Iterable, Sequence
from typing import Protocol


class Ban(Protocol):
    """A person is to miss an `amount` of fixtures. `missed` has the ids of those missed since."""

    id: int
    person: int
    amount: int
    missed: Sequence[int]


def left_to_serve(bans: Iterable[Ban], played: Container[int]) -> dict[int, int]:
    """How many fixtures each ban has to go, by its id. Two bans are served one after the other.

    Args:
        played: The ids of the fixtures that count: those whose results still stand.
    """
    left, spent = {}, set[tuple[int, int]]()
    for ban in sorted(bans, key=lambda ban: ban.id):
        free = [each for each in ban.missed if each in played and (ban.person, each) not in spent]
        spent.update((ban.person, each) for each in free[: ban.amount])
        left[ban.id] = max(0, ban.amount - len(free))
    return left
