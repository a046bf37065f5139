"""Storing what follows from a league's results: walkovers, knockout ties, and the champion."""

from copy import copy
from typing import Any, NamedTuple

import msgspec
from django.db import transaction
from django.db.models import Max, Q
from msgspec import structs

from sportsgame.engine import AWAY, HOME, SIDES
from sportsgame.league import dates, knockout
from sportsgame.league.knockout import Played, Slot
from sportsgame.league.pairings import Pair
from sportsgame.league.season import Penalties, Verdict
from sportsgame.league.standings import standings

from . import leagues, results, sanctions
from .models import Fixture, League, MatchRow


class Redrawn(NamedTuple):
    """The ties that are `new`, those that are `off` as they stood, and those newly `disputed`."""

    new: list[Fixture]
    off: list[Fixture]
    disputed: list[Fixture]


@transaction.atomic
def reconcile(league: League, now: float) -> Redrawn:
    """Make the stored ties and champion agree with the results. It is harmless to repeat."""
    penalties = sanctions.penalties(league)
    _walk_over(league, penalties.withdrawn)
    before = league.fixtures.filter(slot=None).aggregate(n=Max("round", default=0))["n"]
    stored = {
        Slot(tie.round - before, tie.slot, tie.replay): tie
        for tie in leagues.with_matches(league).exclude(slot=None)
    }
    played = {
        slot: Played((tie.home_id, tie.away_id), leagues.verdict_of(tie))
        for slot, tie in stored.items()
        if _stands(tie)
    }
    order = _qualifiers(league, penalties, begun=bool(played))
    draw = knockout.draw(order, league.qualified, played, penalties.withdrawn)
    season = leagues.season_of(league)
    league.qualified = draw.seeds if season.playoffs or season.format == "knockout" else []
    league.champion_id = draw.winner
    league.save()

    redrawn = Redrawn([], [], [])
    for slot, pair in draw.ties.items():
        tie = stored.get(slot)
        if tie is None:
            drawn = stored[slot._replace(replay=False)] if slot.replay else None
            tie = stored[slot] = _new_tie(league, before + slot.stage, slot.tie, drawn, now)
        elif slot in played or (tie.home_id, tie.away_id) == pair:
            continue
        else:
            redrawn.off.append(copy(tie))
        _pair(tie, pair, penalties.withdrawn)
        redrawn.new.append(tie)
    for slot, tie in stored.items():
        if slot not in draw.ties and slot not in played:
            redrawn.off.append(copy(tie))
            tie.delete()
        elif tie.disputed != (slot in draw.disputed):
            tie.disputed = slot in draw.disputed
            tie.save(update_fields=["disputed"])
            redrawn.disputed.extend([tie] if tie.disputed else [])
    return redrawn


def _stands(tie: Fixture) -> bool:
    """It has kicked off, or has a result other than a walkover, which follows from its pair."""
    verdict = leagues.verdict_of(tie)
    return (
        not verdict.withdrawn if verdict else bool(tie.match and tie.match.phase == MatchRow.LIVE)
    )


def _qualifiers(league: League, penalties: Penalties, begun: bool) -> list[int]:
    """Who is due in the knockout, best first. With no play-offs, that is the champion alone."""
    season = leagues.season_of(league)
    if not league.started or leagues.any_unplayed(league.fixtures.filter(slot=None)):
        return []
    if season.format == "knockout":
        return list(league.seeds)
    if begun:  # to withdraw now gives a walkover, and changes no seeding
        penalties = structs.replace(penalties, withdrawn=penalties.withdrawn - {*league.qualified})
    table = standings(league.seeds, results.table_games(league), season, penalties)
    order = [line.club for line in table if line.club not in penalties.withdrawn]
    return order[: len(league.qualified) if begun else season.playoffs or 1]


def _new_tie(league: League, round: int, slot: int, drawn: Fixture | None, now: float) -> Fixture:
    """A replay follows on the same night as the match that was `drawn`."""
    number = league.fixtures.aggregate(n=Max("number", default=0))["n"] + 1
    tie = Fixture(league=league, number=number, round=round, slot=slot)
    tie.replay, tie.token = bool(drawn), leagues.new_token()
    if drawn:
        tie.when, tie.planned = drawn.when, drawn.planned
    elif (usual := leagues.date_of(league, round)) is not None:
        tie.when = tie.planned = earliest_date(tie, usual, now)
    return tie


def _pair(tie: Fixture, pair: Pair, gone: frozenset[int]) -> None:
    """Give a tie its clubs, and drop whatever had been arranged for others."""
    (tie.home_id, tie.away_id), tie.match, tie.by, tie.why = pair, None, "", ""
    tie.lineups, tie.replies, tie.proposal, tie.eager, tie.reminded = {}, {}, None, None, 0
    tie.when, tie.played_after = tie.when if tie.replay else tie.planned, None
    sides = tuple(side for side, club in zip(SIDES, pair, strict=True) if club in gone)
    tie.awarded = _walkover(tie.league, sides) if sides else None
    leagues.save_revised(tie)


def _walkover(league: League, gone: Any) -> object:
    return msgspec.to_builtins(Verdict.unplayed(leagues.walkover_of(league), withdrawn=gone))


def _walk_over(league: League, gone: frozenset[int]) -> None:
    """Give away the fixtures that withdrawn clubs have yet to play."""
    for sides in (SIDES, (HOME,), (AWAY,)) if gone else ():
        theirs = league.fixtures.filter(leagues.NOT_BEGUN, **{f"{s}__in": gone for s in sides})
        leagues.revise(theirs, awarded=_walkover(league, sides), match=None, by="", why="")


def take_back_walkovers(league: League, club: int) -> None:
    """Before a club is reinstated. `reconcile` gives again any that its rivals owe."""
    given = league.fixtures.filter(Q(home=club) | Q(away=club), awarded__isnull=False)
    ids = [tie.id for tie in given if tie.side_of(club) in tie.awarded.get("withdrawn", ())]
    leagues.revise(league.fixtures.filter(id__in=ids), awarded=None)


def earliest_date(tie: Fixture, usual: float, now: float) -> float:
    """A tie's usual date, or the first league night after it that follows all earlier rounds."""
    league = tie.league
    latest = league.fixtures.filter(round__lt=tie.round).aggregate(at=Max("when"))["at"]
    floor = now if latest is None else max(now, latest + leagues.seconds_for(league))
    return dates.not_before(floor, usual, leagues.season_of(league).days, league.zone)


def dispute_in_words(tie: Fixture) -> str:
    """What is said of a disputed tie."""
    what = "was played as a replay" if tie.replay else "stands because it has been played"
    return (
        f"Fixture {tie.number}, {tie.home.name} v {tie.away.name}, {what}, but no longer follows "
        "from the results before it."
    )
