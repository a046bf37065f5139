"""The free moves: standing orders, handing figures to friends, and becoming one."""

from typing import NamedTuple

from msgspec import structs

from sportsgame.engine import NO_HINT, Illegal, Move, SeatId

from .. import events as ev
from ..planning import eligibility
from ..state import Play, coach, orders_of
from . import naming


class Order(NamedTuple):
    """A standing order: what it covers, and its values. With none, it takes a percentage."""

    covers: str
    values: tuple[str, ...] = ()


ORDERS = {
    "reroll": Order("team re-rolls after a failure", ("ask", "always", "never")),
    "dice": Order("which block die to use", ("best", "ask")),
    "push": Order("where to push", ("best", "ask")),
    "follow": Order("following up", ("best", "ask", "always", "never")),
    "intercept": Order("who intercepts", ("best", "ask")),
    "risk": Order("confirm moves below this chance"),
    "board": Order("when prompts draw the board", ("turn", "always", "never")),
}
FREE = ("order", "assign", "become")


def check(play: Play, seat: SeatId, move: Move) -> None:
    """Refuse a free move that cannot be made."""
    match move:
        case Move("order", ("risk", int(percent))) if 0 <= percent <= 100:
            return
        case Move("order", (str(name), value)) if name in ORDERS and value in ORDERS[name].values:
            return
        case Move("assign", (str(friend), *shirts)) if shirts and friend in play.side:
            _check_handing_out(play, seat, friend)
            for shirt in shirts:
                eligibility.own(play, seat, shirt)
            return
        case Move("become", (str(player), int(shirt))) if player in play.side:
            if player != seat:
                _check_handing_out(play, seat, player)
            naming.check_becoming(play, seat, player, shirt)
            return
    raise Illegal("That is no order.", "Type orders to see them.")


def _check_handing_out(play: Play, seat: SeatId, friend: SeatId) -> None:
    boss = coach(play, play.side[seat])
    if seat != boss and play.is_person(boss):
        raise Illegal(f"Only your coach, {play.name(boss)}, hands out figures.", NO_HINT)
    if play.side[friend] != play.side[seat]:
        raise Illegal(f"{play.name(friend)} is on the other team.", NO_HINT)


def apply(play: Play, seat: SeatId, move: Move) -> None:
    """Make a free move."""
    state, (name, *values) = play.state, move.args
    if move.verb == "order":
        state.orders[seat] = structs.replace(orders_of(play, seat), **{str(name): values[0]})
        play.emit(ev.OrderGiven(seat, str(name), str(values[0])))
        return
    state.turn.proposal = None  # it may be for a figure that is changing hands
    if move.verb == "become":
        naming.become(play, str(name), int(values[0]))
        return
    figures = [state.figures[int(shirt)] for shirt in values]
    for figure in figures:
        state.owners[figure.shirt] = str(name)
        if (player := state.characters.get(figure.shirt, str(name))) != name:
            naming.part_with(play, player)
    play.emit(ev.Assigned(str(name), tuple(figure.who for figure in figures)))
