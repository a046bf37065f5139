"""Leagues and their fixtures. Results are stored once each, and all else is derived from them."""

import re
import secrets
import time
from datetime import datetime
from typing import Any

import msgspec
from django.db import connection, transaction
from django.db.models import F, Q
from django.utils.text import slugify

from sportsgame.engine import (
    Ambiguous,
    Illegal,
    Malformed,
    Options,
    Refused,
    Score,
    get_sport,
    name_key,
)
from sportsgame.engine.model.options import build_options, fields_of, read_settings, still_valid
from sportsgame.engine.sport.registry import choose_sport
from sportsgame.engine.text.lines import listing
from sportsgame.engine.text.reading import choose, choose_word, quoted
from sportsgame.league import dates
from sportsgame.league.season import MOST_CLUBS, Season, Verdict, read_walkover

from . import clubs, listings, results
from .models import Club, Fixture, League, MatchRow, Member

#: The options of a season that are fixed once its fixtures are drawn.
_DRAWN_FROM = ("format", "legs", "playoffs")
#: The least time that a fixture is given, in seconds: poses and rulings are not on its clock.
SHORTEST = 3600
#: Picks the fixtures that have no result.
NO_RESULT = (Q(match=None) | Q(match__how__in=("", "abandoned"))) & Q(awarded__isnull=True)
#: Picks those of them that have no match open either.
NOT_BEGUN = (Q(match=None) | Q(match__how="abandoned")) & Q(awarded__isnull=True)


def find(word: str) -> League:
    """The league whose name or slug was typed. With no word, the one that is running."""
    leagues: list[League] = list(League.objects.order_by("id"))
    if not leagues:
        raise Malformed("There are no leagues yet.", "Staff make one with +league/new.")
    running = [league for league in leagues if league.champion_id is None] or leagues[-1:]
    if not word.strip():
        running = [league for league in running if league.started] or running
        if len(running) > 1:
            names = listing((league.name for league in running[-5:]), "or")
            raise Ambiguous("Which league?", f"Put {names} straight after the switch.")
        return running[0]
    by_name = {league.name: league for league in leagues}
    by_slug = {league.slug: league for league in leagues if word not in by_name}
    return by_slug.get(word) or choose(word, by_name, "league")


def season_of(league: League) -> Season:
    """How a league is run. An option that is no longer valid has its default."""
    options = still_valid(Season, league.season)
    if not options.get("walkover"):
        options["walkover"] = "{}-{}".format(*listings.walkover(league.sport))
    return msgspec.convert(options, Season)


def walkover_of(league: League) -> Score:
    """The winner's score and the loser's, in a fixture that is won by default."""
    return read_walkover(season_of(league).walkover)


def create(name: str, sport: str, settings: list[str]) -> League:
    """Make a league, from options of its season and of its matches."""
    name = clubs.new_name(name, "A league's name")
    if not name:
        raise Malformed("A league needs a name.", "Type +league/new <name> = <sport>.")
    taken = dict(League.objects.values_list("slug", "name"))
    if same := next((each for each in taken.values() if name_key(each) == name_key(name)), None):
        raise Illegal(f"There is a league called {same} already.")
    stem = slugify(name) or "league"
    slugs = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(taken) + 2))
    league = League(name=name, slug=next(s for s in slugs if s not in taken))
    league.sport = choose_sport(sport).key
    configure(league, settings)
    return league


@transaction.atomic
def configure(league: League, settings: list[str]) -> None:
    """Change options of a league's season and of its matches."""
    sport, own = get_sport(league.sport), fields_of(Season)
    for_matches = dict(setting.split("=", 1) for setting in league.settings)
    season = msgspec.to_builtins(season_of(league))
    for setting in settings:
        word, equals, value = setting.partition("=")
        name = choose_word(word, [*own, *fields_of(sport.options_type)], "option")
        read = read_settings(Season if name in own else sport.options_type, [name + equals + value])
        if name in _DRAWN_FROM and league.started:
            raise Illegal(f"{name} cannot change once the fixtures are drawn.")
        if name in own:
            season.update(read)
        else:
            for_matches[name] = value
    season["walkover"] = "{}-{}".format(*read_walkover(season["walkover"]))
    league.season, league.settings = season, [f"{k}={v}" for k, v in for_matches.items()]
    sport.options(*league.settings)
    league.save()
    revise(league.fixtures)  # their length may have changed


def revise(fixtures: Any, **changes: object) -> int:
    """Change some fixtures, so that calendars take up the change. Returns how many there were."""
    return int(fixtures.update(revision=F("revision") + 1, changed=time.time(), **changes))


def options_for(league: League, replay: bool) -> Options:
    """The options of a fixture's match. A replay has the `quick` preset's over the league's."""
    sport = get_sport(league.sport)
    options: Options = sport.options(*league.settings)
    if replay:
        quick = {**msgspec.to_builtins(options), **sport.presets["quick"]}
        return build_options(type(options), {"quick": quick}, preset="quick")
    return options


