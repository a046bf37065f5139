"""The match script: a host subclasses it to follow a match, or to change its equipment."""

from typing import Any

from evennia.scripts.scripts import DefaultScript

from sportsgame.engine import Event, Result, Score, Sheet, Side
from sportsgame.engine.match import schedule
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.log import Entry
from sportsgame.engine.sport.sport import AnySport
from sportsgame.files.match_file import MatchLog
from sportsgame.settings import setting

from . import live
from .live import HostedMatch
from .matches import props
from .people import finding, stats


class MatchScript(DefaultScript):
    """One for each match, from its lobby to full time. It has no interval, and stores nothing.

    The `at_` hooks are yours alone: they do nothing, so you need not call `super()`. One that
    raises is logged, and the match goes on.

    Attributes:
        ball_name: The name of the match's `Ball`.
        commands: More commands during the match. One replaces the verb of its key.
    """

    ball_name = "ball"
    commands: tuple[type, ...] = ()
    hosted: HostedMatch

    def at_kickoff(self) -> None:
        """The match has started."""

    def at_entry(self, entry: Entry[Event]) -> None:
        """An input has been saved and told.

        Args:
            entry: Its record, with the `input`, the `dice` rolled, the `events` and the `score`.
        """

    def at_score(self, side: Side, points: int) -> None:
        """A side's score has changed.

        Args:
            side: "home" or "away".
            points: By how much. After an undo or a penalty, it can be negative.
        """

    def at_full_time(self, result: Result) -> None:
        """The match has ended. What this writes to the database is written exactly once.

        Args:
            result: Its `winner`, its `score`, and `how` it ended.
        """

    @classmethod
    def at_correction(cls, log: MatchLog, result: Result) -> None:
        """A finished match's result has been corrected. Its script is gone by then.

        Args:
            log: The match's `id`, `setup` and `entries`.
            result: The new result.
        """

    def equipment(self) -> dict[str, Any]:
        """What the match is played with: typeclasses by name. One that is deleted is made again."""
        return {self.ball_name: setting("BALL_TYPECLASS")}

    def sheet_for(self, character: Any, nth: int = 0) -> Sheet:
        """The sheet to freeze for a person's seat. Raise `Refused` to keep them out.

        It is asked when they join, at kick-off and at a substitution.

        Args:
            character: Who is to play.
            nth: 0 for their first seat, and 1 for their second in a sport that allows two.
        """
        return stats.sheet_of(character, self.sport)

    @property
    def match_id(self) -> int:
        """The match's number."""
        return self.hosted.id

    @property
    def sport(self) -> AnySport:
        """The sport that is played."""
        return self.hosted.sport

    @property
    def pitch(self) -> Any:
        """The room that it is held in, or None if it is played from wherever people are."""
        return self.hosted.pitch

    @property
    def practice(self) -> bool:
        """It is one person's practice against bots."""
        return self.hosted.practice

    @property
    def private(self) -> bool:
        """Only those invited may see it."""
        return self.hosted.private

    @property
    def match(self) -> AnyMatch | None:
        """The engine's match, once it has kicked off. Read its `state`; never change it."""
        return self.hosted.match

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
        return schedule.clock_after(self.match, self.hosted.elapsed).left if self.match else None

    def people(self, side: Side) -> list[Any]:
        """The characters of those who have a side's seats."""
        seats = self.hosted.underway().status.seats.values()
        ids = dict.fromkeys(seat.person for seat in seats if seat.side == side and not seat.gone)
        return list(filter(None, map(finding.fetch, ids)))

    def team_name(self, side: Side) -> str:
        """A side's name."""
        return self.hosted.underway().play.team_name(side)

    def make_prop(self, typeclass: Any, key: str) -> Any:
        """Put an object on the pitch, which is cleared however the match ends.

        With no pitch, it makes nothing and returns None.
        """
        return props.make_prop(self.hosted, typeclass, key)

    def at_script_delete(self) -> bool:
        """A match is ended by its referee, never by deleting its script."""
        return all(hosted.script is not self for hosted in live.matches.values())

    def at_idmapper_flush(self) -> bool:
        """Stay in Evennia's cache, so that there is never a second copy."""
        return False
