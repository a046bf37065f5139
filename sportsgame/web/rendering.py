"""Responses. Templates and assets are served from here, whatever a game's own set-up is."""

from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template import Context, Engine
from django.views.decorators.http import etag, require_safe

_HERE = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TEMPLATES = Engine(dirs=[_HERE / "templates"])


def html(template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A page."""
    context = {**context, "game": settings.SERVERNAME}
    text = _TEMPLATES.get_template(f"{template}.html").render(Context(context, use_l10n=False))
    return HttpResponse(text, status=status, headers={"Cache-Control": "no-cache"})


def json(data: object, status: int = 200) -> HttpResponse:
    """JSON, in which no name or pose could be taken for markup."""
    body = msgspec.json.encode(data).replace(b"<", b"\\u003c")
    return HttpResponse(body, "application/json", status, headers={"Cache-Control": "no-store"})


@cache
def _assets() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (_HERE / "assets").iterdir()}


@require_safe
@etag(lambda request, name: str(crc32(_assets().get(name, b""))))
def asset(request: HttpRequest, name: str) -> HttpResponse:
    """A script, style sheet or icon."""
    if name not in _assets():
        raise Http404
    kind = f"{_TYPES[Path(name).suffix]}; charset=utf-8"
    return HttpResponse(_assets()[name], kind, headers={"Cache-Control": "no-cache"})
