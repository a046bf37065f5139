"""Structured messages from clients: our page's, and GMCP's. Evennia calls each by its name."""

from importlib import import_module as _import_module
from typing import Any as _Any

from django.conf import settings as _settings

from .commands import clicks as _clicks
from .commands import page as _page
from .delivery import subscriptions as _subscriptions


def _pass_on(name: str, session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """Call the input function that ours of the same name replaces."""
    modules = list(_settings.INPUT_FUNC_MODULES)
    for path in reversed(modules[: modules.index(__name__)]):
        if earlier := getattr(_import_module(path), name, None):
            earlier(session, *args, **kwargs)
            return


def supports_set(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """GMCP's `Core.Supports.Set`."""
    _clicks.subscribe(session, _clicks.names_sport(args))
    _pass_on("supports_set", session, *args, **kwargs)


def supports_add(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """GMCP's `Core.Supports.Add`."""
    if _clicks.names_sport(args):
        _clicks.subscribe(session, True)
    _pass_on("supports_add", session, *args, **kwargs)


def supports_remove(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """GMCP's `Core.Supports.Remove`."""
    if _clicks.names_sport(args):
        _clicks.subscribe(session, False)
    _pass_on("supports_remove", session, *args, **kwargs)


def sport_subscribe(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """`Sport.Subscribe`: send the state now and at every change; with `scene`, the picture too."""
    scene = kwargs.get("scene") is True
    _clicks.subscribe(session, True, _subscriptions.SCENE if scene else _subscriptions.STATE)


def sport_move(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """`Sport.Move`: make the move `command`, unless `match` and `prompt` show that it is late."""
    _clicks.click(session, kwargs)


def sport_targets(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """`Sport.Targets`: where the figure `pick` can act."""
    _clicks.targets(session, kwargs)


def sport_ask(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """A question from our own page, which gets a `sport_answer` with the same `id`."""
    _page.answer(session, kwargs)


def sport_talk(session: _Any, *args: _Any, **kwargs: _Any) -> None:
    """Chat from our own page while it shows no match."""
    _clicks.talk_to_room(session, kwargs)
