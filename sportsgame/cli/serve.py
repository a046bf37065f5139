"""`sportsgame serve`: Evennia's Portal and Server, run in the foreground as two children."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import click

from sportsgame.engine import Malformed

from . import arena
from .game import DEFAULT_ARENA

#: Offsets from the telnet port. The last two are always on loopback.
PUBLIC_PORTS = {0: "telnet", 1: "web pages", 2: "the websocket"}
INNER_PORTS = {5: "the inner web server", 6: "the link from Portal to Server"}
_LOOPBACK = "127.0.0.1"
_PR_SET_PDEATHSIG = 1
_STOP_TIME = 15


@click.command()
@click.argument("folder", metavar="[DIR]", default=DEFAULT_ARENA, type=click.Path(path_type=Path))
@click.option(
    "--port", default=4000, type=click.IntRange(1, 65526), help="For telnet; web is next."
)
@click.option("--host", default=_LOOPBACK, help="The address to listen on. Default: loopback.")
def serve(folder: Path, port: int, host: str) -> None:
    """Run the demo arena, with its data in DIR (arena-data)."""
    folder, host = folder.resolve(), _address(host)
    for offset, use in {**PUBLIC_PORTS, **INNER_PORTS}.items():
        _check_port(host if offset in PUBLIC_PORTS else _LOOPBACK, port + offset, use)
    arena.make_folder(folder)
    # Not a threading.Event: setting one from a signal handler can deadlock with its own wait.
    signals_heard: list[int] = []
    with _only_user_of(folder):
        env = arena.environment(host, port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        arena.prepare(folder, env)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda heard, _: signals_heard.append(heard))
        shown = "localhost" if host == "0.0.0.0" else host
        ready = f"Ready: telnet {shown} {port}, or http://{shown}:{port + 1}/sports/play/"
        _run(folder, env, f"{ready} (Ctrl-C stops it)", signals_heard)
    click.echo("Stopped.")


def _address(host: str) -> str:
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise Malformed(f"{host!r} is not an IPv4 address or a known host.") from None


def _check_port(host: str, port: int, use: str) -> None:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            cause = f"Cannot listen on {host} port {port}, for {use}: {error.strerror}."
            raise Malformed(cause, "Choose another with --port or --host.") from None


@contextmanager
def _only_user_of(folder: Path) -> Iterator[None]:
    """Two servers on one database would each run its matches."""
    try:
        lock = (folder / "server" / "serving").open("w")
    except OSError as error:
        raise arena.cannot_write(folder, error) from None
    with lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Malformed(f"An arena is already running in {folder}.") from None
        yield


def _die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class _Child:
    """The Portal or the Server."""

    def __init__(self, name: str, folder: Path, env: dict[str, str]) -> None:
        self.name, self.log = name, folder / "server" / "logs" / f"{name.lower()}.log"
        self.pid_file = folder / "server" / f"{name.lower()}.pid"
        spec = find_spec("evennia")
        assert spec and spec.origin
        script = "portal/portal.py" if name == "Portal" else "server.py"
        command = [
            *(sys.executable, "-c", "from twisted.scripts.twistd import run; run()"),
            "-n",  # spelled --nodaemon, it would turn off Evennia's rotating log
            f"--python={Path(spec.origin).parent / 'server' / script}",
            f"--logger=evennia.utils.logger.Get{name}LogObserver",
            *([] if sys.platform == "win32" else ["--pidfile="]),
        ]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env={**env, "PYTHONUNBUFFERED": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C comes to us, and we stop the two in order
                preexec_fn=_die_with_parent if sys.platform == "linux" else None,
            )
        draft = self.pid_file.with_suffix(".new")  # so that nobody reads it half written
        draft.write_text(str(self.process.pid))
        draft.replace(self.pid_file)

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def failure(self) -> Malformed:
        cause = f"The {self.name} stopped: {arena.last_line(self.log)}"
        return Malformed(cause, f"{self.log} has more.")

    def stop(self) -> None:
        """SIGINT, since SIGTERM would skip the Server's `at_server_stop`."""
        self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        try:
            self.process.wait(_STOP_TIME)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.pid_file.unlink(missing_ok=True)


def _run(folder: Path, env: dict[str, str], ready: str, signals_heard: list[int]) -> None:
    """Keep the Server running for as long as the Portal does. It exits at each `reload`."""
    started = folder / "server" / "started"  # the arena's `at_server_start` makes it
    started.unlink(missing_ok=True)
    portal, server = _Child("Portal", folder, env), _Child("Server", folder, env)
    try:
        while not signals_heard:
            time.sleep(0.05)
            if not portal.running:
                if portal.process.returncode or ready:
                    raise portal.failure()
                return  # an admin typed `shutdown`
            if ready and started.exists():
                click.echo(ready)
                ready = ""
            if not server.running:
                if not started.exists() and server.process.returncode >= 0:
                    raise server.failure()
                started.unlink(missing_ok=True)
                server = _Child("Server", folder, env)
    finally:
        server.stop()
        portal.stop()
