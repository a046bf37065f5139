"""A match: the one path by which any input becomes a new state and an entry in the log."""

from typing import Any

from msgspec import structs

from ..model import inputs
from ..model.events import Event, Halted, MatchEvent, MatchStarted, StaffCalled
from ..model.log import Entry
from ..model.moves import Result
from ..model.options import OptionsT
from ..sport.play import StateT
from ..text.refusals import Illegal
from . import commentator, flow, pose_order, requests, rulings, votes
from .position import Position


def _allowed_after_full_time(given: inputs.Input) -> bool:
    voids = isinstance(given, inputs.Signal) and given.what == "void"
    return voids or isinstance(given, inputs.SetScore | inputs.Forfeit | inputs.Pose)


class Match(Position[StateT, OptionsT]):
    """A position that takes inputs. It does no I/O and reads no clock: time comes in with each."""

    def submit(self, given: inputs.Input, elapsed: float = 0.0, at: float = 0.0) -> Entry[Event]:
        """Take an input, `elapsed` seconds after the last, and return its entry.

        Raises:
            Refused: The input is not allowed. After this or any other error, nothing has changed.
        """
        elapsed = round(elapsed, 3)
        try:
            self.advance(given, elapsed)
            self._check_events()
            memory, remarks = commentator.follow(self, given)
            entry = self.snapshot(given, elapsed, at)
            self.last = structs.replace(entry, memory=memory, remarks=remarks)
        except BaseException:
            if hasattr(self, "last"):
                self.restore(self.last)
            raise
        return self.last

    def _check_events(self) -> None:
        """An entry that held an unlisted event could never be read back."""
        for event in self.play.events:
            if not isinstance(event, MatchEvent) and type(event) not in self.sport.events:
                raise TypeError(f"{type(event).__name__} must be listed in the sport's events.")

    def advance(self, given: inputs.Input, elapsed: float = 0.0) -> None:
        """`submit`, without an entry or a way back: for simulation."""
        play = self.play
        play.events, play.dice.faces, play.dice.sides = [], [], []
        if play.status.result and not _allowed_after_full_time(given):
            raise Illegal("The match is over.")
        if (self.n < 0) != isinstance(given, inputs.Start):
            raise Illegal("A match starts once, before anything else.")
        self.n += 1
        if elapsed:
            flow.spend(self, play.status.clock, elapsed)
            if play.status.ballots and (notice := votes.age(self, elapsed)):
                requests.resume_after_notice(self, notice.seat)
        self._dispatch(given)
        flow.settle(self)
        play.status.rolled = play.dice.counter

    def _dispatch(self, given: inputs.Input) -> None:
        match given:
            case inputs.Act():
                flow.act(self, given)
            case inputs.Start():
                self.play.emit(MatchStarted())
                self.play.restart_timer()
                self.sport.start(self.play)
                flow.moved_on(self)
                self.status.undo_to = None
            case inputs.TimeOut():
                flow.time_out(self)
            case inputs.Request():
                requests.grant(self, given)
            case inputs.Pose():
                pose_order.pose(self, given)
            case inputs.Ruling():
                rulings.rule(self, given)
            case inputs.Lapse(why=why, stands=True):
                flow.finish(self, Result(self.sport.ahead(self.play), self.score, "ended"), why)
            case inputs.Lapse(why=why):
                flow.finish(self, Result(None, self.score, "abandoned"), why)
            case inputs.CallStaff(why=reason):
                if reason == "limit":
                    requests.set_paused(self, "limit")
                    votes.clear(self.status, "concede")
                else:
                    requests.stand_in_for_stallers(self)
                self.status.clock.bots_waited = 0.0
                self.play.emit(StaffCalled(reason))
            case inputs.Fault():
                self.status.paused = "fault"
                votes.cancel_notice(self.status)
                self.play.emit(Halted("fault"))
            case inputs.Tick():
                pass


AnyMatch = Match[Any, Any]
