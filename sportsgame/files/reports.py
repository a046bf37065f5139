"""A match's report and log, told from what was stored. Secrets appear only after full time."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from sportsgame.engine import (
    SIDES,
    Event,
    Line,
    Score,
    Voice,
    dim,
    listing,
    plain,
    spans,
    stopwatch,
)
from sportsgame.engine.display.commentary import retell, scoreline, tell, verdict, voice_at
from sportsgame.engine.display.poses import signed
from sportsgame.engine.model.events import MatchEnded, Posed
from sportsgame.engine.model.inputs import Call, Ruling
from sportsgame.engine.model.log import Entry

from .blocks import Document, Heading, Prose, Quotation, Table
from .match_file import Excerpt, MatchLog

LOG_HEADING = Heading("Log", 2)


def title(log: MatchLog | Excerpt) -> str:
    """Such as "Tackleball: Red against Blue"."""
    home, away = (log.setup.teams[side].name for side in SIDES)
    return f"{log.sport.title}: {home} against {away}"


def retelling(log: MatchLog | Excerpt, spoken: bool = False) -> list[Line]:
    """Everything that happened, as it was told."""
    return list(retell(log.sport, log.setup, log.entries, spoken, secrets=log.finished))


def _voice(log: MatchLog | Excerpt, entry: Entry[Event]) -> Voice:
    return voice_at(log.sport, log.setup, entry)


def _rulings(log: MatchLog) -> Iterator[Line]:
    """Each ruling; for one of the sport's own, also what it did."""
    for entry in log.entries:
        if isinstance(entry.input, Ruling):
            events = entry.events if isinstance(entry.input, Call) else entry.events[:1]
            yield from tell(log.sport, events, _voice(log, entry))


def _secrets(log: MatchLog) -> Iterator[Line]:
    for entry in log.entries:
        if events := [event for event in entry.events if event.secret]:
            yield from tell(log.sport, events, _voice(log, entry), secrets=True)


def is_highlight(entry: Entry[Event], score_before: Score) -> bool:
    """The report tells of an entry. Apart from these, it needs only the first and the last."""
    if entry.score != score_before or isinstance(entry.input, Ruling):
        return True
    return any(event.secret or isinstance(event, MatchEnded) for event in entry.events)


def report(log: MatchLog) -> Document:
    """The result, the teams, the course of the score, each player's feats, and every ruling."""
    last = log.entries[-1]
    voice = _voice(log, last)
    endings = [e for entry in log.entries for e in entry.events if isinstance(e, MatchEnded)]
    document: Document = [Heading(title(log))]
    document += [verdict(voice, e.result, e.why, corrects=n > 0) for n, e in enumerate(endings)]
    if not endings:
        document.append(spans("In play: ", scoreline(voice, last.score), "."))
    if began := log.entries[0].at:
        document.append(
            spans(f"Kick-off was at {datetime.fromtimestamp(began, UTC):%Y-%m-%d %H:%M} UTC.")
        )
    for side in SIDES:
        seats = [s for s in (*log.setup.seats, *voice.status.seats.values()) if s.side == side]
        names = dict.fromkeys(f"{s.name} (bot)" if s.person is None else s.name for s in seats)
        document.append(spans(voice.team(side), f": {listing(names)}."))
    if voice.status.referee:
        document.append(spans(f"Referee: {voice.status.referee.name}."))
    sections: dict[str, Document] = {
        "Scoring": _scoring(log),
        "Players": _feats(voice.status.tally),
        "Rulings": list(_rulings(log)),
        "Hidden until full time": list(_secrets(log)) if endings else [],
    }
    for heading, blocks in sections.items():
        if blocks:
            document += [Heading(heading, 2), *blocks]
    if log.setup.commitment:
        document.append([dim(f"Dice hash: {log.setup.commitment}")])
    return document


def _scoring(log: MatchLog) -> Document:
    rows: list[list[str | int]] = [["Time", *(log.setup.teams[side].name for side in SIDES)]]
    for before, entry in zip(log.entries, log.entries[1:], strict=False):
        if entry.score != before.score:
            rows.append([stopwatch(entry.read_status().clock.played), *entry.score])
    return [Table(rows)] if len(rows) > 1 else []


def feats_in_words(feats: dict[str, int]) -> str:
    """Such as "tries 2, tackles 1"."""
    return ", ".join(f"{feat} {count}" for feat, count in feats.items() if count)


def _feats(tally: dict[str, dict[str, int]]) -> Document:
    told = {name: feats_in_words(feats) for name, feats in tally.items()}
    return [spans(f"{name}: {feats}.") for name, feats in told.items() if feats]


def full_log(log: MatchLog) -> Document:
    """The report, and then everything that happened."""
    return [*report(log), LOG_HEADING, *happenings(log)]


def happenings(log: MatchLog | Excerpt) -> Document:
    """Everything that happened, with poses set apart."""
    document: Document = []
    finished = log.finished
    for entry in log.entries:
        voice = _voice(log, entry)
        for event in entry.events:
            if not isinstance(event, Posed):
                document += tell(log.sport, [event], voice, finished)
            elif pose := signed(event):
                document.append(Quotation(pose) if pose[1:] else Prose(pose))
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
    finished = log.finished
    told = [tell(log.sport, e.events, _voice(log, e), finished) for e in log.entries]
    return entry_table(zip(log.entries, told, strict=True))
