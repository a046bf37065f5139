"""The smart bot. It takes the swing that leaves its team best placed, and cheats if that pays."""

from random import Random

from sportsgame.engine import OTHER, Move, SeatId

from . import bench, moves, odds, sheets
from .odds import Ending
from .state import Play, placed

# Shares of a player's worth.
_SIDELINED = 0.45
_DUE_BACK = 0.85
_SWING_TO_COME = 0.15


def smart(play: Play, seat: SeatId, rng: Random) -> Move:
    """Weigh each swing by its exact endings. Among equals, pick any."""
    swings = moves.swings(play, seat)
    if play.status.grace:  # a newcomer at practice should not be out before their first swing
        swings = [move for move in swings if not play.is_person(moves.aim_of(move)[0])] or swings
    rng.shuffle(swings)
    position = _Position(play, seat)

    def worth(move: Move) -> float:
        target = moves.aim_of(move)[0]
        endings = odds.forecast(play, seat, move).endings
        return sum([p * position.after(target, ending) for ending, p in endings])

    return max(swings, key=worth)


class _Position:
    """The two teams' strength, as a beater sees it."""

    def __init__(self, play: Play, beater: SeatId) -> None:
        state, side = play.state, play.side[beater]
        due = {each.seat for each in state.returns}
        self.beater = beater
        self.talent = {seat: _talent(play, seat) for seat in play.side}
        self.worth = {}
        for seat, player in state.players.items():
            share = {"in": 1.0, "sidelined": _SIDELINED, "eliminated": 0.0}[player.place]
            if seat in due:
                share = _DUE_BACK
            elif seat in state.order and seat != beater:
                share += _SWING_TO_COME
            self.worth[seat] = share * self.talent[seat]
        sides = (side, OTHER[side])
        self.totals = [sum(self.worth[seat] for seat in play.seats[s]) for s in sides]
        self.last = [len(placed(play, s)) == 1 for s in sides]
        self.returns = [
            sum((_DUE_BACK - _SIDELINED) * self.talent[m] for m in bench.stranded(play, s)[:1])
            for s in sides
        ]

    def after(self, target: SeatId, ending: Ending) -> float:
        """A guess at the beater's chance of winning, once a swing has ended this way."""
        lost = self.last[0] and ending.beater != "in"
        if self.last[1] and ending.target != "in":
            return 0.5 if lost and ending.returns != "beater" else 1.0
        if lost:
            return 0.0
        ours = self.totals[0] - self._loss(self.beater, ending.beater)
        theirs = self.totals[1] - self._loss(target, ending.target)
        ours += self.returns[0] * (ending.returns == "beater")
        theirs += self.returns[1] * (ending.returns == "target")
        return ours**2 / (ours**2 + theirs**2)

    def _loss(self, seat: SeatId, place: str) -> float:
        if place == "in":
            return 0.0
        return self.worth[seat] - _SIDELINED * self.talent[seat] * (place == "sidelined")


def _talent(play: Play, seat: SeatId) -> int:
    abilities = (sheets.hampered(play, seat, skill) for skill in ("beater", "broomflying"))
    return sum(sheets.pool_of(play, seat, ability).dice for ability in abilities)
