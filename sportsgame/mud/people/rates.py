"""How often each person may do things."""

from collections import deque
from typing import Any

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from .. import clock


class Rate:
    """A limit on how often each person may do something."""

    def __init__(self, a_minute: int, deed: str) -> None:
        self.a_minute, self.deed = a_minute, deed

    def spend(self, character: Any) -> None:
        """Count one more, or refuse it."""
        if character.ndb.sports_rates is None:
            character.ndb.sports_rates = {}
        times = character.ndb.sports_rates.setdefault(self.deed, deque(maxlen=self.a_minute))
        now = clock.current.monotonic()
        if len(times) == self.a_minute and now - times[0] < 60 and setting("RATE_LIMITS"):
            wait = int(61 - (now - times[0]))
            raise Illegal(f"The limit is {self.a_minute} {self.deed} a minute.", f"Wait {wait}s.")
        times.append(now)


NEW_MATCHES = Rate(20, "new matches")
INVITATIONS = Rate(40, "invitations")
LOGS = Rate(40, "logs and reports")
POSES = Rate(60, "logged poses")
CHEERS = Rate(6, "cheers")
ASIDES = Rate(60, "orders, requests and queued moves")
_THOUSANDS = Rate(60, "thousand characters of logged poses")


def spend_pose(character: Any, text: str) -> None:
    """Count a logged pose, and its length."""
    POSES.spend(character)
    for _ in range(len(text) // 1000):
        _THOUSANDS.spend(character)
