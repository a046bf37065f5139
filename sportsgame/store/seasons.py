"""One season after another: renewing a league, and the ratings and scorers that it carries over.

What is carried is worked out from the earlier seasons' results. It is stored only to spare reading
them all again, and is dropped when one of them is corrected.
"""

from typing import Literal, TypeAlias, get_args

import msgspec
from django.db import transaction
from django.db.models import Sum
from msgspec import Struct

from sportsgame.engine import Illegal
from sportsgame.league import ratings
from sportsgame.steps import Steps

from . import careers, leagues, listings, results, sanctions
from .careers import Career
from .models import Club, Fixture, League
from .results import Outcome

#: Players are rated twice: without their private matches, and for staff with them.
Kind: TypeAlias = Literal["clubs", "players", "private"]


class Totals(Struct):
    """By id: skills, and for players their latest name and what they have scored."""

    skills: dict[int, ratings.Skill] = {}
    scorers: dict[int, tuple[str, int]] = {}


@transaction.atomic
def renew(league: League, name: str) -> League:
    """Open the next season. A club that withdrew is left out if its players have gone to others."""
    if later := league.renewals.first():
        raise Illegal(f"{league.name} has been renewed already, as {later.name}.")
    if not league.started or leagues.any_unplayed(league.fixtures):
        raise Illegal(f"{league.name} is not over yet.", "+league/fixtures shows what is left.")
    new = leagues.create(name, league.sport, league.settings)
    new.season, new.previous = league.season, league
    clubs, gone = Club.objects.in_bulk(league.seeds), sanctions.penalties(league).withdrawn
    try:
        leagues.enter(new, [clubs[each] for each in league.seeds])
    except Illegal:
        new.seeds = []
        leagues.enter(new, [clubs[each] for each in league.seeds if each not in gone])
    return new


def _brought(league: League, kind: Kind) -> Steps[Totals]:
    if stored := league.carried.filter(kind=kind).first():
        return msgspec.json.decode(stored.data, type=Totals)
    return (yield from totals(league.previous, kind)) if league.previous else Totals()


def totals(league: League, kind: Kind) -> Steps[Totals]:
    """The totals of a season and all those that it renews."""
    if kind == "clubs":
        return Totals((yield from club_skills(league, (yield from results.of(league)))))
    return (yield from _players(league, kind))[1]


def club_skills(league: League, fixtures: list[Outcome]) -> Steps[dict[int, ratings.Skill]]:
    """The clubs' skills after a season's results so far. A forfeit changes none."""
    fair = [game for game in results.games(fixtures) if not game.verdict.forfeit]
    games: list[ratings.Rated] = [((g.home,), (g.away,), g.verdict.winner) for g in fair]
    return (yield from ratings.rate(games, (yield from _brought(league, "clubs")).skills))


def _players(league: League, kind: Kind) -> Steps[tuple[dict[int, Career], Totals]]:
    by_person, games = yield from careers.in_league(league, private=kind == "private")
    so_far, feat = (yield from _brought(league, kind)), listings.scoring_feat(league.sport)
    so_far.skills = yield from ratings.rate(games, so_far.skills)
    for person, career in by_person.items():
        _, before = so_far.scorers.get(person, ("", 0))
        if scored := before + career.feats[feat]:
            so_far.scorers[person] = career.name, scored
    return by_person, so_far


def players(league: League, private: bool) -> Steps[list[Career]]:
    """Everyone's record in a season, best rated first."""
    by_person, so_far = yield from _players(league, "private" if private else "players")
    for person, career in by_person.items():
        career.rating = ratings.shown(so_far.skills, person)
    return sorted(by_person.values(), key=lambda career: -career.rating)


def drop_carried(league: League) -> bool:
    """A season's results have changed. Returns whether any later one had to forget its start."""
    later = league.renewals.first()
    if later:
        later.carried.all().delete()
        drop_carried(later)
    return bool(later)


def store_carried() -> Steps[None]:
    """Store what each renewed season starts with, wherever that is missing."""
    for league in League.objects.exclude(previous=None).order_by("id"):
        for kind in set(get_args(Kind)) - set(league.carried.values_list("kind", flat=True)):
            before = _version(league)
            data = msgspec.json.encode((yield from totals(league.previous, kind))).decode()
            if _version(league) == before and League.objects.filter(id=league.id).exists():
                league.carried.create(kind=kind, data=data)
            yield None


def _version(league: League) -> int:
    """This grows whenever an earlier season's result changes, as one may between two steps."""
    earlier = [each for each in leagues.seasons_to(league) if each != league.id]
    return int(
        Fixture.objects.filter(league__in=earlier).aggregate(n=Sum("revision", default=0))["n"]
    )
