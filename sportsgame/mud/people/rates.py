"""How often each person may do things."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from .. import clock
from . import rights

_SPANS = {10: "in 10 seconds", 60: "a minute", 600: "in 10 minutes"}


class Rate:
    """A limit on how much of something each person may do in some seconds."""

    def __init__(self, most: int, deed: str, seconds: int = 60) -> None:
        self.most, self.deed, self.seconds = most, deed, seconds

    def _spent(self, character: Any, about: str) -> deque[tuple[float, float]]:
        """When each of their deeds that still count was done, and its amount."""
        if character.ndb.sports_rates is None:
            character.ndb.sports_rates = {}
        rates: dict[object, deque[tuple[float, float]]] = character.ndb.sports_rates
        spent = rates.setdefault((self.deed, about), deque())
        while spent and clock.current.monotonic() - spent[0][0] >= self.seconds:
            spent.popleft()
        return spent

    def wait(self, character: Any, about: str = "", amount: float = 1) -> int:
        """The seconds until some more is allowed, or 0 if it is now.

        Args:
            about: Whom or what it concerns, if each has a limit of its own.
        """
        for at, earlier in reversed(
            self._spent(character, about) if setting("RATE_LIMITS") else ()
        ):
            if (amount := amount + earlier) > self.most:
                return int(self.seconds + 1 - (clock.current.monotonic() - at))
        return 0

    def check(self, character: Any, about: str = "", amount: float = 1) -> None:
        """Refuse some more, if it is too much."""
        if wait := self.wait(character, about, amount):
            span = _SPANS[self.seconds]
            raise Illegal(f"The limit is {self.most} {self.deed} {span}.", f"Wait {wait}s.")

    def count(self, character: Any, about: str = "", amount: float = 1) -> None:
        """Note that some more has been done."""
        self._spent(character, about).append((clock.current.monotonic(), amount))

    def spend(self, character: Any, about: str = "", amount: float = 1) -> None:
        """Count some more, or refuse it."""
        self.check(character, about, amount)
        self.count(character, about, amount)

    def forget(self, character: Any) -> None:
        """Count from nothing again."""
        self._spent(character, "").clear()


NEW_MATCHES = Rate(20, "new matches")
INVITATIONS = Rate(40, "invitations")
LOGS = Rate(40, "logs and reports")
POSES = Rate(60, "logged poses")
CHEERS = Rate(6, "cheers")
TALK = Rate(60, "lines of talk")
MOVES = Rate(30, "moves in a row", seconds=10)
ARRANGEMENTS = Rate(60, "changes to who is at a match")
ASIDES = Rate(60, "orders, requests and queued moves")
CHANNEL_LINES = Rate(6, "lines on the channel", seconds=600)
_NOTICES = Rate(20, "notices to the same people", seconds=600)
_REPEATS = Rate(5, "notices to the same people about one thing", seconds=600)
_THOUSANDS = Rate(60, "thousand characters of logged poses")


def spend_pose(character: Any, size: int) -> None:
    """Count a logged pose, and its size in characters."""
    _THOUSANDS.check(character, amount=size / 1000)
    POSES.spend(character)
    _THOUSANDS.count(character, amount=size / 1000)


def spend_notice(character: Any, addresses: Iterable[str], about: str) -> None:
    """Count something that other people, or clubs, will be told. League staff have no limit."""
    for to in () if rights.may(character, rights.LEAGUE) else addresses:
        _REPEATS.spend(character, f"{to}, {about}")
        _NOTICES.spend(character, to)
