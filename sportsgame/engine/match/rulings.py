"""The referee's rulings. Who may make them is the MUD's business; what they do is here."""

import msgspec

from ..model import inputs
from ..model.events import OrderDropped, Ruled
from ..model.moves import Result, leader
from ..model.seats import OTHER, WHISTLE, Seat, Sheet
from ..model.status import Clock
from ..text.refusals import Illegal, Refused
from . import flow, pose_order, votes
from .position import AnyPosition
from .requests import STAND_IN, set_paused


def rule(match: AnyPosition, ruling: inputs.AnyRuling) -> None:
    """Announce a ruling and carry it out."""
    play, status = match.play, match.status
    seat = getattr(ruling, "seat", None)
    if seat is not None and seat not in status.seats:
        raise Illegal("There is no such seat.")
    play.emit(Ruled(ruling, play.name(seat) if seat else ""))
    status.idle = 0
    if status.paused != "agreed":  # any notice was given for want of a referee
        votes.cancel_notice(status)
    match ruling:
        case inputs.Whistle():
            _hand_over(match, ruling)
        case inputs.Signal():
            _signal(match, ruling)
        case inputs.AddTime():
            _add_time(match, ruling)
        case inputs.ActFor():
            _act_for(match, ruling)
        case inputs.Substitute():
            _substitute(match, ruling)
        case inputs.SendOff():
            _send_off(match, status.seats[ruling.seat])
        case inputs.SetScore(score=score) if status.result:
            flow.finish(match, Result(leader(score), score, "corrected"))
        case inputs.SetScore(score=score):
            match.sport.set_score(play, score)
            _play_changed(match)
        case inputs.Forfeit(side=side, late=late, walkover=walkover):
            score = flow.score_by_default(match, OTHER[side], walkover)
            flow.finish(match, Result(OTHER[side], score, "forfeit"), late=late)
        case inputs.Call(move=move):
            match.sport.rule(play, move)
            _play_changed(match)


def _play_changed(match: AnyPosition) -> None:
    """After a ruling that alters play, earlier intentions are void and the timer starts afresh."""
    status = match.status
    match.sport.audit(match.play)
    flow.drop_queued(match, status.queue)
    status.held, status.clock.call = False, 0.0
    pose_order.call_off(match)
    match.play.restart_timer(status.clock.turn_length)
    flow.moved_on(match)


def _hand_over(match: AnyPosition, ruling: inputs.Whistle) -> None:
    status = match.status
    if ruling.to is None:
        status.held, status.clock.call = False, 0.0
    elif any(seat.person == ruling.to.id for seat in status.seats.values()):
        raise Illegal(f"{ruling.to.name} plays in this match, and so cannot referee it.")
    status.referee, status.sheets[WHISTLE] = ruling.to, ruling.sheet or Sheet()


def _signal(match: AnyPosition, ruling: inputs.Signal) -> None:
    status, clock = match.status, match.status.clock
    match ruling.what:
        case "pause":
            _require(status.paused != "referee", "The match is paused already.", "resume")
            set_paused(match, "referee")
        case "resume":
            _require(bool(status.paused), "The match is not paused.", "go")
            set_paused(match, None)
        case "hold":
            _require(not status.held, "Play is held already.", "go")
            status.held = True
        case "go":
            _require(status.with_referee or bool(status.posing), "Play is not held.", "hold")
            if not (status.with_referee and pose_order.is_kept(match)):
                clock.pose = 0.0  # so the pose that is awaited is skipped
            status.held, clock.call = False, 0.0
        case "stop_clock" | "start_clock":
            stop = ruling.what == "stop_clock"
            if clock.stopped == stop:
                raise Illegal(f"The clock is {'stopped' if stop else 'running'} already.")
            clock.stopped = stop
        case "undo":
            _undo(match)
        case "end":
            flow.finish(match, Result(match.sport.ahead(match.play), match.score, "ended"))
        case "abandon":
            flow.finish(match, Result(None, match.score, "abandoned"))
        case "void":
            if status.result is None or status.result.how == "abandoned":
                raise Illegal("The match has no result to void.")
            flow.finish(match, Result(None, match.score, "abandoned"), late=True)


