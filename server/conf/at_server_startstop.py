"""Readies the Server to be quick, and tells `sportsgame serve` when people can log in."""

import gc
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.urls import reverse
from twisted.internet import reactor


def at_server_start() -> None:
    """Leave word, once the hooks after this one have run and the sessions have been synced."""
    # The whole game waits with this thread, so it must not wait long for another program's lock.
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA busy_timeout = 1000")
    reactor.callLater(0, _started)


def _started() -> None:
    # Or the first `help` would load its search engine, and the first page the web, while all wait.
    import_module("lunr")
    reverse("sportsgame:index")
    # Python stops everything, for 150 ms or so, to search all its objects for garbage. Most of
    # them are code that lasts as long as the Server, so leave those out of the search.
    gc.freeze()
    Path(settings.GAME_DIR, "server", "started").touch()
