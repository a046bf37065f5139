"""What follows each saved input: it is told, the pitch is brought up to date, and hooks run."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from evennia.utils import logger

from sportsgame.engine import OTHER, SIDES, Event, Score, bold, link
from sportsgame.engine.display.bulletin import Backlog, Bulletin, Standing
from sportsgame.engine.match import requests
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.events import NoticeGiven, Ruled
from sportsgame.engine.model.inputs import (
    Act,
    CallStaff,
    Forfeit,
    Pose,
    Request,
    Start,
    Substitute,
    Tick,
)
from sportsgame.engine.model.log import Entry
from sportsgame.steps import Steps
from sportsgame.store import news as stored_news

from .. import clock, counterparts, signals
from ..delivery import broadcast
from ..live import HostedMatch, spread
from ..live.log_limit import HOW_TO_SETTLE
from ..live.runner import Listener
from ..news import post
from ..people import finding
from . import endings, props

#: How many people are told of a typed move in one turn of the reactor.
BATCH = 4
#: A match is deserted when it has had no person to tell for this many seconds.
DESERTED_AFTER = 60.0


class Reporter(Listener):
    """Listens to one match's runner, and passes its news on to the game.

    Twisted sends nothing until a turn of the reactor ends. So before a crowd, a typed move is told
    to a few people each turn, its player first, and the Portal starts on their text meanwhile.
    The next input, or any command on the pitch, calls `finish`, so that nothing overtakes it.
    """

    def __init__(self, hosted: HostedMatch, match: AnyMatch) -> None:
        self._hosted, self.fixture = hosted, bool(hosted.gathering.fixture)
        self._standing, self._backlog = Standing.of(match), Backlog([], {})
        self._to_do: deque[Callable[[], None]] = deque()
        self._telling_failed = False
        self._attended_at = clock.current.monotonic()
        self._hooks: deque[Callable[[], None]] = deque()
        self._stocking = 0

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        """Tell the latest entry, and do all that follows from it."""
        given = match.last.input
        ruled = isinstance(given, Tick) and any(isinstance(e, Ruled) for e in match.last.events)
        if ruled or not isinstance(given, Act | Tick | Pose | Start):
            self._hosted.regroup()  # first, so that prompts are true
        news = Bulletin(match, self._standing, self._backlog)
        tellings = broadcast.tellings(self._hosted, news)
        self._standing, self._backlog, self._telling_failed = news.after, news.backlog, False
        mover = self._mover(match)
        if isinstance(given, Act) and given.via != "order":
            self._hosted.mover = mover and mover.id
        for character in sorted(tellings, key=lambda each: each != mover):
            self._to_do.append(partial(self._tell, tellings[character]))
        self._to_do.append(partial(self._follow_up, match, score_before))
        people = len(tellings) - 1
        if people > 0:
            self._attended_at = clock.current.monotonic()
        if mover and people > 2 * BATCH and not match.result:
            self._do_a_batch()
        else:
            self.finish()

    def finish(self) -> None:
        while self._to_do:
            self._to_do.popleft()()

    def sign_off(self) -> None:
        self.finish()
        signals.safely(broadcast.tell_backlog, self._hosted, self._backlog)
        self._backlog = Backlog([], {})

    def deserted(self) -> bool:
        return clock.current.monotonic() - self._attended_at > DESERTED_AFTER

    def referee_is_away(self) -> bool:
        referee = self._hosted.referee and finding.fetch(self._hosted.referee.id)
        return not (referee and referee.db_sessid)

    def is_alone(self, asker: Request) -> bool:
        match = self._hosted.underway()
        sides = {OTHER[seat.side] for seat in match.status.seats_of(asker.person)}
        rivals = (finding.fetch(each) for side in sides for each in requests.people(match, side))
        return not any(each and each.db_sessid for each in rivals)

    def _do_a_batch(self) -> None:
        for _ in range(BATCH):
            if self._to_do:
                self._to_do.popleft()()
        if self._to_do:
            clock.current.later(0, self._do_a_batch)

    def _mover(self, match: AnyMatch) -> Any:
        """Who typed the latest input, if it is a move."""
        given = match.last.input
        if not (isinstance(given, Act) and given.via == "person"):
            return None
        return finding.fetch(match.status.seats[given.seat].person)

    def _tell(self, telling: Callable[[], None]) -> None:
        try:
            if not self._telling_failed:
                telling()
        except Exception:
            logger.log_trace(f"sportsgame: match {self._hosted.id} could not be told.")
            self._telling_failed = True
            broadcast.apologise(self._hosted)

    def _follow_up(self, match: AnyMatch, score_before: Score) -> None:
        hosted = self._hosted
        if isinstance(match.last.input, Start) and not hosted.practice:
            signals.safely(next, props.stock(hosted), None)  # the scoreboard, for the first words
        if isinstance(match.last.input, Start | Substitute):
            self._stock()
        for event in match.last.events:
            if isinstance(event, NoticeGiven):
                spread.chore("news", _pass_on_notice, hosted, clock.current.now() + event.seconds)
        signals.safely(counterparts.of(match.sport).after_entry, hosted.script)
        self._hooks.append(partial(self._call_hooks, match.last, score_before))
        if match.result or not self._stocking:
            self._call_waiting_hooks()
        if match.result:
            endings.full_time(hosted)
        elif self._telling_failed:
            hosted.running().pause_for_fault()

    def _stock(self) -> None:
        """Make the props soon. The host's hooks wait to see them all."""
        self._stocking += 1
        spread.chore(self._hosted.ground, props.stock, self._hosted)
        spread.soon(self._hosted.ground, self._stocked())

    def _stocked(self) -> Steps[None]:
        yield None
        self._stocking -= 1
        if not self._stocking:
            self._call_waiting_hooks()

    def _call_waiting_hooks(self) -> None:
        while self._hooks:
            self._hooks.popleft()()

    def _call_hooks(self, entry: Entry[Event], score_before: Score) -> None:
        script = self._hosted.script
        if isinstance(entry.input, Start):
            signals.safely(script.at_kickoff)
            signals.match_started.send(type(script), script=script)
        signals.safely(script.at_entry, entry)
        if isinstance(entry.input, Forfeit | Request):  # nobody scored a walkover's points
            return
        for side, now, before in zip(SIDES, entry.score, score_before, strict=True):
            if points := now - before:
                signals.safely(script.at_score, side, points)
                signals.match_scored.send(type(script), script=script, side=side, points=points)

    def call_staff(self, call: CallStaff) -> None:
        number, play = self._hosted.id, self._hosted.underway().play
        teams = " v ".join(map(play.team_name, SIDES))
        what = "has filled its log" if call.why == "limit" else "has stood still for a day"
        headline = bold(f"Match {number} ({teams}), a league fixture, {what}.")
        how = " To settle it, type ", link(f"+ref/take {number}"), f", and then {HOW_TO_SETTLE}."
        post.send([stored_news.STAFF], headline, *how)

    def faulted(self) -> None:
        """Call staff to the match."""
        broadcast.alert_staff(broadcast.faulted(self._hosted))


def _pass_on_notice(hosted: HostedMatch, when: float) -> Steps[None]:
    """Leave word for the players, and any referee, who are logged out."""
    if away := {*hosted.participants} - {each.id for each in broadcast.audience(hosted)}:
        said = f"A player has asked to resume match {hosted.id}, and given notice until "
        post.send(map(stored_news.person, away), said, when, ".")
    yield None