def seconds_for(league: League, replay: bool = False) -> float:
    """How long a fixture keeps its clubs busy."""
    try:
        return max(SHORTEST, options_for(league, replay).length or 0)
    except Refused:  # the game no longer has that sport, or that option
        return SHORTEST


def seasons_to(league: League) -> list[int]:
    """The ids of the seasons that a league renews, earliest first, and then its own."""
    previous, ids = dict(League.objects.values_list("id", "previous")), [league.id]
    while earlier := previous.get(ids[0]):
        ids.insert(0, earlier)
    return ids


def enter(league: League, entering: list[Club]) -> None:
    """Add clubs. The order of entry is the seeding."""
    if league.started:
        raise Illegal(f"{league.name} has started, so no club can enter it.")
    league.seeds = list(dict.fromkeys([*league.seeds, *(club.id for club in entering)]))
    if len(league.seeds) > MOST_CLUBS:
        raise Illegal(f"A league has {MOST_CLUBS} clubs at most.")
    clubs.check_no_clash(Member.objects.filter(club__in=entering), [league])
    league.save()


def check_entered(league: League, club: Club) -> None:
    """Refuse a club that is not in a league."""
    if club.id not in league.seeds:
        raise Illegal(f"{club.name} is not in {league.name}.")


@transaction.atomic
def withdraw(league: League, club: Club) -> None:
    """Take a club out before the season starts."""
    check_entered(league, club)
    league.seeds.remove(club.id)
    league.save()
    delete_fixtures(league)  # of a start that was cut short


def with_matches(league: League) -> Any:
    """A league's fixtures, each with its match's summary, as a query."""
    heavy = ("match__setup", "match__lobby", "match__gathering")
    return league.fixtures.select_related("match").defer(*heavy)


def find_fixture(league: League, word: str) -> Fixture:
    """The fixture whose number was typed."""
    number = re.fullmatch(r"#?([0-9]{1,9})", word)
    found: Fixture | None = number and with_matches(league).filter(number=number[1]).first()
    if found and league.started:
        return found
    cause = f"{league.name} has no fixture {quoted(word)}." if word else "Which fixture?"
    raise Malformed(cause, "+league/fixtures shows their numbers.")


def verdict_of(fixture: Fixture) -> Verdict | None:
    """A fixture's result."""
    match = fixture.match or MatchRow()
    score = match.home_score, match.away_score
    return results.verdict(fixture.awarded, match.how, match.winner, score)


def check_unplayed(fixture: Fixture) -> None:
    """Refuse a fixture that has its result."""
    if verdict_of(fixture):
        raise Illegal(f"Fixture {fixture.number} has its result already.")


def any_unplayed(fixtures: Any) -> bool:
    """Some fixtures have no result. The last are the likeliest, so they are read first."""
    return fixtures.filter(NO_RESULT).values("id").last() is not None


def has_been_played_in(league: League) -> bool:
    """Any of its fixtures has a result, or a match that is open."""
    return bool(league.fixtures.filter(NOT_BEGUN).count() < league.fixtures.count())


def delete_fixtures(league: League) -> None:
    """Delete a league's fixtures. Django would make a model of each first."""
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM sportsgame_fixture WHERE league_id = %s", [league.id])


@transaction.atomic
def delete(league: League) -> None:
    """Delete a league."""
    if later := league.renewals.first():
        raise Illegal(f"{later.name} renews {league.name}, so it is kept.")
    delete_fixtures(league)
    league.delete()


def in_play(fixture: Fixture) -> bool:
    """Its match is being formed or played."""
    return bool(fixture.match) and fixture.match.phase != MatchRow.OVER


def begun(fixture: Fixture) -> bool:
    """It has a match that is open, or a result."""
    return in_play(fixture) or verdict_of(fixture) is not None


def award(fixture: Fixture, verdict: Verdict | None, by: str, why: str) -> None:
    """Give a result to a fixture that has no match to show for it; or with None, take it back."""
    fixture.awarded, fixture.match = msgspec.to_builtins(verdict), None
    fixture.by, fixture.why = by, why
    save_revised(fixture)


def save_revised(fixture: Fixture) -> None:
    """Save one fixture, so that calendars take up its changes."""
    fixture.revision, fixture.changed = fixture.revision + 1 if fixture.id else 0, time.time()
    fixture.save()


def date_of(league: League, round: int) -> float | None:
    """A round's usual date, if the league was started with one."""
    if not league.opens:
        return None
    days = (round - 1) * season_of(league).days
    return dates.moment(datetime.fromisoformat(league.opens), league.zone, days)


def new_token() -> str:
    """The random part of a fixture's id in calendars."""
    return secrets.token_hex(8)
