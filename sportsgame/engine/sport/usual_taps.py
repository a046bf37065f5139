"""The menus and forms of a sport that has written none, made from its moves and its verbs."""

import re
from typing import Any

from ..model.forms import Field
from ..model.menus import ORDERS, Button, Menu
from ..model.moves import Move, Verb
from ..model.seats import SIDES, SeatId
from .play import Play

_MORE = "more "
_OPERAND = re.compile(r"(\[)?(?:<([^>]+)>|(?<=\[)([^\]]+))")


def menu(play: Play[Any, Any], seat: SeatId, pick: str) -> Menu:
    """First the offers, with a button for each verb that has other moves."""
    sport = play.sport
    if pick == ORDERS:
        return Menu()
    if pick and not pick.startswith(_MORE):
        return Menu(targets=sport.targets(play, seat, pick) if seat in play.awaited() else [])
    moves = play.moves(seat)
    if pick:
        chosen = [move for move in moves if move.verb == pick.removeprefix(_MORE)]
        return Menu(buttons=[Button.of(sport.offer(play, seat, move)) for move in chosen])
    offers = [offer for offer in sport.offers(play, seat) if offer.complete] if moves else []
    shown = {offer.command for offer in offers}
    rest: list[Move] = [move for move in moves if play.command(move) not in shown]
    verbs = dict.fromkeys(move.verb for move in rest)
    more = [Button(f"{verb.capitalize()}…", pick=_MORE + verb) for verb in verbs]
    return Menu(buttons=[*map(Button.of, offers), *more])


def ruling_fields(play: Play[Any, Any], verb: Verb) -> list[Field]:
    """A field for each <operand>. One that lists players, teams or plain words is a choice."""
    known = {
        "player": [play.name(seat) for seat in play.side],
        "team": [play.team_name(side) for side in SIDES],
    }
    fields = []
    for bracket, named, listed in _OPERAND.findall(verb.usage.splitlines()[0]):
        kinds = re.split(r", | or ", words := named or listed)
        label, optional = words[0].upper() + words[1:], bool(bracket)
        if kinds[1:] or words in known:
            choices = [choice for kind in kinds for choice in known.get(kind, [kind])]
            fields.append(Field.one_of(label, choices, optional))
        else:
            fields.append(Field(label, optional=optional))
    return fields
