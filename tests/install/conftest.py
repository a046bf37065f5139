import pytest

from tests.harness import host


@pytest.fixture(scope="session")
def run():
    return host.run


@pytest.fixture
def folder(tmp_path):
    return host.new_game(tmp_path / "game")
