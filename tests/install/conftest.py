import subprocess

import pytest


@pytest.fixture(scope="session")
def run():
    def run(*command, **more):
        done = subprocess.run(
            list(map(str, command)), capture_output=True, text=True, timeout=900, **more
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run
