"""Evennia stores a session for every request that has none. Our public pages need no such thing."""

from collections.abc import Callable
from typing import Any

from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

Handler = Callable[[HttpRequest], HttpResponse]


def sessionless(view: Any) -> Any:
    """Mark a view that has no use for a stranger's session."""
    view.needs_no_session = True
    return view


def _is_public(request: HttpRequest) -> bool:
    try:
        view = resolve(request.path_info, getattr(request, "urlconf", None)).func
    except Resolver404:
        return False
    return bool(getattr(view, "needs_no_session", False))


def spare_sessions(get_response: Handler) -> Handler:
    """Lend a stranger's request a session that is saved nowhere."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_public(request) or request.session.keys():
            return get_response(request)
        own, request.session = request.session, SessionStore()
        try:
            return get_response(request)
        finally:
            request.session = own

    return middleware
