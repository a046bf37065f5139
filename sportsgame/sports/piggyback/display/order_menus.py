"""The free moves by tap: standing orders, handing figures to friends, and becoming one."""

from msgspec.structs import replace

from sportsgame.engine import Button, Menu, Move, SeatId

from ..rules.orders import ORDERS
from ..state import Play, orders_of, owner
from .buttons import button_for, profile

#: Each order's name on a button, and the question that it settles.
_ORDERS = {
    "reroll": ("Re-rolls", "Spend a team re-roll after a failure?"),
    "dice": ("Block dice", "Which block die is used?"),
    "push": ("Pushes", "Where does a push go?"),
    "follow": ("Following up", "Follow up after a push?"),
    "intercept": ("Interceptions", "Who tries to intercept a pass?"),
    "risk": ("Typed risks", "A typed move is confirmed first if its chance is below this."),
    "board": ("Text board", "When does a text prompt draw the board?"),
}
_VALUES = {"ask": "Ask me", "best": "Choose for me", "turn": "Once a turn"}
_RISKS = (100, 90, 80, 65, 50, 0)


def free_moves(play: Play, seat: SeatId) -> Menu:
    """Each standing order with its present value, and who plays which figure."""
    buttons = []
    for name, (label, _) in _ORDERS.items():
        if order(play, seat, name).buttons:
            now = _in_words(getattr(orders_of(play, seat), name))
            buttons.append(Button(f"{label}…", pick=f"order {name}", note=now))
    team = play.seats[play.side[seat]]
    for player in team:
        name = "yourself" if player == seat else play.name(player)
        if assigning(play, seat, player).buttons:
            buttons.append(Button(f"Give {name} figures…", pick=f"assign {player}"))
        if becoming(play, seat, player).buttons:
            label = "Become a figure…" if player == seat else f"Make {name} a figure…"
            buttons.append(Button(label, pick=f"become {player}", note=_character(play, player)))
    return Menu("Standing orders last for the match.", buttons)


def order(play: Play, seat: SeatId, name: str) -> Menu:
    """The values of one standing order."""
    if name not in _ORDERS:
        return Menu()
    now, values = getattr(orders_of(play, seat), name), ORDERS[name].values or _RISKS
    buttons = [
        replace(button, note="as now") if value == now else button
        for value in values
        for button in button_for(play, seat, Move("order", (name, value)), _in_words(value))
    ]
    return Menu(_ORDERS[name][1], buttons)


def assigning(play: Play, seat: SeatId, player: SeatId) -> Menu:
    """The figures that could be handed to a player."""
    if player not in play.seats[play.side[seat]]:
        return Menu()
    team = play.state.team(play.side[seat])
    buttons = [
        replace(button, note=f"now {play.name(owner(play, figure))}'s")
        for figure in team
        if owner(play, figure) != player
        for button in button_for(play, seat, Move("assign", (player, figure.shirt)), str(figure))
    ]
    held = " ".join(str(figure.shirt) for figure in team if owner(play, figure) == player)
    return Menu(f"{play.name(player)} plays {held or 'nobody'}. Hand over a figure.", buttons)


def becoming(play: Play, seat: SeatId, player: SeatId) -> Menu:
    """The figures that could be a player's own character."""
    if player not in play.seats[play.side[seat]]:
        return Menu()
    buttons = button_for(play, seat, Move("become", (player, 0)), "Nobody")
    buttons += [
        replace(button, note=profile(figure))
        for figure in play.state.team(play.side[seat])
        for button in button_for(play, seat, Move("become", (player, figure.shirt)), str(figure))
    ]
    return Menu(f"Which figure is {play.name(player)}? It takes that name.", buttons)


def _in_words(value: str | int) -> str:
    return f"{value}%" if isinstance(value, int) else _VALUES.get(value, value.capitalize())


def _character(play: Play, player: SeatId) -> str:
    shirts = (shirt for shirt, seat in play.state.characters.items() if seat == player)
    return next((f"now number {shirt}" for shirt in shirts), "")
