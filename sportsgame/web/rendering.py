"""Responses. Templates and static files are found by Django, so a game can override any of them."""

from typing import Any

import msgspec
from django.conf import settings
from django.contrib.staticfiles.views import serve
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import get_script_prefix
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from sportsgame.engine.text.reading import REORDERING

from .middleware import read_only


def html(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A page. Its `preview` is the title and description that a shared link shows."""
    game = settings.SERVERNAME
    usual = {"title": f"Sports on {game}", "description": "Live matches, results and leagues."}
    context = {"preview": usual, **context, "game": game, "home": get_script_prefix()}
    page = render_to_string(f"sportsgame/{template}.html", context, request)
    response = HttpResponse(REORDERING.sub("", page), status=status)  # old names may have them
    response["Cache-Control"] = "no-cache"
    return response


def json(data: object, status: int = 200) -> HttpResponse:
    """JSON, in which no name or pose could be taken for markup."""
    body = msgspec.json.encode(data).replace(b"<", b"\\u003c")
    return HttpResponse(body, "application/json", status, headers={"Cache-Control": "no-store"})


@read_only
@require_safe
@cache_control(no_cache=True)
def asset(request: HttpRequest, name: str) -> HttpResponse:
    """A static file at its first address. Our own pages use `STATIC_URL`."""
    return serve(request, f"sportsgame/{name}", insecure=True)
