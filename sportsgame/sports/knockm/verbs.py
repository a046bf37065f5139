"""What players type: a verb, or the `+roll` that they know from playing by hand."""

from collections.abc import Sequence

from sportsgame.engine import (
    Illegal,
    Line,
    Malformed,
    Move,
    SeatId,
    Typed,
    Verb,
    Voice,
    choose,
    choose_word,
    spans,
)

from . import moves
from .notation import Part, read_roll
from .state import Play
from .tables import CHEAT_DICE

VERBS = (
    Verb(
        "swing",
        "swing <target>\nswing/line <target>\nswing/head <target>\nswing/both\n"
        "swing/anyway <target>",
        "Bat a bludger at an opponent: your Beater against their Broomflying. /line cheats over "
        "the line for +5 dice, and /head aims for a knock-off at -4; first your Stealth must get "
        "past the referee's Awareness. If the referee fails that roll, /both adds the other cheat "
        "and swing alone declines it. /anyway swings at someone who is out, which is a foul.",
    ),
    Verb(
        "recall",
        "recall <team-mate>",
        "Choose who your team's return brings back next round, in place of the one out longest. "
        "The captain may, and so may the target whose draw earned it. Play does not wait for you.",
        kind="free",
    ),
    Verb(
        "roll",
        "+roll <you>=Beater vs <target>=Broomflying\n+roll <skill> [+ <attribute>]\n"
        "+roll/force <player>=<skill> [+ <attribute>]",
        "Beater against Broomflying is your swing: Beater+5 goes over the line, and Beater-4 is a "
        "headshot. A lone skill is rolled for show, and a healer's Charms or Potions heals. "
        "/force is the referee's. The match rolls initiative and Awareness, and counts injuries.",
        kind="free",
    ),
    Verb(
        "heal",
        "heal <patient>\nheal/charms <patient>\nheal/potions <patient>",
        "If you are not playing, tend someone who is out of the match, with the better of your "
        "Charms and Potions. The roll is an hour of the story, and removes its hits from their "
        "damage, or at least 1. A patient gets one roll an hour, and needs none for a last point.",
        kind="query",
    ),
    Verb(
        "pleave",
        "pleave",
        "Once you are eliminated, walk to the stands. Before that, it is +match/leave.",
        kind="free",
    ),
    Verb("pmove", "pmove", "Not needed: the match moves the players itself.", kind="query"),
    Verb(
        "penter",
        "penter D1\npenter D2",
        "Before kick-off, join Silver (D1) or Gold (D2).",
        kind="query",
    ),
)

_STYLES = ("line", "head", "both", "anyway")
_BY_MODIFIER = {0: "", **{dice: cheat for cheat, dice in CHEAT_DICE.items()}}
_ANSWERS = {
    "heal": "Healing is no move: someone who is not playing types +heal <patient>.",
    "pmove": "No need: the match moves the players itself. Type look to see the pitch.",
    "penter": "This match is under way, and it moves the players itself. Type look to see them.",
}


def parse(play: Play, seat: SeatId, typed: Typed) -> Move:
    """Read a move."""
    if typed.verb == "swing":
        return _parse_swing(play, seat, typed)
    if typed.verb == "roll":
        return _parse_roll(play, seat, typed)
    if typed.verb in _ANSWERS:
        raise Illegal(_ANSWERS[typed.verb], "")
    if typed.switches:
        raise Malformed(f"{typed.verb} takes no switch.", f"Type help {typed.verb}.")
    if typed.verb == "pleave":
        return moves.PLEAVE
    moves.check_chooser(play, seat)
    mates = [str(move.args[0]) for move in moves.recalls(play, seat)]
    return Move("recall", (_find(play, seat, typed.text, mates, "sidelined team-mate"),))


def answer(play: Play, seat: SeatId | None, typed: Typed, voice: Voice) -> list[Line]:
    """Answer the verbs that are no part of play."""
    return [spans(_ANSWERS[typed.verb])]


def command(play: Play, move: Move) -> str:
    """A move as it is typed."""
    match move:
        case Move("swing"):
            target, style = moves.aim_of(move)
            name = play.name(target) if target and not play.state.opening else ""
            return str(Typed("swing", (style,) if style else (), name))
        case Move("recall", (str(mate),)):
            return f"recall {play.name(mate)}"
        case Move("roll", args):
            return f"roll {' + '.join(str(name) for name in args[:2] if name)}"
    return move.verb


