"""Setting up by tap: formations, moving and swapping figures, and the bench."""

from msgspec.structs import replace

from sportsgame.engine import Button, Menu, Move, SeatId, Target

from .. import listing
from ..pitch import NAMES
from ..rules import drives, formations
from ..state import Figure, Play
from .buttons import button_for, on_square, profile


def setting_up(play: Play, seat: SeatId, extras: list[Button]) -> Menu:
    """The first menu. A faulty set-up starts with the formation that mends it."""
    state, side = play.state, play.state.turn.side
    buttons = done(play, seat)
    if formations.fault(state, side):
        buttons += _formation(play, seat, drives.usual_set_up(play))
    for label, pick, menu in (
        ("Formations…", "formations", choosing_formation),
        ("Bench…", "bench", bench),
    ):
        if menu(play, seat).buttons:
            buttons.append(Button(label, pick=pick))
    buttons.append(Button("Figures…", pick="figures"))
    job = "kick" if side == state.kickers else "receive"
    return Menu(f"Set up to {job}. Tap a figure to move it, or press Done.", buttons + extras)


def done(play: Play, seat: SeatId) -> list[Button]:
    """The button that ends the set-up, or says what is wrong with it."""
    if fault := formations.fault(play.state, play.state.turn.side):
        return [Button("Done", why_not=fault, ends=True)]
    return [replace(each, ends=True) for each in button_for(play, seat, drives.DONE, "Done")]


def choosing_formation(play: Play, seat: SeatId) -> Menu:
    """The ready-made formations."""
    buttons = [each for move in listing.FORMATIONS for each in _formation(play, seat, move)]
    return Menu("Choose a formation. You can adjust it afterwards.", buttons + done(play, seat))


def bench(play: Play, seat: SeatId) -> Menu:
    """The reserves, who have no token to tap."""
    reserves = [each for each in play.state.team(play.side[seat]) if each.stance == "reserve"]
    buttons = [Button(f"{each}…", pick=str(each.shirt), note=profile(each)) for each in reserves]
    return Menu("Who comes on from the bench?", buttons)


def placing(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """Where a figure can stand. A reserve's menu is opened by a button, so it has the swaps too."""
    shirt, swaps = figure.shirt, swapping(play, seat, figure)
    targets = [
        on_square(button, at)
        for at in play.state.pitch.around
        if play.state.pitch.depth(figure.side, at) >= 0
        for button in button_for(
            play, seat, Move("place", (shirt, NAMES[at])), f"Place on {NAMES[at]}"
        )
    ]
    if not figure.at:
        where = "a square, or a figure to replace" if targets else "a figure to replace"
        buttons = swaps.buttons + done(play, seat)
        return Menu(f"{figure} comes on: tap {where}.", buttons, targets + swaps.targets)
    buttons = [Button("Swap with…", pick=f"swap {shirt}")] if swaps.buttons else []
    buttons += button_for(play, seat, Move("place", (shirt, "bench")), "To the bench")
    return Menu(f"Tap a square for {figure}.", buttons + done(play, seat), targets)


def swapping(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """Whom a figure can change places with, on the pitch or on the bench."""
    buttons: list[Button] = []
    targets: list[Target] = []
    for other in formations.available(play.state, figure.side):
        move = Move("place", (figure.shirt, other.shirt))
        for button in button_for(play, seat, move, f"Swap with {other}"):
            where = f"at {NAMES[other.at]}" if other.at else "on the bench"
            buttons.append(replace(button, note=button.note or where))
            if other.at:
                targets.append(on_square(button, other.at))
    return Menu(f"Who changes places with {figure}?", buttons, targets)


def _formation(play: Play, seat: SeatId, move: Move) -> list[Button]:
    found = button_for(play, seat, move, f"Line up: {move.args[0]}")
    return [replace(each, note=each.note or each.detail, detail="") for each in found]
