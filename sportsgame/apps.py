"""The contrib's Django apps: one owns its tables, and the other its templates and static files."""

from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.core.signals import setting_changed

from sportsgame import configuring


class SportsConfig(AppConfig):
    """Hands the engine the game's settings, and registers the system checks."""

    name = "sportsgame.store"
    label = "sportsgame"
    verbose_name = "Sports"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from sportsgame.checks import check_database, check_installation

        checks.register(check_installation)
        checks.register(check_database, checks.Tags.database)
        _configure()
        setting_changed.connect(_configure)


class PagesConfig(AppConfig):
    """Lets Django find `web/templates` and `web/static`."""

    name = "sportsgame.web"
    label = "sportsgame_web"


def _configure(setting: str = "SPORTSGAME_", **kwargs: Any) -> None:
    if setting.startswith("SPORTSGAME_"):  # at the start, and whenever a test changes one
        configuring.apply_settings()
