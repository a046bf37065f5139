"""Bans. We store who missed each fixture, and work out from that what is left to serve."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Any

from django.db.models import Max

from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Input, SendOff, Signal
from sportsgame.engine.model.log import taken_back
from sportsgame.league.bans import left_to_serve

from . import directory, leagues, news, results, sanctions
from .models import Appearance, Fixture, League, Member, Sanction


def in_force(league: League) -> Any:
    """A ban follows its player to another club, and into the next season. This is a query."""
    return sanctions.standing(Sanction.BAN).filter(league__in=leagues.seasons_to(league))


def left_of(bans: Sequence[Sanction]) -> dict[int, int]:
    """How many fixtures each of some people's bans has to go, by its id."""
    missed = Fixture.objects.filter(id__in={each for ban in bans for each in ban.missed})
    played = {id for id, game in results.keyed(missed, "id") if not game.verdict.called_off}
    return left_to_serve(bans, played)


def to_miss(league: League, people: Any, confidential: bool = True) -> Counter[int]:
    """How many more of a league's fixtures each of some people must miss, by id."""
    bans, total = list(in_force(league).filter(person__in=people)), Counter[int]()
    left = left_of(bans)
    for ban in bans:
        if left[ban.id] and (confidential or not ban.confidential):
            total[ban.person] += left[ban.id]
    return total


def note_played(fixtures: Any) -> None:
    """Some fixtures are being played now, and so can serve only the bans that are given already."""
    latest = Sanction.objects.aggregate(n=Max("id"))["n"]  # MySQL takes no default id of 0
    fixtures.update(played_after=latest or 0)


def note_absences(fixture: Fixture) -> list[int]:
    """Store which banned players have missed a fixture that has just been given a result.

    Returns:
        The ids of the people who may now play again.
    """
    note_played(Fixture.objects.filter(id=fixture.id, played_after=None))
    fixture.refresh_from_db(fields=["played_after"])
    bans = list(in_force(fixture.league))
    members = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id))
    played = Appearance.objects.filter(match=fixture.match_id or 0).values("person")
    absent = set(members.exclude(person__in=played).values_list("person", flat=True))
    for ban in bans:
        if fixture.id in ban.missed:  # under a result that has been taken back
            ban.missed.remove(fixture.id)
            ban.save(update_fields=["missed"])
    banned = to_miss(fixture.league, absent)
    for ban in bans:
        if ban.person in absent and ban.id <= fixture.played_after:
            ban.missed.append(fixture.id)
            ban.save(update_fields=["missed"])
    return sorted(banned.keys() - to_miss(fixture.league, list(banned)))


def may_change(given: Input) -> bool:
    """An input is a sending-off, or an undo, which may take one back."""
    return isinstance(given, SendOff) or (isinstance(given, Signal) and given.what == "undo")


def follow_log(match_id: int, match: AnyMatch, incognito: Container[int]) -> None:
    """Give or lift the ban that a match's latest entry calls for, in that entry's transaction."""
    entry, given = match.last, match.last.input
    own, changed = sanctions.standing(Sanction.BAN).filter(match=match_id), []
    if isinstance(given, SendOff):
        fixture = Fixture.objects.filter(match=match_id).first()
        ban = fixture and _for_sending_off(fixture, match, given, incognito)
        changed = [ban] if ban and not own.filter(person=ban.person).exists() else []
    elif isinstance(given, Signal) and match.history:
        undone = taken_back(match.history(entry.n - 1), entry)
        changed = list(own.filter(entry__gte=undone.start))
        for ban in changed:
            ban.undone_by, ban.undone_why = given.by.name, "the sending-off was taken back"
    for ban in changed:
        ban.save()
        news.write(sanctions.concerned_by(ban), [sanctions.as_news(ban)], entry.at)


def _for_sending_off(
    fixture: Fixture, match: AnyMatch, ruling: SendOff, incognito: Container[int]
) -> Sanction | None:
    seat, length = match.status.seats[ruling.seat], leagues.season_of(fixture.league).sendoff_ban
    name = directory.own_names([seat.person]).get(seat.person or 0)
    if not (length and name):
        return None
    return Sanction(
        league=fixture.league,
        kind=Sanction.BAN,
        person=seat.person,
        name=name[:80],
        club=getattr(fixture, seat.side),
        amount=length,
        match=fixture.match,
        entry=match.last.n,
        by=ruling.by.name,
        why=f"sent off in fixture {fixture.number}{f', {ruling.why}' if ruling.why else ''}",
        at=match.last.at,
        confidential=fixture.match.private or seat.person in incognito,
    )
