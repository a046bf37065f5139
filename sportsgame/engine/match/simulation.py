"""Bots playing whole matches without a server."""

import hashlib
from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec import Struct, structs

from ..model.dice import SeededDice
from ..model.events import Event
from ..model.inputs import Act, Start
from ..model.log import Entry, Setup
from ..model.moves import Result
from ..model.options import Options
from ..model.seats import SIDES, Sheet
from ..sport.sport import AnySport
from .lobby import Entrant, Lobby
from .match import Match
from .schedule import next_bot

#: A match that has not ended by now never will.
MOST_MOVES = 200_000


class Simulated(Struct):
    """One finished match. `entries` is empty unless it was recorded."""

    setup: Setup
    result: Result
    moves: int
    events: dict[str, int]
    entries: list[Entry[Event]]


def simulate(
    sport: AnySport,
    options: Options,
    seed: int | str,
    bots: tuple[str, str] = ("smart", "smart"),
    record: bool = False,
    sheet_of: Callable[[Entrant, int], Sheet | None] | None = None,
) -> Simulated:
    """Play one match at the `untimed` pace. The same arguments give the same match.

    Args:
        record: Keep every entry, and use checkable dice. That is slower, and other dice.
    """
    secret = hashlib.sha256(f"simulation {seed}".encode()).hexdigest() if record else ""
    lobby = Lobby.open(sport, structs.replace(options, pace="untimed"), secret)
    for side, bot in zip(SIDES, bots, strict=True):
        lobby.fill(side, sport.team_size(options).usual, bot)
    setup = lobby.setup(sheet_of)
    match = Match(sport, setup, None if record else SeededDice(f"dice {seed}"))
    play, rng = match.play, Random(f"bots {seed}")
    minds = {seat.id: sport.bots[seat.bot or "smart"] for seat in setup.seats}
    events: list[Event] = []
    entries = []
    given: Start | Act = Start()
    while match.n < MOST_MOVES:
        if record:
            entries.append(match.submit(given))
        else:
            match.advance(given)
        events += play.events
        if result := play.status.result:
            counts = dict(Counter(event.kind for event in events))
            return Simulated(setup, result, match.n, counts, entries)
        seat = next_bot(match)
        if seat is None:
            raise RuntimeError(f"{sport.title} awaits nobody, yet has no outcome (seed {seed}).")
        given = Act(seat, minds[seat](play, seat, rng), "bot")
    raise RuntimeError(f"{sport.title} did not end in {MOST_MOVES:,} moves (seed {seed}).")
