"""The `posed` pace: after each turn, those whom it concerned pose one by one, and moves wait."""

from ..model.events import Posed
from ..model.inputs import Pose
from ..model.seats import SeatId
from .position import AnyPosition


def is_kept(match: AnyPosition) -> bool:
    """Matches of format 1 waited for a turn's last mover alone, and must still replay that way."""
    return match.setup.format > 1


def holds_moves(match: AnyPosition) -> bool:
    """A move made now would be queued until the poses are in."""
    return match.status.posing is not None and is_kept(match)


def note_move(match: AnyPosition, mover: SeatId) -> None:
    """Add to the order whoever a move has just concerned."""
    play, status = match.play, match.status
    if is_kept(match):
        status.to_pose = list(dict.fromkeys([*status.to_pose, *match.sport.posers(play, mover)]))
    elif play.new_turn and match.wait.seats:
        status.to_pose = [mover]


def call_next(match: AnyPosition) -> None:
    """Wait for the next person in the order, if there is one."""
    status = match.status
    people = [seat for seat in status.to_pose if match.play.is_person(seat)]
    status.posing, status.to_pose = next(iter(people), None), people[1:]
    if status.posing:
        status.clock.pose = match.options.pose_time


def call_off(match: AnyPosition) -> None:
    """Wait for nobody."""
    match.status.posing, match.status.to_pose = None, []


def waiting(match: AnyPosition) -> list[SeatId]:
    """Those whose poses play is waiting for, in order."""
    status = match.status
    if status.posing is None:
        return []
    return [status.posing, *filter(match.play.is_person, status.to_pose)]


def excuse(match: AnyPosition, seats: list[SeatId]) -> None:
    """Some seats have posed, in turn or early, or have been skipped."""
    status = match.status
    if status.posing:
        status.to_pose = [seat for seat in status.to_pose if seat not in seats]
    if status.posing in seats:
        status.clock.pose = 0.0
        call_next(match)


def pose(match: AnyPosition, given: Pose) -> None:
    """Log a pose or some speech."""
    match.play.emit(Posed.of(given))
    if seats := [seat.id for seat in match.status.seats_of(given.person.id)]:
        match.status.idle = 0
        excuse(match, [] if given.speech else seats)
