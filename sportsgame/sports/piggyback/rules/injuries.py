"""Armour, injuries, the crowd and the early bath."""

from .. import events as ev
from ..pitch import Square
from ..rosters import HARD_HEAD, SMALL
from ..state import Figure, Play, Stance, owner
from . import ball


def injury_for(figure: Figure, total: int) -> Stance:
    """What an injury roll does to a figure."""
    if total == 8 and HARD_HEAD in figure.skills:
        return "stunned"
    if total in (7, 9) and SMALL in figure.skills:
        total += 1
    return "stunned" if total <= 7 else "knocked out" if total <= 9 else "casualty"


def roll_armour(play: Play, figure: Figure, bonus: int = 0, heavy: bool = False) -> bool:
    """Roll armour for a figure that is down, and injury if it breaks. Say if either was a double.

    Args:
        heavy: A Heavy Hitter's point goes on armour if that is what breaks it, or else on injury.
    """
    first, second = play.dice.roll(2, 6)
    total = first + second + bonus
    if heavy and total == figure.av:
        total, heavy = total + 1, False
    play.emit(ev.ArmourRolled(figure.who, total, figure.av))
    double = total > figure.av and _roll_injury(play, figure, int(heavy))
    return double or first == second


def _roll_injury(play: Play, figure: Figure, bonus: int = 0) -> bool:
    first, second = play.dice.roll(2, 6)
    result = injury_for(figure, first + second + bonus)
    if result == "stunned" and figure.at:
        figure.stance = result
    else:
        play.state.remove(figure, "reserve" if result == "stunned" else result)
    play.emit(ev.Injured(figure.who, first + second + bonus, figure.stance))
    action = play.state.turn.action
    if result == "casualty" and action and figure.side != play.state.turn.side:
        play.credit(owner(play, play.state.actor), "casualties")
    return first == second


def into_crowd(play: Play, figure: Figure, outside: Square) -> None:
    """A figure and any rider leave the pitch, and each rolls injury with no armour."""
    state = play.state
    if state.bears_ball(figure):
        ball.spill_out(state, figure.at, outside)
        if figure.side == state.turn.side:
            state.turn.over = "turnover"
    rider = state.rider_of(figure)
    for each in (figure, rider) if rider else (figure,):
        state.remove(each, "reserve")
        _roll_injury(play, each)


def send_off(play: Play, figure: Figure) -> None:
    """A figure leaves for good. Its ball bounces, and its rider stands in the square."""
    state = play.state
    if state.holder == figure.shirt:
        ball.spill(state, figure.at)
    state.remove(figure, "sent off")
    play.emit(ev.SentOff(figure.who))
