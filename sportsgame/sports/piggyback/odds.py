"""The exact chances of a plan, from the same tests that the rules will roll."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from sportsgame.engine import Roller, SeatId, chance, counted, percent, pool_total

from .dice import Check, success
from .pitch import NAMES, Square, fan, pass_range
from .planning import agility
from .planning.agility import Test
from .planning.eligibility import STAND_UP, movement_left, open_action
from .planning.strength import Contest, block_odds, contest, foul_bonus
from .planning.walks import Plan
from .rosters import DODGE
from .rules.rolls import can_reroll
from .state import Figure, Play, State, orders_of

CERTAIN = Fraction(1)


class Forecast(NamedTuple):
    """What a plan risks, and what it may gain.

    Attributes:
        tests: The rolls that it must pass, each with its square.
        safe: The chance of passing them all, with skills, and of not being intercepted.
        helped: That chance if a team re-roll goes on the first failure that needs it.
        payoff: The chance that a block or a foul then hurts its target.
        deed: A block's, foul's or pass's particulars, in a few words.
        block: The block that it ends in, and `cornered` if a push would be into the crowd.
        sent_off: The chance that the foul that it ends in is seen.
    """

    tests: list[tuple[Test, Square]]
    safe: Fraction
    helped: Fraction
    payoff: Fraction
    deed: str = ""
    block: Contest | None = None
    cornered: bool = False
    sent_off: Fraction = Fraction(0)

    @property
    def chance(self) -> Fraction:
        """Of the whole plan's coming off, as a bot weighs it. People are shown `stakes`."""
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
    cornered, sent_off = False, Fraction(0)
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
        cornered = _cornered(state, figure, target, end)
    elif verb == "foul" and target:
        to_beat = target.av - foul_bonus(state, figure, target, end)
        payoff, sent_off = _over(to_beat), _caught_fouling(to_beat)
        deed = f"{percent(sent_off)} to be sent off"
    action = open_action(state, figure)
    roller, rolls = play.sport.roller, tuple(test for test, _ in tests)
    dodge_left = not (action and action.dodged)
    safe = chance_of(roller, rolls, dodge_left, False) * unhindered
    helped = chance_of(roller, rolls, dodge_left, can_reroll(state, figure.side)) * unhindered
    return Forecast(tests, safe, helped, payoff, deed, block, cornered, sent_off)


def stakes(play: Play, seat: SeatId, odds: Forecast) -> tuple[Fraction, Fraction | None]:
    """A plan's chance of coming off; and of a turnover, if it ends in a block or a foul.

    A team re-roll counts only where the seat's orders spend it without asking.
    """
    rerolls = orders_of(play, seat).reroll == "always" and can_reroll(play.state, play.side[seat])
    arrives = odds.helped if rerolls else odds.safe
    if odds.block:
        win, loss = block_odds(odds.block, odds.cornered)
        second_try = odds.safe * loss if rerolls else 0
        gain, unscathed = (arrives + second_try) * win, (arrives + second_try) * (1 - loss)
    elif odds.sent_off:
        gain, unscathed = arrives * odds.payoff, arrives * (1 - odds.sent_off)
    else:
        return arrives, None
    # Failing to stand up ends the action, but not the turn.
    rising = tuple(test for test, _ in odds.tests[:1] if test == agility.RISE)
    return gain, chance_of(play.sport.roller, rising, False, rerolls) - unscathed


def _cornered(state: State, attacker: Figure, defender: Figure, origin: Square) -> bool:
    behind = set(fan(defender.at, defender.at - origin))
    on_pitch = behind & state.pitch.squares
    return on_pitch != behind and all(
        state.occupants.get(square, attacker) is not attacker for square in on_pitch
    )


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
