"""How matches end: full time, a cancelled lobby, and a result corrected afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.db import transaction
from evennia.scripts.models import ScriptDB

from sportsgame.engine import link, spans
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.model.inputs import Forfeit, SetScore, Signal
from sportsgame.mud import clock
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from . import broadcast, feed, fixtures, grounds, live, output, signals, sports
from .saving import RETRY, Unsaved, saving

if TYPE_CHECKING:
    from .scripts import MatchScript


def full_time(script: MatchScript) -> None:
    """Settle a finished match. If the server dies first, this is done at its next start."""
    audience = broadcast.audience(script)
    script.detach()
    signals.safely(_settle, script)
    if script.pk:
        clock.current.later(RETRY, _tidy_later, script)
    result = script.underway().result
    if script.gathering.fixture or (result and result.how == "abandoned"):
        return
    for character in audience:
        if script.has_seat(character.id):
            report = link(f"+match/report {script.match_id}")
            output.tell(
                character, report, " sums it up, and ", link("+match/again"), " plays again."
            )


@transaction.atomic
def _settle(script: MatchScript) -> None:
    result = script.underway().result
    signals.safely(script.at_full_time, result)
    signals.emit(signals.match_finished, type(script), script=script, result=result)
    fixtures.at_result(script.match_id)
    signals.safely(grounds.clear, script)
    matches.settle(script.match_id)
    script.delete()


def _tidy_later(script: MatchScript) -> None:
    """Settling failed. Its hooks wait for the next start, but the league and the pitch need not."""
    try:
        with saving():
            fixtures.at_result(script.match_id)
            grounds.clear(script)
    except Unsaved:
        clock.current.later(RETRY, _tidy_later, script)


def cancel(script: MatchScript, why: str = "") -> None:
    """Drop a match that never kicked off."""
    audience = broadcast.audience(script)
    with saving():
        matches.discard(script.match_id)
    script.detach()
    for character in audience:
        if why:
            output.tell(character, why)
        feed.push(character)
    grounds.clear(script)
    script.delete()


def write_off(row: MatchRow, ruling: Signal) -> None:
    """Abandon a match that cannot be loaded, without asking its sport anything."""
    with saving(), transaction.atomic():
        for leftover in (*grounds.tagged(grounds.label(row.id)), *stored_scripts(row.id)):
            leftover.delete()
        matches.write_off(row, ruling)
    grounds.sweep(everywhere=True)


def stored_scripts(match_id: int) -> list[Any]:
    """A match's script, or any left over from another class."""
    return list(ScriptDB.objects.filter(db_key=grounds.label(match_id), db_desc=output.CATEGORY))


def correct(row: MatchRow, ruling: SetScore | Forfeit) -> None:
    """Change a finished match's result. Its log gains the ruling, and its league follows."""
    match = matches.load(row)
    match.submit(ruling, at=clock.current.now())
    first, *rest = tell(match.sport, match.last.events, match.voice())
    news = [spans(f"Match {row.id}: ", first), *rest]
    people = {ruling.by.id, *row.appearances.values_list("person", flat=True)}

    def announce() -> None:
        for character in filter(None, map(live.fetch, people)):
            output.send(character, news)

    with saving(), transaction.atomic():
        matches.append(row.id, match)
        transaction.on_commit(announce)
        fixtures.at_result(row.id)
        row.refresh_from_db()
        kind = sports.script_class(row.sport)
        signals.safely(kind.at_correction, matches.log_of(row), match.result)
        signals.emit(signals.result_corrected, kind, match_id=row.id, result=match.result)
