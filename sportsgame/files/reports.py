"""A match's report and log, told from what was stored. Secrets appear only after full time."""

from collections.abc import Callable, Iterable

from msgspec import structs

from sportsgame.engine import (
    Event,
    Line,
    plain,
)
from sportsgame.engine.display.commentary import retell
from sportsgame.engine.display.poses import signed
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.log import Entry
from sportsgame.steps import finish

from . import summary
from .blocks import Document, Heading, Prose, Quotation, Table
from .match_file import Excerpt, MatchLog
from .review import Review

LOG_HEADING = Heading("Log", 2)


def title(log: MatchLog | Excerpt) -> str:
    """Such as "Tackleball: Red against Blue"."""
    return summary.title(log.sport, log.setup)


def retelling(log: MatchLog | Excerpt, spoken: bool = False) -> list[Line]:
    """Everything that happened, as it was told."""
    return list(retell(log.sport, log.setup, log.entries, spoken, log.finished, log.undone))


def _teller(log: MatchLog | Excerpt) -> Callable[[Entry[Event]], list[Line]]:
    finished, undone = log.finished, log.undone
    return lambda entry: list(retell(log.sport, log.setup, [entry], False, finished, undone))


def report(log: MatchLog) -> Document:
    """The result, who scored, what decided it, each player's figures, the luck and the rulings."""
    return finish(summary.written(Review(log.sport, log.setup).add(log.entries)))


def full_log(log: MatchLog) -> Document:
    """The report, and then everything that happened."""
    return [*report(log), LOG_HEADING, *happenings(log)]


def happenings(log: MatchLog | Excerpt) -> Document:
    """Everything that happened, with poses set apart."""
    document: Document = []
    tell = _teller(log)
    for entry in log.entries:
        events = entry.events
        if events and isinstance(events[0], Posed):
            if pose := signed(events[0]):
                document.append(Quotation(pose) if pose[1:] else Prose(pose))
            events = events[1:]
        document += tell(structs.replace(entry, events=events))
    return document


def entry_table(told: Iterable[tuple[Entry[Event], Iterable[Line]]]) -> Table:
    """For a spreadsheet, one row for each line that is told of some entries."""
    rows: list[list[str | int | float]] = [["Entry", "Seconds played", "Home", "Away", "Text"]]
    for entry, lines in told:
        played = entry.read_status().clock.played
        rows += [[entry.n, played, *entry.score, plain(line)] for line in lines]
    return Table(rows)


def log_table(log: MatchLog) -> Table:
    """Everything that happened, for a spreadsheet."""
    return entry_table(zip(log.entries, map(_teller(log), log.entries), strict=True))
