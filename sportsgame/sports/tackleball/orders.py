"""Standing orders, which make a player's forced rolls for them."""

from sportsgame.engine import Malformed, Move, SeatId, choose_word

from . import events as ev
from .state import Play

#: The rolls that leave nothing to choose, or only whether to let the chance go.
FORCED = ("ruck", "tackle", "catch", "intercept", "convert")
_ANSWERS = ("auto", "ask")
_USAGE = "Type order all auto, or for one kind of roll, order ruck auto. ask takes it back."


def read(text: str) -> Move:
    """The move for "all auto", "ruck catch ask" or just "auto"."""
    *words, answer = text.lower().replace("=", " ").replace(",", " ").split() or [""]
    if answer not in _ANSWERS:
        raise Malformed("An order ends in auto or ask.", _USAGE)
    named = {choose_word(word, (*FORCED, "all"), "roll") for word in words or ["all"]}
    return Move("order", (*(roll for roll in FORCED if named & {roll, "all"}), answer))


def is_valid(move: Move) -> bool:
    """A move is an order that `read` could have given."""
    return len(move.args) > 1 and move.args[-1] in _ANSWERS and {*move.args[:-1]} <= {*FORCED}


def of(play: Play, seat: SeatId) -> list[str]:
    """The rolls that are made for a seat's person. A substitute inherits none."""
    return (play.state.orders or {}).get(play.name(seat), [])


def give(play: Play, seat: SeatId, move: Move) -> None:
    """Change a person's orders."""
    named, now = {*move.args[:-1]}, {*of(play, seat)}
    wanted = now | named if move.args[-1] == "auto" else now - named
    rolls = [roll for roll in FORCED if roll in wanted]
    play.state.orders = {**(play.state.orders or {}), play.name(seat): rolls}
    play.emit(ev.OrdersGiven(seat, tuple(rolls)))


def standing_move(play: Play, seat: SeatId) -> Move | None:
    """The roll that is open to a seat, if it is the only one and its person has ordered it."""
    if not (ordered := of(play, seat)):
        return None
    rolls = [move for move in play.moves(seat) if move.verb != "letgo"]
    return rolls[0] if len(rolls) == 1 and rolls[0].verb in ordered else None
