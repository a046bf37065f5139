"""`sportsgame serve`, run as a user runs it."""

import base64
import fcntl
import hashlib
import inspect
import json
import os
import random
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import textwrap
import time
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from . import inside
from .client import PASSWORD, PATIENCE, Client

ROOT = Path(__file__).parent.parent.parent
SPORTSGAME = [sys.executable, "-m", "sportsgame"]
ADMIN = {"EVENNIA_SUPERUSER_USERNAME": "Root", "EVENNIA_SUPERUSER_PASSWORD": PASSWORD}
#: Evennia imports inflect, whose run-time type checks are three quarters of a start's time.
QUICK_START = '__import__("typeguard").typechecked = lambda function: function'
#: Tests type faster, and make more accounts, than people do.
HURRY = f"""
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MAX_COMMAND_RATE = MAX_CONNECTION_RATE = CREATION_THROTTLE_LIMIT = 100_000
SPORTSGAME_RATE_LIMITS = False
DELAY_CMD_LOGINSTART = 0.02
{QUICK_START}
"""
#: Evennia's handler of Ctrl-C fires its Deferred twice, if stopping takes it over a second.
SLOW_STOP = re.compile(
    r"while handling timed call\n\tTraceback .*\n"
    r'(\t  File ".*/twisted/.*\n\t    .*\n){3}\t\S+AlreadyCalledError: \n'
)


def free_ports():
    """The first of ten free ports, below the range that outgoing connections use."""
    while True:
        first = random.SystemRandom().randrange(10_000, 32_000, 10)
        try:
            for port in range(first, first + 10):
                with socket.socket() as probe:
                    probe.bind(("127.0.0.1", port))
        except OSError:
            continue
        return first