def _require(allowed: bool, cause: str, instead: str) -> None:
    if not allowed:
        raise Illegal(cause, f"Did you mean +ref/{instead}?")


def _add_time(match: AnyPosition, ruling: inputs.AddTime) -> None:
    clock = match.status.clock
    if ruling.to == "turn":
        if clock.timer + ruling.seconds <= 0:
            raise Illegal("That is more time than the turn has left.")
        clock.run_timer(-ruling.seconds)
        clock.warned = False
    elif clock.left is None:
        raise Illegal("This match has no clock.", "+ref/extend adds time to the turn.")
    elif clock.left + ruling.seconds < 0:
        raise Illegal("That is more time than the match has left.", "+ref/end ends it now.")
    else:
        _change_match_clock(clock, ruling.seconds)
        match.wait = match.ask_sport()
        flow.keep(match, ruling)


def _change_match_clock(clock: Clock, seconds: float) -> None:
    clock.left = max(0.0, round((clock.left or 0.0) + seconds, 3))
    clock.rung = clock.rung and not clock.left


def _act_for(match: AnyPosition, ruling: inputs.ActFor) -> None:
    if not match.wait.seats:
        raise Illegal("Play is over.", "+ref/go blows for full time.")
    match.sport.check(match.play, ruling.seat, ruling.move)
    match.status.held, match.status.clock.call = False, 0.0
    flow.make(match, ruling.seat, ruling.move)


def _substitute(match: AnyPosition, ruling: inputs.Substitute) -> None:
    status = match.status
    seat = status.seats[ruling.seat]
    if not match.sport.replaceable(match.play, seat.id):
        raise Illegal(
            f"{seat.name} is out for good, and cannot be replaced.", "Try +ref/undo first."
        )
    if status.referee and status.referee.id == ruling.person:
        raise Illegal("The referee cannot play.", "Hand over the whistle with +ref/give first.")
    for other in status.seats.values():
        same = other.name.casefold() == ruling.name.casefold() or (
            ruling.person is not None and other.person == ruling.person
        )
        if same and not (other is seat and seat.gone):
            raise Illegal(f"{ruling.name} is in the match already.")
    seat.name, seat.person, seat.gone = ruling.name, ruling.person, False
    seat.bot = STAND_IN if ruling.person is None else None
    status.sheets[seat.id] = ruling.sheet
    match.sport.at_reseating(match.play)
    flow.drop_queued(match, [queued for queued in status.queue if queued.seat == seat.id])
    if pose_order.is_kept(match):
        pose_order.excuse(match, [seat.id])
    if seat.id in match.wait.seats:
        status.clock.turn, status.clock.warned = status.clock.turn_length, False


def _send_off(match: AnyPosition, seat: Seat) -> None:
    match.sport.send_off(match.play, seat.id)
    seat.bot, seat.gone = STAND_IN, True
    _play_changed(match)


def _undo(match: AnyPosition) -> None:
    """Restore an earlier entry's play and match clock. Seats, orders and the dice counter stay."""
    play, status = match.play, match.status
    if status.undo_to is None or match.history is None:
        raise Illegal("There is nothing to undo.")
    entry = match.history(status.undo_to)
    then = entry.read_status()
    play.state = msgspec.json.decode(entry.state, type=match.sport.state_type)
    then.clock.stopped = status.clock.stopped
    status.clock, status.tally = then.clock, then.tally
    match.sport.at_reseating(play)
    kept = [given for given in status.kept if _made_again(match, given)]
    _play_changed(match)
    if match.setup.format > 1 and status.referee and not match.wait.seats:
        status.held = True  # or full time would come before they could make another call
    status.undo_to, status.kept = then.undo_to, [*then.kept, *kept]


def _made_again(match: AnyPosition, given: inputs.Act | inputs.AddTime) -> bool:
    """Repeat, without telling it twice, what came after the play that was undone."""
    play = match.play
    if isinstance(given, inputs.AddTime):
        _change_match_clock(play.status.clock, given.seconds)
        return True
    told = len(play.events)
    try:
        match.sport.check(play, given.seat, given.move)
    except Refused:
        play.emit(OrderDropped(given.seat))
        return False
    match.sport.apply(play, given.seat, given.move)
    del play.events[told:]
    return True
