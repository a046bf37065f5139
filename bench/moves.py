"""A move, saved and told to 16 connections, beside `say` and turnbattle's `attack`."""

from statistics import median
from typing import Any

from tests.harness import SPORTS
from tests.harness.arena import kick_off
from tests.harness.inside import tidy_up

from . import inside, rig

SAMPLES, CONNECTIONS = 200, 16
A_SIDE = {"tackleball": 3, "knockm": 3, "footbomb": 2, "piggyback": 1}
TARGET = {"piggyback": 2.5}


class Room:
    """Sixteen people on one pitch, some of them playing."""

    def __init__(self, game: Any) -> None:
        self.game, self.people = game, rig.crowd(game, CONNECTIONS)
        self.named = {person.name: person for person in self.people}

    def start(self, sport: str, options: str = "") -> None:
        """Clear the pitch, and kick off."""
        self.game.call(tidy_up)
        for person in self.people:
            person.do("north")
        size = A_SIDE[sport]
        self.number = kick_off(
            f"{sport} {options}", self.people[:size], self.people[size : 2 * size]
        )

    def move(self) -> float | None:
        """Time the next move; None once the match is over."""
        found = self.game.call(inside.next_move, self.number)
        return found and rig.to_last_listener(self.named[found[0]], found[1], self.people)

    def say(self) -> float:
        """Time a `say`."""
        return rig.to_last_listener(self.people[0], "say Well played, all.", self.people)

    def measure(self, sport: str) -> tuple[float, float]:
        """The medians of a move and of a `say`, timed turn and turn about."""
        moves, says = [], []
        self.start(sport)
        while len(moves) < SAMPLES:
            if move := self.move():
                moves.append(move)
                says.append(self.say())
            else:
                self.start(sport)
        return median(moves), median(says)

    def attack(self) -> float:
        """The median of turnbattle's `attack`, with six fighting in the same room."""
        self.game.call(tidy_up)
        for person in self.people:
            person.do("north")
        self.game.call(inside.start_fight, list(self.named)[:6])
        times = []
        for _ in range(SAMPLES):
            name = self.game.call(inside.next_fighter, "North Pitch")
            target = self.people[name == self.people[0].name].name
            times.append(
                rig.to_last_listener(self.named[name], f"attack {target}", self.people, "turn")
            )
        return median(times)

    def late_and_early(self) -> tuple[float, float]:
        """The medians of the 40 moves around a match's 2,000th and its 20th."""
        self.start("tackleball", "length=1d")
        early = [(self.move() or 0, self.say()) for _ in range(40)]
        # A few at a time: Evennia's Portal can drop its link when sent over 64 KB in one go.
        for _ in range(388):
            self.game.call(inside.skip_ahead, self.number, 5)
            rig.drain(self.people)
        late = [(self.move() or 0, self.say()) for _ in range(40)]
        (late_move, late_say), (move, say) = (
            map(median, zip(*t, strict=True)) for t in (late, early)
        )
        print(f"  (say took {late_say:.1f} ms late in that match, and {say:.1f} ms early)")
        return late_move, move


def main() -> None:
    """Measure each sport."""
    with rig.arena() as game:
        room, moves = Room(game), {}
        for sport in SPORTS:
            moves[sport], say = room.measure(sport)
            rig.report(f"{sport} against say", moves[sport], say, TARGET.get(sport, 1.5))
        rig.report("the 2,000th move against the 20th", *room.late_and_early(), 1.2)
        attack = room.attack()
        for sport in ("tackleball", "knockm"):
            rig.report(f"{sport} against attack", moves[sport], attack, 0.5)
