"""`sportsgame serve` as a program."""

import socket

import pytest

from tests.harness import inside
from tests.harness.arena import cli, free_ports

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
    assert "already running" in refused(arena.folder, "--port", free_ports())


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
