"""Tells `sportsgame serve` when people can log in."""

from pathlib import Path

from django.conf import settings
from twisted.internet import reactor


def at_server_start() -> None:
    """Leave word, once the hooks after this one have run and the sessions have been synced."""
    reactor.callLater(0, Path(settings.GAME_DIR, "server", "started").touch)
