"""`sportsgame serve` as a program."""

import socket

import pytest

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
    listeners = """
        from django.conf import settings as s
        lone = [s.WEBSOCKET_CLIENT_INTERFACE, s.AMP_INTERFACE]
        [*s.TELNET_INTERFACES, *s.WEBSERVER_INTERFACES, *lone]
    """
    assert set(arena.run(listeners)) == {"127.0.0.1"}


def test_the_database_is_in_wal_mode_and_synced(arena):
    pragmas = """
        from django.db import connection
        ask = connection.cursor().execute
        [ask(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    """
    assert arena.run(pragmas) == ["wal", 2]


def test_an_admins_shutdown_ends_it(own_arena):
    arena = own_arena()
    arena.player("Root").send("shutdown")
    assert arena.process.communicate(timeout=60)[0] == "Stopped.\n"
    assert arena.process.returncode == 0
