"""Clubs and their members."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from django.db import transaction
from django.db.models import Q
from evennia.objects.models import ObjectDB

from sportsgame.engine import AWAY, HOME, Illegal, Malformed, choose, tidy
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.reading import tidy_name
from sportsgame.files.rosters import MOST_MEMBERS, Player

from .library import Changes
from .models import Club, League, Member

_LONGEST = 60


def find(word: str) -> Club:
    """The club whose name was typed."""
    clubs: dict[str, Club] = {club.name: club for club in Club.objects.order_by("name")}
    if not clubs:
        raise Malformed("There are no clubs yet.", "Staff make them with +league/found.")
    return choose(word, clubs, "club")


def found(name: str) -> Club:
    """Make a club."""
    name = tidy_name(name, "A club's name")
    if not name or name.casefold() in (HOME, AWAY):
        raise Malformed("A club needs a name, other than home or away.")
    if Club.objects.filter(key=name.casefold()).exists():
        raise Illegal(f"There is a club called {name} already.")
    club: Club = Club.objects.create(name=name, key=name.casefold())
    return club


def memberships(person: Person) -> list[Member]:
    """Someone's places in clubs, which take their present name.

    A place that was only a name on a roster becomes theirs now, unless they may not have it.
    """
    named = Q(person=None, key=person.name.casefold())
    members = list(Member.objects.filter(Q(person=person.id) | named).select_related("club"))
    own_clubs = {each.club_id for each in members if each.person}
    for member in members:
        if member.person is None and member.club_id not in own_clubs:
            _claim(member, person.id)
        elif member.person and member.name.casefold() != person.name[:_LONGEST].casefold():
            _rename(member, person.name)
    return [each for each in members if each.person]


def _claim(member: Member, person: int) -> None:
    with suppress(Illegal), transaction.atomic():
        Member.objects.filter(id=member.id).update(person=person)
        if Member.objects.filter(person=person).count() > 1:
            _check_running_leagues()
        member.person = person


def _rename(member: Member, name: str) -> None:
    member.first_key, member.name = member.first_key or member.key, name[:_LONGEST]
    member.key = member.name.casefold()
    if member.club.members.filter(key=member.key).exclude(id=member.id).exists():
        member.key += f" #{member.person}"
    member.save()


def accept(member: Member) -> None:
    """Note that someone has agreed to their signing."""
    if not member.accepted:
        member.accepted = True
        member.save(update_fields=["accepted"])


def member_of(club: Club, word: str) -> Member:
    """The club's member whose name was typed."""
    members: dict[str, Member] = {member.name: member for member in club.members.all()}
    return choose(word, members, "member")


def check_no_overlap(league: League) -> None:
    """Refuse a league in which somebody would play for two clubs."""
    members = Member.objects.filter(club__in=league.seeds)
    places = list(members.values_list("person", "key", "name", "club__name"))
    only_named = {key for person, key, _, _ in places if person is None}
    club_of: dict[int | str, str] = {}
    for person, key, name, club in places:
        for identity in filter(None, (person, key in only_named and key)):
            if (other := club_of.setdefault(identity, club)) != club:
                raise Illegal(
                    f"{name} would play for both {other} and {club} in {league.name}.",
                    "Release them from one first.",
                )


def _check_running_leagues() -> None:
    for league in League.objects.filter(champion=None):
        check_no_overlap(league)


@transaction.atomic
def sign(club: Club, person: Person, accepted: bool = True) -> Member:
    """Add someone to a club. They get nothing that was another's of the same name."""
    if club.members.filter(person=person.id).exists():
        raise Illegal(f"{person.name} is in {club.name} already.")
    key = person.name.casefold()
    for namesake in club.members.filter(key=key).exclude(person=None):
        now = ObjectDB.objects.filter(id=namesake.person).values_list("db_key", flat=True).first()
        if now is None:
            namesake.delete()
        elif now.casefold() == key:
            raise Illegal(f"{club.name} has a player called {person.name} already.")
        else:
            _rename(namesake, now)
    listed = {"name": tidy(person.name, "A name"), "person": person.id}
    new = {**listed, "accepted": accepted}
    member: Member = club.members.update_or_create(key=key, defaults=listed, create_defaults=new)[0]
    if club.members.count() > MOST_MEMBERS:
        raise Illegal(f"A club has {MOST_MEMBERS} players at most.")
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
    stored = list(Member.objects.all())
    members = {(each.club_id, each.first_key): each for each in stored}
    members.update({(each.club_id, each.key): each for each in stored})
    sizes = Counter(each.club_id for each in stored)
    added, changed, unchanged = list[Member](), list[Member](), 0
    for player in players:
        if player.club.casefold() not in clubs:
            clubs[player.club.casefold()] = found(player.club)
        club, key = clubs[player.club.casefold()], player.name.casefold()
        member = members.get((club.id, key)) or Member(club=club, key=key, name=player.name)
        captain = player.captain or (member.captain and "captain" not in player.columns)
        stats = {name: n for name, n in member.stats.items() if name not in player.columns}
        stats.update(player.stats)
        if member.id and (member.captain, member.stats) == (captain, stats):
            unchanged += 1
            continue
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
    _check_running_leagues()
    return Changes(len(added), len(changed), unchanged)
