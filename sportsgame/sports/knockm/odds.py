"""The exact chances of each swing, from the same tables that the rules read."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple, cast

from sportsgame.engine import Move, SeatId

from . import fs3, moves, sheets, tables
from .fs3 import Pool
from .state import Play
from .tables import Cheat, Fate, Judgement, Place, Shot


class Ending(NamedTuple):
    """Where a turn leaves its two players, and whose team earns a return: the beater's on a hit."""

    beater: Place
    target: Place = "in"
    returns: Literal["beater", "target"] | None = None


class Forecast(NamedTuple):
    """How a turn may end.

    Attributes:
        endings: Each ending's chance, near enough for a bot. The rest are exact.
        out: The target is put out, and `knocked_off` for good.
        risk: The beater is out afterwards, and `ruin` for good.
    """

    endings: tuple[tuple[Ending, float], ...]
    out: Fraction
    knocked_off: Fraction
    risk: Fraction
    ruin: Fraction


class _Attempt(NamedTuple):
    """All that the chances of a swing depend on."""

    beater: Pool
    target: Pool
    shot: Shot


@cache
def _ways(pool: Pool) -> Mapping[int, int]:
    """The odds as counts of rolls, since sums of fractions are too slow for a prompt."""
    return {result: int(p * fs3.SIDES**pool.dice) for result, p in fs3.odds(pool).items()}


def _shares(ways: Counter[Ending]) -> Mapping[Ending, Fraction]:
    return {ending: Fraction(count, ways.total()) for ending, count in ways.items()}


@lru_cache(maxsize=4096)
def _swing(attempt: _Attempt) -> Mapping[Ending, Fraction]:
    ways: Counter[Ending] = Counter()
    for attack, ours in _ways(attempt.beater).items():
        for defence, theirs in _ways(attempt.target).items():
            swing = tables.swing(attack, defence, attempt.shot, attempt.beater.version)
            ways[Ending(swing.beater.place, swing.target.place, swing.returns)] += ours * theirs
    return _shares(ways)


@lru_cache(maxsize=1024)
def _judgements(referee: Pool, cheater: Pool) -> Mapping[Judgement, Fraction]:
    ways: Counter[Judgement] = Counter()
    for awareness, theirs in _ways(referee).items():
        for stealth, ours in _ways(cheater).items():
            ways[tables.cheat(awareness, stealth, cheater.version)] += ours * theirs
    return {judgement: Fraction(count, ways.total()) for judgement, count in ways.items()}


def _summed(endings: Mapping[Ending, Fraction]) -> Forecast:
    def chance(test: Callable[[Ending], bool]) -> Fraction:
        return sum((p for ending, p in endings.items() if test(ending)), Fraction(0))

    return Forecast(
        tuple((ending, float(p)) for ending, p in endings.items()),
        out=chance(lambda ending: ending.target != "in"),
        knocked_off=chance(lambda ending: ending.target == "eliminated"),
        risk=chance(lambda ending: ending.beater != "in"),
        ruin=chance(lambda ending: ending.beater == "eliminated"),
    )


@lru_cache(maxsize=4096)
def _unwatched(attempt: _Attempt) -> Forecast:
    return _summed(_swing(attempt))


@lru_cache(maxsize=4096)
def _watched(referee: Pool, cheater: Pool, attempt: _Attempt, if_dropped: _Attempt) -> Forecast:
    endings: dict[Ending, Fraction] = {}
    for judgement, p in _judgements(referee, cheater).items():
        after: Mapping[Ending, Fraction] = {Ending("in"): Fraction(1)}
        if judgement.swings:
            after = _swing(if_dropped if judgement.verdict == "dropped" else attempt)
        for ending, q in after.items():
            place = tables.worst(Fate(ending.beater), judgement.cheater).place
            final = ending._replace(beater=place)
            endings[final] = endings.get(final, 0) + p * q
    return _summed(endings)


def _watch(play: Play, seat: SeatId) -> tuple[Pool, Pool]:
    stealth = sheets.hampered(play, seat, "stealth")
    return sheets.referee_pool(play), sheets.pool_of(play, seat, stealth)


def forecast(play: Play, seat: SeatId, move: Move) -> Forecast:
    """How a swing may end. A first cheat is reckoned as though any second were declined."""
    target, style = moves.aim_of(move)
    dodge = sheets.pool_of(play, target, sheets.dodging(play, target))

    def attempt(*cheats: Cheat) -> _Attempt:
        beater = sheets.pool_of(play, seat, sheets.beating(play, seat, cheats))
        return _Attempt(beater, dodge, sheets.shot_of(play.options, cheats))

    opening = play.state.opening
    so_far = (opening.cheat,) if opening else ()
    if not style:
        return _unwatched(attempt(*so_far))
    cheating = attempt(*so_far, opening.other if opening else cast(Cheat, style))
    if opening and not opening.watched:
        return _unwatched(cheating)
    return _watched(*_watch(play, seat), cheating, attempt(*so_far))


def unseen(play: Play, seat: SeatId) -> Fraction:
    """The chance that a seat's next cheat gets past the referee."""
    if play.state.opening and not play.state.opening.watched:
        return Fraction(1)
    judgements = _judgements(*_watch(play, seat))
    return sum((p for judgement, p in judgements.items() if judgement.unseen), Fraction(0))
