"""What happens next if nobody types anything. A runner needs just one timer for this."""

from random import Random
from typing import NamedTuple

from msgspec import structs

from ..model.inputs import Act, CallStaff, Input, Lapse, Tick, TimeOut
from ..model.seats import SeatId
from ..model.status import Clock, left_after
from . import flow
from .match import AnyMatch

#: How long a match may stand still before it lapses, or staff are called to it.
PATIENCE = 86400.0


class Due(NamedTuple):
    """The next input, or the seat that is to move by itself, `delay` seconds after the last."""

    delay: float
    what: Input | SeatId


def due(match: AnyMatch, fixture: bool = False) -> Due | None:
    """The next thing that the match will do by itself; None once it is over, or its log is full.

    Args:
        fixture: It is a league's, and so never lapses.
    """
    status = match.status
    if status.result or status.paused == "limit":
        return None
    coming = _due_in_play(match) or _standstill(match, fixture)
    if status.ballots and (left := min(each.left for each in status.ballots)) < coming.delay:
        return Due(left, Tick())
    return coming


def _standstill(match: AnyMatch, fixture: bool) -> Due:
    """What comes of a day without play. Talk in an untimed turn puts off only an abandonment."""
    status, why = match.status, "it stood still for a day"
    left = left_after(PATIENCE, 0.0 if status.paused or status.held else status.clock.bots_waited)
    if fixture:
        return Due(left, CallStaff("standstill"))
    if _leader_is_kept_waiting(match):
        return Due(left, Lapse(why, stands=True))
    return Due(PATIENCE, Lapse(why))


def _leader_is_kept_waiting(match: AnyMatch) -> bool:
    """The side that is behind holds play up, and the one ahead has nobody who could move it on."""
    status, play = match.status, match.play
    with_staff = status.held or status.paused in ("referee", "fault")
    if with_staff or match.setup.practice or not status.clock.started:
        return False
    leader, able = match.sport.ahead(play), status.seats if status.paused else match.wait.seats
    return leader is not None and not any(play.side[s] == leader for s in able if play.is_person(s))


def _due_in_play(match: AnyMatch) -> Due | None:
    status, clock = match.status, match.status.clock
    if status.paused or status.held:
        return None
    if clock.call:
        return Due(clock.call, Tick())
    if status.posing:
        return Due(clock.pose, Tick())
    if status.queue:
        return Due(0.0, status.queue[0])
    coming = []  # of two at the same moment, the earlier in this list goes first
    timed = flow.timer_runs(match)
    if bot := next_bot(match):
        delay = left_after(match.options.bot_delay, clock.bots_waited)
        coming.append(Due(min(delay, clock.timer) if timed else delay, bot))
    if clock.left and clock.started and not clock.stopped and flow.clock_runs(match):
        coming.append(Due(clock.left, Tick()))
    if timed and clock.warned:
        coming.append(Due(clock.timer, TimeOut()))
    elif timed:
        coming.append(Due(left_after(clock.timer, clock.warn_at), Tick()))
    return min(coming, key=lambda each: each.delay, default=None)


def next_bot(match: AnyMatch) -> SeatId | None:
    """An awaited seat that may move by itself: none does while a person could answer for its team.

    Where a person's standing order could answer for a team, its bots leave the move to that.
    """
    status, awaited, sides = match.play.status, match.wait.seats, match.play.side
    seats = [seat for seat in awaited if status.seats[seat].bot]
    if len(seats) < len(awaited):
        ordered = [s for s in awaited if s not in seats and match.is_automatic(s)]
        typing = [s for s in awaited if s not in seats + ordered + status.deferred]
        seats = ordered + [s for s in seats if all(sides[s] != sides[o] for o in ordered)]
        if not status.clock.warned:
            seats = [s for s in seats if all(sides[s] != sides[t] for t in typing)]
    # Taking turns by the dice counter shares the play out, and repeats in a replay.
    return seats[(status.rolled // 5 + match.n) % len(seats)] if seats else None


def resolve(match: AnyMatch, what: Input | SeatId, rng: Random) -> Input:
    """What is due, as an input: a bot makes its choice here."""
    if not isinstance(what, str):
        return what
    name = match.play.status.seats[what].bot
    if not name and (ordered := match.sport.standing_move(match.play, what)):
        return Act(what, ordered, "order")
    return Act(what, match.sport.bots[name or "smart"](match.play, what, rng), "bot")


def clock_after(match: AnyMatch, elapsed: float) -> Clock:
    """The clock as it reads `elapsed` seconds after the latest entry."""
    clock = structs.replace(match.status.clock)
    flow.spend(match, clock, elapsed)
    return clock
