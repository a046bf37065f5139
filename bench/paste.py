"""How long a bystander waits while a player pastes 40 moves before 300 watchers."""

import threading
from statistics import median

from tests.harness.arena import kick_off

from . import inside, rig
from .stopwatch import Stopwatch

WATCHERS, LINES = 300, 40


def main() -> None:
    """The moves are Piggyback's `setup`, which can be made again and again. Rate limits are off."""
    with rig.arena() as game:
        ana, bo, *watchers = rig.crowd(game, 2 + WATCHERS)
        bystander = game.player("Bystander")
        bystander.do("stands")
        number = kick_off("piggyback", [ana], [bo])
        while True:
            name, move = game.call(inside.next_move, number)
            mover = ana if name == ana.name else bo
            if move == "done":  # setting up
                break
            mover.do(move)
        line = "setup wedge"
        for each in watchers:
            each.do(f"+match/watch {number}")
        one = median(rig.to_last_listener(mover, line, watchers) for _ in range(5))
        stopwatch, done = Stopwatch(bystander), threading.Event()

        def read_on() -> None:
            while not done.is_set():
                rig.drain(watchers)

        with stopwatch.running(), stopwatch.timing("paste"):
            (reader := threading.Thread(target=read_on)).start()
            mover.send("\r\n".join([line] * LINES))
            mover.heard()
            done.set()
            reader.join()
        rig.report("the longest wait, against one move", stopwatch.longest["paste"], one, None)
