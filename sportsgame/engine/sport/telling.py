"""The part of a sport that tells of its events. It sees no `Play`, so it serves stored matches."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from ..model.events import Event
from ..model.moves import Result, leader
from ..model.review import Count, Luck, Moment
from ..model.scene import DiceShown
from ..text.lines import Line
from .voice import Voice


class Passage(NamedTuple):
    """One move's events, and the voice of that moment."""

    events: Sequence[Event]
    voice: Voice


class Telling(ABC):
    """A base of `Sport`. Only `narrate` must be written.

    Args:
        events: The sport's own events of one move, in order, and none that is secret.
        voice: Puts names and phrases into words, as they were at that moment.

    Attributes:
        luck_unit: What the results of `luck` count, in the plural.
        big_lead: To overturn a lead of this many is a comeback.
    """

    luck_unit: ClassVar[str] = "successes"
    big_lead: ClassVar[int] = 2

    @abstractmethod
    def narrate(self, event: Event, voice: Voice) -> list[Line]:
        """Tell one of the sport's events in full, from the event alone. Logs are made of this."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """Tell a move as it is made, in fewer lines. By default, it is told in full.

        Args:
            rolls: Join each roll to its outcome. If False, give the results alone.
        """
        return [line for event in events for line in self.narrate(event, voice)]

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """Tell one or more moves that bots made in a row. By default, the results of each."""
        return [line for events, voice in run for line in self.recount(events, voice, rolls=False)]

    def without_cheats(self, events: Sequence[Event]) -> Sequence[Event]:
        """One move's events, less any cheat that nobody spotted: for `reveal_cheats=off`."""
        return [event for event in events if not event.secret]

    def voids(self, events: Sequence[Event]) -> int:
        """How many of the latest moves that rolled dice are made void, counting this one if it did.

        The report leaves out their moments and figures, and holds any cheat in them penalised.
        """
        return 0

    def moments(self, events: Sequence[Event], voice: Voice) -> Iterable[Moment]:
        """What is worth remembering of a move. Left as it is, the report names who scored."""
        return ()

    def counts(self, events: Sequence[Event], voice: Voice) -> Iterable[Count]:
        """What a move adds to the report's figures, beyond the feats that the rules credit."""
        return ()

    def luck(self, events: Sequence[Event], voice: Voice) -> Iterable[Luck]:
        """A move's rolls, each with its odds."""
        return ()

    def explain_result(self, result: Result, state: Any, voice: Voice) -> Line:
        """Why play gave this result, if the score does not show it. Otherwise, an empty line.

        It is not asked about a forfeit, a concession, a correction or an abandoned match.

        Args:
            state: The sport's state at full time.
        """
        if result.winner is None or result.winner == leader(result.score):
            return []
        how = "by the rules, in spite of the score" if leader(result.score) else "on a tie-break"
        return voice.say("{team} win {how}.", team=voice.team(result.winner), how=how)

    def dice_shown(self, events: Sequence[Event], voice: Voice) -> Iterable[DiceShown]:
        """A move's rolls, for the browser to draw. They must tell no more than `narrate` does."""
        return ()
