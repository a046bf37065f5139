"""What an audience is told after each entry: the play, and as much of the position as is news."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from ..match import flow, pose_order
from ..match.match import AnyMatch
from ..model.events import Event
from ..model.inputs import Act, ActFor, Pose, Ruling, Signal, Start
from ..model.log import Entry
from ..model.moves import Move, Wait
from ..model.seats import Score, SeatId
from ..text.lines import Line
from . import recounting, scoreboard


class Standing(NamedTuple):
    """The little that a bulletin must know of how things stood before it.

    Attributes:
        choices: While both sides are awaited, the moves of each person who is.
    """

    score: Score
    wait: Wait
    hold_ups: object
    choices: dict[SeatId, Sequence[Move]]

    @classmethod
    def of(cls, match: AnyMatch) -> "Standing":
        """How a match stands now."""
        status, play = match.status, match.play
        hold_ups = pose_order.waiting(match), status.paused, status.with_referee
        both = len({play.side[seat] for seat in match.wait.seats}) > 1
        choices = {seat: play.moves(seat) for seat in flow.people_awaited(match)} if both else {}
        return cls(match.score, match.wait, hold_ups, choices)


class Backlog(NamedTuple):
    """Bots' moves that are being kept back for a summary.

    Attributes:
        owed: How many of the latest of them each listener has yet to hear.
    """

    entries: list[Entry[Event]]
    owed: dict[int, int]


class Bulletin:
    """The news of a match's latest entry. It must be told before the match takes another.

    Attributes:
        backlog: What is left for the next bulletin, once each listener's share has been taken.
        after: How things stand, for the next bulletin.
    """

    def __init__(self, match: AnyMatch, before: Standing, backlog: Backlog) -> None:
        self._match, self._before, self._owed = match, before, backlog.owed
        self._untold = [*backlog.entries, match.last]
        self.after = Standing.of(match)
        waits = recounting.can_wait(match, self._untold, before.score)
        self.backlog = Backlog(self._untold if waits else [], {})
        given = match.last.input
        aside = isinstance(given, Act) and given.move.verb in match.free_verbs
        self._asks_anyone = self.after != before or not (aside or isinstance(given, Pose))

    def take_share(self, listener: int, manner: recounting.Manner) -> int:
        """How many of the latest entries someone is to hear now. Ask once for each listener."""
        owed = self._owed.get(listener, 0) + 1
        if self.backlog.entries and manner.summed:
            self.backlog.owed[listener] = owed
            return 0
        return owed

    def told(
        self, share: int, manner: recounting.Manner, spoken: bool, width: int, heard: bool
    ) -> list[Line]:
        """What has happened.

        Args:
            width: The columns for a drawing of the pitch at kick-off, or 0 for none.
            heard: The entry is a pose that the listener has had.
        """
        if not share:
            return []
        match, (*run, entry) = self._match, self._untold[-share:]
        if heard:
            entry = structs.replace(entry, events=entry.events[1:])
        lines = recounting.recount(match, [*run, entry], manner, spoken)
        lines += recounting.what_was_undone(match, spoken)
        if isinstance(entry.input, Start) and width and not spoken:
            lines += match.sport.draw(match.play, match.voice(spoken, width))
        return lines

    def asks(self, person: int) -> bool:
        """A person should be prompted: not again, just because a rival has answered first."""
        match, given = self._match, self._match.last.input
        seats = [seat.id for seat in match.status.seats_of(person)]
        if not (seats and isinstance(given, Act)) or self._before.hold_ups != self.after.hold_ups:
            return self._asks_anyone
        rival = match.play.side[given.seat] != match.play.side[seats[0]]
        unsettled = {*match.wait.seats} < {*self._before.wait.seats}
        choices = self._before.choices
        if rival and unsettled and all(choices.get(s) == match.play.moves(s) for s in seats):
            return False
        return self._asks_anyone

    def position(self, spoken: bool, width: int, prompted: bool, awaited: bool) -> list[Line]:
        """The score line if it has changed or goes with a prompt; otherwise, who else is awaited.

        Args:
            prompted: The listener is about to be prompted, and `awaited` that play waits for them.
        """
        match = self._match
        voice = match.voice(spoken, width)
        if match.result or not self._asks_anyone:
            return []
        if prompted or self._board_changed():
            return [scoreboard.status_line(match, voice)]
        moved_on = self.after != self._before or match.status.prompt == match.n
        if moved_on and not awaited and scoreboard.waits_for_people(match):
            return [scoreboard.waiting_line(match, voice)]
        return []

    def _board_changed(self) -> bool:
        """The score has, or a ruling may have changed the clock or moved the ball."""
        match self._match.last.input:
            case Signal(what="go" | "hold") | ActFor():
                pass
            case Start() | Ruling():
                return True
        return self.after.score != self._before.score
