"""What players type: a verb, or the check itself."""

import re
from collections.abc import Iterable

from sportsgame.engine import (
    Ambiguous,
    Illegal,
    Malformed,
    Move,
    SeatId,
    Typed,
    choose_word,
    listing,
    quoted,
)

from .. import moves, orders
from ..checks import ATTRIBUTES_OF, EASIEST, Check, proper
from ..state import Part, Play

_AT = re.compile(r"\s+at\b\s*|\s*at(?=\s*[0-9(])\s*|\s*@\s*")
_SUM = re.compile(r"\(?\s*(-?[0-9]{1,3})\s*(?:([+-])\s*(?:([0-9]{1,3})|[^0-9]*succ[a-z]*))?\s*\)?")
# The two lines of the rule sheet that give their difficulty as a remark.
_REMARK = re.compile(r"7\s*\(\s*at 6\b.*|\(\s*10 at 35\s*m.*")


class Parsing(Part):
    """From a typed line to a move, and back."""

    def parse(self, play: Play, seat: SeatId, typed: Typed) -> Move:
        if typed.verb == "check":
            return _parse_check(play, seat, typed)
        if typed.verb == "order":
            return orders.read(" ".join((*typed.switches, typed.text)))
        if typed.verb not in _open_to(play, seat):
            raise moves.why_not(play, seat, typed.verb)
        if typed.verb not in (*ATTRIBUTES_OF, "letgo"):
            return super().parse(play, seat, typed)
        if typed.verb == "pass" and not typed.switches:
            name = re.sub(r"(?i)^(to |= ?)", "", typed.text)
            return moves.with_check("pass", _receiver(play, name))
        if typed.text or typed.switches:
            raise Malformed(f"{typed.verb} takes nothing after it.", f"Type just {typed.verb}.")
        return Move(typed.verb)

    def command(self, play: Play, move: Move) -> str:
        if move.verb not in ATTRIBUTES_OF:
            return super().command(play, move)
        receiver, check = moves.receiver_of(move), moves.typed_check(move)
        name = play.name(receiver) if receiver else ""
        if check is None:
            return f"{move.verb} {name}".strip()
        return f"check/{move.verb} {check}" + (f" = {name}" if name else "")


def _open_to(play: Play, seat: SeatId) -> list[str]:
    return list(dict.fromkeys(move.verb for move in play.moves(seat)))


def _receiver(play: Play, name: str) -> SeatId | None:
    return play.find_seat(name) if name.strip() else None


def read_check(text: str, known: Iterable[str]) -> tuple[tuple[str, ...], str]:
    """Split "agi+ref at 7" into its attributes, spelled out, and its difficulty as typed."""
    names, *rest = _AT.split(text.strip().lower(), maxsplit=1)
    words = [word for word in re.split(r"[+\s]+", names) if word]
    if len(words) > 2 or len(set(words)) < len(words):
        raise Malformed(
            "A check rolls one attribute, or two different ones.",
            "Type it like +check muscle at 7.",
        )
    return tuple(choose_word(word, known, "attribute") for word in words), "".join(rest)


def read_difficulty(text: str, usual: int, successes: int = 0) -> int:
    """A number, or a sum such as "(5 + 2)" or "(10 - passer's successes)"; by default `usual`."""
    if not text or _REMARK.fullmatch(text):
        return usual
    found = _SUM.fullmatch(text)
    if not found:
        raise Malformed(f"{quoted(text)} is not a difficulty.", "Type a number from 2 to 10.")
    first, sign, second = found.groups()
    value = int(first) + (int(f"{sign}{second or successes}") if sign else 0)
    return usual if value < usual == EASIEST else value  # below 2 plays as 2


def _parse_check(play: Play, seat: SeatId, typed: Typed) -> Move:
    text, _, name = typed.text.partition("=")
    attributes, at = read_check(text, play.sheet(seat).stats)
    verb = _move_meant(play, seat, typed.switches, attributes)
    if name.strip() and verb != "pass":
        raise Malformed("Only a pass names a receiver.", f"Type {verb}.")
    right = proper(play, seat, verb)
    needed = read_difficulty(at, right.difficulty, play.state.successes)
    made = Check(attributes or right.attributes, needed)
    return moves.with_check(verb, _receiver(play, name), None if made == right else made)


def _move_meant(
    play: Play, seat: SeatId, switches: tuple[str, ...], attributes: tuple[str, ...]
) -> str:
    rolls = [verb for verb in _open_to(play, seat) if verb in ATTRIBUTES_OF]
    if switches:
        meant = [choose_word("/".join(switches), ATTRIBUTES_OF, "move")]
    else:
        meant = [verb for verb, usual in ATTRIBUTES_OF.items() if {*usual} == {*attributes}]
    if fitting := [verb for verb in meant if verb in rolls]:
        return fitting[0]
    if meant:
        defending = play.side[seat] != play.state.possession
        refusal = moves.why_not(play, seat, meant[-1] if defending else meant[0])
        if len(rolls) == 1:
            refusal.hint = f"To {rolls[0]}, type +check {proper(play, seat, rolls[0])}."
        raise refusal
    if not rolls:
        raise Illegal("No check is awaited from you.")
    if len(rolls) == 1:
        return rolls[0]
    if attributes and not play.options.penalties:
        checks = (f"{proper(play, seat, verb)} to {verb}" for verb in rolls)
        raise Illegal("No move uses that check.", f"Type +check {listing(checks, 'or')}.")
    named = listing((f"+check/{verb}" if attributes else verb for verb in rolls), "or")
    raise Ambiguous("Which move is that for?", f"Type {named}.")
