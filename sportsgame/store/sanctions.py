"""A league's disciplinary log, and what its deductions and withdrawals add up to."""

from collections import Counter
from typing import Any

from sportsgame.engine import counted
from sportsgame.league.season import Penalties

from . import news
from .models import League, Sanction


def standing(*kinds: str) -> Any:
    """The sanctions of some kinds that have not been undone, as a query."""
    return Sanction.objects.filter(kind__in=kinds, undone_by="").order_by("id")


def in_table(league: League) -> list[Sanction]:
    """The deductions and withdrawals that count: those of the clubs that are in a league."""
    found = standing(Sanction.DEDUCTION, Sanction.WITHDRAWAL)
    return list(found.filter(league=league, club__in=league.seeds).select_related("club"))


def penalties(league: League) -> Penalties:
    """What those come to."""
    docked, withdrawn = Counter[int](), set()
    for each in in_table(league):
        docked[each.club_id] += each.amount
        if each.kind == Sanction.WITHDRAWAL:
            withdrawn.add(each.club_id)
    return Penalties(dict(docked), frozenset(withdrawn))


def concerned_by(sanction: Sanction) -> list[str]:
    """The addresses of those who hear of a sanction: everyone, if it changes the table."""
    if sanction.kind in (Sanction.DEDUCTION, Sanction.WITHDRAWAL):
        return news.everyone_in(sanction.league)
    person = [news.person(sanction.person)] if sanction.person else []
    club = [news.club(sanction.club_id)] if sanction.club_id and not sanction.confidential else []
    return [*person, *club, news.STAFF]


def _whose(sanction: Sanction) -> str:
    return str(sanction.name or sanction.club or "A disbanded club")


def in_words(sanction: Sanction) -> str:
    """Such as "Bo is banned for 2 fixtures (ruled by Ref: a late tackle)."."""
    verb, why = "is" if sanction.person else "are", f": {sanction.why}" if sanction.why else ""
    what = {
        Sanction.WARNING: f"{verb} warned",
        Sanction.BAN: f"{verb} banned for {counted(sanction.amount, 'fixture')}",
        Sanction.DEDUCTION: f"lose {counted(sanction.amount, 'point')}",
        Sanction.WITHDRAWAL: "have withdrawn",
    }[sanction.kind]
    return f"{_whose(sanction)} {what} (ruled by {sanction.by}{why})."


def as_news(sanction: Sanction) -> str:
    """What is said when a sanction is given, or when it is undone."""
    said = in_words(sanction)
    if sanction.undone_by:
        why = f": {sanction.undone_why}" if sanction.undone_why else "."
        said = f"{sanction.undone_by} undoes the {sanction.kind} of {_whose(sanction)}{why}"
    return f"{sanction.league.name}: {said}"
