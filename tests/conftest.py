import gc
import itertools
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from sportsgame.cli import main
from tests.harness import inside
from tests.harness.arena import Arena

pytest_plugins = ["sportsgame.testing.fixtures"]

ROOT = Path(__file__).parent.parent

# Django and Evennia leave a large heap, which Python would otherwise keep searching for garbage.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Django has its settings by now. The programs that tests start must find their own."""
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)


@pytest.fixture
def reference():
    """Finds a file of outside answers, or skips the test."""
    folder = Path(os.environ.get("SPORTSGAME_REFERENCE", ROOT.parent / "shared" / "reference"))

    def find(name):
        if not (folder / name).exists():
            pytest.skip(f"{name} is not in {folder}; SPORTSGAME_REFERENCE names its folder")
        return folder / name

    return find


@pytest.fixture
def demo_rooms(game):
    """Builds the arena's lobby, stands and three pitches in the `game`."""
    from world.arena import at_initial_setup

    at_initial_setup()


@pytest.fixture
def north_pitch(game):
    """Builds the first of the arena's pitches alone, in a fifth of the time."""
    from world.arena import PITCHES, annex

    annex(game.lobby, "sportsgame.mud.typeclasses.Pitch", "North Pitch", PITCHES["North"], "north")


@pytest.fixture
def connect():
    """Connects a receiver to a signal until the test ends."""
    connected = []

    def connect(signal, receiver):
        signal.connect(receiver)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


@pytest.fixture
def command_line(game, settings, monkeypatch):
    """Runs the `sportsgame` command in process, on the `game`'s database."""
    monkeypatch.chdir(settings.GAME_DIR)
    # Opening a game changes these two as well.
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    return lambda *words, input=None: CliRunner().invoke(
        main, list(map(str, words)), input, catch_exceptions=False
    )


@pytest.fixture(scope="session")
def shared_arena(tmp_path_factory):
    with Arena(tmp_path_factory.mktemp("shared") / "arena") as running:
        yield running


@pytest.fixture
def arena(shared_arena):
    """A real arena that other tests use too. Matches are ended and people reset after each.

    A test fails if the Server logs a traceback, unless it sets `arena.expect_errors`.
    """
    shared_arena.expect_errors, seen = False, len(shared_arena.log)
    yield shared_arena
    shared_arena.call(inside.tidy_up)
    for client in shared_arena.clients:
        client.close()
    shared_arena.clients = []
    logged = shared_arena.log[seen:]
    assert shared_arena.expect_errors or "Traceback" not in logged, logged


@pytest.fixture
def own_arena(tmp_path):
    """Starts an arena for this test alone, with any more lines of settings: for restarts."""
    with ExitStack() as stack:
        numbers = itertools.count()
        yield lambda *more, **kw: stack.enter_context(
            Arena(tmp_path / f"arena{next(numbers)}", *more, **kw)
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Under SPORTSGAME_STRICT, as in CI, a test that needs another program may not be skipped."""
    report = yield
    needed = any(map(item.get_closest_marker, ("browser", "database", "office")))
    if report.skipped and needed and os.environ.get("SPORTSGAME_STRICT"):
        report.outcome, report.longrepr = "failed", f"Skipped, but required: {report.longrepr}"
    return report
