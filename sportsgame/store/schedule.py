"""When fixtures are played: what is coming or overdue, and moving it."""

from collections import defaultdict
from typing import Any

from django.db.models import Case, F, Max, Min, Q, When

from sportsgame.league import dates

from . import knockouts, leagues
from .models import Fixture, League

#: A fixture that moves has its reminders again, and everyone is asked again if they can come.
_AFRESH = {"reminded": 0, "replies": {}, "eager": None}


def unplayed() -> Any:
    """The fixtures with no result, soonest first and undated last, as a query."""
    found = Fixture.objects.filter(leagues.NO_RESULT, league__started=True)
    found = found.select_related("league", "home", "away")
    return found.order_by(F("when").asc(nulls_last=True), "league", "round", "number")


def of_clubs(*club_ids: int) -> Any:
    """All the fixtures of some clubs, in any league, as a query."""
    return Fixture.objects.filter(Q(home__in=club_ids) | Q(away__in=club_ids))


def coming(*club_ids: int) -> Any:
    """The `unplayed` fixtures of some clubs."""
    return unplayed() & of_clubs(*club_ids)


def overdue(now: float) -> Any:
    """Those whose time came an hour ago or more, and that have no match open."""
    return unplayed().filter(leagues.NOT_BEGUN, when__lte=now - leagues.SHORTEST)


def first_after(moment: float) -> float | None:
    """The next date of any fixture."""
    found: float | None = Fixture.objects.filter(when__gt=moment).aggregate(at=Min("when"))["at"]
    return found


def clash(fixture: Fixture, when: float) -> Fixture | None:
    """Another fixture that one of its clubs would be playing, if it were at some time."""
    others = coming(fixture.home_id, fixture.away_id).exclude(id=fixture.id)
    ends = when + leagues.seconds_for(fixture.league, fixture.replay)
    near = others.filter(when__gt=when - dates.DAY, when__lt=ends)
    return next((f for f in near if f.when + leagues.seconds_for(f.league, f.replay) > when), None)


def first_clashing(ours: Any, others: Any) -> Fixture | None:
    """One of some fixtures, if a club of its has one of the `others` within the hour.

    They are compared here, since a database may compare each of thousands with each.
    """
    hour, columns = leagues.SHORTEST, ("id", "when", "home", "away")
    span = ours.aggregate(first=Min("when", default=0), last=Max("when", default=0))
    near = others.filter(when__gt=span["first"] - hour, when__lt=span["last"] + hour)
    busy = {
        (club, when // hour): when
        for _, when, *clubs in near.filter(leagues.NO_RESULT).order_by().values_list(*columns)
        for club in clubs
    }
    dated = ours.filter(leagues.NO_RESULT, when__isnull=False) if busy else ours.none()
    for id, when, *clubs in dated.values_list(*columns):
        around = [(club, when // hour + shift) for club in clubs for shift in (-1, 0, 1)]
        if any(abs(busy[each] - when) < hour for each in around if each in busy):
            found: Fixture = ours.get(id=id)
            return found
    return None


def move(fixtures: Any, when: float, by_staff: bool) -> int:
    """Give some fixtures a date. Returns how many had another."""
    if by_staff:
        fixtures.update(planned=when)
    return leagues.revise(fixtures.exclude(when=when), when=when, **_AFRESH)


def make_room(league: League, round: int, when: float) -> int | None:
    """If a round has moved onto a later one's night, put that and all after it back by one.

    Returns:
        The first round that was put back. A date that two captains agreed is left alone.
    """
    length, days = leagues.seconds_for(league), leagues.season_of(league).days
    movable = league.fixtures.filter(leagues.NOT_BEGUN, round__gt=round, when=F("planned"))
    in_the_way = movable.filter(when__gt=when - length, when__lt=when + length)
    first: int | None = in_the_way.aggregate(n=Min("round"))["n"]
    if first is None:
        return None
    movable = movable.filter(round__gte=first)
    by_shift: dict[float, list[float]] = defaultdict(list)  # there are three, with summer time
    for old in movable.order_by().values_list("when", flat=True).distinct():
        by_shift[dates.days_later(old, days, league.zone) - old].append(old)
    new = Case(*(When(when__in=olds, then=F("when") + s) for s, olds in by_shift.items()))
    leagues.revise(movable, planned=new, when=new, **_AFRESH)  # MySQL sets them in this order
    return first


def keep_order(league: League, after_round: int) -> list[Fixture]:
    """Put back the ties that are dated before a round which decides them. Returns those."""
    ties = league.fixtures.filter(leagues.NOT_BEGUN, round__gt=after_round, when__isnull=False)
    moved = []
    for tie in ties.exclude(slot=None).order_by("round", "number"):
        if (when := knockouts.earliest_date(tie, tie.when, now=0)) != tie.when:
            move(league.fixtures.filter(id=tie.id), when, by_staff=True)
            tie.when = when
            moved.append(tie)
    return moved
