"""No one person can flood the game, and a reader writes nothing."""

import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sportsgame.mud import live, startup
from sportsgame.mud.live import spread
from sportsgame.store import packing

SLOW = "tackleball bot_delay=1m"


@pytest.fixture
def setting_up(game):
    """Ana, who may type `setup` as often as she likes."""
    ana, bo = game.players("Ana Bo")
    match = game.kick_off("piggyback bot_delay=1m", [ana], [bo]).match
    while match.state.phase != "setup":
        seat = match.wait.seats[0]
        mover = ana if match.play.name(seat) == "Ana" else bo
        mover.do(match.play.command(match.play.moves(seat)[0]))
    return ana if match.play.name(match.wait.seats[0]) == "Ana" else bo


def test_moves_in_a_row_have_a_limit(game, setting_up):
    match = setting_up.match.match
    line = next(
        o.command
        for o in match.sport.offers(match.play, match.wait.seats[0])
        if "setup" in o.command
    )
    game.advance(10)
    before = match.n
    answers = [setting_up.do(line) for _ in range(40)]
    assert answers[-1].startswith("The limit is 30 moves in a row in 10 seconds.")
    assert match.n == before + 30
    game.advance(10)
    assert "The limit" not in setting_up.do(line)


def test_a_paste_waits_behind_other_peoples_commands(game, monkeypatch):
    ana, bo = game.players("Ana Bo")
    ticks = iter(range(10**6))
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks) * spread.FIRST_SLICE / 4)
    for _ in range(40):
        ana.character.execute_cmd("+league")
    bo.character.execute_cmd("+league")
    assert "no leagues" in bo.heard() and ana.transcript.count("no leagues") < 5
    game.advance()
    assert ana.transcript.count("no leagues") == 40


@pytest.mark.parametrize(
    "lines",
    [
        ["ooc hi"],
        ["huddle hi"],
        ["+match/ready"],
        ["+match/say hi"],
        ["+match/leave", "+match/join 1"],
    ],
)
def test_all_else_that_reaches_other_people_has_a_limit(apart, lines):
    ana, bo = apart
    for who, line in ((bo, f"new {SLOW}"), (bo, "join home"), (ana, "join home")):
        who.do(f"+match/{line}")
    assert "The limit is 60 " in "".join(ana.do(line) for line in lines * 61)


def test_a_pose_is_counted_by_the_room_that_it_takes(game, apart):
    ana, _ = apart
    match = game.kick_off(SLOW, [ana], []).match
    said = ana.do("+match/pose " + "|ra|gb" * 990)
    assert "each change of colour counts as 20" in said and match.n == 0
    while "The limit is 60 thousand" not in ana.do("+match/pose " + "|ra|gb" * 180):
        assert len(packing.read(1, match.n, match.n)[0]) < 30_000
    assert match.n == 7
    game.advance(60)
    before = match.n
    for _ in range(60):
        ana.do("+match/pose " + "x" * 1990)
    assert match.n - before == 30


def test_reading_writes_nothing_for_someone_who_is_logged_in(game, apart, client):
    ana, _ = apart
    game.kick_off(SLOW, [ana], [])
    client.force_login(ana.account)
    with CaptureQueriesContext(connection) as captured:
        for page in ("", "match/1/", "match/1.json?after=0", "play/", "match/9/") * 2:
            assert client.get(f"/sports/{page}").status_code in (200, 404)
    assert {each["sql"].split()[0] for each in captured} == {"SELECT"}


def test_starting_twice_leaves_one_runner(game, apart):
    ana, bo = apart
    script = game.kick_off(f"{SLOW} turn_time=30s", [ana], [bo])
    hosted = script.hosted
    startup.at_server_start()
    game.advance(21)
    assert live.matches == {1: hosted} and ana.transcript.count("seconds left for") == 1
    assert "could not be saved" not in ana.do("+match/pause")
