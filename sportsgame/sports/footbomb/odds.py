"""Exact chances by standing orders alone, as bots reckon them. Players are shown `forecast`."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sportsgame.engine import OTHER, Distribution, SeatId, contest

from .chips import Chip
from .field import path
from .rules import chip_rules, ground, shots, tackles
from .rules.rolls import Attempt, best
from .state import GOAL, Aim, Clash, Play, Question, rivals_in, strikes

NEVER, ALWAYS = Fraction(0), Fraction(1)


class ShotOdds(NamedTuple):
    """A shot's fates.

    Attributes:
        arrives: It reaches its aim, and if that is a player is caught.
        scores: It goes through the goalie.
        saved: The HP that the goalie can expect to lose in saving it.
    """

    arrives: Fraction
    scores: Fraction
    stolen: Fraction
    saved: float


class TackleOdds(NamedTuple):
    """The chance that a tackle wins, and the damage that each side can expect from it."""

    wins: Fraction
    damage: float
    backlash: float


class _Hands(NamedTuple):
    """Someone's rolls to intercept or to catch, and the chance that they try."""

    rolls: tuple[Attempt, ...]
    tries: Fraction

    def take(self, power: int) -> Fraction:
        return self.tries * best(self.rolls, power).at_least(power) if self.rolls else NEVER


def shot(
    play: Play,
    seat: SeatId,
    aim: Aim,
    by: Attempt | Chip,
    proxy: bool = False,
    tries: Callable[[Question], Fraction] = lambda question: ALWAYS,
) -> ShotOdds:
    """The odds of a shot or a pass, rolled or by chip, given the chance that each Navi `tries`."""

    def hands(question: Question, accurate: bool = False) -> _Hands:
        rolls = shots.catching_rolls(play, question.seat, question.about, accurate)
        return _Hands(rolls, tries(question))

    state, start = play.state, ground.acts_from(play, seat, proxy)
    end, distance = shots.course(play, seat, start, aim)
    accurate = isinstance(by, Chip) and "Accurate" in by.tags
    blockers = tuple(
        (step, hands(Question(rival, "intercept"), accurate))
        for step, band in enumerate((start, *path(start, end)))
        for rival in rivals_in(play, seat, band)
    )
    launch: Attempt | tuple[int, int]
    if isinstance(by, Chip):
        damage, times = strikes(play, by)
        launch = damage * times, by.carry
    else:
        launch = by
    catcher = hands(Question(str(aim), "catch")) if aim in state.players else None
    pool = state.hp[OTHER[play.side[seat]]] if aim == GOAL else None
    bonus = ground.extra_damage(play, seat, start, state.charges)
    return _flight(launch, bonus, distance, blockers, catcher, pool)


@lru_cache(maxsize=8192)
def _flight(
    launch: Attempt | tuple[int, int],
    bonus: int,
    distance: int,
    blockers: tuple[tuple[int, _Hands], ...],
    catcher: _Hands | None,
    pool: int | None,
) -> ShotOdds:
    if isinstance(launch, Attempt):
        launches = [(hits, hits, chance) for hits, chance in launch.odds.items() if hits]
    else:
        launches = [(*launch, ALWAYS)]
    arrives = scores = stolen = NEVER
    saved = 0.0
    for power, carry, chance in launches:
        power, clear = power + bonus, chance
        for step, blocker in blockers:
            if step <= carry:
                clear *= 1 - blocker.take(power)
        stolen += chance - clear
        if carry >= distance:
            arrives += clear if catcher is None else clear * catcher.take(1)
            if pool is not None and power >= pool:
                scores += clear
            elif pool is not None:
                saved += float(clear) * power
    return ShotOdds(arrives, scores, stolen, saved)


def against(play: Play, clash: Clash, defence: tackles.Defence | None = None) -> TackleOdds:
    """The odds of a tackle that has hit, against a defence: by default, the target's orders."""
    if clash.target not in play.side:
        return TackleOdds(ALWAYS, 0, 0)
    defence = defence or tackles.standing_defence(play, clash)
    return _clash(clash.hits, clash.times, defence, tackles.blocked(play, clash.target))


def met_with(defence: tackles.Defence, hits: int) -> Distribution:
    """The hits that a defence makes, against a tackle of so many."""
    return best(defence.rolls, hits + 1).odds if defence.rolls else {defence.strikes[0]: ALWAYS}


@lru_cache(maxsize=8192)
def _clash(hits: int, times: int, defence: tackles.Defence, block: int) -> TackleOdds:
    wins, damage, backlash = NEVER, 0.0, 0.0
    for theirs, chance in met_with(defence, hits).items():
        if dealt := tackles.dealt(hits, times, theirs, defence.parry):
            wins += chance
            damage += float(chance) * max(dealt - block, 0)
        elif defence.parry:
            backlash += float(chance) * theirs * defence.strikes[1]
    return TackleOdds(wins, damage, backlash)


def clashes(play: Play, seat: SeatId, aim: str, roll: Attempt) -> list[tuple[Clash, Fraction]]:
    """Each clash that a rolled tackle could become, and its chance."""
    bonus = ground.extra_damage(play, seat, ground.acts_from(play, seat))
    return [(Clash(seat, aim, hits + bonus), chance) for hits, chance in roll.odds.items() if hits]


def tackle(play: Play, seat: SeatId, aim: str, roll: Attempt) -> TackleOdds:
    """The odds of a rolled tackle."""
    wins, damage, backlash = NEVER, 0.0, 0.0
    for clash, chance in clashes(play, seat, aim, roll):
        odds = against(play, clash)
        wins += chance * odds.wins
        damage += float(chance) * odds.damage
        backlash += float(chance) * odds.backlash
    return TackleOdds(wins, damage, backlash)


def chip_tackle(play: Play, seat: SeatId, chip: Chip, aim: str, proxy: bool) -> TackleOdds:
    """The odds of a chip's tackle."""
    band = chip_rules.tackles_from(play, seat, chip, aim, proxy)
    return against(play, tackles.chip_clash(play, seat, chip, aim, band, proxy))


@lru_cache(maxsize=1024)
def grab(ours: Attempt, theirs: Attempt) -> Fraction:
    """The chance of winning a contested bomb."""
    return contest(ours.odds, theirs.odds, lambda we, they: we >= they)


def harm_on_way(play: Play, seat: SeatId, band: int) -> float:
    """The damage that a seat can expect on its way to a band."""
    return sum(
        float(chance) * ground.harm(marker, hits)
        for entered in path(ground.acts_from(play, seat), band)
        for marker in ground.dangers(play, seat, entered)
        for hits, chance in ground.endurance(play, seat, marker).odds.items()
    )
