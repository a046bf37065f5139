import shutil
import subprocess

import pytest

from tests.harness.arena import QUICK_START
from tests.harness.docs import code_blocks
from tests.harness.host import BIN, ENV, SETTINGS, URLS, add_commands, append


@pytest.fixture(scope="session")
def run():
    def run(*command, **more):
        done = subprocess.run(
            list(map(str, command)), capture_output=True, text=True, timeout=900, **more
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="session")
def installed(run, tmp_path_factory):
    parent = tmp_path_factory.mktemp("host")
    run(BIN / "evennia", "--init", "game", cwd=parent, env=ENV)
    folder = parent / "game"
    append(folder / SETTINGS, QUICK_START)
    settings, urls, commands = code_blocks("README.md", "python")
    assert len((settings + urls + commands).splitlines()) <= 5
    append(folder / SETTINGS, settings)
    append(folder / URLS, urls)
    add_commands(folder, commands)
    run(BIN / "evennia", "migrate", cwd=folder, env=ENV)
    return folder


@pytest.fixture
def folder(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "game")
