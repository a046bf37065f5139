"""The commentator follows the match, and picks out what is worth a remark. Words come later."""

from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec
from msgspec import structs

from ..model.events import public
from ..model.inputs import Act, ActFor, AddTime, Input, Ruling, Signal, Start, TimeOut
from ..model.log import encode
from ..model.moves import leader
from ..model.remarks import Memory, Remark
from ..model.review import Moment
from ..model.seats import OTHER, Score
from ..sport.sport import LAST_MINUTES
from .position import AnyPosition

#: A chance below this is long odds. After the first, only longer ones get a remark.
LONG_ODDS = 0.25
HAT_TRICK = STREAK = 3
#: A match of fewer seconds than this has no remark at halfway.
WORTH_HALVING = 600
#: Each kind of remark has this many wordings, so that none is heard twice in a match.
MOST_OF_A_KIND = 4
#: Where scores come cheaply, everyone gets three in the end.
MOST_HAT_TRICKS = 2
MOST_AT_ONCE = 2


def follow(match: AnyPosition, given: Input) -> tuple[Memory | None, tuple[Remark, ...]]:
    """The memory after an input that has just been played, and any remarks on it."""
    if match.setup.format == 1 or match.options.commentary == "bare":
        return None, ()
    if isinstance(given, Start):  # a match that starts at its climax needs no telling so
        return Memory(led=leader(match.score), passed=list(_stages(match))), ()
    if not match.last.memory or not isinstance(given, Act | TimeOut | Ruling):
        return match.last.memory, ()
    memory = msgspec.json.decode(encode(match.last.memory), type=Memory)
    if isinstance(given, Ruling) and not isinstance(given, ActFor):
        return _after_ruling(match, given, memory), ()
    sport, events = match.sport, public(match.play.events)
    moments = [] if sport.voids(events) else list(sport.moments(events, match.voice()))
    lead, clock = _on_the_lead(match, memory), _on_the_clock(match, memory)
    found = [*(lead or clock), *_on_feats(match, moments, memory)]  # both would say the score
    return memory, tuple(islice(_fresh(found, memory), MOST_AT_ONCE))


def _fresh(found: list[Remark], memory: Memory) -> Iterator[Remark]:
    for remark in found:
        most = MOST_HAT_TRICKS if remark.key == "hat_trick" else MOST_OF_A_KIND
        if (nth := memory.said.get(remark.key, 0)) < most:
            memory.said[remark.key] = nth + 1
            yield structs.replace(remark, nth=nth)


def _after_ruling(match: AnyPosition, ruling: Input, memory: Memory) -> Memory:
    """Forget what a ruling has taken back."""
    if isinstance(ruling, Signal) and ruling.what == "undo" and match.history:
        then = match.history(match.last.read_status().undo_to or 0).memory
        return structs.replace(then or memory, said=memory.said)
    if isinstance(ruling, AddTime):
        memory.passed = [stage for stage in _stages(match) if stage in memory.passed]
    if match.score != match.last.score:
        memory.led, memory.behind, memory.streak = leader(match.score), {}, 0
        for name in memory.scorers.keys() & match.status.tally.keys():
            credited = match.status.tally[name].get(match.sport.scoring_feat, 0)
            memory.scorers[name] = min(memory.scorers[name], credited)
    return memory


def _on_the_lead(match: AnyPosition, memory: Memory) -> list[Remark]:
    ahead, was = leader(match.score), leader(match.last.score)
    side = ahead or (was and OTHER[was])
    deficit, led = memory.behind.get(side, 0) if side else 0, memory.led
    _note_score(memory, match.score)
    if ahead == was:
        return []
    late, big = "closing" in memory.passed, deficit >= match.sport.big_lead
    if late and ahead and ahead != match.sport.ahead(match.play):  # it would not win them the match
        return []
    if ahead and big:
        return [Remark("comeback", side=side, n=deficit)]
    if not match.wait.seats:  # the result is about to say it
        return []
    if not ahead:
        key = "late_level" if late else "level" if big else ""
    else:
        key = "late_lead" if late else "lead_change" if led == OTHER[ahead] else ""
    return [Remark(key, side=side, n=deficit)] if key else []


def _note_score(memory: Memory, score: Score) -> None:
    if ahead := leader(score):
        trailing = max(memory.behind.get(OTHER[ahead], 0), abs(score[0] - score[1]))
        memory.led, memory.behind = ahead, {OTHER[ahead]: trailing}


def _on_feats(match: AnyPosition, moments: Sequence[Moment], memory: Memory) -> Iterator[Remark]:
    for moment in moments:
        side, who, feat = moment.side, moment.who, moment.feat
        if (feat or moment.points) and side != memory.streaking:
            memory.streaking, memory.streak = side, 0
        if feat and feat == match.sport.scoring_feat:
            memory.streak += 1
            memory.scorers[who] = memory.scorers.get(who, 0) + 1
            if who and memory.scorers[who] == HAT_TRICK:
                yield Remark("hat_trick", side=side, who=who, feat=feat)
            elif memory.streak >= STREAK and memory.streak > memory.best_streak:
                yield Remark("streak", side=side, n=memory.streak, feat=feat)
            memory.best_streak = max(memory.best_streak, memory.streak)
        if who and (odds := round(float(moment.chance), 2)) < min(LONG_ODDS, memory.longest_odds):
            memory.longest_odds = odds
            yield Remark("long_odds", side=side, who=who, n=max(1, round(100 * odds)))


def _stages(match: AnyPosition) -> Iterator[str]:
    left, length = match.status.clock.left, match.options.length
    if left is not None and length >= WORTH_HALVING and left <= length / 2:
        yield "halfway"
    if match.sport.closing(match.play):
        yield "closing"


def _on_the_clock(match: AnyPosition, memory: Memory) -> list[Remark]:
    reached = [stage for stage in _stages(match) if stage not in memory.passed]
    memory.passed += reached
    if not reached or not match.wait.seats or match.play.time_up:
        return []
    stage, ahead = reached[-1], leader(match.score)
    if stage == "closing" and 0 < (match.status.clock.left or 0) <= LAST_MINUTES:
        stage = "last_minutes"
    return [Remark(f"{stage}.{'lead' if ahead else 'level'}", side=ahead)]
