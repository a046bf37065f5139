"""A seat's moves as buttons, on the terms that the sport, or a subclass, gives them."""

from sportsgame.engine import Button, Move, Offer, SeatId, Typed

from .. import moves
from ..state import Play
from .prompts import BOTH, CHEAT_NAMES, HONEST, pattern

#: What a button says in place of an offer's usual note, which its label has said already.
NOTES = {HONEST: "", CHEAT_NAMES["line"]: "+5 dice", CHEAT_NAMES["head"]: "a hit eliminates"}


def style_of(move: Move) -> str | None:
    """A swing's style, which is empty for an honest one. None for any other move."""
    return moves.aim_of(move)[1] if move.verb == "swing" else None


def choices(play: Play, seat: SeatId) -> dict[Move, Button]:
    """A button for each move that `offers` has, in full or as a pattern, and `check` allows."""
    listed = play.moves(seat)
    offers: list[Offer] = play.sport.offers(play, seat) if listed else []
    by_command = {play.command(move): move for move in listed}
    offered: dict[Move, Offer] = {}
    for offer in offers:
        if not offer.complete:
            meant = (move for move in listed if pattern(play, seat, move) == offer)
            offered |= {move: play.sport.offer(play, seat, move) for move in meant}
        elif move := by_command.get(offer.command) or play.read(seat, Typed.read(offer.command)):
            offered[move] = offer
    return {m: _button(play, m, offer) for m, offer in offered.items() if play.allows(seat, m)}


def _button(play: Play, move: Move, offer: Offer) -> Button:
    notes = dict(NOTES)
    if opening := play.state.opening:
        notes[BOTH] = "the referee rolls again" if opening.watched else "the referee is not looking"
    note = notes.get(offer.note, offer.note)
    return Button.of(offer, _label(play, move), note=note, cheat=bool(style_of(move)))


def _label(play: Play, move: Move) -> str:
    """A move in plain words, or nothing for a host's own."""
    opening = play.state.opening
    match move:
        case Move("swing", (_, "both")) if opening:
            return "Add a headshot" if opening.other == "head" else "Go over the line too"
        case Move("swing", (_,)) if opening:
            return "Swing as you are"
        case Move("swing", (str(target),)):
            return f"Swing at {play.name(target)}"
        case Move("swing", (str(target), str(style))) if style in CHEAT_NAMES:
            return f"{CHEAT_NAMES[style].capitalize()} at {play.name(target)}"
        case Move("recall", (str(mate),)):
            return f"Bring back {play.name(mate)}"
    return ""
