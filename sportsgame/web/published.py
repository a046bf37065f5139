"""What the web may have of a match's log: no unshared words, and no ids that would unmask."""

from collections.abc import Iterator

from sportsgame.engine import Event, get_sport
from sportsgame.engine.match.renumbering import Renumbering
from sportsgame.engine.match.verification import Mismatch
from sportsgame.engine.model.inputs import Ruling
from sportsgame.engine.model.log import Entry, Setup, encode
from sportsgame.steps import Steps
from sportsgame.store import directory, matches, packing
from sportsgame.store.gathering import wordless
from sportsgame.store.models import MatchRow


def _stored(row: MatchRow, first: int, last: int) -> Iterator[Entry[Event]]:
    for start in range(first, last + 1, packing.BLOCK):
        yield from matches.entries(row, start, min(last, start + packing.BLOCK - 1))


def entries(
    row: MatchRow, setup: Setup, first: int, last: int, all_words: bool
) -> Iterator[Entry[Event]]:
    """Some entries, with all their words or with those alone that have been shared."""
    whole = _stored(row, first, last)
    return whole if all_words else matches.gathering_of(row).for_strangers(whole, setup.options)


def _corrected_incognito(row: MatchRow) -> Steps[bool]:
    """Someone has changed or voided the result from afar, and not under their own name."""
    if row.how not in ("corrected", "forfeit", "abandoned"):
        return False
    for bodies in packing.stretches(row.id, backwards=True):
        some = matches.decode(row.sport, bodies)
        rulers = {each.input.by for each in some if isinstance(each.input, Ruling)}
        own = directory.own_names([each.id for each in rulers])
        if any(own.get(each.id, each.name) != each.name for each in rulers):
            return True
        if some[0].read_status().result is None:
            break
        yield None
    return False


def match_file(row: MatchRow, all_words: bool) -> Steps[list[bytes] | None]:
    """The lines of a finished match's file, for anyone to verify.

    Returns:
        None if its ids would unmask someone, and it cannot be played again without them.
    """
    setup, gathering, renumbered = matches.setup_of(row), matches.gathering_of(row), None
    try:
        if gathering.incognito or (yield from _corrected_incognito(row)):
            renumbered = Renumbering(get_sport(row.sport), setup)
        lines = [encode(renumbered.setup if renumbered else setup) + b"\n"]
        for entry in _stored(row, 0, packing.last_number(row.id)):
            given = renumbered.again(entry) if renumbered else entry
            kept_back = not all_words and gathering.keeps_back(entry, setup.options)
            lines.append(encode(wordless(given) if kept_back else given) + b"\n")
            yield None
    except Mismatch:
        return None
    return lines
