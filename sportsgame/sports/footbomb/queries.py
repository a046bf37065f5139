"""The answers to `folder` and `orders`."""

from sportsgame.engine import (
    Illegal,
    Line,
    Malformed,
    SeatId,
    Typed,
    Voice,
    choose,
    dim,
    listing,
    spans,
)

from . import cards
from .chips import Chip
from .moves import own_seats
from .state import Play, chips_of, navi


def answer(play: Play, seat: SeatId | None, typed: Typed, voice: Voice) -> list[Line]:
    """Sheets are open: anyone may read any Navi's."""
    own = own_seats(play, seat) if seat else []
    if typed.verb == "orders":
        if typed.text:
            raise Malformed("orders only shows them.", "To set one, type order <reaction> <order>.")
        if not own:
            raise Illegal("Only players have standing orders.", "")
        lines = [line for each in own for line in _orders(play, each, voice)]
        return [*lines, [dim("To change one, type order <reaction> <order>: order tackled ask")]]
    if own and not typed.text:
        lines = [line for each in own for line in _sheet(play, each, voice)]
        return [*lines, [dim("To read a chip, type folder <chip>.")]]
    things: dict[str, SeatId | Chip] = {play.name(each): each for each in play.side}
    for each in play.side:
        things = {**things, **chips_of(play, each), **things}
    found = choose(typed.text, things, "player or chip")
    return cards.chip_card(found) if isinstance(found, Chip) else _sheet(play, found, voice)


def _orders(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    table = cards.order_table(play.state.players[seat].orders, voice.spoken)
    return [spans(voice.who(seat), "'s standing orders:"), *table]


def _sheet(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    player, chips = play.state.players[seat], chips_of(play, seat)
    folder = cards.chip_table(map(chips.__getitem__, player.folder), voice.spoken, player.used)
    return [
        spans(voice.who(seat), ", of ", voice.team(play.side[seat]), ":"),
        *cards.stat_lines(navi(play, seat), player.reductions),
        cards.kit_line(navi(play, seat)),
        *(folder if player.folder else [spans("The folder is empty.")]),
        spans(f"Pack: {listing(player.pack) or 'empty'}."),
    ]
