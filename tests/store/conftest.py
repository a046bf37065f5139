import pytest


@pytest.fixture
def overview(client):
    """Reads a league as its JSON page gives it."""
    return lambda slug: client.get(f"/sports/league/{slug}.json").json()


@pytest.fixture
def knockout(game, demo_rooms):
    """Starts the knockout KO between four clubs. Returns a staffer and the captains of A and B."""

    def start(options=""):
        ref, ana, bo = game.player("Ref", "Builder"), *game.players("Ana Bo")
        for club in ("A = Ana", "B = Bo", "C", "D"):
            ref.do(f"+league/found {club}")
        ref.do(f"+league/new KO = tackleball format=knockout length=1h bot_delay=1m {options}")
        ref.do("+league/enter KO = A, C, D, B")
        ref.do("+league/start KO")
        return ref, ana, bo

    return start
