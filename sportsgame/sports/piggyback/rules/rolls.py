"""Rolling a test, with whatever re-roll a skill or the team offers."""

from fractions import Fraction
from typing import NamedTuple

from sportsgame.engine import Move, Side, counted

from .. import events as ev
from ..dice import Check, success
from ..pitch import NAMES, Square
from ..planning.agility import Test
from ..rosters import DODGE
from ..state import Figure, Play, Question, Shirt, State, Task, orders_of, spokesman
from .agenda import answered_by, ask, resumable, resume

REROLL, ACCEPT = Move("reroll"), Move("accept")


class Attempt(NamedTuple):
    """The face that stands, after any re-roll."""

    face: int
    passed: bool


def can_reroll(state: State, side: Side) -> bool:
    """A side has a team re-roll that it may use now."""
    turn = state.turn
    ours = state.phase == "turn" and turn.side == side
    return ours and state.rerolls[side] > 0 and "reroll" not in turn.spent


def spend_reroll(state: State) -> None:
    """Use the turn's one team re-roll."""
    state.rerolls[state.turn.side] -= 1
    state.turn.spent.append("reroll")


def offer_reroll(
    play: Play, about: str, chance: Fraction, then: Task, insist: bool = False
) -> None:
    """Ask the active team whether to re-roll, if orders leave that open or we `insist`."""
    side = play.state.turn.side
    seat = spokesman(play, side)
    notes = [f"{counted(play.state.rerolls[side], 're-roll')} left", ""]
    question = Question(
        seat, "decide on a re-roll", about, [REROLL, ACCEPT], ACCEPT, then, notes, [str(chance)]
    )
    ordered = {"always": REROLL, "never": ACCEPT}.get(orders_of(play, seat).reroll)
    ask(play, question, None if insist else ordered)


def roll_once(play: Play, figure: Figure, test: Test, to: Square, reroll: str = "") -> Attempt:
    """Roll a test's die. `to` is the square that the figure is making for, if any."""
    face = play.roll(Check(test.name, test.target)).result
    play.emit(ev.Rolled(figure.who, test.name, test.target, face, NAMES.get(to, ""), reroll))
    if action := play.state.turn.action:
        action.rolled = True
    return Attempt(face, face >= test.target)


def attempt(play: Play, figure: Figure, test: Test, then: Task, to: Square = 0) -> None:
    """Roll a test, re-roll a failure once if possible, and hand `then` the `Attempt`."""
    roll = roll_once(play, figure, test, to)
    if roll.passed:
        resume(play, then, roll)
    elif _use_skill(play.state, test):
        resume(play, then, roll_once(play, figure, test, to, test.skill))
    elif can_reroll(play.state, figure.side):
        about = f"{figure} needs {test.target}+ to {test.name}, and has rolled {roll.face}."
        again = answered_by(_reroll_test, figure.shirt, test.name, test.target, roll.face, to, then)
        offer_reroll(play, about, success(play.sport.roller, test.name, test.target), again)
    else:
        resume(play, then, roll)


def _use_skill(state: State, test: Test) -> bool:
    if test.skill != DODGE:
        return bool(test.skill)
    spent, state.action.dodged = state.action.dodged, True
    return not spent


@resumable
def _reroll_test(
    play: Play,
    choice: Move,
    shirt: Shirt,
    name: str,
    target: int,
    face: int,
    to: Square,
    then: Task,
) -> None:
    roll = Attempt(face, False)
    if choice == REROLL:
        spend_reroll(play.state)
        roll = roll_once(play, play.state.figures[shirt], Test(name, target), to, "team")
    resume(play, then, roll)
