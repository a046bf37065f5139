"""Running a season. Results are stored once each, and all else is derived from them."""

import re
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from django.db import connection, transaction
from django.db.models import F, Max, Q
from django.utils.text import slugify

from sportsgame.engine import HOME, Ambiguous, Illegal, Malformed, Options, get_sport
from sportsgame.engine.model.options import fields_of, read_settings
from sportsgame.engine.sport.registry import choose_sport
from sportsgame.engine.text.lines import listing
from sportsgame.engine.text.reading import choose, choose_word, quoted, tidy_name
from sportsgame.league import dates, pairings
from sportsgame.league.season import MOST_CLUBS, Season, Verdict
from sportsgame.league.standings import standings
from sportsgame.steps import Steps, batches

from . import clubs, results
from .models import Club, Fixture, League, MatchRow

#: The options of a season that are fixed once its fixtures are drawn.
_DRAWN_FROM = ("format", "legs", "playoffs")
_AT_A_STEP = 500
_DRAWN = (
    "league_id", "number", "round", "home_id", "away_id", "when", "replay", "lineups", "by", "why",
    "revision", "changed", "token",
)  # fmt: skip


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
    by_slug = {league.slug: league for league in leagues}
    return by_slug.get(word) or choose(word, {league.name: league for league in leagues}, "league")


def season_of(league: League) -> Season:
    """How a league is run."""
    return msgspec.convert(league.season, Season)


def create(name: str, sport: str, settings: list[str]) -> League:
    """Make a league, from options of its season and of its matches."""
    name = tidy_name(name, "A league's name")
    if not name:
        raise Malformed("A league needs a name.", "Type +league/new <name> = <sport>.")
    taken = dict(League.objects.values_list("slug", "name"))
    if name.casefold() in map(str.casefold, taken.values()):
        raise Illegal(f"There is a league called {name} already.")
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
    league.season, league.settings = season, [f"{k}={v}" for k, v in for_matches.items()]
    sport.options(*league.settings)
    league.save()
    revise(league.fixtures)  # their length may have changed


def revise(fixtures: Any, **changes: object) -> int:
    """Change some fixtures, so that calendars take up the change. Returns how many there were."""
    return int(fixtures.update(revision=F("revision") + 1, changed=time.time(), **changes))


def options_for(league: League, replay: bool) -> Options:
    """The options of a fixture's match. A replay is at the `quick` preset."""
    sport, settings = get_sport(league.sport), league.settings
    if replay:
        overridden = {"preset", *sport.presets["quick"]}
        settings = [s for s in settings if s.partition("=")[0] not in overridden] + ["preset=quick"]
    options: Options = sport.options(*settings)
    return options


def _not_started(league: League) -> None:
    if league.started:
        raise Illegal(f"{league.name} has started, so its clubs are fixed.", "Use +league/noshow.")


def enter(league: League, entering: list[Club]) -> None:
    """Add clubs. The order of entry is the seeding."""
    _not_started(league)
    league.seeds = list(dict.fromkeys([*league.seeds, *(club.id for club in entering)]))
    if len(league.seeds) > MOST_CLUBS:
        raise Illegal(f"A league has {MOST_CLUBS} clubs at most.")
    clubs.check_no_overlap(league)
    league.save()


def withdraw(league: League, club: Club) -> None:
    """Take a club out before the season starts."""
    _not_started(league)
    if club.id not in league.seeds:
        raise Illegal(f"{club.name} is not in {league.name}.")
    league.seeds.remove(club.id)
    league.save()


def start(league: League, opens: datetime | None, zone: str) -> Steps[None]:
    """Draw the fixtures. With a date for round 1, every round is dated from it.

    A large table is stored in steps. Nothing reads it until the last has started the league.
    """
    season = season_of(league)
    if league.started:
        raise Illegal(f"{league.name} has started already.")
    if len(league.seeds) < (needed := season.playoffs or 2):
        why = f", as it has playoffs={needed}" if season.playoffs else ""
        raise Illegal(f"{league.name} needs at least {needed} clubs{why}.", "Use +league/enter.")
    league.opens, league.zone = opens.isoformat() if opens else "", zone
    rows = _table_rows(league, season) if season.format == "table" else []
    _delete_fixtures(league)  # of a start that was cut short
    for count, some in enumerate(batches(rows, _AT_A_STEP)):
        with _undisturbed(league, count * _AT_A_STEP):
            _insert(some)
        yield None
    with _undisturbed(league, len(rows)):
        league.started = True
        reconcile(league)


@contextmanager
def _undisturbed(league: League, fixtures: int) -> Iterator[None]:
    """A transaction, if a league that is being drawn is as the last step left it."""
    with transaction.atomic():
        stored = League.objects.filter(id=league.id, started=False).first()
        same = stored and all(
            getattr(stored, each) == getattr(league, each)
            for each in ("seeds", "season", "settings")
        )
        if not same or league.fixtures.count() != fixtures:
            raise Illegal(f"{league.name} was changed while it was being drawn.", "Start it again.")
        yield


def _date_of(league: League, round: int) -> float | None:
    if not league.opens:
        return None
    days = (round - 1) * season_of(league).days
    return dates.moment(datetime.fromisoformat(league.opens), league.zone, days)


def _token() -> str:
    return secrets.token_hex(8)


def _table_rows(league: League, season: Season) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    alike = (False, "{}", "", "", 0, time.time(), _token())
    for round, pairs in enumerate(pairings.round_robin(league.seeds, season.legs), 1):
        when = _date_of(league, round)
        for home, away in pairs:
            rows.append((league.id, len(rows) + 1, round, home, away, when, *alike))
    return rows


