"""Votes to pause, resume or concede. One to stop play lapses unless enough others soon agree."""

from ..model.events import NoticeGiven, VoteDropped
from ..model.seats import Seat
from ..model.status import Ballot, Status, left_after
from ..text.refusals import NO_HINT, Illegal
from .position import AnyPosition

#: How long a vote stands, in seconds.
LIFE = 120.0
#: The notice, in seconds, after which one player alone can have play restart.
NOTICE = 300.0


def cast(match: AnyPosition, what: str, person: int, seat: Seat) -> set[int]:
    """Count a vote, and return all who have cast that one."""
    status = match.status
    votes = status.votes.setdefault(what, [])
    if person in votes:
        raise Illegal(
            f"You have asked to {what} already.",
            f"It needs others to agree; +match/{what} off takes it back.",
        )
    votes.append(person)
    if what != "resume" and match.setup.format > 1:  # format 1 must verify as it was played
        status.ballots.append(Ballot(what, person, seat.id, LIFE))
    return set(votes)


def give_notice(match: AnyPosition, person: int, seat: Seat, seconds: float) -> None:
    """Have a vote to resume carry by itself in time. A team-mate's earlier notice comes first."""
    ballots = match.status.ballots
    ballots.append(Ballot("resume", person, seat.id, seconds))
    match.play.emit(NoticeGiven(min(each.left for each in ballots if each.what == "resume")))


def cancel_notice(status: Status) -> None:
    """Forget the votes to resume, if any would carry by itself."""
    if any(each.what == "resume" for each in status.ballots):
        clear(status, "resume")


def take_back(match: AnyPosition, what: str, person: int, seat: Seat) -> None:
    """Withdraw a vote."""
    if person not in match.status.votes.get(what, ()):
        raise Illegal(f"You have not asked to {what}.", NO_HINT)
    _strike(match.status, what, person)
    match.play.emit(VoteDropped(seat.id, what))


def _strike(status: Status, what: str, person: int) -> None:
    status.votes[what].remove(person)
    status.ballots = [b for b in status.ballots if (b.what, b.person) != (what, person)]


def clear(status: Status, *settled: str) -> None:
    """Forget the votes on questions that are settled."""
    for what in settled:
        status.votes.pop(what, None)
    status.ballots = [each for each in status.ballots if each.what not in settled]


def age(match: AnyPosition, seconds: float) -> Ballot | None:
    """Let time pass, as it does for votes even in a pause. Return any notice that has run out."""
    status, notice = match.status, None
    for ballot in list(status.ballots):
        ballot.left = left_after(ballot.left, seconds)
        if not ballot.left and ballot.what == "resume":
            notice = ballot
        elif not ballot.left:
            _strike(status, ballot.what, ballot.person)
            if status.seats[ballot.seat].person == ballot.person:
                match.play.emit(VoteDropped(ballot.seat, ballot.what, lapsed=True))
    return notice
