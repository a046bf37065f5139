"""Runs the Portal or the Server, for as long as `sportsgame serve` holds a lock.

`serve` lets go of it to ask for a stop, and the system does if `serve` dies. So this needs no
signal between processes, which Windows lacks, and leaves no orphan on any system.
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path

from filelock import FileLock
from twisted.internet import reactor
from twisted.scripts.twistd import run


def _stop_when_free(lock: str, patience: float) -> None:
    """Keep the lock while stopping, so that no other arena starts in the folder meanwhile."""
    with FileLock(lock):
        # Until the game has started there is nothing to save, and Evennia cannot shut down.
        if Path("server", "started").exists():
            # Evennia shuts down inside its handler of Ctrl-C, which fails in the middle of a
            # write. So the signal waits its turn. SIGTERM would skip `at_server_stop`.
            reactor.callFromThread(signal.raise_signal, signal.SIGINT)
            time.sleep(patience)
        os._exit(1)


if __name__ == "__main__":
    arguments = sys.argv.pop(1), float(sys.argv.pop(1))
    threading.Thread(target=_stop_when_free, args=arguments, daemon=True).start()
    run()
