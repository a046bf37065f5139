"""Tells `sportsgame serve` when people can log in."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from twisted.internet import reactor


def at_server_start() -> None:
    """Leave word, once the hooks after this one have run and the sessions have been synced."""
    # The whole game waits with this thread, so it must not wait long for another program's lock.
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA busy_timeout = 1000")
    reactor.callLater(0, Path(settings.GAME_DIR, "server", "started").touch)
