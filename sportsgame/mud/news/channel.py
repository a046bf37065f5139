"""News for the whole game: on the channel that `SPORTSGAME_CHANNEL` names, and as a signal."""

from typing import Any, Literal

from django.db import transaction
from evennia.comms.models import ChannelDB
from evennia.utils import logger

from sportsgame.engine import Line, plain
from sportsgame.settings import setting
from sportsgame.steps import REST, Steps

from .. import signals
from ..delivery.markup import Screen, markup
from ..live import spread

Kind = Literal["open", "kickoff", "result", "champion"]


def _channel() -> Any:
    return ChannelDB.objects.get_channel(key) if (key := setting("CHANNEL")) else None


def warn_if_missing() -> None:
    """Say in the Server's log that the setting names no channel."""
    if setting("CHANNEL") and not _channel():
        logger.log_warn(f"SPORTSGAME_CHANNEL: there is no channel called {setting('CHANNEL')!r}.")


def announce(kind: Kind, line: Line, match_id: int | None = None, league: str = "") -> None:
    """Once what it tells of is committed, and in a turn of its own: a channel may have hundreds."""

    def send() -> Steps[None]:
        if channel := _channel():
            signals.safely(channel.msg, markup([line], Screen()))
        signals.news_posted.send(
            None, kind=kind, text=plain(line), match_id=match_id, league=league
        )
        yield REST

    transaction.on_commit(lambda: spread.soon("channel", send()))
