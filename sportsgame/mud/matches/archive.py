"""Packing finished matches, a block at a time, while the game goes on."""

from sportsgame.steps import Steps
from sportsgame.store import packing

from ..live import spread


def pack(*match_ids: int) -> None:
    """Soon, pack some settled matches. Each block is a transaction, so a crash loses nothing."""
    spread.chore("packing", _pack, match_ids)


def _pack(match_ids: tuple[int, ...]) -> Steps[None]:
    for match_id in match_ids:
        while packing.pack_one(match_id):
            yield None
        yield None
