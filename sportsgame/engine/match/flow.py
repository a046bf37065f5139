"""The flow of play: moves, time-outs, the passing of time, and what follows each."""

from msgspec import structs

from ..model.events import (
    BellRang,
    Halted,
    MatchEnded,
    MoveDropped,
    MoveQueued,
    SeatReclaimed,
    TimedOut,
    Warned,
)
from ..model.inputs import Act, AddTime
from ..model.moves import Move, Result, walkover_score
from ..model.seats import Score, SeatId, Side
from ..model.status import Clock, left_after
from ..text.refusals import NO_HINT, Illegal, Refused
from . import pose_order
from .position import NOBODY, AnyPosition

IDLE_TIME_OUTS = 3
MOST_KEPT = 100


def people_awaited(match: AnyPosition) -> list[SeatId]:
    """The awaited seats that people are playing."""
    seats = match.play.status.seats
    return [seat for seat in match.wait.seats if seats[seat].bot is None]


def clock_runs(match: AnyPosition) -> bool:
    """Real time is being spent: nothing holds play up, and the pace is one that counts it."""
    status = match.status
    if status.result or status.paused or status.with_referee or status.posing:
        return False
    return match.options.pace != "untimed" and not (status.grace and people_awaited(match))


def timer_runs(match: AnyPosition) -> bool:
    """Someone can time out. Bots never do."""
    return clock_runs(match) and bool(people_awaited(match))


def spend(match: AnyPosition, clock: Clock, seconds: float) -> None:
    """Charge real time to whichever of `clock`'s timers the match has running."""
    if not (match.status.paused or match.status.with_referee or match.status.posing):
        clock.bots_waited = round(clock.bots_waited + seconds, 3)
    if clock_runs(match):
        clock.run_match(seconds)
        if people_awaited(match):
            clock.run_timer(seconds)
    elif not match.status.paused:
        clock.call, clock.pose = left_after(clock.call, seconds), left_after(clock.pose, seconds)


def act(match: AnyPosition, given: Act) -> None:
    """Make a seat's move, or queue it while play waits for the referee or a pose."""
    play, status = match.play, match.play.status
    seat, move = given.seat, given.move
    free = move.verb in match.free_verbs
    if status.paused and status.paused != "idle" and not free:
        again = "The referee" if status.paused == "referee" else "+match/resume"
        raise Illegal("The match is paused.", f"{again} restarts it.")
    if seat not in status.seats or not (match.wait.seats or free):
        raise Illegal("Play is over, unless the referee has a call to make.")
    match.sport.check(play, seat, move)
    if given.via == "queue":
        status.queue = [queued for queued in status.queue if queued != given]
    if given.via in ("bot", "order"):
        status.clock.bots_waited = 0.0
    if free:
        match.sport.apply(play, seat, move)
        match.wait = match.ask_sport()
        if not play.dice.faces:  # a roll for show is not made twice
            keep(match, Act(seat, move))
        return
    if given.via == "person":
        _welcome_back(match, seat)
    if status.with_referee or pose_order.holds_moves(match):
        others = [queued for queued in status.queue if queued.seat != seat]
        play.emit(MoveQueued(seat, others != status.queue, for_poses=not status.with_referee))
        status.queue = [*others, structs.replace(given, via="queue")]
    else:
        make(match, seat, move, given.capped)


def keep(match: AnyPosition, given: Act | AddTime) -> None:
    """Note an input that is no part of the last play, so that undoing that does not lose it."""
    status = match.status
    if match.setup.format == 1 or status.undo_to is None:  # format 1 must verify as it was played
        return
    if isinstance(given, Act):
        status.kept = [each for each in status.kept if each != given]
    if len(status.kept) >= MOST_KEPT:
        raise Illegal(f"The limit is {MOST_KEPT} orders between two moves.", NO_HINT)
    status.kept.append(given)


def _welcome_back(match: AnyPosition, seat: SeatId) -> None:
    status = match.status
    status.idle, status.grace, status.paused = 0, False, None
    person = status.seats[seat].person
    for own in status.seats_of(person) if person is not None else ():
        if own.bot:
            own.bot = None
            match.play.emit(SeatReclaimed(own.id))


def needs_cap(match: AnyPosition, move: Move) -> bool:
    """A typed move could waste time, unless it is `capped`."""
    counted = match.options.pace == "untimed" and match.options.length is not None
    return counted or move.verb in match.sport.tentative


