"""Storing a spreadsheet's clubs and players."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db import transaction

from sportsgame.engine import Illegal, listing, name_key, search_key
from sportsgame.files.rosters import MOST_MEMBERS, Player

from . import clubs, news
from .library import Changes
from .models import Club, Member

_MOST_NAMED = 10


@transaction.atomic
def import_players(players: Iterable[Player]) -> Changes:
    """Add or update clubs and members, all or none. Those who are not listed are kept."""
    players = list(players)
    by_key = _clubs_by_key({name_key(player.club) for player in players})
    now, since, captains = time.time(), clubs.latest_news(), list[Member]()
    stored = list(Member.objects.all())
    members = {(each.club_id, each.first_key): each for each in stored}
    members.update({(each.club_id, each.key): each for each in stored})
    deleted = set(clubs.deleted_members().values_list("id", flat=True))
    sizes = Counter(each.club_id for each in stored)
    added, changed, unchanged = list[Member](), list[Member](), 0
    for player in players:
        club_key = name_key(player.club)
        if club_key not in by_key:
            by_key[club_key] = clubs.found(player.club)
        club, key = by_key[club_key], name_key(player.name)
        member = members.get((club.id, key)) or Member(
            club=club, key=key, name=player.name, joined=now, since=since
        )
        captain = player.captain or (member.captain and "captain" not in player.columns)
        captain = captain and member.id not in deleted
        stats = {name: n for name, n in member.stats.items() if name not in player.columns}
        stats.update(player.stats)
        if member.id and (member.captain, member.stats) == (captain, stats):
            unchanged += 1
            continue
        if captain and not member.captain:
            captains.append(member)
        member.captain, member.stats = captain, stats
        (changed if member.id else added).append(member)
        sizes[club.id] += not member.id
        if sizes[club.id] > MOST_MEMBERS and not member.id:
            raise Illegal(
                f"{player.name} would take {club.name} past {MOST_MEMBERS} players, the most.",
                "An import removes nobody, so release some first.",
            )
        if captain:
            club.members.update(captain=False)
    Member.objects.bulk_create(added, batch_size=200)
    Member.objects.bulk_update(changed, ["captain", "stats"], batch_size=200)
    clubs.check_no_clash(Member.objects.filter(id__gt=max((m.id for m in stored), default=0)))
    _tell(added, captains, now)
    return Changes(len(added), len(changed), unchanged)


def _clubs_by_key(listed: set[str]) -> dict[str, Club]:
    """The clubs by any name that a roster may use: present, former, or typed without accents."""
    known = list(Club.objects.order_by("-id"))
    return {
        **{search_key(club.name): club for club in known if club.key not in listed},
        **{name_key(name): club for club in known for name in club.former},
        **{club.key: club for club in known},
    }


def _tell(added: list[Member], captains: list[Member], now: float) -> None:
    """Leave each club word of who is new. The Server passes it on."""
    new: dict[Club, list[str]] = defaultdict(list)
    for member in added:
        new[member.club].append(member.name)
    for club, names in new.items():
        who = f"{len(names)} players" if len(names) > _MOST_NAMED else listing(names)
        said = f"{who} {'are' if names[1:] else 'is'} signed for {club.name}."
        news.write([news.club(club.id)], [said], now)
    for member in captains:
        said = f"{member.name} is the captain of {member.club.name}."
        news.write([news.club(member.club_id)], [said], now)
