"""Logging in, signing up and logging out, by Django's authentication and the game's own Account.

The game's bans, throttles and rules for names and passwords all apply, whatever its login screen.
"""

from collections.abc import Iterable
from typing import Any

import evennia
from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module, ip_from_request
from twisted.internet import reactor

from .forgery import own_post
from .rendering import json

MAX_NAME, MAX_PASSWORD = 150, 1000


def _accounts() -> Any:
    return class_from_module(settings.BASE_ACCOUNT_TYPECLASS)


def _refused(**fields: Iterable[str]) -> HttpResponse:
    """What is wrong, by field. What is wrong with neither goes under `form`."""
    errors = {field: strip_ansi(" ".join(map(str, said))) for field, said in fields.items()}
    return json({"errors": {field: words for field, words in errors.items() if words}})


def _out_of_bounds(name: str, password: str) -> dict[str, list[str]]:
    faults = {}
    for field, text, most in (("name", name, MAX_NAME), ("password", password, MAX_PASSWORD)):
        if not text:
            faults[field] = [f"Give a {field}."]
        elif len(text) > most:
            faults[field] = [f"A {field} can be {most:,} characters at most."]
        elif "\0" in text:
            faults[field] = [f"A {field} cannot hold a null character."]
    return faults


def _given(request: HttpRequest) -> tuple[str, str]:
    """The name and the password, trimmed as Evennia's `create` and `connect` trim them."""
    name = _accounts().normalize_username(request.POST.get("name", ""))
    return name, request.POST.get("password", "").strip()


def _admit(request: HttpRequest, name: str, password: str, advice: str = "") -> HttpResponse:
    account, errors = _accounts().authenticate(name, password, ip=ip_from_request(request))
    if account is None:
        return _refused(form=[*errors, advice] if advice else errors)
    auth.login(request, account)
    return json({"errors": {}})


@own_post
def log_in(request: HttpRequest) -> HttpResponse:
    """Log in to the website. The next websocket is then logged in by Evennia."""
    name, password = _given(request)
    if faults := _out_of_bounds(name, password):
        return _refused(**faults)
    advice = "New here? Press Sign up." if settings.NEW_ACCOUNT_REGISTRATION_ENABLED else ""
    return _admit(request, name, password, advice)


@own_post
def sign_up(request: HttpRequest) -> HttpResponse:
    """Make an account, and log in to it."""
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        return _refused(form=["This game takes no new accounts here."])
    (name, password), accounts = _given(request), _accounts()
    if faults := _out_of_bounds(name, password):
        return _refused(**faults)
    _, of_name = accounts.validate_username(name)
    _, of_password = accounts.validate_password(password, account=accounts(username=name))
    if of_name or of_password:
        return _refused(name=of_name, password=of_password.messages if of_password else [])
    account, errors = accounts.create(username=name, password=password, ip=ip_from_request(request))
    return _admit(request, name, password) if account else _refused(form=errors)


@own_post
def log_out(request: HttpRequest) -> HttpResponse:
    """Forget the login, and drop this browser's connections, even those that have gone silent."""
    key = request.session.session_key
    auth.logout(request)
    reactor.callFromThread(_disconnect, key)
    return json({})


def _disconnect(key: str | None) -> None:
    for session in evennia.SESSION_HANDLER.sessions_from_csessid(key):
        evennia.SESSION_HANDLER.disconnect(session, "quit")
