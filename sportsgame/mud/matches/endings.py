"""How matches end: at full time, or cancelled before kick-off."""

from django.db import transaction

from sportsgame.engine import link
from sportsgame.engine.match.lobby import LAPSE
from sportsgame.store import matches

from .. import clock, counterparts, live, signals
from ..delivery import broadcast, gmcp, output
from ..live import HostedMatch
from ..live.saving import RETRY, Unsaved, saving
from . import closing, fixtures, pitches


def full_time(hosted: HostedMatch) -> None:
    """Settle a finished match. If the server dies first, this is done at its next start."""
    audience = broadcast.audience(hosted)
    live.remove(hosted)
    signals.safely(closing.begin, hosted)
    signals.safely(_settle, hosted)
    closing.announce(hosted)
    if hosted.script.pk:
        clock.current.later(RETRY, _tidy_later, hosted)
    result = hosted.underway().result
    if hosted.gathering.fixture or (result and result.how == "abandoned"):
        return
    for character in audience:
        if hosted.has_seat(character.id):
            report = link(f"+match/report {hosted.id}")
            output.tell(
                character, report, " sums it up, and ", link("+match/again"), " plays again."
            )


@transaction.atomic
def _settle(hosted: HostedMatch) -> None:
    script, result = hosted.script, hosted.underway().result
    signals.safely(counterparts.of(hosted.sport).after_full_time, script, result)
    signals.safely(script.at_full_time, result)
    signals.match_finished.send(type(script), script=script, result=result)
    fixtures.at_result(hosted.id)
    signals.safely(pitches.clear, hosted)
    matches.settle(hosted.id)
    hosted.script.delete()


def _tidy_later(hosted: HostedMatch) -> None:
    """Settling failed. Its hooks wait for the next start, but the league and the pitch need not."""
    try:
        with saving():
            fixtures.at_result(hosted.id)
            pitches.clear(hosted)
    except Unsaved:
        clock.current.later(RETRY, _tidy_later, hosted)


def cancel(hosted: HostedMatch, why: str = "") -> None:
    """Drop a match that never kicked off."""
    audience = broadcast.audience(hosted)
    with saving():
        matches.discard(hosted.id)
    live.remove(hosted)
    for character in audience:
        if why:
            output.tell(character, why)
        gmcp.push(character)
    pitches.clear(hosted)
    hosted.script.delete()


def lapse(hosted: HostedMatch) -> None:
    """Cancel a lobby that has waited too long."""
    try:
        cancel(hosted, f"The match lapses, as it did not start within {LAPSE / 60:.0f} minutes.")
    except Unsaved:
        hosted.lapse_timer = clock.current.later(RETRY, lapse, hosted)
