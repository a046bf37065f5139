"""The exact chance of each move. Where any of several opponents could roll, the best does."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from sportsgame.engine import OTHER, Distribution, Roller, SeatId, contest

from .checks import ATTRIBUTES_OF, HARDEST, dice_for, proper
from .dice import Pool
from .state import Play

#: A roll to come, or the total of one that has been made.
Rival = Pool | int

_OPPOSED_BY = {"ruck": "ruck", "catch": "intercept", "intercept": "catch"}


def best_pool(play: Play, seats: Iterable[SeatId], verb: str) -> int:
    """The most dice that any of some seats would roll for a move."""
    return max((dice_for(play, seat, ATTRIBUTES_OF[verb]) for seat in seats), default=0)


def totals(roller: Roller[Pool], roll: Rival) -> Distribution:
    """The chance of each total. A check that is too hard to try counts as no successes."""
    if isinstance(roll, int):
        return {roll: Fraction(1)}
    return roller.known_odds(roll) if roll.difficulty <= HARDEST else {0: Fraction(1)}


@cache
def duel(
    roller: Roller[Pool], ours: Pool, theirs: Rival, needs_success: bool
) -> tuple[Fraction, Fraction]:
    """The chances that we win, and that they do."""

    def beats(winner: int, loser: int) -> bool:
        return winner > loser and (winner > 0 or not needs_success)

    us, them = totals(roller, ours), totals(roller, theirs)
    return contest(us, them, beats), contest(them, us, beats)


def pass_odds(play: Play, throw: Pool, catcher: int, thief: int) -> tuple[Fraction, Fraction]:
    """The chances that a pass is caught, and that it is intercepted, given those two's dice."""
    sport, caught, stolen = play.sport, Fraction(0), Fraction(0)
    for total, chance in totals(sport.roller, throw).items():
        if total > 0:
            catch = Pool(catcher, sport.difficulty("catch", total), throw.rule)
            steal = Pool(thief, sport.difficulty("intercept", total), throw.rule)
            ours, theirs = duel(sport.roller, catch, steal, needs_success=True)
            caught, stolen = caught + chance * ours, stolen + chance * theirs
    return caught, stolen


def rival(play: Play, seat: SeatId, verb: str) -> Rival:
    """What a ruck, catch or interception is up against."""
    other, theirs = OTHER[play.side[seat]], _OPPOSED_BY[verb]
    if other in play.state.rolls:
        return play.state.rolls[other].successes
    seats = [each for each in play.awaited() if play.side[each] == other]
    if not seats:
        return 0
    needed = proper(play, seats[0], theirs).difficulty
    return Pool(best_pool(play, seats, theirs), needed, play.options.dice)
