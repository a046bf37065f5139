import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def reference():
    """Finds a file of outside answers, or skips the test."""
    folder = Path(os.environ.get("SPORTSGAME_REFERENCE", ROOT.parent / "shared" / "reference"))

    def find(name):
        if not (folder / name).exists():
            pytest.skip(f"{name} is not in {folder}; SPORTSGAME_REFERENCE names its folder")
        return folder / name

    return find
