"""Lists of matches, fixtures and leagues, as the pages and their JSON have them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.urls import reverse

from sportsgame.engine import SIDES
from sportsgame.engine.display.view import Json
from sportsgame.league.dates import show_date
from sportsgame.store import listings
from sportsgame.store.models import Appearance, Fixture, League, MatchRow


def league_link(name: str, slug: str) -> Json:
    """A league's name and address."""
    return {"name": name, "url": reverse("sportsgame:league", args=[slug])}


def club_link(name: str, slug: str) -> Json:
    """A club's name and address."""
    return {"name": name, "url": reverse("sportsgame:club", args=[slug])}


def player_link(name: str, person: int | None) -> Json:
    """A player's name, and their address unless they have none."""
    return {"name": name, "url": person and reverse("sportsgame:player", args=[person])}


def dated(when: float | None) -> Json:
    """A Unix time, and the same in words for a page until its script uses the reader's clock."""
    return {"when": when, "date": show_date(when, "UTC")}


def of_matches(rows: Sequence[MatchRow], parts: Iterable[Appearance] | None = None) -> list[Json]:
    """Some matches, each with who played, when, and in what league.

    Args:
        parts: Their appearances, if those have been read already.
    """
    ids = [row.id for row in rows]
    if parts is None:
        parts = (
            Appearance.objects.filter(match__in=ids).only("match", "side", "name").order_by("id")
        )
    names: dict[tuple[int, str], dict[str, None]] = defaultdict(dict)
    for part in parts:
        names[part.match_id, part.side][part.name] = None
    fixtures = Fixture.objects.filter(match__in=ids).order_by()
    found = fixtures.values_list("match", "league__name", "league__slug")
    leagues = {match: league_link(name, slug) for match, name, slug in found}
    return [
        {
            "match": row.id,
            "sport": row.sport,
            "title": listings.sport_title(row.sport),
            "phase": row.phase,
            "practice": row.practice,
            "teams": {"home": row.home, "away": row.away},
            "score": {"home": row.home_score, "away": row.away_score},
            "winner": row.winner or None,
            "how": row.how,
            "summary": listings.teams(row),
            "players": {side: list(names[row.id, side]) for side in SIDES},
            "league": leagues.get(row.id),
            **dated(row.ended or row.made),
            "url": reverse("sportsgame:match", args=[row.id]),
        }
        for row in rows
    ]


def of_fixture(fixture: Fixture) -> Json:
    """A fixture that is to come."""
    return {
        "league": league_link(fixture.league.name, fixture.league.slug),
        "number": fixture.number,
        "home": fixture.home.name,
        "away": fixture.away.name,
        **dated(fixture.when),
    }


def of_leagues(leagues: Iterable[League]) -> list[Json]:
    """Some leagues, each with its sport and any champions."""
    return [
        {
            **league_link(league.name, league.slug),
            "title": listings.sport_title(league.sport),
            "champion": league.champion and league.champion.name,
        }
        for league in leagues
    ]
