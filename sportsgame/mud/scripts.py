"""The match script: it takes a match's inputs, saves each before speaking, and keeps its timer."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from evennia.scripts.scripts import DefaultScript
from evennia.utils import logger

from sportsgame.engine import (
    SIDES,
    Event,
    Illegal,
    Refused,
    Result,
    Score,
    SeatId,
    Sheet,
    Side,
    get_sport,
)
from sportsgame.engine.match import schedule
from sportsgame.engine.match.lobby import LAPSE, Entrant, Lobby
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Fault, Input, Lapse, Start, Substitute
from sportsgame.engine.model.log import Entry, Setup
from sportsgame.engine.model.seats import Person
from sportsgame.files.match_file import MatchLog
from sportsgame.mud import clock, luck
from sportsgame.settings import setting
from sportsgame.store import matches
from sportsgame.store.matches import Gathering
from sportsgame.store.models import MatchRow

from . import broadcast, endings, fixtures, grounds, live, rights, signals, stats
from .saving import RETRY, Unsaved, saving

#: However long the server was down, a match that stood still gets this long after it.
RESTART_GRACE = 3600.0


class MatchScript(DefaultScript):
    """Runs one match, from its lobby to full time. Its play is in the contrib's own tables.

    Attributes:
        ball_name: The name of the match's `Ball`.
        commands: More commands for the pitch during the match. One replaces the verb of its key.
        match_id: The match's number.
        lobby: The match before kick-off, and `match` the engine's from then on.
    """

    ball_name = "ball"
    commands: tuple[type, ...] = ()
    lobby: Lobby | None = None
    match: AnyMatch | None = None
    _timer: Any = None
    _waiting: object = None

    # Hooks. One that raises is logged, and the match goes on.

    def at_kickoff(self) -> None:
        """The match has started."""

    def at_entry(self, entry: Entry[Event]) -> None:
        """An input has been saved and told."""

    def at_score(self, side: Side, points: int) -> None:
        """A side's score has changed. After an undo or a penalty, `points` can be negative."""

    def at_full_time(self, result: Result) -> None:
        """The match has ended. What this writes to the database is written exactly once."""

    @classmethod
    def at_correction(cls, log: MatchLog, result: Result) -> None:
        """A finished match's result has been corrected."""

    def equipment(self) -> dict[str, Any]:
        """What the match is played with: typeclasses by name. One that is deleted is made again."""
        return {self.ball_name: setting("BALL_TYPECLASS")}

    def sheet_for(self, character: Any, nth: int = 0) -> Sheet:
        """The sheet to freeze for a person's seat: their first, or for `nth` 1 their second.

        Raise `Refused` to keep them out: it is asked when they join, at kick-off and at a
        substitution.
        """
        return stats.sheet_of(character, self.sport)

    # What it tells

    @property
    def score(self) -> Score:
        """Home's score and away's."""
        return self.match.score if self.match else (0, 0)

    @property
    def possession(self) -> Side | None:
        """The side that has the ball."""
        return self.sport.possession(self.match.play) if self.match else None

    @property
    def time_left(self) -> float | None:
        """Seconds on the match clock, if there is one."""
        return schedule.clock_after(self.match, self.elapsed).left if self.match else None

    @property
    def elapsed(self) -> float:
        """Seconds since the latest entry, not counting downtime."""
        return max(0.0, clock.current.monotonic() - self._since)

    @property
    def pitch(self) -> Any:
        """The room that the match is played in."""
        return live.fetch(self.gathering.pitch)

    @property
    def referee(self) -> Person | None:
        """Who holds the whistle."""
        if self.match:
            return self.match.status.referee
        return self.lobby.referee if self.lobby else None

    @property
    def players(self) -> list[int]:
        """The ids of the people who have seats."""
        if self.match:
            ids = [seat.person for seat in self.match.status.seats.values() if not seat.gone]
        else:
            ids = [entrant.person for entrant in self.lobby.entrants] if self.lobby else []
        return [each for each in dict.fromkeys(ids) if each is not None]

    def has_seat(self, person: int) -> bool:
        """A person is in the match."""
        return person in self.players

    def seats_of(self, character: Any) -> list[SeatId]:
        """The seats that someone may play."""
        return [seat.id for seat in self.match.status.seats_of(character.id)] if self.match else []

    def character(self, seat: SeatId) -> Any:
        """Whoever fills a seat: a person's character, or a bot's `Athlete`. None if deleted."""
        filled = self.underway().status.seats[seat]
        if filled.person is not None:
            return live.fetch(filled.person)
        return next((prop for prop in grounds.props(self) if prop.key == filled.name), None)

    def people(self, side: Side) -> list[Any]:
        """The characters of those who have a side's seats."""
        seats = self.underway().status.seats.values()
        ids = dict.fromkeys(seat.person for seat in seats if seat.side == side and not seat.gone)
        return list(filter(None, map(live.fetch, ids)))

    def team_name(self, side: Side) -> str:
        """A side's name."""
        return self.underway().play.team_name(side)

    def visible_to(self, character: Any) -> bool:
        """The match is public, or they are invited, or they are staff."""
        invited = not self.private or character.id in self.gathering.guests
        return invited or rights.may(character, rights.REFEREE)

    def make_prop(self, typeclass: Any, key: str) -> Any:
        """Put an object on the pitch, which is cleared however the match ends."""
        return grounds.make_prop(self, typeclass, key)

    def underway(self) -> AnyMatch:
        """The engine's match, or a refusal if it has not kicked off."""
        if self.match is None:
            raise Illegal("The match has not kicked off yet.", "+match shows what it waits for.")
        return self.match

    def forming(self) -> Lobby:
        """The lobby, or a refusal if the match has kicked off."""
        if self.lobby is None:
            raise Illegal("The match has kicked off already.", "")
        return self.lobby

    # Life

    def attach(self, row: MatchRow) -> None:
        """Take up a stored match, and arm its timer from its last entry."""
        self.match_id, self.sport = row.id, get_sport(row.sport)
        self.private, self.practice = row.private, row.practice
        self.gathering = matches.gathering_of(row)
        self.prop_ids: list[int] = []
        self.lobby = matches.lobby_of(row) if row.phase == MatchRow.FORMING else None
        self.match = None if self.lobby else matches.load(row)
        if self.match:
            self._give_dice(self.match)
        self._since = clock.current.monotonic()
        self._stood = clock.current.now() - self.match.last.at if self.match else 0.0
        self._arm()
        live.scripts[row.id] = live.pitches[self.gathering.pitch] = self

    def _give_dice(self, match: AnyMatch) -> None:
        match.play.dice = luck.current.dice(match.setup.seed, match.setup.words)
        match.play.dice.counter = match.status.rolled

    def rewind(self, delay: float) -> None:
        """Count time from `delay` seconds hence, so that starting up is charged to nobody."""
        self._since = clock.current.monotonic() + delay
        self._arm()

    def detach(self) -> None:
        """Stop running the match."""
        self._disarm()
        live.scripts.pop(self.match_id, None)
        if live.pitches.get(self.gathering.pitch) is self:
            del live.pitches[self.gathering.pitch]

    def at_script_delete(self) -> bool:
        """A match is ended by its referee, never by deleting its script."""
        return self not in live.scripts.values()

    def at_idmapper_flush(self) -> bool:
        """Stay in Evennia's cache, so that there is never a second copy."""
        return False

    # Inputs

    @contextmanager
    def editing(self) -> Iterator[Lobby]:
        """A copy of the lobby to change. It is saved, and takes effect, if nothing refuses."""
        lobby = deepcopy(self.forming())
        yield lobby
        with saving():
            matches.save_lobby(self.match_id, lobby)
        self.lobby = lobby

    @contextmanager
    def regathering(self) -> Iterator[Gathering]:
        """As `editing`, for who is at the match."""
        gathering = deepcopy(self.gathering)
        yield gathering
        if gathering != self.gathering:
            with saving():
                matches.save_gathering(self.match_id, gathering)
            self.gathering = gathering

    def frozen_sheet(self, character: Any, nth: int = 0) -> Sheet:
        """`sheet_for`, under any stats that a league's roster gives."""
        return fixtures.with_roster_stats(self, character, self.sheet_for(character, nth))

    def kick_off(self) -> None:
        """Freeze the options and sheets, and start."""
        match = matches.build(self.match_id, self._freeze())
        self._give_dice(match)
        match.submit(Start(), at=clock.current.now())
        with saving():
            matches.append(self.match_id, match)
        self.match, self.lobby = match, None
        self._saved(match, match.score)

    def _freeze(self) -> Setup:
        lobby = deepcopy(self.forming())

        def sheet_of(entrant: Entrant, index: int) -> Sheet | None:
            if entrant.person is None:
                return None
            nth = lobby.of(entrant.person).index(entrant)
            return self.frozen_sheet(live.fetch(entrant.person), nth)

        referee = live.fetch(lobby.referee.id) if lobby.referee else None
        return lobby.setup(sheet_of, stats.referee_sheet(referee, self.sport) if referee else None)

    def submit(self, given: Input) -> None:
        """The one path for every input: play it, save it, tell it, and re-arm.

        Raises:
            Refused: The input is not allowed, or could not be saved. Nothing has changed.
        """
        self.catch_up()
        self._take(given, self.elapsed)

    def catch_up(self) -> None:
        """Let a time-out that is due come before a move that arrives just after it."""
        if self.match and self._timer and self._timer.getTime() <= clock.current.now():
            self._ring()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Run a sport's code. If it fails, this match alone pauses, and staff are told."""
        try:
            yield
        except Refused:
            raise
        except Exception:
            self._fault()
            raise Illegal("A fault in the rules stopped that.", "Staff have been told.") from None

    def _take(self, given: Input, elapsed: float) -> None:
        match = self.underway()
        before = match.last
        with self.guarded():
            entry = match.submit(given, elapsed, clock.current.now())
        try:
            with saving():
                matches.append(self.match_id, match, scored=entry.score != before.score)
        except Unsaved:
            match.restore(before)
            raise
        self._saved(match, before.score)

    def _saved(self, match: AnyMatch, score_before: Score) -> None:
        entry = match.last
        self._since, self._stood = clock.current.monotonic(), 0.0
        self._arm()
        waiting = (match.wait, match.status.posing, match.status.paused, match.status.with_referee)
        told = broadcast.announce(self, changed=waiting != self._waiting)
        self._waiting = waiting
        if isinstance(entry.input, Start | Substitute):
            signals.safely(grounds.stock, self)
        if isinstance(entry.input, Start):
            signals.safely(self.at_kickoff)
            signals.emit(signals.match_started, type(self), script=self)
        signals.safely(self.at_entry, entry)
        for side, now, was in zip(SIDES, entry.score, score_before, strict=True):
            if now != was:
                signals.safely(self.at_score, side, now - was)
                scored = {"script": self, "side": side, "points": now - was}
                signals.emit(signals.match_scored, type(self), **scored)
        if match.result:
            endings.full_time(self)
        elif not told:
            self._fault()

    def _fault(self) -> None:
        logger.log_trace(f"sportsgame: match {self.match_id} ({self.sport.key}) met a fault.")
        match = self.underway()
        if match.result or match.status.paused == "fault":
            return
        self._disarm()
        broadcast.alert_staff(broadcast.faulted(self))
        before = match.last
        try:
            match.submit(Fault(), at=clock.current.now())
            with saving():
                matches.append(self.match_id, match, scored=False)
        except Exception:  # with no timer, it waits for a referee all the same
            logger.log_trace()
            match.restore(before)
        else:
            self._saved(match, match.score)

    # The timer

    def _arm(self, at_least: float = 0.0) -> None:
        self._disarm()
        if self.match is None:
            delay = LAPSE
        elif coming := schedule.due(self.match):
            delay = coming.delay
            if isinstance(coming.what, Lapse):
                delay = max(RESTART_GRACE, delay - self._stood)
        else:
            return
        wait = max(at_least, self._since + delay - clock.current.monotonic())
        self._timer = clock.current.later(wait, self._ring)

    def _disarm(self) -> None:
        if self._timer and self._timer.active():
            self._timer.cancel()
        self._timer = None

    def _ring(self) -> None:
        self._disarm()
        match = self.match
        try:
            if match is None:
                endings.cancel(self, "The match lapses, as it did not start within 30 minutes.")
            elif coming := schedule.due(match):
                with self.guarded():
                    given = schedule.resolve(match, coming.what, luck.current.bots)
                self._take(given, max(self.elapsed, coming.delay))
        except Unsaved:
            self._since += RETRY  # the wait for the database is charged to nobody
            self._arm(at_least=RETRY)
        except Refused:  # the sport refused its own bot's move, or has failed already
            self._fault()
