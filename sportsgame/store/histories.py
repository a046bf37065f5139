"""A club's record over all its seasons, and who has moved where."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from sportsgame.league.season import Game, Season
from sportsgame.league.standings import Standing, standings

from . import results
from .models import Club, Fixture, League, Member, Spell


def _games(club: Club, rival: Club | None) -> dict[int, list[Game]]:
    """By league. No-shows count, as they do in a table; walkovers were never meetings."""
    at_home, away = Q(home=club), Q(away=club)
    if rival:
        at_home, away = at_home & Q(away=rival), away & Q(home=rival)
    found = defaultdict(list)
    for league, game in results.keyed(Fixture.objects.filter(at_home | away), "league_id"):
        if not game.verdict.withdrawn:
            found[league].append(game)
    return found


def _record(club: Club, games: list[Game]) -> Standing:
    everyone = {club.id, *(each for game in games for each in (game.home, game.away))}
    return next(line for line in standings(list(everyone), games, Season()) if line.club == club.id)


def by_season(club: Club, rival: Club | None = None) -> tuple[dict[League, Standing], Standing]:
    """A club's record in each league that it has played in, and in all; or that against a rival."""
    games = _games(club, rival)
    played_in = League.objects.filter(id__in=games).order_by("id")
    overall = _record(club, [game for each in games.values() for game in each])
    return {league: _record(club, games[league.id]) for league in played_in}, overall


class Stay(NamedTuple):
    """Someone's time at a club. `joined` may be unknown, and `left` is None while it lasts."""

    club: str
    joined: float | None
    left: float | None


def stays_of(person: int) -> list[Stay]:
    """Someone's clubs, past and then present."""
    past = Spell.objects.filter(person=person).order_by("id")
    present = Member.objects.filter(person=person, accepted=True)
    return [
        *map(Stay._make, past.values_list("club__name", "joined", "left")),
        *(Stay(name, joined, None) for name, joined in present.values_list("club__name", "joined")),
    ]


def departures(club: Club, most: int) -> list[tuple[Spell, str]]:
    """The latest to leave a club, each with the next club that they joined, if any."""
    found = []
    for spell in club.spells.order_by("-id")[:most]:
        after = [s for s in stays_of(spell.person) if s.joined and s.joined >= spell.left]
        others = (s.club for s in sorted(after, key=lambda s: s.joined or 0) if s.club != club.name)
        found.append((spell, next(others, "")))
    return found[::-1]
