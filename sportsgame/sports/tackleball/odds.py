"""The exact chance of each move. Where any of several opponents could roll, the best does."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from sportsgame.engine import OTHER, Distribution, Move, Offer, SeatId, chance, contest, percent

from . import moves, verbs
from .checks import ATTRIBUTES_OF, HARDEST, check_odds, difficulty, pool, proper, success
from .state import Play, team

#: A roll to come, as dice and difficulty, or the total of one that has been made.
Rival = tuple[int, int] | int

_IF_IT_WORKS = {
    "run": "gains 10m; otherwise the ball is loose",
    "tackle": "forces a ruck, in which you roll at 6",
    "dropgoal": "scores 3; a miss hands over the ball",
    "penaltykick": "scores 3; a miss hands over the ball",
    "convert": "scores 2",
}


def best_pool(play: Play, seats: Iterable[SeatId], verb: str) -> int:
    """The most dice that any of some seats would roll for a move."""
    return max((pool(play, seat, ATTRIBUTES_OF[verb]) for seat in seats), default=0)


def _totals(roll: Rival, rule: str) -> Distribution:
    if isinstance(roll, int):
        return {roll: Fraction(1)}
    dice, needed = roll
    return check_odds(dice, needed, rule) if needed <= HARDEST else {0: Fraction(1)}


@cache
def duel(ours: Rival, theirs: Rival, rule: str, least: int = -99) -> tuple[Fraction, Fraction]:
    """The chances that we win and that they do, where a winner needs a total of `least`."""
    us, them = _totals(ours, rule), _totals(theirs, rule)
    return (
        contest(us, them, lambda a, b: a > b and a >= least),
        contest(us, them, lambda a, b: b > a and b >= least),
    )


@cache
def pass_odds(passer: int, catcher: int, thief: int, rule: str) -> tuple[Fraction, Fraction]:
    """The chances that a pass is caught, and that it is intercepted, given the three pools."""
    caught = stolen = Fraction(0)
    for total, p in check_odds(passer, difficulty("pass"), rule).items():
        if total > 0:
            catch, steal = difficulty("catch", total), difficulty("intercept", total)
            ours, theirs = duel((catcher, catch), (thief, steal), rule, 1)
            caught, stolen = caught + p * ours, stolen + p * theirs
    return caught, stolen


def _rival(play: Play, seat: SeatId, verb: str) -> Rival:
    other = OTHER[play.side[seat]]
    if other in play.state.rolls:
        return play.state.rolls[other].successes
    theirs = {"ruck": "ruck", "catch": "intercept", "intercept": "catch"}[verb]
    seats = [each for each in moves.wait(play).seats if play.side[each] == other]
    return (
        (best_pool(play, seats, theirs), proper(play, seats[0], theirs).difficulty) if seats else 0
    )


def offer(play: Play, seat: SeatId, move: Move) -> Offer:
    """A move, its check, and the chance that it comes off."""
    verb, command, rule = move.verb, verbs.command(play, move), play.options.dice
    if verb == "letgo":
        return Offer(command, detail="no roll; you stay fresh for the next one.")
    check = proper(play, seat, verb)
    dice = pool(play, seat, check.attributes)
    works = success(dice, check.difficulty, rule)
    if verb in ("ruck", "catch", "intercept"):
        ours, least = (dice, check.difficulty), -99 if verb == "ruck" else 1
        won, lost = duel(ours, _rival(play, seat, verb), rule, least)
        rest = f"{'tied' if verb == 'ruck' else 'spilled'} {percent(1 - won - lost)}"
        return Offer(command, str(check), won, f"won {percent(won)}, {rest}, lost {percent(lost)}.")
    if verb == "pass":
        catcher = best_pool(play, [moves.receiver_of(move) or seat], "catch")
        thief = best_pool(play, team(play, OTHER[play.side[seat]]), "intercept")
        caught, stolen = pass_odds(dice, catcher, thief, rule)
        detail = f"{check} throws it {percent(works)}; if contested, intercepted {percent(stolen)}."
        return Offer(command, "caught", caught, detail)
    if verb == "kick":
        odds = check_odds(dice, check.difficulty, rule)
        metres = round(10 * sum(total * p for total, p in odds.items()))
        botch = percent(chance(odds, lambda total: total < 0))
        return Offer(
            command, str(check), works, f"gives up the ball for about {metres}m; botch {botch}."
        )
    return Offer(command, str(check), works, f"{_IF_IT_WORKS[verb]}.")
