"""Who plays whom: round robins, and knockout brackets."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

#: The home club, and then the away one.
Pair: TypeAlias = tuple[int, int]


def round_robin(clubs: Sequence[int], legs: int = 1) -> list[list[Pair]]:
    """Rounds in which each pair meets once a leg, by the circle method.

    With an odd number, one club rests each round. No club's home and away games differ in
    number by more than one, and each further leg swaps the grounds.
    """
    ring = list(clubs)
    hub = None if len(ring) % 2 else ring.pop()
    size, rounds = len(ring), []
    for turn in range(size):
        pairs = [] if hub is None else [(hub, ring[turn]) if turn % 2 else (ring[turn], hub)]
        for step in range(1, size // 2 + 1):
            ahead, behind = ring[(turn + step) % size], ring[(turn - step) % size]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(pairs)
    return [
        [(away, home) if leg % 2 else (home, away) for home, away in pairs]
        for leg in range(legs)
        for pairs in rounds
    ]


def bracket(seeds: Sequence[int]) -> list[int | None]:
    """A knockout's first round, to be read in pairs. None is a bye, and the top seeds get those.

    The two top seeds can meet only in the final.
    """
    order = [0]
    while len(order) < len(seeds):
        order = [each for rank in order for each in (rank, 2 * len(order) - 1 - rank)]
    return [seeds[rank] if rank < len(seeds) else None for rank in order]


def run_knockout(
    seeds: Sequence[int], winner_of: Callable[[int, int, Pair], int | None]
) -> int | None:
    """Walk a knockout as far as it has been played, and return its winner if it has one.

    Args:
        winner_of: Asked about each tie whose clubs are known, with its round from 1, its slot
            from 0, and its pair with the higher seed at home. None means undecided.
    """
    places, stage = bracket(seeds), 1
    rank = {club: place for place, club in enumerate(seeds)}  # a played tie's winner may have none
    while len(places) > 1:
        through: list[int | None] = []
        for slot, (one, other) in enumerate(zip(places[::2], places[1::2], strict=True)):
            if one is not None and other is not None:
                higher, lower = sorted((one, other), key=lambda club: rank.get(club, len(rank)))
                through.append(winner_of(stage, slot, (higher, lower)))
            else:
                through.append(one if stage == 1 else None)
        places, stage = through, stage + 1
    return places[0]


def stage_name(stage: int, clubs: int) -> str:
    """A knockout round's name, such as "Semi-final"."""
    left = len(bracket(range(clubs))) >> (stage - 1)
    return {2: "Final", 4: "Semi-final", 8: "Quarter-final"}.get(left, f"Round of {left}")
