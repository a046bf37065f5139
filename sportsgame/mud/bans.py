"""Holding the game's bans against a browser. Evennia logs one in by its cookie, and checks none."""

from typing import Any

#: The reason given for the disconnection. Our page looks for it.
BANNED = "You have been banned."


def enforce(sender: Any, session: Any, **kwargs: Any) -> None:
    """An account has logged in. Disconnect it, if its name or its address is banned."""
    if sender.is_banned(username=sender.username, ip=session.address or ""):
        session.msg(BANNED)
        session.sessionhandler.disconnect(session, BANNED)
