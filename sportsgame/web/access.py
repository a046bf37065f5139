"""Who a visitor is, and which matches and words they may read."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest

from sportsgame.settings import setting
from sportsgame.store import matches
from sportsgame.store.gathering import Gathering
from sportsgame.store.models import MatchRow

from . import addresses


def characters_of(account: Any) -> dict[int, str]:
    """The own names of an account's characters, by id."""
    # `account.characters` would write its list back, which a thread must not do.
    listed = account.attributes.get("_playable_characters") or ()
    return {each.id: each.key.strip() for each in listed if each}


def is_banned(request: HttpRequest) -> bool:
    """A visitor who is logged in has since been banned, by name or by address."""
    account = request.user
    if not account.is_authenticated:
        return False
    return bool(account.is_banned(username=account.username, ip=addresses.of(request)))


def ignore_login_if_banned(request: HttpRequest) -> None:
    """Treat someone who has been banned as a stranger."""
    if is_banned(request):
        request.user = AnonymousUser()


def is_staff(account: Any) -> bool:
    """An account passes the lock for referees."""
    lock = f"may:{setting('REFEREE_LOCK')}"
    return bool(account.is_authenticated and account.locks.check_lockstring(account, lock))


def knows(account: Any, person: int) -> bool:
    """An account may know all that a character has played in: it is theirs, or staff's."""
    return account.is_authenticated and (person in characters_of(account) or is_staff(account))


def _people(account: Any, gathering: Gathering) -> set[int]:
    """An account's characters, and any that it was playing at a match."""
    if not account.is_authenticated:
        return set()
    played = (person for person, owner in gathering.accounts.items() if owner == account.id)
    return {*characters_of(account), *played}


def may_open(account: Any, row: MatchRow) -> bool:
    """The match is public, or the account is staff's, or one of its characters is invited."""
    if not row.private:
        return True
    gathering = matches.gathering_of(row)
    return not _people(account, gathering).isdisjoint(gathering.guests) or is_staff(account)


def may_read(account: Any, row: MatchRow) -> bool:
    """It may read all the words of a match that it `may_open`, shared or not."""
    return matches.has_reader(row, _people(account, matches.gathering_of(row))) or is_staff(account)
