"""Refusing a POST that another site has made a visitor's browser send."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST


def own_post(view: Callable[..., HttpResponse]) -> Any:
    """Take a POST that the browser says is from our own page, or else one that Django's check does.

    Behind a proxy that adds HTTPS, Django takes our pages for another site's until it is given
    `CSRF_TRUSTED_ORIGINS`. Browsers send `Sec-Fetch-Site` over HTTPS, and no page can set it.
    """
    protected = csrf_protect(view)

    @wraps(view)
    def answer(request: HttpRequest, **route: str) -> HttpResponse:
        own = request.headers.get("Sec-Fetch-Site") == "same-origin"
        return (view if own else protected)(request, **route)

    return require_POST(csrf_exempt(answer))
