"""What follows each saved input: it is told, the pitch is brought up to date, and hooks run."""

from sportsgame.engine import SIDES, Score
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Start, Substitute

from .. import counterparts, signals
from ..delivery import broadcast
from ..live import HostedMatch
from . import endings, props


class Reporter:
    """Listens to one match's runner, and passes its news on to the game."""

    def __init__(self, hosted: HostedMatch) -> None:
        self._hosted = hosted
        self._waiting_for: object = None

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        """Tell the latest entry, and do all that follows from it."""
        hosted, entry, status = self._hosted, match.last, match.status
        waiting_for = (match.wait, status.posing, status.paused, status.with_referee)
        told = broadcast.announce(hosted, changed=waiting_for != self._waiting_for)
        self._waiting_for = waiting_for
        if isinstance(entry.input, Start | Substitute):
            signals.safely(props.stock, hosted)
        self._call_hooks(match, score_before)
        if match.result:
            endings.full_time(hosted)
        elif not told:
            hosted.running().pause_for_fault()

    def _call_hooks(self, match: AnyMatch, score_before: Score) -> None:
        script, entry = self._hosted.script, match.last
        if isinstance(entry.input, Start):
            signals.safely(script.at_kickoff)
            signals.match_started.send(type(script), script=script)
        signals.safely(counterparts.of(match.sport).after_entry, script)
        signals.safely(script.at_entry, entry)
        for side, now, before in zip(SIDES, entry.score, score_before, strict=True):
            if points := now - before:
                signals.safely(script.at_score, side, points)
                signals.match_scored.send(type(script), script=script, side=side, points=points)

    def faulted(self) -> None:
        """Call staff to the match."""
        broadcast.alert_staff(broadcast.faulted(self._hosted))
