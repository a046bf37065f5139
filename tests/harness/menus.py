"""Everything that a seat can reach by tapping."""

from sportsgame.engine import ORDERS, Refused
from sportsgame.engine.match.typed import read_move


def menus(match, seat):
    """Each menu that taps lead to, by its pick."""
    sport, play = match.sport, match.play
    picks = ["", ORDERS]
    if seat in match.wait.seats:
        picks += [shape.pick for shape in sport.scene(play, match.voice()).shapes if shape.pick]
    found = {}
    for pick in picks:  # it grows on the way
        if pick not in found:
            found[pick] = sport.menu(play, seat, pick)
            picks += [button.pick for button in found[pick].buttons if button.pick]
    return found


def choices(menu):
    """A menu's buttons and targets that type something."""
    return [each for each in (*menu.buttons, *menu.targets) if each.command]


def tappable(match, seat):
    """The moves that can be tapped. It fails if any tap would be refused."""
    commands = {each.command for menu in menus(match, seat).values() for each in choices(menu)}
    moves = set()
    for command in commands:
        try:
            moves.add(read_move(match, [seat], command).move)
        except Refused as refusal:
            raise AssertionError(f"A tap types {command!r}, which is refused: {refusal}") from None
    return moves
