"""A match's story: the scene alone, as its players would post it. Poses, speech and results."""

from collections.abc import Iterator, Sequence

from sportsgame.engine import Event, Line, Span, spans
from sportsgame.engine.display.commentary import reveals_cheats, tell, voice_at
from sportsgame.engine.display.poses import signed
from sportsgame.engine.model import events as ev
from sportsgame.engine.model import inputs
from sportsgame.engine.model.log import Entry
from sportsgame.engine.text.prose import neatened

from . import reports
from .blocks import Document, Heading, Prose, Quotation, Table
from .match_file import Excerpt, MatchLog
from .review import explanation

#: The rulings that the scene would make no sense without.
_TURNING_POINTS = (inputs.Substitute, inputs.SendOff, inputs.SetScore)


def _in_the_scene(event: Event) -> bool:
    match event:
        case ev.MatchStarted() | ev.MatchEnded() | ev.BellRang():
            return True
        case ev.Ruled(ruling):
            return isinstance(ruling, _TURNING_POINTS)
    return not isinstance(event, ev.MatchEvent)


def _whole(log: MatchLog) -> Excerpt:
    return Excerpt(log.setup, log.entries, log.finished, log.undone)


def _results(log: Excerpt, entry: Entry[Event], spoken: bool) -> Line:
    """What came of an input, as one paragraph. Dice and hashes, which are dim, are left out."""
    sport, events = log.sport, entry.events
    free = {verb.name for verb in sport.verbs if verb.kind == "free"}
    if isinstance(entry.input, inputs.Act) and entry.input.move.verb in free:
        events = [event for event in events if isinstance(event, ev.MatchEnded)]
    if not events:
        return []
    kept: Sequence[Event] = events if reveals_cheats(log.setup) else sport.without_cheats(events)
    voice = voice_at(sport, log.setup, entry, spoken)
    lines = tell(sport, filter(_in_the_scene, kept), voice, secrets=log.finished)
    if isinstance(entry.input, inputs.Signal) and entry.input.what == "end":
        lines.append(explanation(sport, entry, voice))  # no event of the sport's has told it
    words = [span for line in lines for span in (*line, Span(" ")) if span.style != "dim"]
    return neatened(words)


def _stands(log: Excerpt, entry: Entry[Event]) -> bool:
    """An undo takes back no substitution, and may itself bring full time."""
    if entry.n not in log.undone or isinstance(entry.input, inputs.Substitute):
        return True
    return any(isinstance(event, ev.MatchEnded) for event in entry.events)


def _parts(log: Excerpt, spoken: bool = False) -> Iterator[tuple[Entry[Event], Prose | Line]]:
    for entry in log.entries:
        if isinstance(entry.input, inputs.Pose) and entry.input.text:
            yield entry, Prose(signed(ev.Posed.of(entry.input)))
        if _stands(log, entry) and (results := _results(log, entry, spoken)):
            yield entry, results


def story(log: MatchLog, spoken: bool = False) -> Document:
    """The whole scene, under its title."""
    return [Heading(reports.title(log)), *scene(_whole(log), spoken)]


def scene(log: Excerpt, spoken: bool = False) -> Document:
    """The poses and speech, with each run of results set apart as a quotation."""
    document: Document = []
    for _, part in _parts(log, spoken):
        if isinstance(part, Prose):
            document.append(part)
            continue
        result = [Span(span.text, "bold" if span.style == "bold" else "") for span in part]
        if document and isinstance(document[-1], Quotation):
            document[-1].paragraphs.append(result)
        else:
            document.append(Quotation([result]))
    return document


def story_table(log: MatchLog) -> Table:
    """The same, for a spreadsheet. A pose is one cell, however many paragraphs it has."""

    def cell(part: Prose | Line) -> Line:
        if isinstance(part, Prose):
            return spans(*(spans("\n", each) for each in part.paragraphs))[1:]
        return part

    return reports.entry_table((entry, [cell(part)]) for entry, part in _parts(_whole(log)))
