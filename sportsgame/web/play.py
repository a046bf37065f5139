"""The playing client's page, and the session by which its websocket logs back in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_POST, require_safe

from sportsgame.engine.sport.registry import all_sports

from .middleware import sessionless
from .rendering import html, json


@sessionless
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The client."""
    return html(request, "play", sports=all_sports())


@require_safe
@csrf_protect
def session(request: HttpRequest) -> HttpResponse:
    """What a connection needs. The key changes after a login, so it is fetched before each one."""
    request.session.modified = True
    request.session.save()
    return json(
        {
            "key": request.session.session_key,
            "url": settings.WEBSOCKET_CLIENT_URL,
            "port": settings.WEBSOCKET_CLIENT_PORT,
            "token": get_token(request),
        }
    )


@require_POST
@csrf_protect
def log_out(request: HttpRequest) -> HttpResponse:
    """Forget the login, or the next connection would log straight back in."""
    request.session.flush()
    return json({})
