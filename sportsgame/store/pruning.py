"""Deleting old matches. A league's are never deleted, whether or not they gave its results."""

import time
from collections.abc import Iterator
from typing import Any

from django.db import connection, transaction
from django.db.models import Q

from sportsgame.steps import batches

from .models import MatchRow, News

#: Matches deleted in one transaction, and the pause after it, in which a running game can write.
_AT_ONCE, _PAUSE = 10, 0.05


def prunable(days: float, friendlies: bool) -> Any:
    """Practices and abandoned matches that ended so long ago; with `friendlies`, any others."""
    ended = time.time() - days * 86400
    old = MatchRow.objects.filter(settled=True, for_league=False, ended__lte=ended)
    return old if friendlies else old.filter(Q(practice=True) | Q(how="abandoned"))


def old_news(days: float) -> Any:
    """The news from so long ago, as a query."""
    return News.objects.filter(at__lte=time.time() - days * 86400)


def delete(match_ids: list[int]) -> Iterator[int]:
    """Delete some matches, each one whole. Yields how many have gone at each step."""
    for some in batches(match_ids, _AT_ONCE):
        with transaction.atomic(), connection.cursor() as cursor:
            for table in ("sportsgame_entry", "sportsgame_block"):  # Django would read them first
                cursor.executemany(f"DELETE FROM {table} WHERE match_id = %s", [[n] for n in some])
            MatchRow.objects.filter(id__in=some).delete()
        yield len(some)
        time.sleep(_PAUSE)
