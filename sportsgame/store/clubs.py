"""Clubs and their members."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Max, Q
from evennia.objects.models import ObjectDB

from sportsgame.engine import AWAY, HOME, Illegal, Malformed, choose, tidy
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.reading import tidy_name
from sportsgame.files.rosters import MOST_MEMBERS

from .models import Club, League, Member, News, Sanction, Spell

_LONGEST = 60


def find(word: str) -> Club:
    """The club whose name was typed."""
    clubs: dict[str, Club] = {club.name: club for club in Club.objects.order_by("name")}
    if not clubs:
        raise Malformed("There are no clubs yet.", "Staff make them with +league/found.")
    return choose(word, clubs, "club")


def _free_name(name: str, own: int | None = None) -> str:
    name = tidy_name(name, "A club's name")
    if not name or name.casefold() in (HOME, AWAY):
        raise Malformed("A club needs a name, other than home or away.")
    if Club.objects.filter(key=name.casefold()).exclude(id=own).exists():
        raise Illegal(f"There is a club called {name} already.")
    return name


def found(name: str) -> Club:
    """Make a club."""
    name = _free_name(name)
    club: Club = Club.objects.create(name=name, key=name.casefold())
    return club


def rename(club: Club, name: str) -> None:
    """Give a club another name. Its matches keep the one that they were played under."""
    if (name := _free_name(name, club.id)) == club.name:
        raise Illegal(f"{name} is its name already.")
    for other in Club.objects.exclude(id=club.id):  # a roster may still call it that
        if name.casefold() in map(str.casefold, other.former):
            raise Illegal(f"{other.name} were once called {name}.", "Choose another name.")
    club.former = [*(each for each in club.former if each not in (name, club.name)), club.name]
    club.name, club.key = name, name.casefold()
    club.save()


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
            check_running_leagues()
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
    """Refuse a league in which somebody would play for two clubs, bar any that withdrew."""
    gone = league.sanctions.filter(kind=Sanction.WITHDRAWAL, undone_by="").values("club")
    members = Member.objects.filter(club__in=league.seeds).exclude(club__in=gone)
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


def check_running_leagues() -> None:
    """`check_no_overlap`, in every league that has no champion yet."""
    for league in League.objects.filter(champion=None):
        check_no_overlap(league)


def latest_news() -> int:
    """The id of the latest news, or 0. A new member reads a club's news from there on."""
    return int(News.objects.aggregate(n=Max("id"))["n"] or 0)  # MySQL takes no default id of 0


@transaction.atomic
def sign(club: Club, person: Person, now: float, accepted: bool = True) -> Member:
    """Add someone to a club. They get nothing that was another's of the same name."""
    if club.members.filter(person=person.id).exists():
        raise Illegal(f"{person.name} is in {club.name} already.")
    key = person.name.casefold()
    for namesake in club.members.filter(key=key).exclude(person=None):
        character = ObjectDB.objects.filter(id=namesake.person)
        called = character.values_list("db_key", flat=True).first()
        if called is None:
            namesake.delete()
        elif called.casefold() == key:
            raise Illegal(f"{club.name} has a player called {person.name} already.")
        else:
            _rename(namesake, called)
    listed = {"name": tidy(person.name, "A name"), "person": person.id}
    new = {**listed, "accepted": accepted, "joined": now, "since": latest_news()}
    club.applications.filter(person=person.id).delete()
    member: Member = club.members.update_or_create(key=key, defaults=listed, create_defaults=new)[0]
    if club.members.count() > MOST_MEMBERS:
        raise Illegal(f"A club has {MOST_MEMBERS} players at most.")
    check_running_leagues()
    return member


@transaction.atomic
def release(member: Member, now: float) -> None:
    """Take someone out of a club. If they had really been in it, its history keeps them."""
    if member.person and member.accepted:
        kept = {name: getattr(member, name) for name in ("club", "person", "name", "joined")}
        Spell.objects.create(**kept, left=now)
    member.delete()


@transaction.atomic
def make_captain(member: Member) -> None:
    """Give a member the captaincy, in place of whoever had it."""
    Member.objects.filter(club=member.club_id).update(captain=False)
    Member.objects.filter(id=member.id).update(captain=True)
