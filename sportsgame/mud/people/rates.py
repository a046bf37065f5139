"""How often each person may do things."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from .. import clock
from . import rights


class Rate:
    """A limit on how often each person may do something."""

    def __init__(self, most: int, deed: str, minutes: int = 1) -> None:
        self.most, self.deed, self.minutes = most, deed, minutes

    def wait(self, character: Any, about: str = "") -> int:
        """Count one more and return 0, or else return the seconds until one is allowed.

        Args:
            about: Whom or what it concerns, if each has a limit of its own.
        """
        if character.ndb.sports_rates is None:
            character.ndb.sports_rates = {}
        times = character.ndb.sports_rates.setdefault((self.deed, about), deque(maxlen=self.most))
        now, span = clock.current.monotonic(), 60 * self.minutes
        if len(times) == self.most and now - times[0] < span and setting("RATE_LIMITS"):
            return int(span + 1 - (now - times[0]))
        times.append(now)
        return 0

    def spend(self, character: Any, about: str = "") -> None:
        """Count one more, or refuse it."""
        if wait := self.wait(character, about):
            span = "a minute" if self.minutes == 1 else f"in {self.minutes} minutes"
            raise Illegal(f"The limit is {self.most} {self.deed} {span}.", f"Wait {wait}s.")


NEW_MATCHES = Rate(20, "new matches")
INVITATIONS = Rate(40, "invitations")
LOGS = Rate(40, "logs and reports")
POSES = Rate(60, "logged poses")
CHEERS = Rate(6, "cheers")
ASIDES = Rate(60, "orders, requests and queued moves")
CHANNEL_LINES = Rate(6, "lines on the channel", minutes=10)
_NOTICES = Rate(20, "notices to the same people", minutes=10)
_REPEATS = Rate(5, "notices to the same people about one thing", minutes=10)
_THOUSANDS = Rate(60, "thousand characters of logged poses")


def spend_pose(character: Any, text: str) -> None:
    """Count a logged pose, and its length."""
    POSES.spend(character)
    for _ in range(len(text) // 1000):
        _THOUSANDS.spend(character)


def spend_notice(character: Any, addresses: Iterable[str], about: str) -> None:
    """Count something that other people, or clubs, will be told. League staff have no limit."""
    for to in () if rights.may(character, rights.LEAGUE) else addresses:
        _REPEATS.spend(character, f"{to}, {about}")
        _NOTICES.spend(character, to)
