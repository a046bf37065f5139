"""What follows from a league's results: walkovers, the knockout's ties, and the champion."""

from copy import copy
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import Max

from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Side
from sportsgame.league import dates, pairings
from sportsgame.league.season import Penalties, Season, Verdict
from sportsgame.league.standings import standings

from . import leagues, results, sanctions
from .models import Fixture, League


class Redrawn(NamedTuple):
    """The ties that are `new`, and those that are `off` as they stood."""

    new: list[Fixture]
    off: list[Fixture]


@transaction.atomic
def reconcile(league: League, now: float) -> Redrawn:
    """Make the knockout and the champion agree with the results.

    A tie that has begun stands, whatever is corrected afterwards. The rest are drawn again.
    """
    season, penalties = leagues.season_of(league), sanctions.penalties(league)
    _walk_over(league, penalties.withdrawn)
    knockout = _Knockout(league, penalties.withdrawn, now)
    begun = any(map(_stands, knockout.ties.values()))
    order = [] if begun else _final_order(league, season, penalties)
    if not begun and season.format == "knockout":
        league.qualified = order
    elif not begun:
        order = [club for club in order if club not in penalties.withdrawn]
        league.qualified = order[: season.playoffs or 0]
    winner = order[0] if order else None
    if league.qualified:
        winner = pairings.run_knockout(league.qualified, knockout.winner_of)
    league.champion_id = None if winner in penalties.withdrawn else winner
    knockout.drop_unwanted()
    league.save()
    return Redrawn(knockout.new, knockout.off)


def _stands(tie: Fixture) -> bool:
    """It has begun. A walkover has not, since it follows from who is in the tie."""
    return leagues.begun(tie) and not (tie.awarded or {}).get("withdrawn")


def _walkover(*gone: Side) -> object:
    winner = OTHER[gone[0]] if len(gone) == 1 else None
    return msgspec.to_builtins(Verdict(winner, forfeit=True, withdrawn=gone))


def _walk_over(league: League, gone: frozenset[int]) -> None:
    """Give away the fixtures that withdrawn clubs have yet to play."""
    for sides in (SIDES, (HOME,), (AWAY,)) if gone else ():
        theirs = league.fixtures.filter(leagues.NOT_BEGUN, **{f"{s}__in": gone for s in sides})
        leagues.revise(theirs, awarded=_walkover(*sides), match=None, by="", why="")


def take_back_walkovers(league: League) -> None:
    """Before a club is reinstated. `reconcile` gives again those that are still due."""
    given = league.fixtures.filter(awarded__isnull=False).values_list("id", "awarded")
    ids = [each for each, awarded in given if awarded.get("withdrawn")]
    leagues.revise(league.fixtures.filter(id__in=ids), awarded=None)


def _final_order(league: League, season: Season, penalties: Penalties) -> list[int]:
    """The clubs in the table's order, once it is complete; or for a knockout, by seed."""
    if not league.started or leagues.any_unplayed(league.fixtures.filter(slot=None)):
        return []
    if season.format == "knockout":
        return list(league.seeds)
    table = standings(league.seeds, results.table_games(league), season, penalties)
    return [line.club for line in table]


def earliest_date(tie: Fixture, usual: float, now: float) -> float:
    """A tie's usual date, or the first league night after it that follows all earlier rounds."""
    league = tie.league
    latest = league.fixtures.filter(round__lt=tie.round).aggregate(at=Max("when"))["at"]
    floor = now if latest is None else max(now, latest + leagues.seconds_for(league))
    return dates.not_before(floor, usual, leagues.season_of(league).days, league.zone)


class _Knockout:
    """Keeps a fixture for each tie that the bracket asks about."""

    def __init__(self, league: League, gone: frozenset[int], now: float) -> None:
        self.league, self.gone, self.now = league, gone, now
        ties = leagues.with_matches(league).exclude(slot=None)
        self.ties = {(each.round, each.slot, each.replay): each for each in ties}
        self.before = league.fixtures.filter(slot=None).aggregate(n=Max("round", default=0))["n"]
        self.numbered = league.fixtures.aggregate(n=Max("number", default=0))["n"]
        self.wanted: list[Fixture] = []
        self.new: list[Fixture] = []
        self.off: list[Fixture] = []

    def _new_tie(self, round: int, slot: int, drawn: Fixture | None) -> Fixture:
        """A replay follows on the same night as the match that was `drawn`."""
        self.numbered += 1
        tie = Fixture(league=self.league, number=self.numbered, round=round, slot=slot)
        tie.replay, tie.token = bool(drawn), leagues.new_token()
        if drawn:
            tie.when, tie.planned = drawn.when, drawn.planned
        elif (usual := leagues.date_of(self.league, round)) is not None:
            tie.when = tie.planned = earliest_date(tie, usual, self.now)
        return tie

    def _tie(
        self, stage: int, slot: int, pair: pairings.Pair, drawn: Fixture | None = None
    ) -> Fixture:
        round = self.before + stage
        tie = self.ties.get((round, slot, bool(drawn))) or self._new_tie(round, slot, drawn)
        if tie.id is None or ((tie.home_id, tie.away_id) != pair and not _stands(tie)):
            self.off += [copy(tie)] if tie.id else []
            (tie.home_id, tie.away_id), tie.match = pair, None
            tie.lineups, tie.replies, tie.proposal, tie.eager, tie.reminded = {}, {}, None, None, 0
            gone = [side for side, club in zip(SIDES, pair, strict=True) if club in self.gone]
            tie.awarded = _walkover(*gone) if gone else None
            leagues.save_revised(tie)
            self.new.append(tie)
        self.wanted.append(tie)
        return tie

    def winner_of(self, stage: int, slot: int, pair: pairings.Pair) -> int | None:
        """A drawn tie is replayed once, and then goes to the higher seed, who is at home."""
        tie = self._tie(stage, slot, pair)
        verdict = leagues.verdict_of(tie)
        if verdict and verdict.drawn:
            tie = self._tie(stage, slot, (tie.home_id, tie.away_id), drawn=tie)
            verdict = leagues.verdict_of(tie)
        if verdict is None:
            return None
        return int(tie.home_id if verdict.winner in (HOME, None) else tie.away_id)

    def drop_unwanted(self) -> None:
        for tie in self.ties.values():
            if tie not in self.wanted and not _stands(tie):
                self.off.append(copy(tie))
                tie.delete()