def make(match: AnyPosition, seat: SeatId, move: Move, capped: bool = False) -> None:
    """Play a move that has been checked.

    Args:
        capped: Within an untimed turn, it takes no more of the match clock than the turn's timer
            would have left. If it is tentative, the time for which play has stood still runs on.
    """
    clock = match.play.status.clock
    clock.started, waited = True, clock.bots_waited
    match.sport.apply(match.play, seat, move)
    if match.options.pace == "untimed":
        seconds = match.sport.seconds_for(move)
        if capped and not match.play.new_turn:
            seconds, clock.turn = min(seconds, clock.turn), left_after(clock.turn, seconds)
        clock.run_match(seconds)
    moved_on(match, seat)
    if capped and move.verb in match.sport.tentative:
        clock.bots_waited = waited


def time_out(match: AnyPosition) -> None:
    """Play on without those awaited, and pause if nobody seems to be there."""
    status = match.status
    if not timer_runs(match) or status.clock.timer > 0:
        raise Illegal("The timer has not run out.")
    match.play.emit(TimedOut(match.wait.seats))
    if status.clock.question is None:
        match.play.restart_timer()
    match.sport.time_out(match.play)
    moved_on(match)
    status.idle += 1
    if status.idle >= IDLE_TIME_OUTS and match.wait.seats:
        status.paused, status.idle = "idle", 0
        match.play.emit(Halted("idle"))


def moved_on(match: AnyPosition, actor: SeatId | None = None) -> None:
    """Play has changed: find who is awaited next, and set their timer and the pace's wait."""
    play, status = match.play, match.play.status
    clock = status.clock
    status.undo_to, status.prompt = match.n - 1, match.n
    status.deferred, status.kept, clock.bots_waited = [], [], 0.0
    wait = match.wait = match.ask_sport()
    if wait.question_time is not None or clock.question is not None:
        clock.question, clock.question_length = wait.question_time, wait.question_time or 0.0
        clock.warned = False
    pace = match.options.pace
    if actor:
        clock.pose = 0.0
        if status.posing:  # the referee has moved for someone, or the match is of format 1
            pose_order.call_off(match)
        if pace == "posed":
            pose_order.note_move(match, actor)
    if play.new_turn and wait.seats:
        if pace == "stepped" and status.referee:
            status.held = True
        elif status.to_pose:
            pose_order.call_next(match)
    play.new_turn = False


def settle(match: AnyPosition) -> None:
    """After any input: ring the bell, warn, drop overtaken moves, and blow for full time."""
    play, status = match.play, match.play.status
    clock = status.clock
    if status.result:
        return
    if clock.left == 0 and not clock.rung:
        clock.rung = True
        play.emit(BellRang())
        match.sport.at_bell(play)
        match.wait = match.ask_sport()
    if status.posing and not clock.pose:
        pose_order.call_next(match)
    if status.queue:
        drop_queued(match, [queued for queued in status.queue if not _still_legal(match, queued)])
    if not match.wait.seats:
        if not status.with_referee and (outcome := match.sport.outcome(play)):
            finish(match, Result(outcome.winner, match.score))
    elif clock.turn != clock.turn_length or clock.question is not None:
        _warn(match)


def _warn(match: AnyPosition) -> None:
    clock = match.status.clock
    if not clock.warned and clock.timer <= clock.warn_at and timer_runs(match):
        clock.warned = True
        match.play.emit(Warned(tuple(people_awaited(match)), clock.timer))


def _still_legal(match: AnyPosition, queued: Act) -> bool:
    if not match.wait.seats or match.status.seats[queued.seat].gone:
        return False
    try:
        match.sport.check(match.play, queued.seat, queued.move)
    except Refused:
        return False
    return True


def drop_queued(match: AnyPosition, moves: list[Act]) -> None:
    """Take moves out of the queue, with a word to each of their players."""
    match.status.queue = [queued for queued in match.status.queue if queued not in moves]
    for queued in moves:
        match.play.emit(MoveDropped(queued.seat))


def score_by_default(match: AnyPosition, winner: Side, walkover: Score | None) -> Score:
    """The score when a side wins by a forfeit or a concession. A friendly's stays as it is."""
    if walkover is None:
        return match.score
    result, real, n = match.result, match.score, match.n - 1
    while result and result.how in ("forfeit", "conceded", "abandoned") and match.history:
        earlier = match.history(n := n - 1)  # back to the last score that was played or corrected
        result, real = earlier.read_status().result, earlier.score
    return walkover_score(winner, walkover, real)


def finish(match: AnyPosition, result: Result, why: str = "", late: bool = False) -> None:
    """End the match, or if it is `late` give it another result."""
    status = match.status
    if status.result is None:
        result = match.sport.close(match.play, result)
    status.result, status.paused, status.held = result, None, False
    pose_order.call_off(match)
    status.queue, status.kept, status.ballots, status.clock.call = [], [], [], 0.0
    match.wait = NOBODY
    match.play.emit(MatchEnded(result, why, late))
