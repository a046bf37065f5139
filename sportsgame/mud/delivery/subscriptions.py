"""What each connection has asked for. It is kept in protocol flags, which outlast a reload."""

from typing import Any

FLAG = "SPORT_STATE"
#: The state alone; with the picture too; or all that our own page needs.
STATE, SCENE, PAGE = "state", "scene", "page"
#: The number of the match whose state a connection is showing.
BOARD = "SPORT_BOARD"


def level_of(session: Any) -> str:
    """`STATE`, `SCENE` or `PAGE`; or "" if it has asked for nothing."""
    return session.protocol_flags.get(FLAG) or ""


def is_page(session: Any) -> bool:
    """It is our own page's connection."""
    return level_of(session) == PAGE


def is_our_client(session: Any) -> bool:
    """The same, even before it has asked for anything. It names itself as it connects."""
    return ":sports" in session.protocol_flags.get("CLIENTNAME", "")


def forget(account: Any) -> None:
    """`option/save` keeps every flag, but the account's next client may not know our messages."""
    saved = account.db._saved_protocol_flags or {}
    for flag in (each for each in (FLAG, BOARD) if each in saved):
        del saved[flag]
