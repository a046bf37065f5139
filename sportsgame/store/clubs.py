"""Clubs and their members."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Max, Q
from evennia.objects.models import ObjectDB

from sportsgame.engine import AWAY, HOME, Illegal, Malformed, choose, listing, name_key, tidy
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


def new_name(text: str, what: str) -> str:
    """A name for a club or a league, if commands could tell where it ends."""
    name = tidy_name(text, what)
    if "=" in name.split():
        raise Malformed(f"{what} cannot have = as a word.", "Commands would take that for its end.")
    return name


def _free_name(name: str, own: int | None = None) -> str:
    name = new_name(name, "A club's name")
    if not name or name_key(name) in (HOME, AWAY):
        raise Malformed("A club needs a name, other than home or away.")
    if same := Club.objects.filter(key=name_key(name)).exclude(id=own).first():
        raise Illegal(f"There is a club called {same.name} already.")
    return name


def found(name: str) -> Club:
    """Make a club."""
    name = _free_name(name)
    club: Club = Club.objects.create(name=name, key=name_key(name))
    return club


def rename(club: Club, name: str) -> None:
    """Give a club another name. Its matches keep the one that they were played under."""
    if (name := _free_name(name, club.id)) == club.name:
        raise Illegal(f"{name} is its name already.")
    for other in Club.objects.exclude(id=club.id):  # a roster may still call it that
        if name_key(name) in map(name_key, other.former):
            raise Illegal(f"{other.name} were once called {name}.", "Choose another name.")
    club.former = [*(each for each in club.former if each not in (name, club.name)), club.name]
    club.name, club.key = name, name_key(name)
    club.save()


def memberships(person: Person) -> list[Member]:
    """Someone's places in clubs, which take their present name.

    A place that was only a name on a roster becomes theirs now, unless they may not have it.
    """
    named = Q(person=None, key=name_key(person.name))
    members = list(Member.objects.filter(Q(person=person.id) | named).select_related("club"))
    own_clubs = {each.club_id for each in members if each.person}
    for member in members:
        if member.person is None and member.club_id not in own_clubs:
            _claim(member, person.id)
        elif member.person and name_key(member.name) != name_key(person.name[:_LONGEST]):
            _rename(member, person.name)
    return [each for each in members if each.person]


def _claim(member: Member, person: int) -> None:
    with suppress(Illegal), transaction.atomic():
        Member.objects.filter(id=member.id).update(person=person)
        if Member.objects.filter(person=person).count() > 1:
            check_no_clash(Member.objects.filter(id=member.id))
        member.person = person


def _rename(member: Member, name: str) -> None:
    member.first_key, member.name = member.first_key or member.key, name[:_LONGEST]
    member.key = name_key(member.name)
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


def clashes(league: League, among: Container[int] | None = None) -> Iterator[str]:
    """Who would play for two clubs in a league, bar any that withdrew, in words.

    Args:
        among: The ids of some members, if only their clashes are wanted.
    """
    gone = league.sanctions.filter(kind=Sanction.WITHDRAWAL, undone_by="").exclude(club=None)
    members = Member.objects.filter(club__in=league.seeds).exclude(club__in=gone.values("club"))
    places = list(members.values_list("id", "person", "key", "name", "club__name"))
    only_named = {key for _, person, key, _, _ in places if person is None}
    first: dict[int | str, tuple[int, str]] = {}
    for id, person, key, name, club in places:
        for identity in filter(None, (person, key in only_named and key)):
            earlier, other = first.setdefault(identity, (id, club))
            if other != club and (among is None or id in among or earlier in among):
                yield f"{name} would play for both {other} and {club} in {league.name}."


def check_no_clash(new: Any, leagues: Iterable[League] | None = None) -> None:
    """Refuse a query's members if they cause a clash: by default, in any running league."""
    club_of = dict(new.values_list("id", "club"))
    for league in League.objects.filter(champion=None) if leagues is None else leagues:
        if {*league.seeds} & {*club_of.values()} and (clash := next(clashes(league, club_of), "")):
            raise Illegal(clash, "Release them from one first.")


def deleted_members() -> Any:
    """The members whose characters have been deleted, as a query."""
    return Member.objects.exclude(person=None).exclude(person__in=ObjectDB.objects.values("id"))


def latest_news() -> int:
    """The id of the latest news, or 0. A new member reads a club's news from there on."""
    return int(News.objects.aggregate(n=Max("id"))["n"] or 0)  # MySQL takes no default id of 0


@transaction.atomic
def sign(club: Club, person: Person, now: float, accepted: bool = True) -> Member:
    """Add someone to a club. They get nothing that was another's of the same name."""
    if club.members.filter(person=person.id).exists():
        raise Illegal(f"{person.name} is in {club.name} already.")
    key = name_key(person.name)
    for namesake in club.members.filter(key=key).exclude(person=None):
        character = ObjectDB.objects.filter(id=namesake.person)
        called = character.values_list("db_key", flat=True).first()
        if called is None:
            namesake.delete()
        elif name_key(called) == key:
            raise Illegal(f"{club.name} has a player called {person.name} already.")
        else:
            _rename(namesake, called)
    listed = {"name": tidy(person.name, "A name"), "person": person.id}
    new = {**listed, "accepted": accepted, "joined": now, "since": latest_news()}
    club.applications.filter(person=person.id).delete()
    member: Member = club.members.update_or_create(key=key, defaults=listed, create_defaults=new)[0]
    if club.members.count() > MOST_MEMBERS:
        raise Illegal(f"A club has {MOST_MEMBERS} players at most.")
    check_no_clash(club.members.filter(id=member.id))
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
    if deleted_members().filter(id=member.id).exists():
        raise Illegal(f"{member.name}'s character has been deleted.", "Choose another captain.")
    Member.objects.filter(club=member.club_id).update(captain=False)
    Member.objects.filter(id=member.id).update(captain=True)


@transaction.atomic
def disband(club: Club) -> None:
    """Delete a club that is in no league. Any disciplinary log keeps its name."""
    if entered := [each.name for each in League.objects.all() if club.id in each.seeds]:
        raise Illegal(f"{club.name} is in {listing(entered)}, whose records need it.")
    Sanction.objects.filter(club=club, person=None).update(name=club.name)
    club.delete()
