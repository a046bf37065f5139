"""The one route for a referee's ruling, on a match that is live, over, or cannot be loaded."""

from typing import Any

from django.db import transaction
from msgspec import structs

from sportsgame.engine import Illegal, Score, spans
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import AnyRuling, Forfeit, Whistle
from sportsgame.store import bans, leagues, matches, sanctions, skimming
from sportsgame.store.models import Fixture, MatchRow

from .. import clock, counterparts, live, luck, rollback, signals
from ..delivery import gmcp, output
from ..live.runner import Listener, Runner
from ..live.saving import saving
from ..news import post
from ..people import finding
from ..people.cast import Cast
from . import announcements, archive, conflicts, pitches, season


def rule(match_id: int, ruling: AnyRuling) -> None:
    """Hand a ruling to the match's runner. A match that has none gets one for the occasion."""
    stepping_down = isinstance(ruling, Whistle) and ruling.to is None
    if not stepping_down and (referee := finding.fetch(ruling.by.id)):
        conflicts.refuse_interested(referee, match_id)
    fixture = Fixture.objects.filter(match=match_id).first()
    if fixture and isinstance(ruling, Forfeit):
        ruling = structs.replace(ruling, walkover=leagues.walkover_of(fixture.league))
    if hosted := live.matches.get(match_id):
        hosted.submit(ruling)
        if fixture and bans.may_change(ruling):
            for ban in fixture.match.bans.all():
                post.deliver(sanctions.concerned_by(ban))
        return
    row = MatchRow.objects.get(id=match_id)
    if row.phase == MatchRow.OVER and not row.settled:
        raise Illegal(f"Match {row.id} is still being settled.", "Try again shortly.")
    if row.phase == MatchRow.OVER and row.for_league and not fixture:
        raise Illegal(
            f"Match {row.id} no longer counts, as its fixture was ruled on or opened again.",
            "Give the fixture its result with +league/result.",
        )
    with saving(), rollback.atomic():
        if row.phase == MatchRow.FORMING:  # it has no log for a ruling to go in
            matches.discard(row.id)
            pitches.clear_leftovers()
            return
        over = row.phase == MatchRow.OVER
        match = matches.load(row) if over else matches.load_unread(row)
        listener = _Correction(row, ruling.by.id) if over else _WriteOff(row)
        runner = Runner(row.id, match, listener, clock.current, luck.current.bots)
        try:
            runner.submit(ruling)
        finally:
            runner.stop()  # a failed write sets its timer


class _WriteOff(Listener):
    """What follows the abandoning of a match that cannot be loaded."""

    def __init__(self, row: MatchRow) -> None:
        self.row = row

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        matches.settle(self.row.id)
        announcements.finished(self.row.id, known=())
        season.at_result(self.row.id, first=True)
        pitches.clear_leftovers()
        archive.pack(self.row.id)


class _Correction(Listener):
    """What follows a change to a finished match's result: the news, its league, and hooks."""

    def __init__(self, row: MatchRow, referee: int) -> None:
        self.row, self.referee = row, referee

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        row, result = self.row, match.result
        people = {self.referee, *row.appearances.values_list("person", flat=True)}
        present = [each for each in finding.online() if each.id in people]
        transaction.on_commit(lambda: self._announce(match, present))
        announcements.finished(row.id, [each.id for each in present], corrected=True)
        season.at_result(row.id, first=row.how == "abandoned")
        archive.pack(row.id)
        log, script = skimming.log_on_demand(row), counterparts.script_class(match.sport)
        signals.safely(counterparts.of(match.sport).after_correction, log, result)
        signals.safely(script.at_correction, log, result)
        signals.result_corrected.send(script, match_id=row.id, result=result)

    def _announce(self, match: AnyMatch, present: list[Any]) -> None:
        lines = tell(match.sport, match.last.events, match.voice())
        news = [spans(f"Match {self.row.id}: ", *lines[:1]), *lines[1:]]
        output.send_to_all(present, news, Cast.of_match(matches.gathering_of(self.row)))
        signals.safely(gmcp.push_result, self.row, match)
