"""SQLite itself refuses a write, outside any test's transaction."""

import pytest

from tests.harness import inside
from tests.harness.arena import kick_off

pytestmark = pytest.mark.server


def test_the_move_is_refused_and_the_next_one_is_saved(arena):
    arena.expect_errors = True
    ana, di = arena.players("Ana Di")
    kick_off("tackleball bot_delay=1m", [ana], [di])
    arena.call(inside.pragma, "query_only = ON")
    try:
        said = ana.do("ruck")
    finally:
        arena.call(inside.pragma, "query_only = OFF")
    assert said == "That could not be saved, so it did not happen. Try again shortly."
    assert "Ana checks" in ana.do("ruck")
    assert arena.call(inside.moves_made, "Ana") == ["ruck"]
