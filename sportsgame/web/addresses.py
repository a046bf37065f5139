"""A visitor's own address. Evennia's Portal passes on none, so Django sees only the Portal's.

This module is also a plugin of the Portal's, which then names the visitor in a signed header.
"""

from typing import Any

import evennia
from django.conf import settings
from django.core import signing
from twisted.web.server import Request, Site

_HEADER = "X-Sportsgame-Visitor"


def _signer() -> Any:
    return signing.Signer(salt=_HEADER)


def _is_proxy(address: str) -> bool:
    from evennia.utils.utils import match_ip  # the Portal imports this module very early

    return any(match_ip(address, pattern) for pattern in settings.UPSTREAM_IPS)


class _NamingRequest(Request):
    def process(self) -> None:
        # Evennia replaces the transport's peer with whatever a header claims, so ask the socket.
        peer = self.transport.getHandle().getpeername()[0]
        claimed = ",".join(self.requestHeaders.getRawHeaders("X-Forwarded-For", []))
        nearest_first = [peer, *filter(None, map(str.strip, reversed(claimed.split(","))))]
        visitor = next((each for each in nearest_first if not _is_proxy(each)), peer)
        self.requestHeaders.setRawHeaders(_HEADER, [_signer().sign(visitor)])
        super().process()


def start_plugin_services(portal: Any) -> None:
    """Evennia calls this as the Portal starts."""
    for service in portal:
        for site in getattr(service, "args", ()):
            if isinstance(site, Site):
                site.requestFactory = _NamingRequest


def of(request: Any) -> str:
    """A visitor's address, or "" if all that is known is a proxy's, which everyone shares.

    Until the Portal has been restarted with this plugin, it is that of the browser's websocket.
    """
    try:
        found = [_signer().unsign(request.headers.get(_HEADER, ""))]
    except signing.BadSignature:
        key, sessions = request.session.session_key, list(evennia.SESSION_HANDLER.values())
        found = [each.address for each in sessions if key and getattr(each, "csessid", "") == key]
        found.append(request.META.get("REMOTE_ADDR"))
    return next((str(each) for each in found if each and not _is_proxy(each)), "")
