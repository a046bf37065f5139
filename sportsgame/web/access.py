"""Who a visitor is, and which matches they may open."""

from typing import Any

from sportsgame.settings import setting
from sportsgame.store import matches
from sportsgame.store.models import MatchRow


def characters_of(account: Any) -> dict[int, str]:
    """The own names of an account's characters, by id."""
    # `account.characters` would write its list back, which a thread must not do.
    listed = account.attributes.get("_playable_characters") or ()
    return {each.id: each.key.strip() for each in listed if each}


def may_open(account: Any, row: MatchRow) -> bool:
    """The match is public, or the account is staff's, or one of its characters is invited."""
    if not row.private:
        return True
    if not account.is_authenticated:
        return False
    gathering = matches.gathering_of(row)
    own = characters_of(account)
    if any(
        guest in own or gathering.accounts.get(guest) == account.id for guest in gathering.guests
    ):
        return True
    return bool(account.locks.check_lockstring(account, f"may:{setting('REFEREE_LOCK')}"))
