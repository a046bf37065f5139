"""The answers to `folder` and `orders`."""

import sportsgame.engine as sg
from sportsgame.engine import NO_HINT, Illegal, Line, Malformed, SeatId, Typed, Voice, dim, spans

from ..chips import Chip
from ..state import Part, Play, chips_of, navi, own_seats
from . import cards


class Queries(Part):
    """Sheets are open: anyone may read any Navi's."""

    def answer(self, play: Play, seat: SeatId | None, typed: Typed, voice: Voice) -> list[Line]:
        own = own_seats(play, seat) if seat else []
        if typed.verb == "orders":
            if typed.text:
                hint = "To set one, type order <reaction> <order>."
                raise Malformed("orders only shows them.", hint)
            if not own:
                raise Illegal("Only players have standing orders.", NO_HINT)
            lines = [line for each in own for line in _orders(play, each, voice)]
            hint = "To change one, type order <reaction> <order>: order tackled ask"
            return [*lines, [dim(hint)]]
        if own and not typed.text:
            lines = [line for each in own for line in _sheet(play, each, voice)]
            return [*lines, [dim("To read a chip, type folder <chip>.")]]
        things: dict[str, SeatId | Chip] = {play.name(each): each for each in play.side}
        for each in play.side:
            things = {**things, **chips_of(play, each), **things}
        named = {name: each for each in play.side if (name := navi(play, each).persona.name)}
        taken = set(map(str.casefold, things))  # a Navi's name hides no player or chip
        things |= {name: each for name, each in named.items() if name.casefold() not in taken}
        found = sg.choose(typed.text, things, "player or chip")
        return cards.chip_card(found) if isinstance(found, Chip) else _sheet(play, found, voice)


def _orders(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    table = cards.order_table(play.state.players[seat].orders, voice.spoken)
    return [spans(voice.who(seat), "'s standing orders:"), *table]


def _sheet(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    player, chips = play.state.players[seat], chips_of(play, seat)
    folder = cards.chip_table([chips[n] for n in player.folder], voice.spoken, player.used)
    return [
        spans(voice.who(seat), ", of ", voice.team(play.side[seat]), ":"),
        *cards.persona_lines(navi(play, seat)),
        *cards.stat_lines(navi(play, seat), player.reductions),
        cards.kit_line(navi(play, seat)),
        *(folder if player.folder else [spans("The folder is empty.")]),
        spans(f"Pack: {sg.listing(player.pack) or 'empty'}."),
    ]
