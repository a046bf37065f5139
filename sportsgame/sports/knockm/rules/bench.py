"""Leaving play and coming back: the sidelines, damage, returns and recalls."""

from sportsgame.engine import SeatId, Side

from .. import events as ev
from ..moves import recallable
from ..state import Play, Player, Return, choosers, returns_to_give, stranded
from ..tables import Fate


def add_damage(play: Play, seat: SeatId, damage: int) -> None:
    """Hurt a player, and whoever's seat it is; a negative amount corrects that."""
    state, person = play.state, play.status.seats[seat].person
    state.players[seat].damage += damage
    if damage and person is not None:
        state.hurt[person] = max(0, state.hurt.get(person, 0) + damage)


def put_out(play: Play, seat: SeatId, fate: Fate, cause: ev.Cause) -> None:
    """Sideline or eliminate a player, who loses any swing left to them this round."""
    state, player = play.state, play.state.players[seat]
    if fate.place == "in":
        return
    _take_off_bench(play, seat)
    if seat in state.order:
        state.order.remove(seat)
    player.place = fate.place
    if fate.injury:
        player.injuries += 1
    add_damage(play, seat, fate.damage)
    if fate.place == "sidelined":
        state.bench.append(seat)
        play.emit(ev.Sidelined(seat, cause, fate.damage, player.injuries if fate.injury else 0))
    else:
        play.emit(ev.Eliminated(seat, cause, fate.damage))


def bring_in(play: Play, seat: SeatId) -> None:
    """Put a player back in play."""
    _take_off_bench(play, seat)
    player = play.state.players[seat]
    player.place, player.in_stands, player.sent_off = "in", False, False
    play.emit(ev.Returned(seat))


def bring_all_back(play: Play) -> None:
    """Between sets, all but the sent-off are patched up. Whoever has left keeps their damage."""
    state = play.state
    for seat in play.status.seats.values():
        if state.players[seat.id].sent_off:
            continue
        state.players[seat.id] = Player()
        if seat.person is not None and not seat.gone:
            state.hurt.pop(seat.person, None)
    state.round, state.order, state.bench, state.returns, state.opening = 0, [], [], [], None


def _take_off_bench(play: Play, seat: SeatId) -> None:
    """A return that a ruling leaves unused goes to the next in line."""
    state = play.state
    if seat not in state.bench:
        return
    state.bench.remove(seat)
    for due in [due for due in state.returns if due.seat == seat]:
        state.returns.remove(due)
        earn_return(play, play.side[seat], due.earner, due.barred)


def earn_return(
    play: Play, side: Side, earner: SeatId | None = None, barred: SeatId | None = None
) -> None:
    """Book the player out longest for the next round. With nobody to book, the return is lost."""
    if waiting := stranded(play, side, barred):
        due = Return(waiting[0], earner, barred)
        play.state.returns.append(due)
        people = filter(play.is_person, choosers(play, due)) if len(waiting) > 1 else ()
        play.emit(ev.ReturnEarned(due.seat, tuple(s for s in people if recallable(play, s))))


def recall(play: Play, by: SeatId, seat: SeatId) -> None:
    """Hand over the latest return that nobody has chosen for, or else the oldest choice."""
    returns = [due for due in returns_to_give(play, by) if due.barred != seat]
    due = next((due for due in reversed(returns) if not due.named), returns[0])
    play.emit(ev.Recalled(by, seat, due.seat))
    play.state.returns.remove(due)
    play.state.returns.append(Return(seat, due.earner, due.barred, named=True))


def make_returns(play: Play) -> None:
    """Bring back all who are due."""
    returns, play.state.returns = play.state.returns, []
    for due in returns:
        bring_in(play, due.seat)
