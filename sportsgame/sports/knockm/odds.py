"""The exact chances of each swing, from the same tables that the rules read."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm
from typing import Literal, NamedTuple, TypeVar, cast

from sportsgame.engine import Move, Roller, SeatId

from . import moves, sheets, tables
from .dice import Pool
from .state import Play
from .tables import Cheat, Fate, Judgement, Place, Shot

T = TypeVar("T")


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


class _Duel(NamedTuple):
    """All that the chances of an opposed roll depend on: the key of the caches below."""

    roller: Roller[Pool]
    first: Pool
    second: Pool
    shot: Shot = "ordinary"  # if it is a swing

    def chances(self, read: Callable[[int, int], T]) -> Mapping[T, Fraction]:
        """The chance of each thing that `read` makes of the two results."""
        ways: Counter[T] = Counter()
        for first, ours in _ways(self.roller, self.first).items():
            for second, theirs in _ways(self.roller, self.second).items():
                ways[read(first, second)] += ours * theirs
        return {reading: Fraction(count, ways.total()) for reading, count in ways.items()}


@lru_cache(maxsize=1024)
def _ways(roller: Roller[Pool], pool: Pool) -> Mapping[int, int]:
    """The odds as whole numbers, since sums of fractions are too slow for a prompt."""
    odds = {result: Fraction(p) for result, p in roller.known_odds(pool).items()}
    scale = lcm(*(p.denominator for p in odds.values()))
    return {result: int(p * scale) for result, p in odds.items()}


@lru_cache(maxsize=4096)
def _swing(attempt: _Duel) -> Mapping[Ending, Fraction]:
    def ending(attack: int, defence: int) -> Ending:
        swing = tables.swing(attack, defence, attempt.shot, attempt.first.version)
        return Ending(swing.beater.place, swing.target.place, swing.returns)

    return attempt.chances(ending)


@lru_cache(maxsize=1024)
def _judgements(watch: _Duel) -> Mapping[Judgement, Fraction]:
    return watch.chances(partial(tables.cheat, version=watch.first.version))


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
def _unwatched(attempt: _Duel) -> Forecast:
    return _summed(_swing(attempt))


@lru_cache(maxsize=4096)
def _watched(watch: _Duel, attempt: _Duel, if_dropped: _Duel) -> Forecast:
    endings: dict[Ending, Fraction] = {}
    for judgement, p in _judgements(watch).items():
        after: Mapping[Ending, Fraction] = {Ending("in"): Fraction(1)}
        if judgement.swings:
            after = _swing(if_dropped if judgement.verdict == "dropped" else attempt)
        for ending, q in after.items():
            place = tables.worst(Fate(ending.beater), judgement.cheater).place
            final = ending._replace(beater=place)
            endings[final] = endings.get(final, 0) + p * q
    return _summed(endings)


def _watch(play: Play, seat: SeatId) -> _Duel:
    stealth = sheets.skill_pool(play, seat, "stealth")
    return _Duel(play.sport.roller, sheets.referee_pool(play), stealth)


def forecast(play: Play, seat: SeatId, move: Move) -> Forecast:
    """How a swing may end. A first cheat is reckoned as though any second were declined."""
    target, style = moves.aim_of(move)
    dodge = sheets.pool_of(play, target, sheets.dodging(play, target))

    def attempt(*cheats: Cheat) -> _Duel:
        beater = sheets.pool_of(play, seat, sheets.beating(play, seat, cheats))
        return _Duel(play.sport.roller, beater, dodge, sheets.shot_of(play.options, cheats))

    opening = play.state.opening
    so_far = (opening.cheat,) if opening else ()
    if not style:
        return _unwatched(attempt(*so_far))
    cheating = attempt(*so_far, opening.other if opening else cast(Cheat, style))
    if opening and not opening.watched:
        return _unwatched(cheating)
    return _watched(_watch(play, seat), cheating, attempt(*so_far))


@lru_cache(maxsize=1024)
def hit(roller: Roller[Pool], beater: Pool, dodge: Pool) -> Fraction:
    """The chance that one pool's bludger hits the other's rider."""
    endings = _swing(_Duel(roller, beater, dodge))
    return sum((p for ending, p in endings.items() if ending.returns == "beater"), Fraction(0))


def unseen(play: Play, seat: SeatId) -> Fraction:
    """The chance that a seat's next cheat gets past the referee."""
    if play.state.opening and not play.state.opening.watched:
        return Fraction(1)
    judgements = _judgements(_watch(play, seat))
    return sum((p for judgement, p in judgements.items() if judgement.unseen), Fraction(0))
