"""What happens at full time."""

from sportsgame.engine import link, spans
from sportsgame.store import matches

from .. import clock, counterparts, live, rollback, signals
from ..delivery import broadcast, coaching, output
from ..live import HostedMatch
from ..live.saving import RETRY, Unsaved, saving
from . import announcements, archive, closing, pitches, season


def full_time(hosted: HostedMatch, told: bool = True) -> None:
    """Settle a finished match. If the server dies first, this is done at its next start.

    Args:
        told: Its audience has just been told the result.
    """
    audience = broadcast.audience(hosted)
    live.remove(hosted)
    signals.safely(closing.begin, hosted)
    hosted.regroup()
    _settle(hosted, [each.id for each in audience if told])
    closing.announce(hosted)
    result = hosted.underway().result
    if hosted.gathering.fixture or (result and result.how == "abandoned"):
        return
    for character in audience:
        if hosted.has_seat(character.id):
            report = link(f"+match/report {hosted.id}")
            lines = [spans(report, " sums it up, and ", link("+match/again"), " plays again.")]
            output.unless_pictured(character, lines)
            if hosted.practice:
                output.unless_pictured(character, coaching.what_next(hosted.underway()))


def _settle(hosted: HostedMatch, known: list[int]) -> None:
    """Run the hooks in the transaction that says they have run, until it is committed."""
    script, result = hosted.script, hosted.underway().result
    try:
        with saving(), rollback.atomic():
            matches.settle(hosted.id)  # first, so that no hook runs while writes are refused
            signals.safely(counterparts.of(hosted.sport).after_full_time, script, result)
            signals.safely(script.at_full_time, result)
            signals.match_finished.send(type(script), script=script, result=result)
            signals.safely(announcements.finished, hosted.id, known)
            signals.safely(season.at_result, hosted.id, first=True)
            signals.safely(pitches.vacate, hosted)
    except Unsaved:
        clock.current.later(RETRY, _settle, hosted, known)
        return
    pitches.clear(hosted)
    archive.pack(hosted.id)
