"""A knockout, worked out from the table's order and from the ties that have been played."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sportsgame.engine import AWAY

from .pairings import Pair, run_knockout
from .season import Verdict


class Slot(NamedTuple):
    """A tie's place in the draw. Stages are counted from 1, and a stage's ties from 0."""

    stage: int
    tie: int
    replay: bool = False


class Played(NamedTuple):
    """A tie that has kicked off or been ruled on. It has no verdict until it is over."""

    pair: Pair
    verdict: Verdict | None


class Draw(NamedTuple):
    """How a knockout stands.

    Attributes:
        ties: The pair that is due to meet in each slot, as far as that is known.
        disputed: The played ties whose pair no longer follows from the results before them.
    """

    seeds: list[int]
    ties: dict[Slot, Pair]
    disputed: set[Slot]
    winner: int | None


def draw(
    order: Sequence[int], drawn: Sequence[int], played: Mapping[Slot, Played], gone: Collection[int]
) -> Draw:
    """Draw every tie that has not been played. One that has stands, and its winner goes on.

    Args:
        order: The clubs that have qualified, best first. It is empty until the table is complete.
        drawn: The seeds as they were last drawn. Clubs that have played keep their places in it.
        gone: The clubs that have withdrawn, which lose each tie that they have yet to play.
    """
    seeds = list(order)
    if played:
        placed = {club for tie in played.values() for club in tie.pair}
        others = (club for club in order or drawn if club not in placed)
        seeds = [club if club in placed else next(others) for club in drawn]
    rightful, _ = _walk(order, order, played, gone)
    disputed = {slot for slot, tie in played.items() if {*rightful.get(slot, ())} != {*tie.pair}}
    ties, winner = _walk(seeds if order else (), order, played, gone)
    return Draw(seeds, ties, disputed, None if winner in gone else winner)


def _walk(
    seeds: Sequence[int], order: Sequence[int], played: Mapping[Slot, Played], gone: Collection[int]
) -> tuple[dict[Slot, Pair], int | None]:
    ties = {}

    def winner_of(stage: int, tie: int, pair: Pair) -> int | None:
        """A drawn tie is replayed once, and then goes to whoever is now the higher seed."""
        for slot in (Slot(stage, tie), Slot(stage, tie, replay=True)):
            ties[slot] = pair
            if slot not in played and any(club in gone for club in pair):
                return next((club for club in pair if club not in gone), pair[0])
            pair, verdict = played.get(slot, (pair, None))
            if verdict is None:
                return None
            if verdict.winner:
                return pair[verdict.winner == AWAY]
            if not verdict.drawn:  # neither turned up
                break
        return min(pair, key=[*order, *pair].index)

    return ties, run_knockout(seeds, winner_of) if seeds else None
