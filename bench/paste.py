"""How long a bystander waits while a player pastes 40 moves before 300 watchers."""

import re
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
        number, players = (
            kick_off("piggyback", [ana], [bo]),
            {each.name: each for each in (ana, bo)},
        )
        name, choice = game.call(inside.next_move, number)
        players[name].do(choice)  # whether to kick or receive
        mover = players[game.call(inside.next_move, number)[0]]
        line = re.search(r"setup \w+", mover.do("+odds"))[0]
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
