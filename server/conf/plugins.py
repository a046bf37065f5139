"""The hooks that Evennia looks for in every game. The arena changes nothing through them."""

from typing import Any

MSSPTable = {"NAME": "The Arena", "CODEBASE": "Evennia"}


def at_webserver_root_creation(web_root: Any) -> Any:
    """Serve the Server's pages as they are."""
    return web_root


def at_webproxy_root_creation(web_root: Any) -> Any:
    """Serve the Portal's pages as they are."""
    return web_root
