from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def release():
    """What was recorded from the first release's own code. Never change these files."""
    return Path(__file__).parent.parent / "fixtures" / "release-1"
