"""After full time, the log stays open for closing poses, and the scoreboard stays to hear them."""

from typing import Any

from sportsgame.engine import Score, link
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Pose
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from .. import CATEGORY, clock, live, luck, rollback, signals
from ..delivery import broadcast, output
from ..live import HostedMatch
from ..live.runner import Listener, Runner
from ..live.saving import saving
from . import archive, pitches, props

#: The log closes once nobody has posed for this long, and this long after full time at the latest.
QUIET = 15 * 60
LONGEST = 2 * 3600


def begin(hosted: HostedMatch) -> None:
    """Keep a finished match's log open, unless it was a practice or its pitch is empty."""
    pitch = hosted.pitch
    scoreboard = props.scoreboard_on(pitch, hosted.id)
    if hosted.practice or not (pitch and scoreboard and pitches.people_on(pitch)):
        return
    with saving(), rollback.atomic():
        scoreboard.tags.add("closing", CATEGORY)
        scoreboard.attributes.add("match", hosted.id, category=CATEGORY)
    live.closing[pitch.id] = hosted
    _wait(hosted, clock.current.now())


def announce(hosted: HostedMatch) -> None:
    """Tell the pitch, if its log has stayed open."""
    if live.closing_on(hosted.pitch) is hosted:
        for character in _present(hosted):
            how = link("+match/close")
            output.tell(character, "The log stays open for closing poses, until ", how, ".")


def resume() -> None:
    """After a restart, go on listening wherever a scoreboard has stayed."""
    for scoreboard in props.tagged("closing"):
        number = scoreboard.attributes.get("match", category=CATEGORY)
        row = MatchRow.objects.filter(id=number, settled=True).first()
        if row and scoreboard.location and not live.scene_on(scoreboard.location):
            hosted = live.closing[scoreboard.location.id] = HostedMatch(row, None)
            _wait(hosted, row.ended)
            _load(hosted)


def _present(hosted: HostedMatch) -> list[Any]:
    return [each for each in broadcast.audience(hosted) if each.location == hosted.pitch]


def _wait(hosted: HostedMatch, ended: float) -> None:
    hosted.stop_timers()
    delay = max(0.0, min(QUIET, ended + LONGEST - clock.current.now()))
    hosted.lapse_timer = clock.current.later(delay, signals.safely, end, hosted)


def _load(hosted: HostedMatch) -> MatchRow:
    """Afresh for each pose, since staff may have corrected the result meanwhile."""
    row: MatchRow = MatchRow.objects.get(id=hosted.id)
    match, listener = matches.load(row), _Watchers(hosted)
    hosted.runner = Runner(hosted.id, match, listener, clock.current, luck.current.bots)
    return row


def add(hosted: HostedMatch, pose: Pose) -> None:
    """Log a closing pose, or some speech. Only a pose keeps the log open for longer."""
    if not MatchRow.objects.filter(id=hosted.id).exists():  # it has been pruned
        end(hosted)
        return
    row = _load(hosted)
    hosted.submit(pose)
    if not pose.speech:
        _wait(hosted, row.ended)


class _Watchers(Listener):
    """Passes closing poses on to those who watched from elsewhere, and have no other match."""

    def __init__(self, hosted: HostedMatch) -> None:
        self._hosted = hosted

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        hosted = self._hosted
        for each in broadcast.audience(hosted):
            afar = each.id in hosted.gathering.watchers and each.location != hosted.pitch
            if afar and not live.concerning(each):
                output.send(
                    each, lambda s: tell(match.sport, match.last.events, match.voice(s.spoken))
                )


def end(hosted: HostedMatch) -> None:
    """Close the log."""
    if live.closing.get(hosted.gathering.pitch) is not hosted:
        return
    del live.closing[hosted.gathering.pitch]
    hosted.stop_timers()
    for character in _present(hosted):
        story = link(f"+match/log/story {hosted.id}")
        output.tell(character, f"The log of match {hosted.id} is closed. ", story, " tells it.")
    pitches.clear(hosted)
    archive.pack(hosted.id)


def sweep() -> None:
    """Close the logs of pitches that everyone has left, and remove those that were temporary."""
    for hosted in list(live.closing.values()):
        if not (hosted.pitch and pitches.people_on(hosted.pitch)):
            end(hosted)
    pitches.sweep()
