"""A sport's library: JSON records by key, such as the chips that a game has imported."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db import transaction

from sportsgame.engine import Malformed, name_key, quoted

from .models import Item


class Changes(NamedTuple):
    """How many records a save added, altered and left as they were."""

    added: int
    changed: int
    unchanged: int


def load(sport: str) -> dict[str, Any]:
    """All of a sport's records, by key."""
    rows = Item.objects.filter(sport=sport).order_by("id").values_list("key", "data")
    return {key: json.loads(data) for key, data in rows}


def as_json(sport: str, keys: Iterable[str] | None = None) -> str:
    """The same records, or some of them, as a JSON array. That is quicker than reading each."""
    items = Item.objects.filter(sport=sport).order_by("id")
    rows = (items if keys is None else items.filter(key__in=keys)).values_list("data", flat=True)
    return f"[{','.join(rows)}]"


@transaction.atomic
def save(sport: str, records: Mapping[str, Any]) -> Changes:
    """Add or replace records, all or none. Those not named are kept."""
    known = {item.key: item for item in Item.objects.filter(sport=sport)}
    added, changed = [], []
    for key, record in records.items():
        data = json.dumps(record, sort_keys=True)
        if key not in known:
            added.append(Item(sport=sport, key=key, data=data))
        elif known[key].data != data:
            known[key].data = data
            changed.append(known[key])
    Item.objects.bulk_create(added, batch_size=200)
    Item.objects.bulk_update(changed, ["data"], batch_size=200)
    return Changes(len(added), len(changed), len(records) - len(added) - len(changed))


@transaction.atomic
def remove(sport: str, names: Iterable[str], noun: str) -> int:
    """Remove the records with some keys, in any letter case: all or none. Returns how many."""
    stored = Item.objects.filter(sport=sport).values_list("key", "id")
    ids, wanted = {name_key(key): each for key, each in stored}, set()
    for name in names:
        if name_key(name) not in ids:
            cause = f"No imported {noun} is called {quoted(name)}, so nothing was removed."
            raise Malformed(cause, "Give its whole name, in quotes if it has a space.")
        wanted.add(ids[name_key(name)])
    Item.objects.filter(id__in=wanted).delete()
    return len(wanted)
