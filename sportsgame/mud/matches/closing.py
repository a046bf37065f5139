"""After full time, the log stays open for closing poses. On a pitch, the scoreboard hears them."""

from sportsgame.engine import Score, bold, link, spans
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Pose
from sportsgame.steps import Steps
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from .. import clock, live, luck, signals
from ..delivery import broadcast, output
from ..live import HostedMatch, spread
from ..live.runner import Listener, Runner
from ..people import finding
from . import archive, pitches, props

#: The log closes once nobody has posed for this long, and this long after full time at the latest.
QUIET = 15 * 60
LONGEST = 2 * 3600


def begin(hosted: HostedMatch) -> None:
    """Keep a finished match's log open, unless it was a practice or its pitch is empty."""
    pitch = hosted.pitch
    deserted = pitch and not (props.scoreboard_on(pitch, hosted.id) and pitches.people_on(pitch))
    if hosted.practice or deserted:
        return
    with hosted.changing_gathering() as gathering:
        gathering.closing = True
        if not pitch:  # so that each can stop listening, as they would by walking off
            gathering.watchers = sorted({*gathering.watchers, *hosted.participants})
    live.closing[hosted.id] = hosted
    _wait(hosted, clock.current.now())


def announce(hosted: HostedMatch) -> None:
    """Tell those who can pose, if the log has stayed open."""
    if hosted.id in live.closing:
        how = [] if hosted.pitch else spans(" by ", bold("+match/pose"))
        until = ", until ", link("+match/close"), "."
        for character in filter(hosted.is_in_scene, broadcast.audience(hosted)):
            output.tell(character, "The log stays open for closing poses", how, *until)


def resume() -> None:
    """After a restart, open again each log that was open."""
    recent = MatchRow.objects.filter(settled=True, ended__gt=clock.current.now() - LONGEST)
    for row in recent.filter(gathering__contains='"closing":true').order_by("id"):
        hosted = HostedMatch(row, None)
        if not live.holding(row.id) and not live.scene_on(hosted.pitch):
            live.closing[row.id] = hosted
            _wait(hosted, row.ended)
            _load(hosted)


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
    """Passes closing poses on to those who listen from elsewhere, and have no other match."""

    def __init__(self, hosted: HostedMatch) -> None:
        self._hosted = hosted

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        hosted, pose = self._hosted, match.last.input
        poser = pose.person.id if isinstance(pose, Pose) else None
        idle = [each for each in broadcast.audience(hosted) if not live.concerning(each)]
        listeners = dict.fromkeys(filter(None, [*idle, finding.fetch(poser)]))
        output.send_to_all(
            [each for each in listeners if not hosted.is_on_pitch(each)],
            lambda s: tell(match.sport, match.last.events, match.voice(s.spoken)),
            hosted.cast,
        )


def end(hosted: HostedMatch) -> None:
    """Close the log."""
    if live.closing.get(hosted.id) is not hosted:
        return
    there = list(filter(hosted.is_in_scene, broadcast.audience(hosted)))
    del live.closing[hosted.id]
    hosted.stop_timers()
    hosted.regroup()
    story = link(f"+match/log/story {hosted.id}")
    for character in there:
        if hosted.is_on_pitch(character) or not live.concerning(character):
            output.tell(character, f"The log of match {hosted.id} is closed. ", story, " tells it.")
    spread.chore(hosted.ground, _note_closed, hosted)
    pitches.clear(hosted)
    archive.pack(hosted.id)


def _note_closed(hosted: HostedMatch) -> Steps[None]:
    if row := MatchRow.objects.filter(id=hosted.id).first():
        with live.changing_gathering(row) as gathering:
            gathering.closing = False
    yield None
    pitches.vacate(hosted)
    pitches.sweep()


def sweep() -> None:
    """Close the logs of pitches that everyone has left, and remove those that were temporary."""
    for hosted in list(live.closing.values()):
        if hosted.gathering.pitch and not pitches.people_on(hosted.pitch):
            end(hosted)
    pitches.sweep()
