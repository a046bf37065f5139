"""Starting a league: drawing its fixtures."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import connection, transaction

from sportsgame.engine import Illegal
from sportsgame.league import dates, pairings
from sportsgame.league.season import Season
from sportsgame.steps import Steps, batches

from . import knockouts, leagues
from .models import League

_AT_A_STEP = 500
_DRAWN = (
    "league_id", "number", "round", "home_id", "away_id", "when", "planned",
    "replay", "disputed", "lineups", "by", "why", "revision", "changed", "token", "reminded",
    "replies",
)  # fmt: skip


def start(league: League, opens: dates.Dated | None, zone: str, now: float) -> Steps[None]:
    """Draw the fixtures. With a date for round 1, every round is dated from it.

    A large table is stored in steps. Nothing reads it until the last has started the league.
    """
    season = leagues.season_of(league)
    if league.started:
        raise Illegal(f"{league.name} has started already.")
    if len(league.seeds) < (needed := season.playoffs or 2):
        why = f", as it has playoffs={needed}" if season.playoffs else ""
        raise Illegal(f"{league.name} needs at least {needed} clubs{why}.", "Use +league/enter.")
    league.opens = dates.local_time(opens).isoformat() if opens else ""
    league.zone = opens.zone if opens else zone
    token = leagues.new_token()
    rows = _table_rows(league, season, token) if season.format == "table" else []
    leagues.delete_fixtures(league)  # of a start that was cut short, or that this one overtakes
    for count, some in enumerate(batches(rows, _AT_A_STEP)):
        with _undisturbed(league, token, count * _AT_A_STEP):
            _insert(some)
        yield None
    with _undisturbed(league, token, len(rows)):
        league.started = True
        knockouts.reconcile(league, now)


@contextmanager
def _undisturbed(league: League, token: str, fixtures: int) -> Iterator[None]:
    """A transaction, if a league is as the last step left it. Each start has its own `token`."""
    with transaction.atomic():
        stored = League.objects.filter(id=league.id).first()
        if not stored or any(
            getattr(stored, each) != getattr(league, each)
            for each in ("seeds", "season", "settings")
        ):
            raise Illegal(f"{league.name} was changed while it was being drawn.", "Start it again.")
        if stored.started or league.fixtures.filter(token=token).count() != fixtures:
            raise Illegal(f"Someone else started {league.name} at the same time, and theirs holds.")
        yield


def _table_rows(league: League, season: Season, token: str) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    alike = (False, False, "{}", "", "", 0, time.time(), token, 0, "{}")
    for round, pairs in enumerate(pairings.round_robin(league.seeds, season.legs), 1):
        when = leagues.date_of(league, round)
        for home, away in pairs:
            rows.append((league.id, len(rows) + 1, round, home, away, when, when, *alike))
    return rows


def _insert(rows: Sequence[tuple[object, ...]]) -> None:
    """Plain SQL, since a model for each of 8,000 fixtures would cost five times as much."""
    columns = ", ".join(map(connection.ops.quote_name, _DRAWN))
    insert = (
        f"INSERT INTO sportsgame_fixture ({columns}) VALUES ({', '.join(['%s'] * len(_DRAWN))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(insert, rows)
