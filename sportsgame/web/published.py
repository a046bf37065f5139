"""What the web may have of a match's log: no unshared scene, and no ids that would unmask."""

from collections.abc import Iterator

from sportsgame.engine import Event, get_sport
from sportsgame.engine.match.renumbering import Renumbering
from sportsgame.engine.match.verification import Mismatch
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, Setup, encode, reworded
from sportsgame.engine.model.seats import Person
from sportsgame.steps import Steps
from sportsgame.store import matches, packing
from sportsgame.store.models import MatchRow


def entries(row: MatchRow, setup: Setup, first: int, last: int) -> Iterator[Entry[Event]]:
    """Some entries. Until a scene is shared, it is as if every pose had been withdrawn."""
    shared = matches.gathering_of(row).is_published(setup.options)
    for start in range(first, last + 1, packing.BLOCK):
        for entry in matches.entries(row, start, min(last, start + packing.BLOCK - 1)):
            if isinstance(pose := entry.input, Pose) and not shared:
                yield reworded(entry, Pose(Person(pose.person.id, ""), "", speech=pose.speech))
            else:
                yield entry


def match_file(row: MatchRow) -> Steps[list[bytes] | None]:
    """The lines of a finished match's file, for anyone to verify.

    Returns:
        None if its ids would unmask someone, and it cannot be played again without them.
    """
    setup, masked = matches.setup_of(row), None
    whole = entries(row, setup, 0, packing.last_number(row.id))
    try:
        if matches.gathering_of(row).disguised:
            masked = Renumbering(get_sport(row.sport), setup)
        lines = [encode(masked.setup if masked else setup) + b"\n"]
        for entry in whole:
            lines.append(encode(masked.again(entry) if masked else entry) + b"\n")
            yield None
    except Mismatch:
        return None
    return lines
