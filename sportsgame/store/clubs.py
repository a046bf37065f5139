"""Clubs and their members."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q

from sportsgame.engine import AWAY, HOME, Illegal, Malformed, choose, tidy
from sportsgame.engine.model.seats import Person
from sportsgame.files.rosters import MOST_MEMBERS, Player

from .library import Changes
from .models import Club, League, Member


def find(word: str) -> Club:
    """The club whose name was typed."""
    clubs: dict[str, Club] = {club.name: club for club in Club.objects.order_by("name")}
    if not clubs:
        raise Malformed("There are no clubs yet.", "Staff make them with +league/found.")
    return choose(word, clubs, "club")


def found(name: str) -> Club:
    """Make a club."""
    name = tidy(name, "A club's name")
    if not name or name.casefold() in (HOME, AWAY):
        raise Malformed("A club needs a name, other than home or away.")
    if Club.objects.filter(key=name.casefold()).exists():
        raise Illegal(f"There is a club called {name} already.")
    club: Club = Club.objects.create(name=name, key=name.casefold())
    return club


def memberships(person: Person) -> list[Member]:
    """Someone's places in clubs. A place that was only a name on a roster becomes theirs now."""
    named = Q(person=None, key=person.name.casefold())
    members = list(Member.objects.filter(Q(person=person.id) | named).select_related("club"))
    for member in members:
        if member.person is None:
            member.person = person.id
            member.save(update_fields=["person"])
    return members


def member_of(club: Club, word: str) -> Member:
    """The club's member whose name was typed."""
    members: dict[str, Member] = {member.name: member for member in club.members.all()}
    return choose(word, members, "member")


def check_no_overlap(league: League) -> None:
    """Refuse a league in which somebody would play for two clubs."""
    seen: dict[str, Member] = {}
    for member in Member.objects.filter(club__in=league.seeds).select_related("club"):
        if (other := seen.setdefault(member.key, member)) is not member:
            raise Illegal(
                f"{member.name} would play for both {other.club.name} and {member.club.name} "
                f"in {league.name}.",
                "Release them from one first.",
            )


def _check_running_leagues() -> None:
    for league in League.objects.filter(champion=None):
        check_no_overlap(league)


@transaction.atomic
def sign(club: Club, person: Person) -> Member:
    """Add someone to a club. A namesake who has been deleted gives up the place."""
    key = person.name.casefold()
    if club.members.filter(person=person.id).exists():
        raise Illegal(f"{person.name} is in {club.name} already.")
    if club.members.count() >= MOST_MEMBERS:
        raise Illegal(f"A club has {MOST_MEMBERS} players at most.")
    member: Member = club.members.update_or_create(
        key=key, defaults={"name": tidy(person.name, "A name"), "person": person.id}
    )[0]
    _check_running_leagues()
    return member


@transaction.atomic
def make_captain(member: Member) -> None:
    """Give a member the captaincy, in place of whoever had it."""
    Member.objects.filter(club=member.club_id).update(captain=False)
    Member.objects.filter(id=member.id).update(captain=True)


@transaction.atomic
def import_players(players: Iterable[Player]) -> Changes:
    """Add or update clubs and members, all or none. Those who are not listed are kept."""
    clubs = {club.key: club for club in Club.objects.all()}
    members = {(each.club_id, each.key): each for each in Member.objects.all()}
    added, changed, unchanged = list[Member](), list[Member](), 0
    for player in players:
        if player.club.casefold() not in clubs:
            clubs[player.club.casefold()] = found(player.club)
        club, key = clubs[player.club.casefold()], player.name.casefold()
        member = members.get((club.id, key)) or Member(club=club, key=key, name=player.name)
        if member.id and (member.captain, member.stats) == (player.captain, player.stats):
            unchanged += 1
            continue
        member.captain, member.stats = player.captain, player.stats
        (changed if member.id else added).append(member)
        if player.captain:
            club.members.update(captain=False)
    Member.objects.bulk_create(added, batch_size=200)
    Member.objects.bulk_update(changed, ["captain", "stats"], batch_size=200)
    _check_running_leagues()
    return Changes(len(added), len(changed), unchanged)
