"""Dropping a match that never kicked off."""

from sportsgame.engine.match.lobby import LAPSE
from sportsgame.store import matches

from .. import clock, live, signals
from ..delivery import broadcast, gmcp, output
from ..live import HostedMatch
from ..live.saving import RETRY, Unsaved, saving
from . import pitches


def cancel(hosted: HostedMatch, why: str = "") -> None:
    """Drop a match that never kicked off."""
    audience = broadcast.audience(hosted)
    with saving():
        matches.discard(hosted.id)
    live.remove(hosted)
    hosted.regroup()
    for character in audience:
        if why:
            output.tell(character, why, cast=hosted.cast)
        gmcp.push(character)
    signals.safely(pitches.vacate, hosted)
    pitches.clear(hosted)


def lapse(hosted: HostedMatch) -> None:
    """Cancel a lobby that has waited too long."""
    try:
        cancel(hosted, f"The match lapses, as it did not start within {LAPSE / 60:.0f} minutes.")
    except Unsaved:
        hosted.lapse_timer = clock.current.later(RETRY, lapse, hosted)
