"""What follows each saved input: it is told, the pitch is brought up to date, and hooks run."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from evennia.utils import logger

from sportsgame.engine import SIDES, Event, Score
from sportsgame.engine.display.bulletin import Backlog, Bulletin, Standing
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Act, Forfeit, Pose, Request, Start, Substitute, Tick
from sportsgame.engine.model.log import Entry
from sportsgame.steps import Steps

from .. import clock, counterparts, signals
from ..delivery import broadcast
from ..live import HostedMatch, spread
from ..live.runner import Listener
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
        self._hosted = hosted
        self._standing, self._backlog = Standing.of(match), Backlog([], {})
        self._to_do: deque[Callable[[], None]] = deque()
        self._telling_failed = False
        self._attended_at = clock.current.monotonic()
        self._hooks: deque[Callable[[], None]] = deque()
        self._stocking = 0

    def saved(self, match: AnyMatch, score_before: Score) -> None:
        """Tell the latest entry, and do all that follows from it."""
        given = match.last.input
        if not isinstance(given, Act | Tick | Pose | Start):  # first, so that prompts are true
            self._hosted.regroup()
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

    def faulted(self) -> None:
        """Call staff to the match."""
        broadcast.alert_staff(broadcast.faulted(self._hosted))
