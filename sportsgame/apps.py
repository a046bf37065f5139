"""The Django app that owns the contrib's tables."""

from contextlib import suppress

from django.apps import AppConfig
from django.core import checks

from sportsgame.engine import register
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
        for path in setting("SPORTS"):
            with suppress(Exception):  # the checks say what is wrong with it
                register(path)
