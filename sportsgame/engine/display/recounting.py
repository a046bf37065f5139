"""A match as it is told live: more briefly than in its log, with bots' moves gathered into runs."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from ..match.match import AnyMatch
from ..model.events import Event, MatchEvent, Ruled, TimedOut, public
from ..model.inputs import Act
from ..model.log import Entry, is_undo, taken_back
from ..model.seats import Score
from ..sport.telling import Passage
from ..text.lines import Line, spans
from .commentary import tell, tell_entry, voice_at, with_remarks
from .scoreboard import waits_for_people

#: How much a listener is told: every die, each roll beside its outcome, or the results alone.
Detail: TypeAlias = Literal["dice", "brief", "results"]

#: A run is told once it has lasted this many seconds, or has this many moves.
LONGEST_SILENCE = 8.0
LONGEST_RUN = 40


class Manner(NamedTuple):
    """How someone is told. A referee has each move with its roll, in time to call it."""

    detail: Detail = "brief"
    refereeing: bool = False

    @property
    def summed(self) -> bool:
        """Bots' moves come gathered into runs."""
        return self.detail != "dice" and not self.refereeing


def _is_automatic(entry: Entry[Event]) -> bool:
    return isinstance(entry.input, Act) and entry.input.via in ("bot", "order")


def can_wait(match: AnyMatch, untold: Sequence[Entry[Event]], score_before: Score) -> bool:
    """The entries that are still `untold`, up to the latest, can be told along with the next."""
    entry = untold[-1]
    if not _is_automatic(entry) or waits_for_people(match) or match.result:
        return False
    if entry.remarks or entry.score != score_before:
        return False
    if any(isinstance(event, MatchEvent) for event in entry.events):
        return False
    silence = sum(each.elapsed for each in untold) + match.options.bot_delay
    return silence <= LONGEST_SILENCE and len(untold) < LONGEST_RUN


def undone_play(match: AnyMatch) -> Entry[Event] | None:
    """If the latest entry is an undo, that of the play which it took back."""
    if not (is_undo(match.last) and match.history):
        return None
    return match.history(taken_back(match.history(match.n - 1), match.last).start)


def what_was_undone(match: AnyMatch, spoken: bool) -> list[Line]:
    """If the latest entry is an undo, the results of the play that it took back, as one line."""
    if (entry := undone_play(match)) is None:
        return []
    sport, then = match.sport, voice_at(match.sport, match.setup, entry, spoken)
    causes = [each for each in entry.events if isinstance(each, Ruled | TimedOut)]
    lines = [*tell(sport, causes, then), *sport.recount(public(entry.events), then, rolls=False)]
    words = spans(*(spans(" ", line) for line in lines if line))[1:]
    return [match.voice(spoken).phrase("match.undone.told", line=words)] if words else []


def recount(
    match: AnyMatch, untold: Sequence[Entry[Event]], manner: Manner, spoken: bool = False
) -> list[Line]:
    """Tell a run of moves that nobody typed, if there is one, and then the latest entry."""
    sport, latest = match.sport, untold[-1]
    voice = match.voice(spoken)
    earlier = [(each, voice_at(sport, match.setup, each, spoken)) for each in untold[:-1]]
    if manner.detail == "dice":
        return [line for each in [*earlier, (latest, voice)] for line in tell_entry(sport, *each)]
    run = [Passage(public(each.events), then) for each, then in earlier]
    joins_run = manner.summed and _is_automatic(latest)

    def briefly(events: Sequence[Event]) -> list[Line]:
        lines: list[Line] = []
        for shared, group in groupby(events, lambda event: isinstance(event, MatchEvent)):
            if shared:
                lines += tell(sport, group, voice)
            elif joins_run:
                lines += sport.sum_up([*run, Passage(public(group), voice)])
                run.clear()
            else:
                lines += sport.recount(public(group), voice, rolls=manner.detail == "brief")
        return lines

    lines = with_remarks(latest, voice, briefly)
    return [line for line in [*(sport.sum_up(run) if run else ()), *lines] if line]
