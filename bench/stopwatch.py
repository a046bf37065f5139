"""A bystander who talks without pause, in a process of their own, and notes each wait."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_GAP = 0.005


def _talk(sock: Any, stop: Any, results: Any) -> None:
    waits = []
    while not stop.is_set():
        began = time.monotonic()
        sock.sendall(b"say Still here.\r\n")
        while b"Still here" not in sock.recv(1 << 16):
            pass
        waits.append((began, time.monotonic()))
        time.sleep(_GAP)
    results.send(waits)


class Stopwatch:
    """Lays each of a bystander's waits at whatever was being done.

    Attributes:
        longest: Once it has stopped, the longest wait in milliseconds, by deed.
    """

    def __init__(self, bystander: Any) -> None:
        self._sock = bystander.telnet.sock
        self._deeds: list[tuple[str, float, float]] = []
        self.longest: dict[str, float] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Keep the bystander talking."""
        context = multiprocessing.get_context("fork")
        stop, (ours, theirs) = context.Event(), context.Pipe()
        talker = context.Process(target=_talk, args=(self._sock, stop, theirs), daemon=True)
        talker.start()
        try:
            yield
        finally:
            stop.set()
            waits = ours.recv()
            talker.join()
        for deed, start, end in self._deeds:
            during = [to - since for since, to in waits if since < end and to > start]
            self.longest[deed] = max([self.longest.get(deed, 0), *(1000 * w for w in during)])
        self._deeds = []

    @contextmanager
    def timing(self, deed: str) -> Iterator[None]:
        """Do something."""
        start = time.monotonic()
        yield
        self._deeds.append((deed, start, time.monotonic()))
