"""What the benchmarks share: an arena, many players, and a stopwatch to the last listener."""

import re
import select
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.harness.arena import Arena
from tests.harness.client import PASSWORD

from . import inside

#: The pause between timed commands. Neither is measured while the other's echoes remain.
PACE = 0.03


@contextmanager
def arena() -> Iterator[Any]:
    """A fresh arena, with its usual database settings and no Nagle delay."""
    with tempfile.TemporaryDirectory() as folder, Arena(Path(folder, "arena")) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def crowd(game: Any, count: int) -> list[Any]:
    """That many people, logged in over telnet, six to a room."""
    names = [f"Player{number:03}" for number in range(count)]
    for start in range(0, count, 6):
        game.call(inside.make_accounts, names[start : start + 6], PASSWORD)
    game.accounts.update(names)
    return [game.player(name) for name in names]


def until_idle(game: Any) -> None:
    """Wait until the Server has no long work left."""
    ask = "@py self.msg(f'left {len(__import__(\"sportsgame.mud\").mud.live.spread._queues)}.')"
    while "left 0." not in game.root.do(ask):
        time.sleep(0.1)


def megabytes(game: Any) -> float:
    """The Server's resident memory."""
    status = Path(f"/proc/{game.pid('server')}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


def drain(clients: Sequence[Any], quiet: float = PACE) -> None:
    """Read and forget, until nothing has come for a while."""
    while ready := select.select([client.telnet for client in clients], [], [], quiet)[0]:
        for telnet in ready:
            telnet.sock.recv(1 << 20)


def to_last_listener(actor: Any, line: str, listeners: Sequence[Any], last: str = "") -> float:
    """Milliseconds from typing a line until every listener has the answer.

    Args:
        last: For an answer of several messages, a word in the last of them.
    """
    drain(listeners)
    waiting = {client.telnet.sock for client in listeners}
    began = time.perf_counter()
    actor.send(line)
    while waiting:
        ready = select.select(waiting, [], [], 10)[0]
        assert ready, f"{line!r} did not reach everyone."
        waiting -= {sock for sock in ready if last.encode() in sock.recv(1 << 20)}
    return (time.perf_counter() - began) * 1000


def percentile(times: Sequence[float], rank: float) -> float:
    """The time that `rank` percent are within."""
    return sorted(times)[min(len(times) - 1, int(len(times) * rank / 100))]


def report(what: str, ours: float, baseline: float, target: float | None, unit: str = "ms") -> None:
    """Print a figure beside its baseline, and whether their ratio is within a target."""
    ratio = ours / baseline
    verdict = "" if target is None else f", {'within' if ratio <= target else 'OVER'} {target:g}"
    print(f"  {what}: {ours:.1f} {unit} against {baseline:.1f} {unit}, {ratio:.2f} times{verdict}")
