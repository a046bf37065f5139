"""What a player can tap: honest swings first, with the cheats a tap away."""

from typing import TypeAlias

from msgspec import structs

from sportsgame.engine import ORDERS, Button, Menu, Move, SeatId, Target, listing

from .. import moves
from ..state import Part, Play, returns_to_give
from .choices import NOTES, choices, style_of
from .prompts import CHEAT_NAMES, YOU_OUT
from .scene import areas, spots

Choices: TypeAlias = dict[Move, Button]

_SWING, _CHEAT, _RECALL = "swing", "cheat", "recall"
#: Against a bigger team, the first menu has only the likeliest swings.
_FEW = 4
_FOUL = moves.swing_at("", "anyway")
_TITLES = {
    _SWING: "Who will you swing at?",
    "line": "Over the line, for 5 more dice. Who will you swing at?",
    "head": "A headshot is 4 dice fewer, but any hit eliminates. At whom?",
}


class Menus(Part):
    """The browser's buttons and targets."""

    def menu(self, play: Play, seat: SeatId, pick: str) -> Menu:
        """A pick is a player's seat, "swing", "cheat", "line", "head" or "recall"."""
        if play.status.result or pick == ORDERS:
            return Menu()
        can = choices(play, seat)
        if seat not in play.awaited():
            waiting = can and not pick
            return Menu(_who_returns(play, seat), list(can.values())) if waiting else Menu()
        if not pick:
            return _first(play, seat, can)
        if pick == _CHEAT:
            buttons = _cheats(play, seat, can)
            return (
                Menu("The referee may catch you. The odds allow for that.", buttons)
                if buttons
                else Menu()
            )
        if pick == _RECALL:
            return _aiming(play, seat, _who_returns(play, seat), _recalls(can))
        if pick in _TITLES:
            return _aiming(play, seat, _TITLES[pick], _swings(can, "" if pick == _SWING else pick))
        buttons = [button for move, button in can.items() if move.args[:1] == (pick,)]
        title = _about(play, seat, pick) if buttons and pick in play.side else ""
        return Menu(title, buttons, self.targets(play, seat, pick))


def _swings(can: Choices, style: str) -> Choices:
    """The swings of one style, the likeliest first."""
    chosen = [move for move in can if style_of(move) == style]
    return {move: can[move] for move in sorted(chosen, key=lambda move: -(can[move].chance or 0))}


def _recalls(can: Choices) -> Choices:
    return {move: button for move, button in can.items() if move.verb == "recall"}


def _first(play: Play, seat: SeatId, can: Choices) -> Menu:
    if opening := play.state.opening:
        title = f"The referee missed that. Add a second cheat on {play.name(opening.target)}?"
        return Menu(title, list(can.values()))
    buttons, recalls = list(_swings(can, "").values()), list(_recalls(can).values())
    if len(buttons) > _FEW:
        buttons[_FEW - 1 :] = [Button("Swing at another…", pick=_SWING)]
    usual = ("", *CHEAT_NAMES)
    buttons += [b for m, b in can.items() if style_of(m) not in usual and m.verb != "recall"]
    if _cheats(play, seat, can):
        buttons.append(Button("Cheat…", pick=_CHEAT, cheat=True))
    buttons += [Button("Bring back…", pick=_RECALL)] if len(recalls) > 1 else recalls
    whose = "Your swing" if play.state.round else "Your team has a free swing"
    return Menu(f"{whose}. Tap an opponent, or choose below.", buttons)


def _cheats(play: Play, seat: SeatId, can: Choices) -> list[Button]:
    """Each cheat, which needs no menu against a lone opponent; and the foul."""
    buttons = []
    for style, name in CHEAT_NAMES.items():
        swings = list(_swings(can, style).values())
        opener = Button(f"{name.capitalize()}…", pick=style, note=NOTES[name], cheat=True)
        buttons += [opener] if len(swings) > 1 else swings
    if buttons and play.allows(seat, _FOUL):
        foul = Button("Hit the sidelines", play.command(_FOUL), note="a foul", cheat=True)
        buttons.append(structs.replace(foul, risk=1.0, risk_of=YOU_OUT))
    return buttons


def _aiming(play: Play, seat: SeatId, title: str, can: Choices) -> Menu:
    """Some moves that each name a player, as buttons and on those players."""
    where, boxes = spots(play), areas(play)
    targets: list[Target] = []
    for move, button in can.items():
        aim = str(move.args[0])
        path = (where[seat], where[aim]) if move.verb == "swing" else ()
        targets.append(structs.replace(button.at(*boxes[aim]), path=path))
    return Menu(title, list(can.values()), targets) if can else Menu()


def _about(play: Play, seat: SeatId, other: SeatId) -> str:
    if play.side[other] == play.side[seat]:
        return _who_returns(play, seat)
    return f"How will you swing at {play.name(other)}?"


def _who_returns(play: Play, seat: SeatId) -> str:
    due = listing(play.name(each.seat) for each in returns_to_give(play, seat))
    return f"Due back next round: {due}. You may choose someone else." if due else ""
