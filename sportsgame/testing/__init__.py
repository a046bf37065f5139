"""Test your game's sports in process, under pytest-django or `evennia test`.

With pytest, put `pytest_plugins = ["sportsgame.testing.fixtures"]` in `conftest.py`, and ask for
the `game` fixture. With `evennia test`, subclass `SportsTestCase` and use `self.game`.
`docs/testing.md` shows both.
"""

from django.test import TestCase

from sportsgame.engine.conformance import check_sport
from sportsgame.engine.testing import Scrimmage

from .game import Game
from .player import Player

__all__ = ["Game", "Player", "Scrimmage", "SportsTestCase", "check_sport"]


class SportsTestCase(TestCase):
    """A Django test case in which each test has a fresh `self.game`."""

    def setUp(self) -> None:
        super().setUp()
        self.game: Game = self.enterContext(Game())
