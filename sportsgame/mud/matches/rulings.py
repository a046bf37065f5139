"""The one route for a referee's ruling, on a match that is live, over, or cannot be loaded."""

from django.db import transaction

from sportsgame.engine import Score, spans
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import AnyRuling, Whistle
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from .. import clock, counterparts, live, luck, signals
from ..delivery import output
from ..live.runner import Listener, Runner
from ..live.saving import saving
from ..people import finding
from . import conflicts, fixtures, hosting, pitches, props


def rule(match_id: int, ruling: AnyRuling) -> None:
    """Hand a ruling to the match's runner. A match that has none gets one for the occasion."""
    stepping_down = isinstance(ruling, Whistle) and ruling.to is None
    if not stepping_down and (referee := finding.fetch(ruling.by.id)):
        conflicts.refuse_players(referee, match_id)
    if hosted := live.matches.get(match_id):
        hosted.submit(ruling)
        return
    row = MatchRow.objects.get(id=match_id)
    with saving(), transaction.atomic():
        if row.phase == MatchRow.FORMING:  # it has no log for a ruling to go in
            _clear_up(row.id)
            matches.discard(row.id)
            return
        over = row.phase == MatchRow.OVER
        match = matches.load(row) if over else matches.load_unread(row)
        listener = _Correction(row, ruling.by.id) if over else _WriteOff(row)
        Runner(row.id, match, listener, clock.current, luck.current.bots).submit(ruling)


def _clear_up(match_id: int) -> None:
    for leftover in (*props.tagged(props.label(match_id)), *hosting.stored_scripts(match_id)):
        leftover.delete()
    pitches.sweep(everywhere=True)


class _WriteOff(Listener):
    """What follows the abandoning of a match that cannot be loaded."""

    def __init__(self, row: MatchRow) -> None:
        self.row = row

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        _clear_up(self.row.id)
        matches.settle(self.row.id)


class _Correction(Listener):
    """What follows a change to a finished match's result: the news, its league, and hooks."""

    def __init__(self, row: MatchRow, referee: int) -> None:
        self.row, self.referee = row, referee

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        row, result = self.row, match.result
        transaction.on_commit(lambda: self._announce(match))
        fixtures.at_result(row.id)
        log, script = matches.log_of(row), counterparts.script_class(match.sport)
        signals.safely(counterparts.of(match.sport).after_correction, log, result)
        signals.safely(script.at_correction, log, result)
        signals.result_corrected.send(script, match_id=row.id, result=result)

    def _announce(self, match: AnyMatch) -> None:
        lines = tell(match.sport, match.last.events, match.voice())
        news = [spans(f"Match {self.row.id}: ", *lines[:1]), *lines[1:]]
        people = {self.referee, *self.row.appearances.values_list("person", flat=True)}
        for character in filter(None, map(finding.fetch, people)):
            output.send(character, news)
