"""What a player can tap: each move in plain words, a few wrong checks, and standing orders."""

from collections.abc import Iterator

from msgspec import structs

from sportsgame.engine import ORDERS, Button, Menu, Move, SeatId, Target, Typed

from .. import moves, orders
from ..checks import ATTRIBUTES_OF, EASIEST, Check, dice_for, proper
from ..state import LENGTH, Part, Play, gained
from .scene import aim_of

_CHEAT = "cheat"
#: How much easier a cheat makes a check.
_SHAVED = 2
_LABELS = {
    "ruck": "Ruck for the ball",
    "run": "Run 10m",
    "kick": "Kick upfield",
    "dropgoal": "Drop goal",
    "penaltykick": "Kick the penalty",
    "convert": "Kick the conversion",
    "catch": "Catch",
    "intercept": "Intercept",
    "letgo": "Let it go",
}
_ROLLS = {
    "ruck": "rucks",
    "tackle": "tackles",
    "catch": "catches",
    "intercept": "intercepts",
    "convert": "conversions",
}


class Menus(Part):
    """The browser's buttons and targets."""

    def menu(self, play: Play, seat: SeatId, pick: str) -> Menu:
        """A pick is "cheat", or that and a move's command, as in "cheat run"."""
        if play.status.result:
            return Menu()
        if pick == ORDERS:
            return _orders(play, seat)
        honest = _honest(play, seat)
        if seat not in play.awaited():
            return Menu() if pick else Menu(buttons=list(honest.values()))
        if not pick:
            return _first(play, seat, honest)
        if pick.partition(" ")[0] == _CHEAT:
            return _cheating(play, seat, honest, pick.partition(" ")[2])
        return Menu(targets=self.targets(play, seat, pick))


def _honest(play: Play, seat: SeatId) -> dict[Move, Button]:
    """A button for each complete offer that `check` allows."""
    buttons = {}
    for offer in play.sport.offers(play, seat):
        move = play.read(seat, Typed.read(offer.command))
        if move and offer.complete and play.allows(seat, move):
            buttons[move] = Button.of(offer, _label(play, move))
    return buttons


def _label(play: Play, move: Move) -> str:
    """A move in plain words, or nothing for a host's own."""
    if receiver := moves.receiver_of(move):
        return f"Pass to {play.name(receiver)}"
    if move.verb == "tackle" and play.state.holder:
        return f"Tackle {play.name(play.state.holder)}"
    return _LABELS.get(move.verb, "")


def _first(play: Play, seat: SeatId, honest: dict[Move, Button]) -> Menu:
    buttons = list(honest.values())
    if any(_wrong_checks(play, seat, move) for move in honest):
        buttons.append(Button("Cheat…", pick=_CHEAT, cheat=True))
    return Menu(_title(play, seat), buttons, list(_targets(play, seat, honest)))


def _targets(play: Play, seat: SeatId, honest: dict[Move, Button]) -> Iterator[Target]:
    for move, button in honest.items():
        if aim := aim_of(play, seat, move):
            yield structs.replace(button.at(*aim.area), path=aim.path)


def _title(play: Play, seat: SeatId) -> str:
    state, side = play.state, play.side[seat]
    to_go, holder = LENGTH - gained(side, state.ball), state.holder and play.name(state.holder)
    where = (
        f"{to_go}m from their line" if to_go <= LENGTH / 2 else f"{LENGTH - to_go}m from your line"
    )
    match state.phase:
        case "ruck":
            ball = "A tackle" if state.tackler else "The ball is loose"
            return f"{ball}, {where}. Win the ruck to take it."
        case "hold":
            ball = "Your penalty" if state.penalty else "Your ball"
            return f"{ball}, {where}. Run, pass or kick?"
        case "tackle":
            return f"{holder} is running, {where}. Will you tackle?"
        case "catch" if side == state.possession:
            return f"{holder} passes, {where}. Catch it{' for a try' * state.try_on}."
        case "catch":
            return f"{holder} passes, {where}. Will you intercept?"
        case "convert":
            return "A try! Kick the conversion for 2 more points."


def _wrong_checks(play: Play, seat: SeatId, move: Move) -> dict[str, Move]:
    """A move at an easier difficulty, with the player's best attributes, and with both."""
    if not play.options.penalties or move.verb not in ATTRIBUTES_OF:
        return {}
    right, stats = proper(play, seat, move.verb), play.sheet(seat).stats
    easier = max(EASIEST, right.difficulty - _SHAVED)
    best = tuple(sorted(stats, key=lambda name: (-stats[name], name not in right.attributes))[:2])
    checks = {}
    if easier < right.difficulty:
        checks["Easier roll"] = Check(right.attributes, easier)
    if dice_for(play, seat, best) > dice_for(play, seat, right.attributes):
        checks["More dice"] = Check(best, right.difficulty)
    if len(checks) > 1:
        checks["Easier, more dice"] = Check(best, easier)
    receiver = moves.receiver_of(move)
    wrong = {words: moves.with_check(move.verb, receiver, check) for words, check in checks.items()}
    return {words: each for words, each in wrong.items() if play.allows(seat, each)}


def _cheating(play: Play, seat: SeatId, honest: dict[Move, Button], command: str) -> Menu:
    """Which move to cheat at, unless there is only one; and then how."""
    chosen = {move: button for move, button in honest.items() if command in ("", button.command)}
    ways = {move: wrong for move in chosen if (wrong := _wrong_checks(play, seat, move))}
    if not ways:
        return Menu()
    if len(ways) > 1:
        openers = [
            Button(f"{chosen[move].label}…", pick=f"{_CHEAT} {chosen[move].command}", cheat=True)
            for move in ways
        ]
        return Menu("A wrong check counts unless it is called. For which move?", openers)
    ((move, wrong),) = ways.items()
    buttons = [
        Button.of(play.sport.offer(play, seat, each), words, cheat=True)
        for words, each in wrong.items()
    ]
    caveat = "The odds hold if it is not called." if play.refereed else "The referee may call it."
    return Menu(f"{chosen[move].label}, with a wrong check. {caveat}", buttons)


def _orders(play: Play, seat: SeatId) -> Menu:
    """A switch for all the forced rolls, and one for each."""
    ordered, buttons = orders.of(play, seat), []
    every = orders.FORCED
    for words, rolls in (("all", every), *((_ROLLS[roll], (roll,)) for roll in every)):
        automatic = set(rolls) <= set(ordered)
        move = Move("order", (*rolls, "ask" if automatic else "auto"))
        label = f"Ask me for {words}" if automatic else f"Roll {words} for me"
        now = "now rolled for you" if automatic else "now you are asked"
        if play.allows(seat, move):
            buttons.append(Button(label, play.command(move), note="" if rolls == every else now))
    return Menu("Rolls that leave little to choose can be made for you.", buttons)
