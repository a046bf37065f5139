"""The playing client's page, and the session by which its websocket logs back in."""

import evennia
from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_safe

from sportsgame.engine.sport.registry import all_sports
from sportsgame.settings import setting
from sportsgame.store import listings
from sportsgame.store.models import MatchRow

from . import access
from .middleware import read_only
from .rendering import html, json

#: The values of `MULTISESSION_MODE` in which one connection takes a character from another.
_ONE_AT_A_TIME = (0, 2)


@read_only
@require_safe
@never_cache  # or Back would show the next person what the last one had typed
def page(request: HttpRequest) -> HttpResponse:
    """The client. With `?match=N`, it is an invitation to that match."""
    invitation = _invitation(request.GET.get("match", ""))
    preview = {
        "title": f"Join {invitation}" if invitation else f"Play on {settings.SERVERNAME}",
        "description": "Team sports in the browser, against bots or with friends.",
    }
    return html(
        request,
        "play",
        sports=all_sports(),
        sign_up=settings.NEW_ACCOUNT_REGISTRATION_ENABLED,
        invitation=invitation,
        preview=preview,
    )


def _invitation(number: str) -> str:
    """The words for a shared link's preview, if anyone may know of its match."""
    if setting("WEB_LOGIN") or not (number.isascii() and number.isdigit() and len(number) < 10):
        return ""
    row = MatchRow.objects.filter(id=number, private=False).first()
    return f"{listings.sport_title(row.sport)}: {listings.teams(row)}" if row else ""


@require_safe
@csrf_protect
def session(request: HttpRequest) -> HttpResponse:
    """What a connection needs. The key changes after a login, so it is fetched before each one."""
    if access.is_banned(request):
        auth.logout(request)
    request.session.modified = True
    request.session.save()
    return json(
        {
            "key": request.session.session_key,
            "url": settings.WEBSOCKET_CLIENT_URL,
            "port": settings.WEBSOCKET_CLIENT_PORT,
            "token": get_token(request),
            "account": request.user.is_authenticated,
            "owner": request.user.id,
            "elsewhere": _would_throw_out(request),
        }
    )


def _would_throw_out(request: HttpRequest) -> bool:
    """The account is connected, and not from the page that asks. That is in its client's name."""
    page = request.GET.get("page")
    if (
        not (page and request.user.is_authenticated)
        or settings.MULTISESSION_MODE not in _ONE_AT_A_TIME
    ):
        return False
    sessions = list(evennia.SESSION_HANDLER.values())  # a copy, since this is another thread
    own = (each for each in sessions if each.logged_in and each.uid == request.user.id)
    return any(page not in each.protocol_flags.get("CLIENTNAME", "") for each in own)
