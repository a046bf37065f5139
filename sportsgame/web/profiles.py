"""What the pages of players and clubs show, and a search for them.

These have real names, so for a stranger they link to no match that was played under another.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Q

from sportsgame.engine.display.view import Json
from sportsgame.files.summary import feats_in_words
from sportsgame.league.dates import show_day
from sportsgame.league.standings import Standing
from sportsgame.steps import Steps
from sportsgame.store import careers, directory, histories, listings, schedule
from sportsgame.store.models import Appearance, Club, League, MatchRow, Member

from . import access, cards

MOST_FOUND, MOST_MATCHES = 20, 20
_RECORD = ("played", "won", "drawn", "lost")


def search(wanted: str) -> Steps[Json]:
    """The players, clubs and leagues whose names have some words."""
    players = directory.find_players(wanted, MOST_FOUND)
    yield None
    slugs = directory.club_slugs()
    return {
        "players": [cards.player_link(name, person) for person, name in players],
        "clubs": [
            cards.club_link(name, slugs[club])
            for club, name in directory.find_clubs(wanted, MOST_FOUND)
        ],
        "leagues": [
            cards.league_link(name, slug)
            for slug, name in directory.find_leagues(wanted, MOST_FOUND)
        ],
    }


def _latest(ids: Any) -> list[Json]:
    return cards.of_matches(listings.summaries(list(ids[:MOST_MATCHES])))


def _next_fixture(club_ids: Iterable[int]) -> Json | None:
    fixture = schedule.coming(*club_ids).first()
    return cards.of_fixture(fixture) if fixture else None


def _honours(won: Iterable[League]) -> list[Json]:
    return [cards.league_link(league.name, league.slug) for league in won]


def player(person: int, name: str, in_full: bool) -> Steps[Json]:
    """Someone's record in each sport, their honours and clubs, their matches and next fixture.

    Args:
        in_full: It is for themselves or staff, and so has what was private or masked too.
    """
    by_sport = yield from careers.of(person, private=in_full)
    places = Member.objects.filter(person=person, accepted=True)
    clubs, slugs = dict(places.values_list("club", "club__name")), directory.club_slugs()
    parts = Appearance.objects.filter(person=person, match__phase=MatchRow.OVER)
    if not in_full:
        parts = directory.public_parts().filter(person=person, described=False)
    parts = parts.exclude(match__practice=True, match__how="abandoned")
    yield None
    return {
        "id": person,
        "name": name,
        "records": [
            {
                "sport": sport,
                "title": listings.sport_title(sport),
                **dict(zip(_RECORD, career.record, strict=True)),
                "feats": dict(career.feats),
                "feats_in_words": feats_in_words(career.feats),
            }
            for sport, career in by_sport.items()
        ],
        "honours": _honours(careers.trophies_of(person, private=in_full)),
        "clubs": [cards.club_link(club, slugs[id]) for id, club in clubs.items()],
        "former_clubs": [
            {"name": stay.club, "left": stay.left, "day": show_day(stay.left, "UTC")}
            for stay in histories.stays_of(person)
            if stay.left
        ],
        "matches": _latest(parts.order_by("-match_id").values_list("match", flat=True).distinct()),
        "next_fixture": _next_fixture(clubs),
    }


def _figures(line: Standing) -> Json:
    return {name: getattr(line, name) for name in (*_RECORD, "scored", "conceded")}


def club(found: Club, account: Any) -> Steps[Json]:
    """A club's squad, its record in each season, its honours, its matches and next fixture."""
    by_league, overall = histories.by_season(found)
    yield None
    theirs = Q(fixture__home=found) | Q(fixture__away=found)
    played = MatchRow.objects.filter(theirs, private=False).exclude(phase=MatchRow.FORMING)
    if not access.is_staff(account):
        own = access.characters_of(account) if account.is_authenticated else {}
        unnamed = Appearance.objects.filter(match=OuterRef("id")).exclude(described=False)
        took_part = Appearance.objects.filter(match=OuterRef("id"), person__in=own)
        played = played.filter(~Exists(unnamed) | Exists(took_part))
    return {
        "name": found.name,
        "slug": directory.club_slugs()[found.id],
        "colour": found.colour,
        "about": found.about,
        "former_names": found.former,
        "squad": [
            {**cards.player_link(member.name, member.person), "captain": member.captain}
            for member in found.members.filter(accepted=True).order_by("-captain", "id")
        ],
        "records": [
            {"league": cards.league_link(league.name, league.slug), **_figures(line)}
            for league, line in by_league.items()
        ],
        "overall": _figures(overall),
        "honours": _honours(found.trophies.order_by("id")),
        "matches": _latest(played.order_by("-id").values_list("id", flat=True)),
        "next_fixture": _next_fixture([found.id]),
    }
