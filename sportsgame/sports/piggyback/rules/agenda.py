"""How a rule waits. Play can stop for a question anywhere, so what is left to do is kept as data.

A rule that may ask must be the last thing that its caller does. Whatever follows it goes on the
agenda first, with `afterwards`.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from sportsgame.engine import Move

from ..planning.eligibility import first_allowed
from ..state import Play, Question, Task

P = ParamSpec("P")
RuleT = TypeVar("RuleT", bound=Callable[..., None])

#: Every rule that a stored match can name.
RESUMABLE: dict[str, Callable[..., None]] = {}


def resumable(rule: RuleT) -> RuleT:
    """Let a rule be kept in the state. Matches in progress know it by name: do not rename it."""
    assert rule.__name__ not in RESUMABLE
    RESUMABLE[rule.__name__] = rule
    return rule


def later(rule: Callable[Concatenate[Play, P], None], *args: P.args, **_: P.kwargs) -> Task:
    """A rule and its arguments, to be played later."""
    return Task(rule.__name__, cast(Any, args))


def answered_by(
    rule: Callable[Concatenate[Play, Any, P], None], *args: P.args, **_: P.kwargs
) -> Task:
    """Like `later`, for a rule whose first argument is the result of a roll or a question."""
    return Task(rule.__name__, cast(Any, args))


def afterwards(play: Play, *tasks: Task) -> None:
    """Play these in order, once the rule at hand and all that it leads to are done."""
    play.state.agenda += tasks[::-1]


def perform(play: Play, task: Task) -> None:
    """Play a rule from `later`."""
    RESUMABLE[task.rule](play, *task.args)


def resume(play: Play, task: Task, result: object) -> None:
    """Play a rule from `answered_by`."""
    RESUMABLE[task.rule](play, result, *task.args)


def ask(play: Play, question: Question, settled: Move | None = None) -> None:
    """Stop for a question, unless standing orders have `settled` it or it is no real choice."""
    turn, play.state.question = play.state.turn, question
    out_of_time = turn.expired and play.side[question.seat] == turn.side
    if settled or out_of_time or len(question.options) == 1:
        answer(play, default_answer(play, question, settled))


def default_answer(play: Play, question: Question, wanted: Move | None = None) -> Move:
    """The answer that is `wanted`, or else the advice, or else any that the sport allows."""
    ranked = (wanted or question.advice, question.advice, *question.options)
    return first_allowed(play, question.seat, ranked) or question.advice


def answer(play: Play, move: Move) -> None:
    """Go on from the question, with one of its options."""
    question, play.state.question = play.state.question, None
    assert question
    resume(play, question.then, move)
