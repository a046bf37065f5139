"""From a typed line to a move, or to a one-line refusal that says what to type instead."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from ..model.inputs import Act
from ..model.moves import Move, Typed, Verb
from ..model.seats import SeatId
from ..text.lines import listing, plain
from ..text.reading import quoted
from ..text.refusals import Illegal, Malformed, Refused
from .match import AnyMatch

T = TypeVar("T")

MAX_LINE = 500


def find_verb(verbs: Iterable[Verb], word: str) -> Verb | None:
    """The verb with this name or alias."""
    return next((verb for verb in verbs if word == verb.name or word in verb.aliases), None)


def name_verb(match: AnyMatch, typed: Typed) -> tuple[Verb, Typed]:
    """What was typed, with any alias replaced by its verb's name; and that verb."""
    if len(str(typed)) > MAX_LINE:
        raise Malformed(f"A move can be {MAX_LINE} characters at most.")
    verb = find_verb(match.sport.verbs, typed.verb)
    if verb is None:
        raise Malformed(f"{quoted(typed.verb)} is not a move in {match.sport.title}.")
    return verb, Typed(verb.name, typed.switches, typed.text)


def play_typed(
    match: AnyMatch, seats: Sequence[SeatId], typed: Typed, attempt: Callable[[SeatId, Move], T]
) -> T:
    """Read a move for each of a person's seats, the awaited first, until one is accepted.

    Args:
        attempt: Checks or submits a seat's move, and raises `Refused` if it is not allowed.
    """
    ordered, refusals = sorted(seats, key=lambda seat: seat not in match.wait.seats), []
    with hinting(match, ordered[0]):
        verb, typed = name_verb(match, typed)
        if not match.wait.seats and verb.kind == "move":
            raise Illegal("Play is over.")
        for seat in ordered:
            try:
                return attempt(seat, match.sport.parse(match.play, seat, typed))
            except Refused as refusal:
                refusals.append(refusal)
        raise refusals[0]


def read_move(match: AnyMatch, seats: Sequence[SeatId], line: str) -> Act:
    """The legal move that a line would make, without making it."""

    def checked(seat: SeatId, move: Move) -> Act:
        match.sport.check(match.play, seat, move)
        return Act(seat, move)

    return play_typed(match, seats, Typed.read(line), checked)


@contextmanager
def hinting(match: AnyMatch, seat: SeatId | None) -> Iterator[None]:
    """Give any refusal within that has no hint the usual one: your moves, or who is awaited."""
    try:
        yield
    except Refused as refusal:
        if refusal.hint is None and seat and seat in match.wait.seats:
            commands = [offer.command for offer in match.sport.offers(match.play, seat)]
            refusal.hint = f"You can type {listing(commands, 'or')}."
        elif refusal.hint is None and match.wait.seats:
            who = plain(match.voice().group(match.wait.seats))
            refusal.hint = f"Waiting for {who} to {match.wait.to}."
        raise
