"""The Django app that owns the contrib's tables."""

from contextlib import suppress
from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.core.signals import setting_changed

from sportsgame.engine.sport import registry
from sportsgame.settings import setting


class SportsConfig(AppConfig):
    """Registers a game's own sports, and the system checks."""

    name = "sportsgame.store"
    label = "sportsgame"
    verbose_name = "Sports"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from sportsgame.checks import check_installation

        checks.register(check_installation)
        _configure()
        setting_changed.connect(_configure)


def _configure(**kwargs: Any) -> None:
    """Hand the engine the game's settings: at the start, and whenever a test changes one."""
    sports = []
    for path in setting("SPORTS"):
        with suppress(Exception):  # the checks say what is wrong with it
            sports.append(registry.load(path))
    registry.configure(sports, None)