def _find(play: Play, seat: SeatId, word: str, likely: list[SeatId], what: str) -> SeatId:
    """The player named. A prefix means one of those `likely` if it can, else anyone."""
    everyone = {play.name(each): each for each in play.side}
    for name, each in everyone.items():
        if name.casefold() == word.casefold():
            return each
    if word.lower() == "me":
        return seat
    try:
        return choose(word, {play.name(each): each for each in likely}, what)
    except Malformed:
        if not word or not any(name.casefold().startswith(word.casefold()) for name in everyone):
            raise
    return choose(word, everyone, what)


def _parse_swing(play: Play, seat: SeatId, typed: Typed) -> Move:
    moves.check_turn(play, seat)
    styles = {choose_word(switch, _STYLES, "swing") for switch in typed.switches}
    name = typed.text
    if name.lower().startswith("at ") and name not in map(play.name, play.side):
        name = name[3:]
    if "anyway" in styles and not name:
        return moves.swing_at("", "anyway")
    target = _target(play, seat, name)
    if "anyway" in styles and play.state.players[target].place != "in":
        return moves.swing_at(target, "anyway")
    styles.discard("anyway")
    return _aimed(play, target, "both" if len(styles) > 1 else "".join(styles))


def _target(play: Play, seat: SeatId, name: str) -> SeatId:
    targets = [play.state.opening.target] if play.state.opening else moves.opponents(play, seat)
    if not name and len(targets) == 1:
        return targets[0]
    return _find(play, seat, name, targets, "opponent")


def _aimed(play: Play, target: SeatId, style: str) -> Move:
    """Typing again the cheat that has worked declines the other."""
    opening = play.state.opening
    return moves.swing_at(target, "" if opening and style == opening.cheat else style)


def is_forced(switches: Sequence[str]) -> bool:
    """Read the switches of `+roll`."""
    return bool(switches and choose_word("/".join(switches), ("force",), "switch of +roll"))


def _parse_roll(play: Play, seat: SeatId, typed: Typed) -> Move:
    if is_forced(typed.switches):
        raise Illegal("Only the referee can force a roll.", "")
    parts = read_roll(typed.text)
    refuse_automatic(parts)
    roller = _find(play, seat, parts[0].name, list(play.side), "player") if parts[0].name else seat
    if roller != seat:
        raise Illegal(f"Only {play.name(roller)} can roll for {play.name(roller)}.")
    moves.check_turn(play, seat)
    return _move_of(play, seat, parts)


def referees_roll(play: Play, text: str, referee: str) -> tuple[SeatId, Move]:
    """Whose move the referee's `+roll/force` makes: their swing, or a roll for show."""
    parts = read_roll(text)
    refuse_automatic(parts)
    if not parts[0].name:
        raise Malformed("Force whose roll?", "Type it like +roll/force Ana=Broomflying + Reaction.")
    seat = play.find_seat(parts[0].name)
    if parts[1:] and seat not in moves.wait(play).seats:
        raise Illegal(f"It is not {play.name(seat)}'s turn.")
    move = _move_of(play, seat, parts)
    return seat, move if move.verb == "swing" else Move("roll", (*move.args, referee))


def refuse_automatic(parts: list[Part]) -> None:
    """Refuse the opposed rolls that the match makes by itself."""
    skills = [part.ability.skill for part in parts]
    if sorted(skills) == ["awareness", "stealth"]:
        raise Illegal(
            "The match rolls Awareness against Stealth itself.",
            "It does so when a beater types swing/line or swing/head.",
        )
    if skills == ["broomflying", "broomflying"]:
        raise Illegal("The match rolls initiative and its tie-breaks itself.", "")


def _move_of(play: Play, seat: SeatId, parts: list[Part]) -> Move:
    ours, theirs = parts[0].ability, parts[-1].ability
    if len(parts) == 1 and not ours.modifier:
        return Move("roll", (ours.skill, ours.attribute))
    usual = f"+roll {play.name(seat)}=Beater vs <target>=Broomflying"
    if ours.modifier not in _BY_MODIFIER or (parts[1:] and theirs.modifier):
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
    return _aimed(play, _target(play, seat, parts[1].name), _BY_MODIFIER[ours.modifier])