def wait_until(condition, what, timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def cli(*arguments, **kwargs):
    """Run the `sportsgame` command to its end."""
    command = [*SPORTSGAME, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **kwargs)


def _template():
    """A new arena's data folder. Migrating takes long, so it is made once and copied."""
    from sportsgame.cli import arena

    sources = ["sportsgame/store/migrations/*.py", "world/*.py", "sportsgame/mud/sports/**/*.py"]
    files = sorted(path for pattern in sources for path in ROOT.glob(pattern))
    contents = [
        p.read_bytes() for p in files if "mud" not in p.parts or b"furnish" in p.read_bytes()
    ]
    key = hashlib.sha256(b"".join([HURRY.encode(), *contents])).hexdigest()[:12]
    cache = ROOT / ".arena_cache"
    cache.mkdir(exist_ok=True)
    folder = cache / f"{version('evennia')}-{key}"
    with folder.with_name(folder.name + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        arena.make_folder(folder)
        (folder / "server/conf/settings.py").write_text(HURRY)
        arena.prepare(folder, {**arena.environment("127.0.0.1", 4000), **ADMIN})
    return folder


class RealGame:
    """An Evennia game in processes of its own, with the superuser Root."""

    def __init__(self, folder):
        self.folder, self.port = Path(folder), free_ports()
        self.clients, self.accounts, self._root = [], {"Root"}, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port + 1}"

    def connect(self, name="", options=()):
        self.clients.append(Client(self.port, name, options))
        return self.clients[-1]

    def player(self, name, permission=None, options=()):
        """Log in as someone, signing up if need be. Staff have the permission Builder."""
        client = self.connect(name, options)
        if name in self.accounts:
            client.expect("connect")
        else:
            client.sign_up()
            self.accounts.add(name)
        client.log_in()
        if permission:
            self.root.do(f"perm *{name} = {permission}")
        client.heard()
        return client

    def players(self, names):
        return [self.player(name) for name in names.split()]

    @property
    def root(self):
        """The superuser's connection."""
        if self._root is None:
            self._root = self.player("Root")
            self.clients.remove(self._root)
        return self._root

    def call(self, function, *arguments):
        """Call a module's function in the Server. Its arguments and result travel as JSON."""
        request = [inspect.getfile(inspect.unwrap(function)), function.__name__, arguments]
        packed = base64.b64encode(json.dumps(request).encode()).decode()
        module = f"__import__('runpy').run_path({inside.__file__!r})"
        self.root.send(f"@py {module}[{inside.answer.__name__!r}](self, {packed!r})")
        answer = re.search(r"ANSWER (\S+)", self.root.expect(r"ANSWER \S"))[1]
        worked, value = json.loads(base64.b64decode(answer))
        assert worked, value
        return value

    def hang_up(self):
        for client in filter(None, [*self.clients, self._root]):
            client.close()
        self.clients, self._root = [], None

    @property
    def log(self):
        text = (self.folder / "server/logs/server.log").read_text(errors="replace")
        return SLOW_STOP.sub("", text)

    def ban(self, what):
        """Have the superuser ban a name or an address."""
        self.root.send(f"ban {what}")
        self.root.expect("Are you sure")
        self.root.send("y")
        self.root.expect("was added")

    def lose_the_portal(self, start_another=lambda: None):
        """`kill -9` the Portal alone. Once there is another, everyone logs in again."""
        starts = self.log.count("successfully started")
        os.kill(portal := self.pid("portal"), signal.SIGKILL)
        wait_until(lambda: has_ended(portal), "the Portal to end")
        start_another()
        wait_until(lambda: self.log.count("successfully started") > starts, "the Server's link")
        for client in filter(None, [self._root, *self.clients[::-1]]):  # so that ids change hands
            with suppress(EOFError, OSError):
                while True:
                    client.pump(1)
            client.connect()
            client.expect("connect")
            client.log_in()

    def pid(self, process):
        return int((self.folder / "server" / f"{process}.pid").read_text())


class Arena(RealGame):
    """The demo arena. `settings` are more lines for its settings file."""

    def __init__(self, folder, settings="", command=SPORTSGAME, env=None):
        super().__init__(folder)
        self.command, self.env, self.process = command, env or {}, None
        if settings is not None:
            template = _template()
            shutil.copytree(template, self.folder, ignore=shutil.ignore_patterns(".static"))
            shutil.copytree(
                *(f / "server/.static" for f in (template, self.folder)), copy_function=_link
            )
            (self.folder / "server/conf/settings.py").write_text(HURRY + textwrap.dedent(settings))

    def restore(self, contents):
        """Put other contents in its database's place, before it starts. Returns that file."""
        database = self.folder / "server/evennia.db3"
        for file in [*database.parent.glob("evennia.db3*"), database.with_name("prepared")]:
            file.unlink()
        database.write_bytes(contents)
        return database

    @contextmanager
    def locked(self):
        """Hold SQLite's write lock, as another program might."""
        with closing(sqlite3.connect(self.folder / "server/evennia.db3", timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    def launch(self):
        """Run `serve`, and do not wait for it to be ready."""
        self.process = subprocess.Popen(
            [*self.command, "serve", str(self.folder), "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd=self.folder.parent,
            env={**os.environ, **ADMIN, **self.env},
        )
        self.output = ""

    def start(self):
        self.launch()
        for line in self.process.stdout:
            self.output += line
            if line.startswith("Ready:"):
                return self
        raise AssertionError(f"The arena did not start:\n{self.output}")

    def stop(self, how=signal.SIGINT):
        self.hang_up()
        if self.process and self.process.returncode is None:
            self.process.send_signal(how)
            self.output += self.process.communicate(timeout=PATIENCE)[0]
            assert "did not stop" not in self.output, self.log

    def kill(self):
        """`kill -9` the Server, the Portal and their parent. Clients can still be read."""
        for pid in (self.process.pid, self.pid("server"), self.pid("portal")):
            os.kill(pid, signal.SIGKILL)
        self.process.communicate()
        wait_until(lambda: not _listening(self.port) and not _listening(self.port + 5), "the end")
        self._root = None

    def reload(self, crash=False):
        """Restart the Server alone, by `reload` or by `kill -9`. Connections stay open."""
        self.call(inside.ping)
        old = self.pid("server")
        if crash:
            os.kill(old, signal.SIGKILL)
        else:
            self.root.send("reload")
        self.await_new_server(old)

    def await_new_server(self, old):
        """Wait until the Server with the process id `old` has been replaced."""
        wait_until(lambda: self.pid("server") != old, "a new Server")
        wait_until((self.folder / "server/started").exists, "the Server to start")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def _link(source, target):
    os.symlink(source, target)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def has_ended(pid):
    """A process is gone, or only waits for a parent to notice."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] in (b"", b"Z")


def match_number(client):
    """The number of the match that someone is at."""
    return int(re.search(r", match (\d+)", client.do("+match"))[1])


def kick_off(sport_and_options, home, away, referee=None):
    """Open a match, seat people and start it, all by typing. Returns its number."""
    maker = referee or home[0]
    maker.do(f"+match/new {sport_and_options}")
    number = match_number(maker)
    if referee:
        referee.do("+ref/take")
    for side, team in (("home", home), ("away", away)):
        for client in team:
            if client is not maker and "private=on" in sport_and_options:
                maker.do(f"+match/invite {client.name}")
            assert " joins " in (said := client.do(f"+match/join {number} {side}")), said
            client.do("+match/ready")
    maker.heard()
    maker.send("+match/start")
    maker.expect("Kick-off!")
    return number
