"""Which matches a visitor may open."""

from typing import Any

from sportsgame.settings import setting
from sportsgame.store import matches
from sportsgame.store.models import MatchRow


def may_open(account: Any, row: MatchRow) -> bool:
    """The match is public, or the account is staff's, or one of its characters is invited."""
    if not row.private:
        return True
    if not account.is_authenticated:
        return False
    gathering = matches.gathering_of(row)
    # `account.characters` would write its list back, which a thread must not do.
    own = {each.id for each in account.attributes.get("_playable_characters") or () if each}
    if any(
        guest in own or gathering.accounts.get(guest) == account.id for guest in gathering.guests
    ):
        return True
    return bool(account.locks.check_lockstring(account, f"may:{setting('REFEREE_LOCK')}"))
