"""The exact chances of a plan, from the same tests that the rules will roll."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from sportsgame.engine import Roller, chance, counted, percent, pool_total

from .dice import Check, success
from .pitch import NAMES, Square, pass_range
from .planning import agility
from .planning.agility import Test
from .planning.eligibility import STAND_UP, movement_left, open_action
from .planning.strength import Contest, block_odds, contest, foul_bonus
from .planning.walks import Plan
from .rosters import DODGE
from .rules.rolls import can_reroll
from .state import Figure, Play, State

CERTAIN = Fraction(1)


class Forecast(NamedTuple):
    """What a plan risks, and what it may gain.

    Attributes:
        tests: The rolls that it must pass, each with its square.
        safe: The chance of passing them all, with skills, and of not being intercepted.
        helped: That chance if a team re-roll goes on the first failure that needs it.
        payoff: The chance that a block or a foul then hurts its target.
        deed: A block's, foul's or pass's particulars, in a few words.
        block: The block that it ends in.
    """

    tests: list[tuple[Test, Square]]
    safe: Fraction
    helped: Fraction
    payoff: Fraction
    deed: str = ""
    block: Contest | None = None

    @property
    def chance(self) -> Fraction:
        """Of the whole plan's coming off."""
        return self.safe * self.payoff

    @property
    def rolls(self) -> str:
        """The tests, in words: "dodge 3+ at k7, go for it 2+ at k8"."""
        return ", ".join(f"{test.name} {test.target}+ at {NAMES[at]}" for test, at in self.tests)


@lru_cache(maxsize=4096)
def chance_of(roller: Roller[Check], tests: tuple[Test, ...], dodge: bool, team: bool) -> Fraction:
    """The chance of passing each test in turn, given Dodge's re-roll and the team's."""
    if not tests:
        return CERTAIN
    test, rest = tests[0], tests[1:]
    passes = success(roller, test.name, test.target)
    if test.skill and (dodge or test.skill != DODGE):
        second = chance_of(roller, rest, dodge and test.skill != DODGE, team)
    else:
        second = chance_of(roller, rest, dodge, False) if team else Fraction(0)
    return passes * (chance_of(roller, rest, dodge, team) + (1 - passes) * second)


@cache
def _over(number: int) -> Fraction:
    return chance(pool_total(2, range(1, 7)), lambda total: total > number)


@cache
def _caught_fouling(number: int) -> Fraction:
    """A double on armour; or armour beaten without one, and then a double on injury."""
    doubles_over = Fraction(sum(2 * face > number for face in range(1, 7)), 36)
    return Fraction(1, 6) + (_over(number) - doubles_over) / 6


def _tests_on_the_way(state: State, plan: Plan) -> tuple[list[tuple[Test, Square]], bool]:
    """The rolls of a plan's movement, and whether a touchdown cuts it short."""
    figure, here = plan.figure, plan.figure.at
    tests: list[tuple[Test, Square]] = []
    if figure.stance == "prone" and figure.ma < STAND_UP and plan.verb != "declare":
        tests.append((agility.RISE, here))
    free, bearing = movement_left(state, figure), state.bears_ball(figure)
    for taken, there in enumerate(plan.path):
        if taken >= free:
            tests.append((agility.RUSH, there))
        if dodge := agility.dodge(state, figure, here, there):
            tests.append((dodge, there))
        if there == state.ball and not bearing:
            tests.append((agility.pick_up(state, figure, there), there))
            bearing = True
        if bearing and not state.pitch.to_go(figure.side, there):
            return tests, True
        here = there
    rushes = min(plan.cost, max(0, len(plan.path) + plan.cost - free))
    return tests + [(agility.RUSH, here)] * rushes, False


def forecast(play: Play, plan: Plan) -> Forecast:
    """The odds of a plan."""
    state, figure, target, end = play.state, plan.figure, plan.target, plan.end
    tests, scores = _tests_on_the_way(state, plan)
    verb = "" if scores else plan.verb
    unhindered, payoff, deed, block = CERTAIN, CERTAIN, "", None
    if verb == "climb" and target and (dodge := agility.dodge(state, figure, end, target.at)):
        tests.append((dodge, end))
    elif verb == "handoff" and target:
        at = end if state.rider_of(figure) is target else target.at
        tests.append((agility.catch(state, target, True, at), at))
    elif verb == "pass":
        unhindered, deed = _pass(play, plan, tests)
    elif verb in ("block", "blitz") and target:
        block = contest(state, figure, target, end)
        payoff, deed = block_odds(block)[0], dice_in_words(block)
    elif verb == "foul" and target:
        payoff, deed = _foul(state, figure, target, end)
    action = open_action(state, figure)
    roller, rolls = play.sport.roller, tuple(test for test, _ in tests)
    dodge_left = not (action and action.dodged)
    safe = chance_of(roller, rolls, dodge_left, False) * unhindered
    helped = chance_of(roller, rolls, dodge_left, can_reroll(state, figure.side)) * unhindered
    return Forecast(tests, safe, helped, payoff, deed, block)


def dice_in_words(block: Contest) -> str:
    """Such as "2 dice" or "2 dice against"."""
    dice = counted(block.dice, "die", "dice")
    return f"{dice} against" if block.uphill else dice


def _pass(play: Play, plan: Plan, tests: list[tuple[Test, Square]]) -> tuple[Fraction, str]:
    """Add the throw, and a team-mate's catch, and give the chance of not being intercepted."""
    state, thrower, origin = play.state, plan.figure, plan.end
    tests.append((agility.accurate(agility.throw(state, thrower, origin, plan.to)), origin))
    receiver = plan.target or agility.catcher(play, plan.to, aimed=True)
    deed = f"{pass_range(origin, plan.to)} range"
    left_behind = plan.to == thrower.at and thrower.stance != "riding"
    if receiver and receiver.side == thrower.side and not left_behind:
        tests.append((agility.catch(state, receiver, aimed=True), plan.to))
    else:
        deed += ", to no team-mate"
    for rival in agility.interceptors(play, thrower, origin, plan.to)[:1]:
        stolen = agility.intercept(state, rival).chance(play.sport.roller)
        return 1 - stolen, f"{deed}, {percent(stolen)} that {rival} intercepts"
    return CERTAIN, deed


def _foul(state: State, fouler: Figure, victim: Figure, origin: Square) -> tuple[Fraction, str]:
    to_beat = victim.av - foul_bonus(state, fouler, victim, origin)
    return _over(to_beat), f"{percent(_caught_fouling(to_beat))} to be sent off"
