"""A turn: which rule each move calls on, and what a time-out does."""

from typing import cast

from sportsgame.engine import Move, SeatId

from .. import events as ev
from .. import moves, sheets
from ..state import Play
from ..tables import Cheat
from . import bench, cheats, rounds, swings


class Rules(rounds.Rounds):
    """The rules, from kick-off to full time."""

    def apply(self, play: Play, seat: SeatId, move: Move) -> None:
        match move:
            case Move("swing"):
                _take_turn(play, seat, *moves.aim_of(move))
            case Move("recall", (str(mate),)):
                bench.recall(play, seat, mate)
            case Move("pleave"):
                play.state.players[seat].in_stands = True
                play.emit(ev.WalkedOff(seat))
            case Move("roll", (str(skill), str(attribute), str(referee), str(rival), *theirs)):
                swings.oppose(play, (seat, skill, attribute), (rival, *map(str, theirs)))
                play.emit(ev.ShowRoll(referee))
            case Move("roll", (str(skill), str(attribute), *referee_name)):
                swings.roll(play, seat, sheets.less_injuries(play, seat, skill, attribute))
                play.emit(ev.ShowRoll(*map(str, referee_name)))

    def time_out(self, play: Play) -> None:
        """Decline a second cheat, or else swing honestly at a random opponent."""
        beater = self.wait(play).seats[0]
        legal = moves.swings(play, beater)
        honest = [move for move in legal if not moves.aim_of(move)[1]]
        self.apply(play, beater, play.dice.pick(honest or legal or self.moves(play, beater)))


def _take_turn(play: Play, beater: SeatId, target: SeatId, style: str) -> None:
    state, opening = play.state, play.state.opening
    state.opening = state.unseen = None
    if opening and style == "both":
        cheats.second_cheat(play, opening)
    elif opening:
        state.unseen = beater
        swings.make_swing(play, beater, target, (opening.cheat,))
    elif style == "anyway":
        swings.foul(play, beater, target or None)
    elif style:
        cheats.first_cheat(play, beater, target, cast(Cheat, style))
    else:
        swings.make_swing(play, beater, target)
    if not state.opening:
        rounds.end_turn(play, beater)
