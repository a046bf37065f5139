"""Evennia writes a session at every request, and SQLite takes one write at a time.

Our pages are polled while people play, so reading them must write nothing.
"""

from collections.abc import Callable
from typing import Any

from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

Handler = Callable[[HttpRequest], HttpResponse]


def read_only(view: Any) -> Any:
    """Mark a view that has no reason to save a session."""
    view.is_read_only = True
    return view


def _is_read_only(request: HttpRequest) -> bool:
    try:
        view = resolve(request.path_info, getattr(request, "urlconf", None)).func
    except Resolver404:
        return False
    return bool(getattr(view, "is_read_only", False))


def spare_sessions(get_response: Handler) -> Handler:
    """Lend a stranger a session that is saved nowhere, and save no change to anyone else's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_read_only(request):
            return get_response(request)
        if request.session.keys():
            key, response = request.session.session_key, get_response(request)
            # A new key means that Evennia has just carried a login over from the web client.
            request.session.modified = request.session.session_key != key
            return response
        own, request.session = request.session, SessionStore()
        try:
            return get_response(request)
        finally:
            request.session = own

    return middleware
