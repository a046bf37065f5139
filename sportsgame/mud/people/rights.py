"""Who may do what."""

from copy import copy
from typing import Any

from sportsgame.engine import Illegal
from sportsgame.settings import setting

from . import finding, names

PLAY, REFEREE, LEAGUE, ADMIN = "PLAY_LOCK", "REFEREE_LOCK", "LEAGUE_LOCK", "ADMIN_LOCK"


def may(character: Any, right: str) -> bool:
    """Someone passes the lock of `PLAY`, `REFEREE`, `LEAGUE` or `ADMIN`, logged in or not."""
    if not character.account and (account := finding.account_of(character)):
        # Locks look at the account of a puppet, which logging out removes. The copy is not saved.
        character = copy(character)
        character.db_account = account
        if character.is_superuser:
            return True
    return bool(character.locks.check_lockstring(character, f"may:{setting(right)}"))


def holders(right: str) -> str:
    """Who has a right, in words."""
    return f"{'admins' if right == ADMIN else 'staff'} ({setting(right)})"


def require(character: Any, right: str, deed: str) -> None:
    """Refuse someone without a right, and say who has it."""
    if not may(character, right):
        raise Illegal(f"Only {holders(right)} may {deed}.")


def require_play(character: Any) -> None:
    """Refuse someone whom `PLAY` keeps from playing in matches, and from being heard at them."""
    if not may(character, PLAY):
        raise Illegal(f"{names.shown(character)} is not free to go to a match just now.")
