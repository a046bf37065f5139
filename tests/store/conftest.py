from datetime import UTC, datetime, timedelta

import pytest

from sportsgame.mud import clock


@pytest.fixture
def overview(client):
    """Reads a league as its JSON page gives it."""
    return lambda slug: client.get(f"/sports/league/{slug}.json").json()


@pytest.fixture
def knockout(game, north_pitch):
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


@pytest.fixture
def date(game):
    """Writes the time that is some days from the test's start, as it is typed or `shown`."""
    start = datetime.fromtimestamp(clock.current.now(), UTC)

    def write(days, shown=False):
        return (start + timedelta(days)).strftime("%a %-d %b %Y %H:%M %Z" if shown else "%F %R")

    return write


@pytest.fixture
def cup(game, north_pitch, date):
    """Starts the league Cup, whose weekly rounds begin in a week. Returns Ref, Ana, Bo and Cy.

    Ana is captain of A and has Cy; Bo of B. A meet B in fixture 1, D in 4 and C in 6.
    """

    def start(options="", first=7):
        ref, (ana, bo, cy) = game.player("Ref", "Builder"), game.players("Ana Bo Cy")
        for club in ("A = Ana", "B = Bo", "C", "D"):
            ref.do(f"+league/found {club}")
        ana.do("+league/sign A = Cy")
        cy.do("+league/accept")
        ref.do(f"+league/new Cup = tackleball length=1h bot_delay=1m {options}")
        ref.do("+league/enter Cup = A, C, D, B")
        ref.do(f"+league/start Cup = {date(first)}" if first else "+league/start Cup")
        for each in (ana, bo, cy):
            each.heard()
        return ref, ana, bo, cy

    return start
