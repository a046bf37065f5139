"""Who and what a stranger may look up. Nothing here comes of a private match or a mask.

People are listed under their own names alone, and never found by a description.
"""

from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.utils.text import slugify

from sportsgame.engine import search_key

from .models import Appearance, Club, League, MatchRow, Member


def public_parts() -> Any:
    """The appearances that count in their players' public records, as a query."""
    finished = Appearance.objects.filter(match__phase=MatchRow.OVER, match__private=False)
    return finished.filter(disguised=False)


def _members() -> Any:
    return Member.objects.filter(accepted=True).exclude(person=None)


def own_names(people: Any) -> dict[int, str]:
    """The present names of some characters, given their ids or a query. The deleted have none."""
    characters = apps.get_model("objects", "ObjectDB").objects.filter(id__in=people).order_by()
    return {id: key.strip() for id, key in characters.values_list("id", "db_key")}


def name_of(person: int) -> str | None:
    """Someone's own name, if they have a place in a club or have finished a public match."""
    parts = public_parts().filter(person=person)
    if own := own_names(parts.values("person")):
        return own[person]
    for found in (_members().filter(person=person), parts.filter(described=False)):
        for name in found.order_by("-id").values_list("name", flat=True)[:1]:
            return str(name)
    return None


def club_slugs() -> dict[int, str]:
    """Each club's part of an address, by id. Of two that would be alike, the later has its id."""
    slugs: dict[str, int] = {}
    for id, name in Club.objects.order_by("id").values_list("id", "name"):
        slug = slugify(name) or f"club-{id}"
        while slug in slugs:
            slug = f"{slug}-{id}"
        slugs[slug] = id
    return {id: slug for slug, id in slugs.items()}


def club_at(slug: str) -> Club | None:
    """The club with a slug; or else one that had such a name once, so that old links still work."""
    found = next((id for id, own in club_slugs().items() if own == slug), None)
    if found is None:
        renamed = Club.objects.order_by("id").values_list("id", "former")
        found = next((id for id, former in renamed if slug in map(slugify, former)), None)
    club: Club | None = Club.objects.filter(id=found).first()
    return club


def _matching(wanted: str, named: Iterable[tuple[Any, str]], most: int) -> list[tuple[Any, str]]:
    """Those whose names have every word, the closest first. No database folds as we do."""
    whole, words = search_key(wanted), search_key(wanted).split()
    found = {key: name for key, name in named if all(word in search_key(name) for word in words)}

    def rank(each: tuple[Any, str]) -> tuple[bool, bool, str]:
        name = search_key(each[1])
        return name != whole, not name.startswith(whole), name

    return sorted(found.items(), key=rank)[:most]


def find_players(wanted: str, most: int) -> list[tuple[int, str]]:
    """Some players' ids and names."""
    named = public_parts().filter(described=False).order_by().values_list("person", "name")
    members, living = _members().values_list("person", "name"), public_parts().values("person")
    return _matching(
        wanted, dict([*named.distinct(), *members, *own_names(living).items()]).items(), most
    )


def find_clubs(wanted: str, most: int) -> list[tuple[int, str]]:
    """Some clubs' ids and names."""
    return _matching(wanted, Club.objects.values_list("id", "name"), most)


def find_leagues(wanted: str, most: int) -> list[tuple[str, str]]:
    """Some leagues' slugs and names."""
    return _matching(wanted, League.objects.values_list("slug", "name"), most)
