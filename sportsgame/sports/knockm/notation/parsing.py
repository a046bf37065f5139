"""What players type: a verb, or the `+roll` that they know from playing by hand."""

import sportsgame.engine as sg
from sportsgame.engine import (
    NO_HINT,
    Illegal,
    Malformed,
    Move,
    SeatId,
    Typed,
    choose,
    name_key,
    search_key,
)

from .. import moves
from ..state import Part, Play
from ..tables import CHEAT_DICE
from .rolls import RollSide, is_forced, read_roll, refuse_automatic, refuse_awareness
from .verbs import ANSWERS

_STYLES = ("line", "head", "both", "anyway")
_BY_MODIFIER = {0: "", **{dice: cheat for cheat, dice in CHEAT_DICE.items()}}


class Parsing(Part):
    """From a typed line to a move, and back."""

    def parse(self, play: Play, seat: SeatId, typed: Typed) -> Move:
        if typed.verb in ANSWERS:
            raise Illegal(ANSWERS[typed.verb], NO_HINT)
        match typed.verb:
            case "swing":
                return _parse_swing(play, seat, typed)
            case "roll":
                return _parse_roll(play, seat, typed)
            case "pleave" | "recall" if typed.switches:
                raise Malformed(f"{typed.verb} takes no switch.", f"Type help {typed.verb}.")
            case "pleave":
                return Move("pleave")
            case "recall":
                if not (mates := moves.recallable(play, seat)):
                    moves.check_chooser(play, seat)
                mate = _find(play, seat, typed.text, mates, "sidelined team-mate")
                return Move("recall", (mate,))
        return super().parse(play, seat, typed)

    def command(self, play: Play, move: Move) -> str:
        if move.verb == "swing":
            target, style = moves.aim_of(move)
            name = play.name(target) if target and not play.state.opening else ""
            return str(Typed("swing", (style,) if style else (), name))
        if move.verb == "roll":
            return f"roll {' + '.join(str(name) for name in move.args[:2] if name)}"
        return super().command(play, move)


def _find(play: Play, seat: SeatId, word: str, likely: list[SeatId], what: str) -> SeatId:
    """The player named. A prefix means one of those `likely` if it can, else anyone."""
    everyone = {play.name(each): each for each in play.side}
    for name, each in everyone.items():
        if name_key(name) == name_key(word):
            return each
    if word.lower() == "me":
        return seat
    try:
        return choose(word, {play.name(each): each for each in likely}, what)
    except Malformed:
        if not word or not any(f" {search_key(word)}" in f" {search_key(n)}" for n in everyone):
            raise
    return choose(word, everyone, what)


def _parse_swing(play: Play, seat: SeatId, typed: Typed) -> Move:
    moves.check_beater(play, seat)
    styles = {sg.choose_word(switch, _STYLES, "swing") for switch in typed.switches}
    name = typed.text
    if name.lower().startswith("at ") and name not in map(play.name, play.side):
        name = name[3:]
    if "anyway" in styles and not name:
        return moves.swing_at("", "anyway")
    target = _target(play, seat, name)
    if "anyway" in styles and play.state.players[target].place != "in":
        return moves.swing_at(target, "anyway")
    styles.discard("anyway")
    return _swing_meant(play, target, "both" if len(styles) > 1 else "".join(styles))


def _target(play: Play, seat: SeatId, name: str) -> SeatId:
    moves.check_beater(play, seat)
    targets = list(dict.fromkeys(moves.aim_of(move)[0] for move in moves.swings(play, seat)))
    if not name and len(targets) == 1:
        return targets[0]
    return _find(play, seat, name, targets, "opponent")


def _swing_meant(play: Play, target: SeatId, style: str) -> Move:
    """Typing again the cheat that has worked declines the other."""
    opening = play.state.opening
    return moves.swing_at(target, "" if opening and style == opening.cheat else style)


def _parse_roll(play: Play, seat: SeatId, typed: Typed) -> Move:
    if is_forced(typed.switches):
        raise Illegal("Only the referee can force a roll.", NO_HINT)
    sides = read_roll(typed.text)
    refuse_automatic(sides)
    named = _find(play, seat, sides[0].name, list(play.side), "player") if sides[0].name else seat
    if named != seat:
        raise Illegal(f"Only {play.name(named)} can roll for {play.name(named)}.")
    moves.check_turn(play, seat)
    return _move_of(play, seat, sides)


def referees_roll(play: Play, text: str, referee: str) -> tuple[SeatId, Move]:
    """Whose move the referee's `+roll` makes: their swing, or a roll for show."""
    sides = read_roll(text)
    refuse_awareness(sides)
    if not sides[0].name:
        raise Malformed("Force whose roll?", "Type it like +roll/force Ana=Broomflying + Reaction.")
    seat, ours, theirs = play.find_seat(sides[0].name), sides[0].ability, sides[-1].ability
    if len(sides) > 1 and ours.skill != "beater" and not (ours.modifier or theirs.modifier):
        rival = (play.find_seat(sides[1].name), theirs.skill, theirs.attribute)
        return seat, Move("roll", (ours.skill, ours.attribute, referee, *rival))
    if len(sides) > 1 and seat not in play.awaited():
        raise Illegal(f"It is not {play.name(seat)}'s turn.")
    move = _move_of(play, seat, sides)
    return seat, move if move.verb == "swing" else Move("roll", (*move.args, referee))


def _move_of(play: Play, seat: SeatId, sides: list[RollSide]) -> Move:
    ours, theirs = sides[0].ability, sides[-1].ability
    if len(sides) == 1 and not ours.modifier:
        return Move("roll", (ours.skill, ours.attribute))
    usual = f"+roll {play.name(seat)}=Beater vs <target>=Broomflying"
    if ours.modifier not in _BY_MODIFIER or (len(sides) > 1 and theirs.modifier):
        raise Illegal(
            "The rules give no such modifier, and the match counts injuries itself.",
            "Roll Beater, Beater+5 over the line, or Beater-4 for a headshot.",
        )
    options = play.options
    swing = (ours.skill, theirs.skill) == ("beater", "broomflying")
    if not swing or ours.attribute not in ("", options.beater_attribute):
        raise Illegal("A swing is Beater against a target's Broomflying.", f"Type {usual}.")
    if theirs.attribute not in ("", options.broomflying_attribute):
        raise Illegal("A target dodges with Broomflying's own attribute.", f"Type {usual}.")
    return _swing_meant(play, _target(play, seat, sides[1].name), _BY_MODIFIER[ours.modifier])
