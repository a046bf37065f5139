"""What players can ask of a match apart from moves: to step away, pause, concede or skip."""

from typing import Literal

from ..model.events import Asked, Ruled, SeatReclaimed
from ..model.inputs import Request, Whistle
from ..model.moves import Result
from ..model.seats import OTHER, SIDES, Seat, SeatId, Side
from ..text.refusals import NO_HINT, Illegal
from . import flow, pose_order, votes
from .position import AnyPosition

STAND_IN = "smart"


def grant(match: AnyPosition, request: Request) -> None:
    """Carry out a player's request, or count it as a vote."""
    status = match.status
    seats = status.seats_of(request.person)
    if not seats:
        raise Illegal("You are not playing in this match.")
    if request.off and request.what == "auto":
        _take_over(match, seats)
        return
    if request.off:
        votes.take_back(match, request.what, request.person, seats[0])
        return
    granted = True
    match request.what:
        case "auto":
            if all(seat.bot for seat in seats):
                raise Illegal("A bot is playing for you already.", "Make a move to take over.")
            _stand_in(match, seats)
        case "leave":
            _stand_in(match, seats, gone=True)
            _resume_if_agreed(match)
        case "defer":
            _defer(match, seats)
        case "skip":
            _skip(match, seats)
        case "concede":
            granted = _concede(match, request, seats[0])
        case "pause" | "resume":
            granted = _pause_or_resume(match, request, seats[0])
    status.idle = 0
    match.play.events.insert(0, Asked(seats[0].id, request.what, granted))


def _stand_in(match: AnyPosition, seats: list[Seat], gone: bool = False) -> None:
    for seat in seats:
        seat.bot, seat.gone = STAND_IN, gone
    match.status.grace = False
    if match.status.paused == "idle":
        match.status.paused = None
    if match.status.posing in [seat.id for seat in seats]:
        pose_order.call_next(match)


def stand_in_for_stallers(match: AnyPosition) -> None:
    """An untimed move has waited a day. If a rival has stayed, bots play for those awaited."""
    status = match.status
    awaited = [status.seats[seat] for seat in flow.people_awaited(match)]
    stayed = {seat.side for seat in status.seats.values() if not seat.bot}
    if not (status.paused or status.held) and stayed - {seat.side for seat in awaited}:
        for person in dict.fromkeys(seat.person for seat in awaited if seat.person is not None):
            _stand_in(match, seats := status.seats_of(person))
            match.play.emit(Asked(seats[0].id, "auto"))


def _take_over(match: AnyPosition, seats: list[Seat]) -> None:
    """The turn's timer goes on from where it stood."""
    if not any(seat.bot for seat in seats):
        raise Illegal("No bot is playing for you.", NO_HINT)
    for seat in (each for each in seats if each.bot):
        seat.bot = None
        match.play.emit(SeatReclaimed(seat.id))
    match.status.idle = 0


def _skip(match: AnyPosition, seats: list[Seat]) -> None:
    own, waiting = [seat.id for seat in seats], pose_order.waiting(match)
    if not waiting:
        raise Illegal("Nobody is waiting for your pose.")
    if not set(own) & set(waiting):
        raise Illegal(
            f"The pose is {match.play.name(waiting[0])}'s to skip.",
            "Play goes on when their time is up, or at the referee's +ref/go.",
        )
    pose_order.excuse(match, own)


def _defer(match: AnyPosition, seats: list[Seat]) -> None:
    status = match.status
    awaited = [status.seats[seat] for seat in match.wait.seats]
    if not any(seat in awaited and seat.id not in status.deferred for seat in seats):
        raise Illegal("Nobody is waiting for you.")
    if not any(seat.bot and seat.side == seats[0].side for seat in awaited):
        raise Illegal(
            "No bot on your team can make this move.", "+match/auto lets one play for you."
        )
    status.deferred += [seat.id for seat in seats]
    status.grace = False


def people(match: AnyPosition, side: Side) -> set[int]:
    """The ids of those who still have seats on a side."""
    seats = match.status.seats.values()
    return {s.person for s in seats if s.side == side and s.person is not None and not s.gone}


def _concede(match: AnyPosition, request: Request, seat: Seat) -> bool:
    """Half of a team's people must agree, so that one absent player cannot trap the rest."""
    team = people(match, seat.side)
    if 2 * len(votes.cast(match, "concede", request.person, seat) & team) < len(team):
        return False
    score = flow.score_by_default(match, OTHER[seat.side], request.walkover)
    flow.finish(match, Result(OTHER[seat.side], score, "conceded"))
    return True


def _pause_or_resume(match: AnyPosition, request: Request, seat: Seat) -> bool:
    """One person from each side that has any must agree, or else a notice must run out."""
    status, pausing = match.status, request.what == "pause"
    for_referee = status.held and not (pausing or status.paused)
    if for_referee and not request.notice:
        raise Illegal("Play waits for the referee.", "If they log out, type +match/resume again.")
    if pausing == bool(status.paused) and not for_referee:
        raise Illegal(f"The match is {'paused already' if pausing else 'not paused'}.")
    if status.paused == "referee" and status.referee:
        raise Illegal(f"{status.referee.name} paused the match, and only a referee resumes it.")
    if status.paused != "idle" and request.notice != 0:
        agreed = votes.cast(match, request.what, request.person, seat)
        if for_referee or not _both_sides(match, agreed):
            if request.notice:
                votes.give_notice(match, request.person, seat, request.notice)
            return False
    set_paused(match, "agreed" if pausing else None)
    return True


def _both_sides(match: AnyPosition, agreed: set[int]) -> bool:
    return all(agreed & team for side in SIDES if (team := people(match, side)))


def _resume_if_agreed(match: AnyPosition) -> None:
    """A vote to resume never lapses, and it may have waited only for the one who has left."""
    status = match.status
    agreed = set(status.votes.get("resume", ()))
    voters = [seat for person in sorted(agreed) for seat in status.seats_of(person)]
    old = match.setup.format == 1  # which must verify as it was played
    if voters and status.paused == "agreed" and _both_sides(match, agreed) and not old:
        set_paused(match, None)
        match.play.emit(Asked(voters[0].id, "resume", True))


def resume_after_notice(match: AnyPosition, seat: SeatId) -> None:
    """Lift the pause; or if play was held, go on without the referee."""
    status = match.status
    if status.referee and not status.paused:
        match.play.emit(Ruled(Whistle(None, by=status.referee, why="they did not answer")))
        status.referee, status.held = None, False
        status.clock.call, status.clock.stopped = 0.0, False
    set_paused(match, None)
    match.play.emit(Asked(seat, "resume", True))


def set_paused(match: AnyPosition, why: Literal["referee", "agreed", "limit"] | None) -> None:
    """Pause or resume, which settles any vote on doing so."""
    match.status.paused = why
    votes.clear(match.status, "pause", "resume")
