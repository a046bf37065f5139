"""Logging in, signing up and logging out, by Django's authentication and the game's own Account.

The game's bans, throttles and rules for names and passwords all apply, whatever its login screen.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import evennia
from django.conf import settings
from django.contrib import auth
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from evennia.server.throttle import Throttle
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module
from twisted.internet import reactor

from . import addresses
from .forgery import own_post
from .rendering import json

MAX_NAME, MAX_PASSWORD = 150, 1000
#: What our page puts in the name that Evennia gives its connection.
_OUR_CLIENT = ":sports"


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


def _authenticate(name: str, password: str, address: str) -> tuple[Any, list[str]]:
    """The game throttles an address. With none we throttle the name, to lock nobody else out."""
    if address:
        return _accounts().authenticate(name, password, ip=address)  # type: ignore[no-any-return]
    limits = {"limit": settings.LOGIN_THROTTLE_LIMIT, "timeout": settings.LOGIN_THROTTLE_TIMEOUT}
    throttle, key = (
        Throttle(name="sportsgame", **limits),
        sha256(name.casefold().encode()).hexdigest(),
    )
    if throttle.check(key):
        return None, [throttle.error_msg]
    account, errors = _accounts().authenticate(name, password)
    if account is None:
        throttle.update(key, f"Too many authentication failures for {name}.")
    return account, errors


def _admit(request: HttpRequest, account: Any) -> HttpResponse:
    auth.login(request, account)
    return json({"errors": {}})


@own_post
def log_in(request: HttpRequest) -> HttpResponse:
    """Log in to the website. The next websocket is then logged in by Evennia."""
    name, password = _given(request)
    if faults := _out_of_bounds(name, password):
        return _refused(**faults)
    account, errors = _authenticate(name, password, addresses.of(request))
    advice = ["New here? Press Sign up."] if settings.NEW_ACCOUNT_REGISTRATION_ENABLED else []
    return _admit(request, account) if account else _refused(form=[*errors, *advice])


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
    made, errors = accounts.create(username=name, password=password, ip=addresses.of(request))
    if not made:
        return _refused(form=errors)
    # With no address, since earlier wrong passwords from it say nothing against this one.
    account, errors = accounts.authenticate(name, password)
    return (
        _admit(request, account) if account else _refused(form=["Your account is made.", *errors])
    )


@own_post
def log_out(request: HttpRequest) -> HttpResponse:
    """Forget the login, and drop this browser's connections, even those that have gone silent."""
    key = request.session.session_key
    auth.logout(request)
    reactor.callFromThread(_disconnect, key, False)
    return json({})


@receiver(auth.user_logged_out)
def _at_any_log_out(request: HttpRequest, **kwargs: Any) -> None:
    """Logging out of the game's own website logs our page out too."""
    key = request.session.session_key
    request.session.flush()  # first, or the Portal would write to it as it goes
    reactor.callFromThread(_disconnect, key, True)


def _disconnect(key: str | None, ours_alone: bool) -> None:
    for session in evennia.SESSION_HANDLER.sessions_from_csessid(key):
        if not ours_alone or _OUR_CLIENT in session.protocol_flags.get("CLIENTNAME", ""):
            evennia.SESSION_HANDLER.disconnect(session, "quit")
