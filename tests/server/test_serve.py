"""`sportsgame serve` as a program."""

import os
import signal
import socket

import pytest

from tests.harness import inside
from tests.harness.arena import Arena, cli, free_ports, has_ended, match_number, wait_until
from tests.harness.client import PATIENCE

pytestmark = pytest.mark.server


def refused(*arguments):
    done = cli("serve", *arguments)
    assert done.returncode == 1 and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


@pytest.mark.parametrize("offset", [0, 1, 6])
def test_a_busy_port_is_named(tmp_path, offset):
    port = free_ports()
    with socket.create_server(("127.0.0.1", port + offset)):
        assert f"port {port + offset}" in refused(tmp_path / "arena", "--port", port)
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in refused(tmp_path / "file/arena", "--port", free_ports())


def test_another_games_folder_is_left_alone(tmp_path):
    (tmp_path / "server/conf").mkdir(parents=True)
    (tmp_path / "server/conf/settings.py").touch()
    assert "another Evennia game" in refused(tmp_path, "--port", free_ports())


def test_one_folder_has_one_server(arena):
    for port in (arena.port, free_ports()):
        assert "already running" in refused(arena.folder, "--port", port)


@pytest.mark.restarts
@pytest.mark.parametrize("end", [signal.SIGHUP, signal.SIGKILL])
def test_when_its_terminal_closes_or_it_is_killed_the_game_stops_properly(own_arena, end):
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be under nohup
    arena = own_arena()
    signal.signal(signal.SIGHUP, inherited)
    ana = arena.player("Ana")
    ana.do("+match/practice tackleball bot_delay=1m")
    number, children = match_number(ana), [arena.pid("server"), arena.pid("portal")]
    arena.process.send_signal(end)
    arena.process.communicate(timeout=PATIENCE)
    wait_until(lambda: all(map(has_ended, children)), "the Portal and the Server to stop")
    arena.hang_up()
    # With no parent to order them the Portal may stop first, and Evennia then logs an error.
    assert end == signal.SIGKILL or "Traceback" not in arena.log
    arena.start()
    assert arena.call(inside.was_interrupted, number)


@pytest.mark.restarts
def test_a_stop_waits_for_the_write_that_is_under_way(own_arena):
    arena = own_arena()
    ana = arena.player("Ana")
    ana.do("+match/practice tackleball bot_delay=1m")
    number = match_number(ana)
    arena.call(inside.be_stopped_as_a_write_begins)
    assert arena.process.communicate(timeout=PATIENCE)[0] == "Stopped.\n"
    arena.hang_up()
    arena.start()
    assert arena.call(inside.was_interrupted, number)


@pytest.mark.restarts
def test_it_stops_before_the_server_has_reached_the_portal(tmp_path):
    arena = Arena(tmp_path / "arena")
    arena.launch()
    wait_until((arena.folder / "server/server.pid").exists, "the Portal and the Server")
    portal, server = arena.pid("portal"), arena.pid("server")
    os.kill(portal, signal.SIGSTOP)
    try:
        wait_until(lambda: "reconnect to Portal" in arena.log, "the Server to look for the Portal")
    finally:
        arena.process.terminate()
        wait_until(lambda: has_ended(server), "the Server to stop")
        os.kill(portal, signal.SIGCONT)
    assert arena.process.communicate(timeout=PATIENCE)[0] == "Stopped.\n"


def test_it_listens_on_loopback_alone(arena):
    for name in ("TELNET_INTERFACES", "WEBSERVER_INTERFACES"):
        assert arena.call(inside.setting, name) == ["127.0.0.1"]
    for name in ("WEBSOCKET_CLIENT_INTERFACE", "AMP_INTERFACE"):
        assert arena.call(inside.setting, name) == "127.0.0.1"


def test_the_database_is_in_wal_mode_and_synced(arena):
    assert arena.call(inside.pragma, "journal_mode") == ["wal"]
    assert arena.call(inside.pragma, "synchronous") == [2]


def test_an_admins_shutdown_ends_it(own_arena):
    arena = own_arena()
    arena.player("Root").send("shutdown")
    assert arena.process.communicate(timeout=60)[0] == "Stopped.\n"
    assert arena.process.returncode == 0