def _insert(rows: Sequence[tuple[object, ...]]) -> None:
    """Plain SQL, since a model for each of 8,000 fixtures would cost five times as much."""
    columns = ", ".join(map(connection.ops.quote_name, _DRAWN))
    insert = (
        f"INSERT INTO sportsgame_fixture ({columns}) VALUES ({', '.join(['%s'] * len(_DRAWN))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(insert, rows)


def _with_matches(league: League) -> Any:
    heavy = ("match__setup", "match__lobby", "match__gathering")
    return league.fixtures.select_related("match").defer(*heavy)


def find_fixture(league: League, word: str) -> Fixture:
    """The fixture whose number was typed."""
    number = re.fullmatch(r"#?([0-9]{1,9})", word)
    found: Fixture | None = number and _with_matches(league).filter(number=number[1]).first()
    if found and league.started:
        return found
    cause = f"{league.name} has no fixture {quoted(word)}." if word else "Which fixture?"
    raise Malformed(cause, "+league/fixtures shows their numbers.")


def verdict_of(fixture: Fixture) -> Verdict | None:
    """A fixture's result."""
    match = fixture.match or MatchRow()
    score = match.home_score, match.away_score
    return results.verdict(fixture.awarded, match.how, match.winner, score)


def has_been_played_in(league: League) -> bool:
    """Any of its fixtures has a result, or a match that is open."""
    untouched = league.fixtures.filter(
        Q(match=None) | Q(match__how="abandoned"), awarded__isnull=True
    )
    return bool(untouched.count() < league.fixtures.count())


def _delete_fixtures(league: League) -> None:
    """Django would make a model of each first."""
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM sportsgame_fixture WHERE league_id = %s", [league.id])


@transaction.atomic
def delete(league: League) -> None:
    """Delete a league."""
    _delete_fixtures(league)
    league.delete()


def in_play(fixture: Fixture) -> bool:
    """Its match is being formed or played."""
    return bool(fixture.match) and fixture.match.phase != MatchRow.OVER


def _begun(fixture: Fixture) -> bool:
    return in_play(fixture) or verdict_of(fixture) is not None


def award(fixture: Fixture, verdict: Verdict | None, by: str, why: str) -> None:
    """Give a result to a fixture that has no match to show for it; or with None, take it back."""
    fixture.awarded, fixture.match = msgspec.to_builtins(verdict), None
    fixture.by, fixture.why = by, why
    _save_revised(fixture)


def _save_revised(fixture: Fixture) -> None:
    fixture.revision, fixture.changed = fixture.revision + 1 if fixture.id else 0, time.time()
    fixture.save()


@transaction.atomic
def reconcile(league: League) -> list[Fixture]:
    """Make the knockout and the champion agree with the results, and return any new fixtures.

    A tie that has begun stands, whatever is corrected afterwards. The rest are drawn again.
    """
    season, knockout = season_of(league), _Knockout(league)
    begun = any(map(_begun, knockout.ties.values()))
    order = [] if begun else _final_order(league, season)
    if not begun:
        league.qualified = order if season.format == "knockout" else order[: season.playoffs or 0]
    if league.qualified:
        league.champion_id = pairings.run_knockout(league.qualified, knockout.winner_of)
    else:
        league.champion_id = order[0] if order else None
    knockout.drop_unwanted()
    league.save()
    return knockout.new


def _final_order(league: League, season: Season) -> list[int]:
    """The clubs in the table's order, once it is complete."""
    no_result = Q(match=None) | Q(match__how__in=("", "abandoned"))
    if (
        not league.started
        or league.fixtures.filter(no_result, slot=None, awarded__isnull=True).exists()
    ):
        return []
    return [line.club for line in standings(league.seeds, results.table_games(league), season)]


class _Knockout:
    """Keeps a fixture for each tie that the bracket asks about."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.ties = {
            (f.round, f.slot, f.replay): f for f in _with_matches(league).exclude(slot=None)
        }
        self.before = league.fixtures.filter(slot=None).aggregate(n=Max("round", default=0))["n"]
        self.numbered = league.fixtures.aggregate(n=Max("number", default=0))["n"]
        self.wanted: list[Fixture] = []
        self.new: list[Fixture] = []

    def _tie(self, stage: int, slot: int, pair: pairings.Pair, replay: bool) -> Fixture:
        round = self.before + stage
        tie = self.ties.get((round, slot, replay))
        if tie is None:
            self.numbered += 1
            tie = Fixture(league=self.league, number=self.numbered, round=round, slot=slot)
            tie.replay, tie.when, tie.token = replay, _date_of(self.league, round), _token()
        if tie.id is None or ((tie.home_id, tie.away_id) != pair and not _begun(tie)):
            (tie.home_id, tie.away_id), tie.lineups, tie.match = pair, {}, None
            _save_revised(tie)
            self.new.append(tie)
        self.wanted.append(tie)
        return tie

    def winner_of(self, stage: int, slot: int, pair: pairings.Pair) -> int | None:
        """A drawn tie is replayed once, and then goes to the higher seed, who is at home."""
        tie = self._tie(stage, slot, pair, replay=False)
        verdict = verdict_of(tie)
        if verdict and verdict.drawn:
            tie = self._tie(stage, slot, (tie.home_id, tie.away_id), replay=True)
            verdict = verdict_of(tie)
        if verdict is None:
            return None
        return int(tie.home_id if verdict.winner in (HOME, None) else tie.away_id)

    def drop_unwanted(self) -> None:
        for tie in self.ties.values():
            if tie not in self.wanted and not _begun(tie):
                tie.delete()
