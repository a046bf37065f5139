"""From a typed line to a move, or to a one-line refusal that says what to type instead."""

from collections.abc import Iterable, Sequence

from .errors import Illegal, Malformed, Refused
from .inputs import Act
from .match import AnyMatch
from .moves import Typed, Verb
from .reading import quoted
from .seats import SeatId
from .text import listing, plain

MAX_LINE = 500


def find_verb(verbs: Iterable[Verb], word: str) -> Verb | None:
    """The verb with this name or alias."""
    return next((verb for verb in verbs if word == verb.name or word in verb.aliases), None)


def split(match: AnyMatch, line: str) -> tuple[Verb, Typed]:
    """A line's verb, and the line with any alias replaced by the verb's name."""
    if len(line) > MAX_LINE:
        raise Malformed(f"A move can be {MAX_LINE} characters at most.")
    typed = Typed.read(line)
    verb = find_verb(match.sport.verbs, typed.verb)
    if verb is None:
        raise Malformed(f"{quoted(typed.verb)} is not a move in {match.sport.title}.")
    return verb, Typed(verb.name, typed.switches, typed.text)


def read_move(match: AnyMatch, seats: Sequence[SeatId], line: str) -> Act:
    """The move that a line makes for one of a person's seats, trying the awaited ones first."""
    refusals = []
    ordered = sorted(seats, key=lambda seat: seat not in match.wait.seats)
    for seat in ordered:
        try:
            verb, typed = split(match, line)
            if not match.wait.seats and verb.kind == "move":
                raise Illegal("Play is over.", "")
            move = match.sport.parse(match.play, seat, typed)
            match.sport.check(match.play, seat, move)
            return Act(seat, move)
        except Refused as refusal:
            refusals.append(refusal)
    raise with_hint(match, ordered[0], refusals[0])


def with_hint(match: AnyMatch, seat: SeatId | None, refusal: Refused) -> Refused:
    """Give a refusal that has no hint the usual one: your moves, or who is awaited."""
    if refusal.hint is None and seat and seat in match.wait.seats:
        commands = [offer.command for offer in match.sport.offers(match.play, seat)]
        refusal.hint = f"You can type {listing(commands, 'or')}."
    elif refusal.hint is None and match.wait.seats:
        who = plain(match.voice().group(match.wait.seats))
        refusal.hint = f"Waiting for {who} to {match.wait.to}."
    return refusal
