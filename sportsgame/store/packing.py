"""Where a match's entries are kept: a row each while it is played, and then packed in blocks.

All here is the entries' JSON, unread. A match may be part packed, and may gain rows afterwards.
"""

import zlib
from collections.abc import Iterator

from django.db import transaction
from django.db.models import Exists, Max, OuterRef

from .models import Block, EntryRow, MatchRow

#: Entries in a block. Reading any of them inflates them all.
BLOCK = 100


def _inflate(block: Block) -> dict[int, bytes]:
    return dict(enumerate(zlib.decompress(block.body).split(b"\n"), block.first))


def read(match_id: int, first: int, last: int) -> list[bytes]:
    """The entries numbered from `first` to `last`, as far as there are any."""
    # Rows first: one that is packed meanwhile is then found twice, and not missed.
    rows = EntryRow.objects.filter(match=match_id, number__range=(first, last))
    found = {number: body.encode() for number, body in rows.values_list("number", "body")}
    if len(found) <= last - first:
        for block in Block.objects.filter(match=match_id, first__range=(first - BLOCK + 1, last)):
            found = {**_inflate(block), **found}
    return [found[number] for number in sorted(found) if first <= number <= last]


def last_number(match_id: int) -> int:
    """The number of a match's latest entry; -1 before kick-off."""
    rows = EntryRow.objects.filter(match=match_id).aggregate(last=Max("number", default=-1))
    if rows["last"] >= 0:  # the earliest are packed first
        return int(rows["last"])
    latest = Block.objects.filter(match=match_id).order_by("-first").values_list("last", flat=True)
    return int(next(iter(latest[:1]), -1))


def stretches(
    match_id: int, first: int = 0, backwards: bool = False, last: int | None = None
) -> Iterator[list[bytes]]:
    """The entries from `first` on, a block's worth at a time, up to the block that has `last`."""
    last = last_number(match_id) if last is None else last
    starts = range(first - first % BLOCK, last + 1, BLOCK)
    for start in reversed(starts) if backwards else starts:
        yield read(match_id, max(first, start), start + BLOCK - 1)


def _write_block(match_id: int, first: int, bodies: list[bytes]) -> None:
    fields = {"last": first + len(bodies) - 1, "body": zlib.compress(b"\n".join(bodies))}
    Block.objects.update_or_create(fields, match_id=match_id, first=first)


@transaction.atomic
def rewrite(match_id: int, number: int, body: bytes) -> None:
    """Store an entry over the old one, wherever that is."""
    if not EntryRow.objects.filter(match=match_id, number=number).update(body=body.decode()):
        block = Block.objects.get(match=match_id, first=number - number % BLOCK)
        _write_block(match_id, block.first, list({**_inflate(block), number: body}.values()))


@transaction.atomic
def pack_one(match_id: int) -> bool:
    """Move a match's earliest rows to their block. Returns whether it had any."""
    rows = EntryRow.objects.filter(match=match_id)
    earliest = rows.order_by("number").values_list("number", flat=True).first()
    if earliest is None:
        return False
    first = earliest - earliest % BLOCK
    _write_block(match_id, first, read(match_id, first, first + BLOCK - 1))
    rows.filter(number__lt=first + BLOCK).delete()
    return True


def unpacked() -> list[int]:
    """The settled matches that still have rows."""
    has_rows = Exists(EntryRow.objects.filter(match=OuterRef("id")))
    return list(MatchRow.objects.filter(has_rows, settled=True).values_list("id", flat=True))
