"""A busy night: 50 matches and 300 connections, warm and then just after a restart.

Every 2 s each room has one move and, a second later, one `say`, so the two share one load.
"""

import heapq
import re
import selectors
import time
from random import Random
from typing import Any

from tests.harness.arena import kick_off
from tests.harness.inside import ping

from . import rig

MATCHES, EVERY = 50, 2.0
WARM_UP, WARM, COLD = 20, 60, 30
_CALL = re.compile(rb"Your call: (?:\x1b\[[0-9;]*m)*([a-z]+)")


class Table:
    """One match's six players, and the line that they are waiting to hear."""

    def __init__(self, people: list[Any]) -> None:
        self.people, self.calls = people, {people[0]: "ruck", people[3]: "ruck"}
        self.waiting: set[Any] = set()
        self.kind, self.began = "say", 0.0

    def act(self, rng: Random) -> None:
        """Type the other of a move and a `say`."""
        self.kind = "move" if self.kind == "say" else "say"
        actor, line = rng.choice(self.people), "say Well played, all."
        if self.kind == "move":
            actor, line = rng.choice(list(self.calls.items()))
            # In a ruck, the other side's call stands, and is not made again.
            rivals = self.people[3:] if actor in self.people[:3] else self.people[:3]
            self.calls = {each: self.calls[each] for each in rivals if each in self.calls}
        self.waiting, self.began = set(self.people), time.perf_counter()
        actor.send(line)

    def hear(self, person: Any, data: bytes) -> float | None:
        """Take what one of them was sent. Returns the milliseconds, if they were the last."""
        if call := _CALL.search(data):
            self.calls[person] = call[1].decode()
        if person in self.waiting and (b"Well played" if self.kind == "say" else b"checks") in data:
            self.waiting.remove(person)
            if not self.waiting:
                return (time.perf_counter() - self.began) * 1000
        return None


def _run(tables: list[Table], seconds: float) -> dict[str, list[float]]:
    rng, began = Random(1), time.perf_counter()
    times: dict[str, list[float]] = {"move": [], "say": []}
    due = sorted((began + rng.uniform(0, EVERY), index) for index in range(len(tables)))
    with selectors.DefaultSelector() as selector:
        for table in tables:
            for person in table.people:
                selector.register(person.telnet.sock, selectors.EVENT_READ, (table, person))
        while due or any(table.waiting for table in tables):
            assert time.perf_counter() < began + seconds + 60, "A line went unanswered."
            for key, _ in selector.select(max(0, due[0][0] - time.perf_counter()) if due else 1):
                table, person = key.data
                if took := table.hear(person, person.telnet.sock.recv(1 << 20)):
                    times[table.kind].append(took)
            while due and due[0][0] <= time.perf_counter():
                when, index = heapq.heappop(due)
                if not tables[index].waiting:
                    tables[index].act(rng)
                if when < began + seconds:
                    heapq.heappush(due, (when + EVERY / 2 * rng.uniform(0.8, 1.2), index))
    return times


def _report(title: str, times: dict[str, list[float]], target: float | None) -> None:
    for rank in (50, 99):
        move, say = (rig.percentile(times[kind], rank) for kind in ("move", "say"))
        what = f"{title} p{rank} of {len(times['move']):,} moves against say"
        rig.report(what, move, say, target if rank == 99 else None)


def main() -> None:
    """Measure warm, restart the Server, and measure cold."""
    with rig.arena() as game:
        people, tables = rig.crowd(game, 6 * MATCHES), []
        for start in range(0, len(people), 6):
            six = people[start : start + 6]
            kick_off("tackleball turn_time=1h", six[:3], six[3:])
            tables.append(Table(six))
        rig.drain(people)
        _run(tables, WARM_UP)
        _report("warm", _run(tables, WARM), 2)
        game.reload()
        game.call(ping)  # by now everyone has been told their prompt again
        rig.drain(people)
        _report("after a restart,", _run(tables, COLD), None)
