"""The pytest plugin: `pytest_plugins = ["sportsgame.testing.fixtures"]`. It needs pytest-django."""

from collections.abc import Iterator
from typing import Any

import evennia
import pytest
from django.test import TransactionTestCase, override_settings

from .game import Game


@pytest.fixture(scope="session")
def evennia_started(django_db_setup: None, django_db_blocker: Any) -> Iterator[None]:
    """Start Evennia as its own test runner does. That reads the database, so it waits for one."""
    with override_settings(TEST_ENVIRONMENT=True):
        with django_db_blocker.unblock():
            evennia._init()
        yield


@pytest.fixture(scope="class", autouse=True)
def _evennia_for_test_cases(request: pytest.FixtureRequest) -> None:
    """`SportsTestCase` and Evennia's own test classes expect its runner to have started it."""
    if request.cls and issubclass(request.cls, TransactionTestCase):
        request.getfixturevalue("evennia_started")


@pytest.fixture
def game(evennia_started: None, db: None) -> Iterator[Game]:
    """An empty game with one room, in which time stands still until the test advances it."""
    with Game() as running:
        yield running
