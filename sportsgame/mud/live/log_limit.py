"""The limit on a match's log. Its last quarter is kept for play, so stalling cannot fill it."""

from collections import Counter

from sportsgame.engine import NO_HINT, Illegal
from sportsgame.engine.match import requests
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model import inputs
from sportsgame.settings import setting

#: The share of the log beyond which asides are rationed, and the share that each player then has.
NEARLY_FULL, RATION = 3 / 4, 1 / 200
HOW_TO_SETTLE = "+ref/end, +ref/forfeit <team> or +ref/abandon"


class LogLimit:
    """Decides what a match's log still has room for.

    An aside is an input that a person can repeat without play moving on: talk, an order, a
    tentative move, a vote that can lapse, or taking back a request or a queued move.

    Args:
        fixture: The match is a league's, and so waits for staff when its log is full.
    """

    def __init__(self, match: AnyMatch, fixture: bool) -> None:
        self._match, self._fixture = match, fixture
        self._asides: Counter[int] = Counter()  # by person, since the log was nearly full

    def due(self) -> inputs.Input | None:
        """The input that stops the match, if its log has room for no other."""
        match, most = self._match, setting("MAX_ENTRIES")
        if match.n + 2 < most or match.result or match.status.paused == "limit":
            return None
        if self._fixture:
            return inputs.CallStaff("limit")
        why = f"it reached the limit of {most:,} entries"
        return inputs.Lapse(why, stands=not match.setup.practice)

    def play(self, given: inputs.Input, elapsed: float, at: float) -> None:
        """Submit an input to the match, or refuse it for want of room."""
        match, most, person = self._match, setting("MAX_ENTRIES"), None
        if match.status.paused == "limit" and match.n + 2 >= most and not _settles(given):
            raise Illegal("The log is full.", f"Staff settle the match with {HOW_TO_SETTLE}.")
        if match.n >= most * NEARLY_FULL and not match.result:
            person = self._whose_aside(given)
        if person is not None:
            referee = match.status.referee
            takes_part = match.status.seats_of(person) or (referee and referee.id == person)
            if not takes_part or self._asides[person] >= most * RATION:
                verb = given.move.verb if isinstance(given, inputs.Act) else ""
                hint = match.sport.tentative.get(verb, NO_HINT)
                raise Illegal("The log is nearly full, and the rest is kept for play.", hint)
        match.submit(given, elapsed, at)
        if person is not None:
            self._asides[person] += 1

    def _whose_aside(self, given: inputs.Input) -> int | None:
        status, sport = self._match.status, self._match.sport
        match given:
            case inputs.Pose():
                return given.person.id
            case inputs.Request(off=True) | inputs.Request(what="pause"):
                return given.person
            case inputs.Request(person, "concede"):  # in a smaller team, one vote carries
                teams = (requests.people(self._match, own.side) for own in status.seats_of(person))
                return person if any(len(team) > 2 for team in teams) else None
            case inputs.Act(seat, move, "person") if move.verb in (
                *self._match.free_verbs,
                *sport.tentative,
            ) or any(queued.seat == seat for queued in status.queue):
                return status.seats[seat].person
        return None


def _settles(given: inputs.Input) -> bool:
    """It leads to a result. Or it frees a player, who should not have to wait for one."""
    match given:
        case inputs.Signal(what="end" | "abandon") | inputs.Request(what="leave"):
            return True
    return isinstance(given, inputs.Whistle | inputs.SetScore | inputs.Forfeit)
