"""A league's fixtures and their results, as light records. A league may have 8,000."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast

from sportsgame.engine import Score
from sportsgame.league.season import Game, Verdict
from sportsgame.steps import Steps

from .models import League, MatchRow

_AT_A_STEP = 500
_VERDICT = ("awarded", "match__how", "match__winner", "match__home_score", "match__away_score")
_COLUMNS = (
    "number", "round", "slot", "replay", "disputed", "home_id", "away_id", "when", "by", "why",
    "revision", "changed", "token", "match_id", *_VERDICT, "match__phase", "match__private",
)  # fmt: skip


class Outcome(NamedTuple):
    """A fixture as it stands. Of a private match, it has the verdict alone."""

    number: int
    round: int
    slot: int | None
    replay: bool
    disputed: bool
    home: int
    away: int
    when: float | None
    by: str
    why: str
    revision: int
    changed: float
    token: str
    match: int | None
    verdict: Verdict | None
    awarded: bool
    in_play: bool


def verdict(awarded: Any, how: str | None, winner: Any, score: Score) -> Verdict | None:
    """What was awarded, or else how its match ended. One that was abandoned gives no result."""
    if awarded:
        return msgspec.convert(awarded, Verdict)
    if not how or how == "abandoned":
        return None
    return Verdict(winner or None, score, forfeit=how == "forfeit")


def _outcome(row: Any) -> Outcome:
    *own, match, awarded, how, winner, home_score, away_score, phase, private = row
    result = verdict(awarded, how, winner, (home_score, away_score))
    in_play = phase in (MatchRow.FORMING, MatchRow.LIVE) and not private
    return Outcome._make((*own, None if private else match, result, bool(awarded), in_play))


def of(league: League) -> Steps[list[Outcome]]:
    """All of a league's fixtures, by round."""
    found: list[Outcome] = []
    while league.started:
        later = league.fixtures.filter(number__gt=found[-1].number if found else 0)
        rows = list(later.values_list(*_COLUMNS)[:_AT_A_STEP])
        found += map(_outcome, rows)
        if len(rows) < _AT_A_STEP:
            break
        yield None
    return sorted(found, key=lambda each: each.round)


def games(fixtures: Iterable[Outcome]) -> list[Game]:
    """Those of some fixtures that have results."""
    return [Game(each.home, each.away, each.verdict) for each in fixtures if each.verdict]


def table_games(league: League) -> list[Game]:
    """The results of a league's table, read at once and with nothing else."""
    return [game for _, game in keyed(league.fixtures.filter(slot=None), "id")]


def keyed(fixtures: Any, column: str) -> Iterator[tuple[int, Game]]:
    """The results that a query's fixtures have, in any order, each after its value in a column."""
    columns = column, "home_id", "away_id", Cast("awarded", TextField()), *_VERDICT[1:]

    @cache  # thousands of fixtures have only hundreds of results between them
    def read(awarded: str | None, how: str | None, winner: Any, *score: int) -> Verdict | None:
        return verdict(awarded and json.loads(awarded), how, winner, (score[0], score[1]))

    for key, home, away, *rest in fixtures.order_by().values_list(*columns):
        if result := read(*rest):
            yield key, Game(home, away, result)
