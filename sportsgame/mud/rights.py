"""Who may do what, and how often."""

from collections import deque
from typing import Any

import evennia
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from sportsgame.engine import Illegal, Malformed, choose, quoted, tidy
from sportsgame.mud import clock
from sportsgame.settings import setting

from .output import CATEGORY

REFEREE, LEAGUE, ADMIN = "REFEREE_LOCK", "LEAGUE_LOCK", "ADMIN_LOCK"


def may(character: Any, right: str) -> bool:
    """Someone passes the lock of `REFEREE`, `LEAGUE` or `ADMIN`."""
    return bool(character.locks.check_lockstring(character, f"may:{setting(right)}"))


def holders(right: str) -> str:
    """Who has a right, in words."""
    return f"{'admins' if right == ADMIN else 'staff'} ({setting(right)})"


def require(character: Any, right: str, deed: str) -> None:
    """Refuse someone without a right, and say who has it."""
    if not may(character, right):
        raise Illegal(f"Only {holders(right)} may {deed}.", "")


def online() -> list[Any]:
    """The characters that people are playing now."""
    return list({s.puppet: None for s in evennia.SESSION_HANDLER.values() if s.puppet})


def named(name: str) -> Any:
    """The person's character with just this name, or None."""
    found = ObjectDB.objects.filter(db_key__iexact=name).order_by("id")
    people = (each for each in found if isinstance(each, DefaultCharacter))
    return next((each for each in people if not each.tags.has("prop", CATEGORY)), None)


def find_character(word: str) -> Any:
    """The character whose name was typed: whole, or in part if they are online."""
    if not (name := tidy(word, "A name")):
        raise Malformed("Name someone.", "")
    if found := named(name):
        return found
    alike = {c.key: c for c in online() if c.key.casefold().startswith(name.casefold())}
    if not alike:
        raise Malformed(f"Nobody is called {quoted(name)}.", "")
    return choose(name, alike, "player")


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
