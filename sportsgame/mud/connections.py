"""Making bans, boots and idle time-outs hold against a browser, which can log in by its cookie."""

from typing import Any

from .delivery.subscriptions import is_our_client

BANNED = "You have been banned."


def enforce_bans(sender: Any, session: Any, **kwargs: Any) -> None:
    """An account has logged in. Evennia checks no ban unless it asked for a password."""
    if sender.is_banned(username=sender.username, ip=session.address or ""):
        session.msg(BANNED)
        session.sessionhandler.disconnect(session, BANNED)


def announce_disconnection(session: Any, **kwargs: Any) -> None:
    """Tell our page that the game means to close its socket, so that it opens no other."""
    if is_our_client(session):
        session.msg(sport_closing={})
