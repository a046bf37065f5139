"""The bots. `smart` takes the swing that leaves its team best placed, and cheats if that pays."""

from random import Random

from sportsgame.engine import OTHER, Move, SeatId

from . import moves, odds, sheets
from .state import Part, Play, due_back, placed, stranded

# Shares of a player's worth.
_SIDELINED = 0.45
_DUE_BACK = 0.85
_SWING_TO_COME = 0.15
#: The share of its swings on which the easy bot cheats, whatever the odds.
_TEMPTED = 0.25


class Bots(Part):
    """The bots."""

    def smart_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """Weigh each swing by its exact endings. Among equals, pick any."""
        swings = moves.swings(play, seat)
        if not swings:
            return super().smart_move(play, seat, rng)
        if play.status.grace:  # a newcomer at practice should not be out before their first swing
            swings = [m for m in swings if not play.is_person(moves.aim_of(m)[0])] or swings
        return best_swing(play, seat, swings, rng)

    def easy_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """Swing at anyone but a person whose turn is still to come, and now and then cheat."""
        swings = moves.swings(play, seat)
        if not swings:
            return super().easy_move(play, seat, rng)
        waiting, cheating = set(filter(play.is_person, play.state.order)), rng.random() < _TEMPTED
        swings = [move for move in swings if moves.aim_of(move)[0] not in waiting] or swings
        return rng.choice([m for m in swings if bool(moves.aim_of(m)[1]) == cheating] or swings)


def best_swing(play: Play, seat: SeatId, swings: list[Move], rng: Random) -> Move:
    """Of some swings, the one that leaves the beater's team best placed."""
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
        self.beater = beater
        self.talent = {seat: _talent(play, seat) for seat in play.side}
        self.worth = {}
        for seat, player in state.players.items():
            share = {"in": 1.0, "sidelined": _SIDELINED, "eliminated": 0.0}[player.place]
            if due_back(play, seat):
                share = _DUE_BACK
            elif seat in state.order and seat != beater:
                share += _SWING_TO_COME
            self.worth[seat] = share * self.talent[seat]
        sides = (side, OTHER[side])
        self.totals = [sum(self.worth[seat] for seat in play.seats[s]) for s in sides]
        self.last = [len(placed(play, s)) == 1 for s in sides]
        self.returns = [
            sum((_DUE_BACK - _SIDELINED) * self.talent[m] for m in stranded(play, s)[:1])
            for s in sides
        ]

    def after(self, target: SeatId, ending: odds.Ending) -> float:
        """A guess at the beater's chance of winning, once a swing has ended this way."""
        lost = self.last[0] and ending.beater != "in"
        if self.last[1] and ending.target != "in":
            return 0.5 if lost and ending.returns != "beater" else 1.0
        if lost:
            return 0.0
        ours = self.totals[0] - self._loss(self.beater, ending.beater)
        theirs = self.totals[1] - self._loss(target, ending.target)
        ours += self.returns[0] if ending.returns == "beater" else 0
        theirs += self.returns[1] if ending.returns == "target" else 0
        return ours**2 / (ours**2 + theirs**2)

    def _loss(self, seat: SeatId, place: str) -> float:
        if place == "in":
            return 0.0
        return self.worth[seat] - (_SIDELINED * self.talent[seat] if place == "sidelined" else 0)


def _talent(play: Play, seat: SeatId) -> int:
    return sum(sheets.skill_pool(play, seat, skill).dice for skill in ("beater", "broomflying"))
