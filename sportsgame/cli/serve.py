"""`sportsgame serve`: Evennia's Portal and Server, run in the foreground as two children."""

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
from filelock import BaseFileLock, FileLock, Timeout

from sportsgame.engine import Malformed

from . import arena
from .game import DEFAULT_ARENA, SECRET

#: Offsets from the telnet port. The last two are always on loopback.
PUBLIC_PORTS = {0: "telnet", 1: "web pages", 2: "the websocket"}
INNER_PORTS = {5: "the inner web server", 6: "the link from Portal to Server"}
_LOOPBACK = "127.0.0.1"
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
    if not (folder / SECRET).exists():  # so that a refusal leaves no new folder
        _check_ports(host, port)
    arena.make_folder(folder)
    # Not a threading.Event: setting one from a signal handler can deadlock with its own wait.
    signals_heard: list[int] = []
    with _holding(folder, "serving") as server, _holding(folder, "portal.lock") as portal:
        _check_ports(host, port)
        env = arena.environment(host, port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        arena.prepare(folder, env)
        for number in _stopping_signals():
            signal.signal(number, lambda heard, _: signals_heard.append(heard))
        shown = "localhost" if host == "0.0.0.0" else host
        ready = f"Ready: telnet {shown} {port}, or http://{shown}:{port + 1}/sports/play/"
        children = _Child("Portal", portal, folder, env), _Child("Server", server, folder, env)
        _run(folder, *children, f"{ready} (Ctrl-C stops it)", signals_heard)
    click.echo("Stopped.")


def _stopping_signals() -> list[signal.Signals]:
    """Closing the terminal sends SIGHUP, which Windows lacks and `nohup` asks us to ignore."""
    hang_up = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if hang_up else [])]


def _address(host: str) -> str:
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise Malformed(f"{host!r} is not an IPv4 address or a known host.") from None


def _check_ports(public_host: str, first: int) -> None:
    for offset, use in {**PUBLIC_PORTS, **INNER_PORTS}.items():
        host, port = public_host if offset in PUBLIC_PORTS else _LOOPBACK, first + offset
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            why = os.strerror(error.errno or 0)
            cause = f"Cannot listen on {host} port {port}, for {use}: {why}."
            raise Malformed(cause, "Choose another with --port or --host.") from None


@contextmanager
def _holding(folder: Path, name: str) -> Iterator[BaseFileLock]:
    """One of a folder's locks. Two servers on one database would each run its matches."""
    lock = FileLock(folder / "server" / name)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise Malformed(f"An arena is already running in {folder}.") from None
    except OSError as error:
        raise arena.cannot_write(folder, error) from None
    try:
        yield lock
    finally:
        lock.release()


class _Child:
    """The Portal or the Server. It stops by itself once we no longer hold its lock."""

    def __init__(self, name: str, lock: BaseFileLock, folder: Path, env: dict[str, str]) -> None:
        self.name, self.lock, self.folder, self.env = name, lock, folder, env
        self.log = folder / "server" / "logs" / f"{name.lower()}.log"
        self.pid_file = folder / "server" / f"{name.lower()}.pid"

    def start(self) -> None:
        spec = find_spec("evennia")
        assert spec and spec.origin
        script = "portal/portal.py" if self.name == "Portal" else "server.py"
        command = [
            *(sys.executable, "-m", "server.child", self.lock.lock_file, str(_STOP_TIME)),
            "-n",  # spelled --nodaemon, it would turn off Evennia's rotating log
            f"--python={Path(spec.origin).parent / 'server' / script}",
            f"--logger=evennia.utils.logger.Get{self.name}LogObserver",
            *([] if sys.platform == "win32" else ["--pidfile="]),
        ]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self.folder,
                env={**self.env, "PYTHONUNBUFFERED": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # Ctrl-C comes to us, and we stop the two in order. The second is for Windows.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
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
        self.lock.release()
        try:
            self.process.wait(_STOP_TIME)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
            killed = f"The {self.name} did not stop in {_STOP_TIME} seconds, and was killed."
            click.echo(f"{killed} Every move that was announced is saved.", err=True)
        self.pid_file.unlink(missing_ok=True)


def _run(
    folder: Path, portal: _Child, server: _Child, ready: str, signals_heard: list[int]
) -> None:
    """Keep both running. The Server exits at each `reload`, and either may be killed."""
    started = folder / "server" / "started"  # the arena's `at_server_start` makes it
    started.unlink(missing_ok=True)
    portal.start()
    server.start()
    try:
        while not signals_heard:
            time.sleep(0.05)
            if not portal.running:
                if portal.process.returncode > 0 or ready:
                    raise portal.failure()
                if portal.process.returncode == 0:
                    return  # an admin typed `shutdown`
                portal.start()
            if ready and started.exists():
                click.echo(ready)
                ready = ""
            if not server.running:
                if not started.exists() and server.process.returncode >= 0:
                    raise server.failure()
                started.unlink(missing_ok=True)
                server.start()
    finally:
        server.stop()
        portal.stop()
