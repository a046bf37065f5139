"""News: stored once with its addresses, and read from where each person has got to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import msgspec
from django.db.models import Q

from sportsgame.engine import Line, Span, name_key, spans
from sportsgame.league.dates import show_date

from . import leagues
from .models import Address, Fixture, League, Member, News, Reader

#: Text, styled text, and Unix times, which each reader sees on their own clock.
Parts: TypeAlias = Sequence[str | Span | float]

STAFF = "staff"


def club(club_id: int) -> str:
    """The address of a club's members."""
    return f"club {club_id}"


def member(member_id: int) -> str:
    """The address of whoever has a place in a club, or will claim it."""
    return f"member {member_id}"


def person(person_id: int) -> str:
    """The address of one character."""
    return f"person {person_id}"


def both_clubs(fixture: Fixture) -> list[str]:
    """The addresses of a fixture's clubs."""
    return [club(fixture.home_id), club(fixture.away_id)]


def everyone_in(league: League) -> list[str]:
    """The addresses of a league's clubs, and of staff."""
    return [*map(club, league.seeds), STAFF]


def captains(*club_ids: int) -> list[str]:
    """The addresses of the captains that some clubs have."""
    found = Member.objects.filter(club__in=club_ids, captain=True)
    return [member(each) for each in found.values_list("id", flat=True)]


def addresses(people: Mapping[int, str]) -> dict[int, dict[str, int]]:
    """Some characters' addresses, each with the id of the last news from before they had it.

    Args:
        people: Their own names, by id.
    """
    found = {each: {person(each): 0} for each in people}
    by_key = {name_key(name): each for each, name in people.items()}
    places = Member.objects.filter(Q(person__in=people) | Q(person=None, key__in=by_key))
    for place, club_id, holder, key, since in places.values_list(
        "id", "club", "person", "key", "since"
    ):
        found[holder or by_key[key]] |= {member(place): 0, club(club_id): since}
    return found


def write(
    to: Iterable[str],
    parts: Parts,
    at: float,
    known: Iterable[int] = (),
    about: Fixture | None = None,
) -> None:
    """Store some news.

    Args:
        known: The ids of the people who need no telling.
        about: If it is a reminder, its fixture.
    """
    reminder = about and [about.id, about.when, about.reminded]
    words = msgspec.json.encode(parts).decode()
    item = News.objects.create(words=words, at=at, known=list(known), reminder=reminder)
    Address.objects.bulk_create(Address(news=item, to=each) for each in set(to))


def feed(addresses: Mapping[str, int], after: int, most: int, now: float) -> tuple[list[News], int]:
    """The latest news for someone, oldest first, less reminders that have had their day.

    Args:
        addresses: Theirs, each with the id of the last news that came before it was.

    Returns:
        That news, and the id to read on from.
    """
    theirs = Q()
    for to, since in addresses.items():
        theirs |= Q(to=to, news__gt=max(after, since))
    found = Address.objects.filter(theirs).order_by("-news_id").values_list("news", flat=True)
    ids = list(found.distinct()[:most])
    items = list(News.objects.filter(id__in=ids).order_by("id"))
    return _still_news(items, now), max(ids, default=after)


def _still_news(items: list[News], now: float) -> list[News]:
    about = [each.reminder[0] for each in items if each.reminder]
    ahead = Fixture.objects.filter(leagues.NO_RESULT, id__in=about, when__gt=now - leagues.SHORTEST)
    current = list(map(list, ahead.values_list("id", "when", "reminded")))
    return [each for each in items if not each.reminder or each.reminder in current]


def seen(people: Iterable[int]) -> dict[int, int]:
    """The id of the latest news that each of some people has been told, if they have."""
    return dict(Reader.objects.filter(person__in=people).values_list("person", "seen"))


def mark_seen(person_id: int, news_id: int) -> None:
    """Note how far someone has been told."""
    if not Reader.objects.filter(person=person_id).update(seen=news_id):
        Reader.objects.create(person=person_id, seen=news_id)


def parts_of(item: News) -> Parts:
    """What some news says."""
    return msgspec.json.decode(item.words, type=list[str | Span | float])


def as_line(parts: Parts, zone: str) -> Line:
    """Some news, with its dates on a zone's clock."""
    return spans(*(p if isinstance(p, str | Span) else show_date(p, zone) for p in parts))
