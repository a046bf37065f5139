"""Knock'M's balance: whether one sheet dominates, whether cheating pays, and an evening's length.

Every figure is from seeded matches of three a side, so each run prints the same ones.
"""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from random import Random
from statistics import median

from sportsgame.engine import AWAY, HOME, Move, SeatId, Sheet, simulate
from sportsgame.engine.sport.sport import Bot
from sportsgame.sports.knockm import KnockM, Options, events, moves
from sportsgame.sports.knockm.bots import best_swing
from sportsgame.sports.knockm.state import Play

MATCHES, EVENINGS = 1000, 300
CHEATERS = ("smart", "line", "head")


class Habits(KnockM):
    """Knock'M with bots that each swing in just one way, and pick targets as `smart` does."""

    def __init__(self) -> None:
        #: `smart`'s swings, by their style and by whether one opponent is left.
        self.swings: Counter[tuple[str, bool]] = Counter()

    def smart_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        move = super().smart_move(play, seat, rng)
        if not play.state.opening:
            self.swings[moves.aim_of(move)[1], len(moves.opponents(play, seat)) == 1] += 1
        return move

    @property
    def bots(self) -> Mapping[str, Bot]:
        habits = {name: self._always(name) for name in ("line", "head")}
        return {**super().bots, "honest": self._always(""), **habits}

    def _always(self, style: str) -> Bot:
        def choose(play: Play, seat: SeatId, rng: Random) -> Move:
            wanted = "" if play.state.opening else style  # a second cheat is declined
            swings = [m for m in moves.swings(play, seat) if moves.aim_of(m)[1] == wanted]
            return best_swing(play, seat, swings, rng)

        return choose


SPORT = Habits()


def _sheet(beater: int, broomflying: int, stealth: int, body: int, reaction: int) -> Sheet:
    """A legal sheet that spends nothing on what a match never rolls."""
    stats = {"beater": beater, "broomflying": broomflying, "stealth": stealth}
    stats |= {"body": body, "reaction": reaction, "mind": 1, "presence": 1}
    stats |= {"awareness": 0, "charms": 0, "potions": 0}
    SPORT.sheet_rules.check_own(stats)
    return Sheet(stats)


DEFAULT, EIGHTS = SPORT.sheet_rules.default(), _sheet(8, 8, 8, 3, 3)
#: By Beater, Broomflying and Stealth, then Body and Reaction.
SHEETS = {
    "8 8 8, 3 3": EIGHTS,
    "8 8 8, 4 2": _sheet(8, 8, 8, 4, 2),
    "8 8 8, 2 4": _sheet(8, 8, 8, 2, 4),
    "8 8 0, 3 3": _sheet(8, 8, 0, 3, 3),
    "5 1 3, 3 3": _sheet(5, 1, 3, 3, 3),
    "1 5 3, 3 3": _sheet(1, 5, 3, 3, 3),
    "2 2 5, 3 3": _sheet(2, 2, 5, 3, 3),
}


def share(
    options: Options,
    sheets: tuple[Sheet, Sheet] = (DEFAULT, DEFAULT),
    bots: tuple[str, str] = ("smart", "smart"),
) -> float:
    """The share of matches that the first team wins, a draw being half. They change ends."""
    points = 0.0
    for seed in range(MATCHES):
        sides = (AWAY, HOME) if seed % 2 else (HOME, AWAY)
        worn = dict(zip(sides, sheets, strict=True))
        winner = simulate(
            SPORT,
            options,
            seed,
            bots[::-1] if seed % 2 else bots,
            sheet_of=lambda entrant, _, worn=worn: worn[entrant.side],
        ).result.winner
        points += 0.5 if winner is None else winner == sides[0]
    return points / MATCHES


def swings_in_an_evening(seed: int) -> list[int]:
    """How many swings each player makes."""
    played = simulate(SPORT, SPORT.options(preset="evening"), seed, record=True)
    told = (event for entry in played.entries for event in entry.events)
    made = Counter(event.seat for event in told if isinstance(event, events.Swung))
    return [made[seat.id] for seat in played.setup.seats]


def _sheets(preset: str) -> None:
    options = SPORT.options(preset=preset)
    print(f"  {preset}: how often each sheet beats the default one, and the eights")
    for name, sheet in SHEETS.items():
        rivals = [DEFAULT] if sheet is EIGHTS else [DEFAULT, EIGHTS]
        cells = "".join(f"{share(options, (sheet, rival)):>8.1%}" for rival in rivals)
        print(f"    {name}{cells}", flush=True)


def _cheats(preset: str, name: str, sheet: Sheet) -> None:
    options, both = SPORT.options(preset=preset), (sheet, sheet)
    won = (f"{bot} {share(options, both, (bot, 'honest')):.1%}" for bot in CHEATERS)
    print(f"  {preset}, {name}, against a team that never cheats: {', '.join(won)}")
    _smarts_cheats(options, sheet)


def _smarts_cheats(options: Options, sheet: Sheet) -> None:
    sport = Habits()
    for seed in range(MATCHES):
        simulate(sport, options, seed, sheet_of=lambda *_: sheet)
    for style in ("line", "head"):
        last, others = sport.swings[style, True], sport.swings[style, False]
        print(
            f"    playing itself, smart picks {style} for {last + others:,} of "
            f"{sport.swings.total():,} swings, {last:,} of them at a last opponent",
            flush=True,
        )


def _evenings() -> None:
    evenings = [swings_in_an_evening(seed) for seed in range(EVENINGS)]
    enough = sum(min(swings) >= 5 for swings in evenings) / EVENINGS
    print(f"  evening: everyone swings 5 times in {enough:.0%} of {EVENINGS} matches, target 90%")
    print(f"  the median evening has {median(map(sum, evenings)):.0f} swings")


def main() -> None:
    """Print the three sets of figures."""
    print(f"  {MATCHES:,} matches for each share, within {1 / sqrt(MATCHES):.0%} at two sd")
    print("  a sheet is Beater, Broomflying and Stealth, then Body and Reaction")
    _sheets("standard")
    _sheets("balanced")
    _cheats("standard", "default sheets", DEFAULT)
    _cheats("standard", "eights", EIGHTS)
    _cheats("balanced", "default sheets", DEFAULT)
    _evenings()
