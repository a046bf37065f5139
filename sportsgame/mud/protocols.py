"""Portal protocols without Nagle's algorithm, which adds some 40 ms to back-to-back lines."""

import json

from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.server.portal.telnet import TelnetProtocol
from evennia.server.portal.webclient import WebSocketClient


class AMP(AMPServerProtocol):
    """For `AMP_SERVER_PROTOCOL_CLASS`."""

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        super().connectionMade()


class Telnet(TelnetProtocol):
    """For `TELNET_PROTOCOL_CLASS`."""

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        super().connectionMade()


class WebSocket(WebSocketClient):
    """For `WEBSOCKET_PROTOCOL_CLASS`. Autobahn sets no delay itself.

    It also answers a malformed frame, where Evennia would drop the connection or say nothing.
    """

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        evennia_frames = getattr(self, "websocket_protocol_in_use", None) in (
            None,
            "v1.evennia.com",
        )
        if evennia_frames and not _well_formed(payload):
            self.send_text("That message was refused: a frame is JSON, [name, args, kwargs].")
        else:
            super().onMessage(payload, isBinary)


def _well_formed(payload: bytes) -> bool:
    try:
        frame = json.loads(payload.decode())
    except (ValueError, RecursionError):
        return False
    match frame:
        case ["text", [*lines], dict()]:
            return bool(lines) and isinstance(lines[0], str)
        case [str(name), list(), dict()]:
            return name not in ("", "self", "session")
    return False
