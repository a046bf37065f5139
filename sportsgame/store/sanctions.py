"""A league's disciplinary log, and what its lines that still count add up to."""

from collections import Counter
from typing import Any

from sportsgame.engine import counted
from sportsgame.league.season import Penalties

from . import leagues
from .models import Appearance, Fixture, League, Member, Sanction


def _standing(*kinds: str) -> Any:
    return Sanction.objects.filter(kind__in=kinds, undone_by="").order_by("id")


def in_table(league: League) -> list[Sanction]:
    """The deductions and withdrawals that count in a league."""
    found = _standing(Sanction.DEDUCTION, Sanction.WITHDRAWAL).filter(league=league)
    return list(found.select_related("club"))


def penalties(league: League) -> Penalties:
    """What those come to."""
    docked, withdrawn = Counter[int](), set()
    for each in in_table(league):
        docked[each.club_id] += each.amount
        if each.kind == Sanction.WITHDRAWAL:
            withdrawn.add(each.club_id)
    return Penalties(dict(docked), frozenset(withdrawn))


def _unserved(league: League, people: Any) -> list[Sanction]:
    """A ban follows its player to another club, and into the next season."""
    bans = _standing(Sanction.BAN).filter(person__in=people)
    return [
        b for b in bans.filter(league__in=leagues.seasons_to(league)) if len(b.served) < b.amount
    ]


def to_miss(league: League, people: Any, confidential: bool = True) -> Counter[int]:
    """How many more of a league's fixtures each of some people must miss, by id."""
    left = Counter[int]()
    for ban in _unserved(league, people):
        if confidential or not ban.confidential:
            left[ban.person] += ban.amount - len(ban.served)
    return left


def log_of(league: League) -> list[Sanction]:
    """A season's sanctions, after any bans from earlier seasons that are still being served."""
    earlier = _standing(Sanction.BAN).filter(league__in=leagues.seasons_to(league)[:-1])
    carried = [ban for ban in earlier if len(ban.served) < ban.amount]
    return [*carried, *league.sanctions.select_related("club").order_by("id")]


def serve(fixture: Fixture) -> list[int]:
    """Count a fixture that has been played against the bans of those who missed it.

    Returns:
        The ids of the people who may now play again.
    """
    members = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id))
    played = Appearance.objects.filter(match=fixture.match_id or 0).values("person")
    bans = _unserved(fixture.league, members.exclude(person__in=played).values("person"))
    first = {ban.person: ban for ban in reversed(bans)}  # two bans are served one after the other
    for ban in first.values():
        ban.served.append(fixture.id)
        ban.save(update_fields=["served"])
    still = to_miss(fixture.league, list(first))
    return [person for person in first if not still[person]]


def unserve(fixture: Fixture) -> None:
    """A fixture has been reopened or called off, so nobody has missed it."""
    for ban in Sanction.objects.filter(kind=Sanction.BAN):
        if fixture.id in ban.served:
            ban.served.remove(fixture.id)
            ban.save(update_fields=["served"])


def in_words(sanction: Sanction) -> str:
    """Such as "Bo is banned for 2 fixtures (ruled by Ref: a late tackle)."."""
    who, verb = (sanction.name, "is") if sanction.person else (sanction.club.name, "are")
    what = {
        Sanction.WARNING: f"{verb} warned",
        Sanction.BAN: f"{verb} banned for {counted(sanction.amount, 'fixture')}",
        Sanction.DEDUCTION: f"lose {counted(sanction.amount, 'point')}",
        Sanction.WITHDRAWAL: "have withdrawn",
    }[sanction.kind]
    return f"{who} {what} (ruled by {sanction.by}{f': {sanction.why}' if sanction.why else ''})."
