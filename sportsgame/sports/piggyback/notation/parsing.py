"""Reading what a coach types, and writing a move back as it would be typed."""

import re

import sportsgame.engine as sg
from sportsgame.engine import NO_HINT, Illegal, Malformed, Move, SeatId, Typed, choose_word, quoted

from .. import moves, odds
from ..pitch import NAMES, ROW
from ..planning import eligibility, paths, plans, walks
from ..rosters import CARRY, RIDE
from ..rules import drives
from ..rules.formations import FORMATIONS
from ..rules.orders import ORDERS
from ..state import LIMITED, Figure, Part, Play, Question, State, orders_of
from ..teams import FILLERS, split
from . import names
from .verbs import VERBS

USAGE = {verb.name: verb.usage.split("\n")[0] for verb in VERBS}
#: Verbs and rulings that take no figure, so that no name can get in the way of their own words.
_NO_FIGURES = ("setup", "pick", "push", "kick", "roster", "rosters", "team", "orders", "rerolls")
_LINKS = {"move": "to", "pass": "to", "handoff": "to", "climb": "on", "lift": ""}
_AGREEING = {"yes": ("reroll", "follow"), "no": ("accept", "stay")}


class Parsing(Part):
    """From a typed line to a move, and back."""

    def parse(self, play: Play, seat: SeatId, typed: Typed) -> Move:
        """Read a line. A risky move comes back as a proposal, unless it ends in "!"."""
        state, verb, text = play.state, typed.verb, typed.text.rstrip("! ")
        if verb not in USAGE:
            return super().parse(play, seat, typed)
        if typed.switches:
            raise misused(verb, f"{verb} takes no switches.")
        if verb == "order":
            return _read_order(text)
        if verb == "assign":
            return _read_assignment(play, text)
        if verb == "become":
            return Move(verb, (seat, _read_character(state, text)))
        moves.check_awaited(play, seat)
        words = words_of(state, text, verb)
        if state.question:
            return _read_answer(state.question, verb, words)
        if state.phase != "turn":
            return _read_restart(play, verb, words)
        if verb not in plans.PLANNED and verb != "dismount":
            return _read_simple(state, verb, words)
        move = _read_plan(play, seat, verb, words)
        if text == typed.text and needs_confirming(play, seat, plans.plan(play, seat, move)):
            return Move("propose", (move.verb, *move.args))
        return move

    def command(self, play: Play, move: Move) -> str:
        """A plan ends in "!", so that `parse` reads back that move and not a proposal of it."""
        verb, args = move.verb, [str(arg) for arg in move.args]
        if verb == "propose":
            return written(play, plans.proposed(move))
        if verb == "assign":
            return f"assign {' '.join(args[1:])} to {play.name(args[0])}"
        if verb == "become":
            return f"assign {move.args[1] or 'nobody'} as {play.name(args[0])}"
        if verb == "place" and isinstance(move.args[1], int):
            return f"place {args[0]} for {args[1]}"
        if verb not in USAGE:
            return super().command(play, move)
        if verb not in plans.PLANNED or len(args) < 2:  # the engine would take h1 for a seat
            return " ".join((verb, *args))
        if verb == "step":
            return f"step {' '.join(args)}!"
        target, via = (args[-1], args[1:-1]) if verb == "move" else (args[1], args[2:])
        words = (verb, args[0], _LINKS.get(verb, "at"), target, "via" if via else "", *via)
        return " ".join(filter(None, words)) + "!"


def written(play: Play, move: Move) -> str:
    """A move's command, without the "!" that skips its confirmation."""
    return play.command(move).removesuffix("!")


def words_of(state: State, text: str, verb: str = "") -> list[str]:
    """The words that matter: "Ox 3, to K7" is 3 and k7, as is "Daisy to k7" if she wears 3."""
    roles = {figure.role.lower() for figure in state.figures.values()}
    words = split(text) if verb in _NO_FIGURES else names.numbered(state, split(text))
    numbered = [after.isdigit() for after in (*words[1:], "")]
    return [
        word
        for word, before_number in zip(words, numbered, strict=False)
        if word not in FILLERS and not (before_number and word in roles)
    ]


def is_number(word: str) -> bool:
    """A word could be a shirt."""
    return bool(re.fullmatch(r"[0-9]{1,6}", word))


def read_figure(state: State, word: str) -> Figure:
    """The figure with this number, or on this square."""
    if is_number(word):
        return eligibility.find(state, int(word))
    if word == "ball" and state.holder:
        return state.figures[state.holder]
    if not re.fullmatch(r"[a-z][0-9]{1,3}", word):
        raise Malformed(f"{quoted(word)} is not a figure.", "Use its number: team lists them.")
    if figure := state.occupants.get(walks.square_named(state, word)):
        return figure
    raise Illegal(f"Nobody is on {word}.", "Use the figure's number: team lists them.")


def read_square(state: State, word: str) -> str:
    """The name of the square that a word means."""
    if word == "ball" and state.ball_at:
        return NAMES[state.ball_at]
    if not re.fullmatch(r"[a-z][0-9]{1,3}", word):
        raise Malformed(f"{quoted(word)} is not a square.", "Type a letter and a number, like k7.")
    return NAMES[walks.square_named(state, word)]


def misused(verb: str, cause: str = "That is not how it is typed.") -> Malformed:
    """A refusal that shows a verb's usual form."""
    return Malformed(cause, f"Type {USAGE[verb]}.")


def needs_confirming(play: Play, seat: SeatId, plan: walks.Plan) -> bool:
    """A plan is riskier than the seat's orders allow, or ends in a block that the foe picks for."""
    if plan.verb == "stand":
        return False
    forecast, limit = odds.forecast(play, plan), orders_of(play, seat).risk
    uphill = bool(limit and forecast.block and forecast.block.uphill)
    return uphill or forecast.safe * 100 < limit


def _read_order(text: str) -> Move:
    words = text.lower().replace("=", " ").replace("ask me", "ask").split()
    if len(words) != 2:
        raise Malformed("An order is a name and a value.", "Type orders to see them.")
    name = choose_word(words[0].replace("-", "").removesuffix("s"), ORDERS, "order")
    if values := ORDERS[name].values:
        return Move("order", (name, choose_word(words[1], values, f"{name} order")))
    percent = "100" if words[1] == "ask" else words[1].removesuffix("%")
    return Move("order", (name, sg.whole_number(percent, "risk", 0, 100)))


def _read_assignment(play: Play, text: str) -> Move:
    found = re.fullmatch(r"(?i)(.+?) (to|as) (.+)", text)
    if found and found[2].lower() == "as":
        return Move("become", (play.find_seat(found[3]), _read_character(play.state, found[1])))
    words = words_of(play.state, found[1]) if found else []
    if not found or not words:
        raise misused("assign")
    shirts = dict.fromkeys(read_figure(play.state, word).shirt for word in words)
    return Move("assign", (play.find_seat(found[3]), *shirts))


def _read_character(state: State, text: str) -> int:
    """The shirt of the figure that a player is to be, or 0 for none."""
    words = words_of(state, text)
    if len(words) != 1:
        raise misused("become", "A player can be one figure.")
    return 0 if words == ["nobody"] else read_figure(state, words[0]).shirt


def _read_answer(question: Question, verb: str, words: list[str]) -> Move:
    fitting = [move for move in question.options if move.verb in _AGREEING.get(verb, (verb,))]
    if not fitting:
        raise Illegal(f"First you must {question.to}.")
    if len(fitting) == 1 and not words:
        return fitting[0]
    if not fitting[0].args:
        raise Malformed(f"{verb} takes nothing after it here.")
    choices = {str(move.args[0]): move for move in fitting}
    if words and is_number(words[0]) and words[0] not in choices:  # 2 must not mean 21
        raise Illegal(f"{words[0]} is not one of the choices.")
    return choices[choose_word(" ".join(words), choices, "choice")]


def _read_restart(play: Play, verb: str, words: list[str]) -> Move:
    state = play.state
    match state.phase, verb, words:
        case "kick", "kick", []:
            return drives.usual_kick(play)
        case "kick", "kick", [square]:
            return Move(verb, (read_square(state, square),))
        case ("setup", "done" | "yes", []) | ("setup", "setup", ["done"]):
            return drives.DONE
        case "setup", "setup", _:
            return Move(verb, (choose_word(" ".join(words), FORMATIONS, "formation"),))
        case "setup", "place" | "move", [figure, where]:
            shirt = read_figure(state, figure).shirt
            if is_number(where):
                return Move("place", (shirt, int(where)))
            return Move("place", (shirt, where if where == "bench" else read_square(state, where)))
        case ("kick", "kick", _) | ("setup", "place" | "done", _):
            raise misused(verb)
    raise Illegal(f"First you must {'set up' if state.phase == 'setup' else 'kick off'}.")


def _read_simple(state: State, verb: str, words: list[str]) -> Move:
    if verb == "done" and len(words) == 1:
        return Move(verb, (read_figure(state, words[0]).shirt,))
    if verb == "done" and not words and state.turn.action:
        return Move(verb, (state.action.shirt,))
    if verb == "done":
        raise Malformed("Which figure is done?", "Type done <figure>, or endturn.")
    if verb not in ("endturn", "yes", "no"):
        raise Illegal(f"There is no call for {verb} now.")
    if words:
        raise Malformed(f"{verb} takes nothing after it.", f"Type just {verb}.")
    return Move(verb)


def _read_plan(play: Play, seat: SeatId, verb: str, words: list[str]) -> Move:
    state = play.state
    cut = next((n for n, word in enumerate(words) if word in ("via", "from")), len(words))
    words, waypoints = words[:cut], [word for word in words[cut:] if word not in ("via", "from")]
    figure, words = _read_actor(play, seat, verb, words)
    via = [read_square(state, word) for word in waypoints]
    if verb == "dismount" and figure.stance != "riding":
        raise Illegal(f"{figure} is not riding.", NO_HINT)
    if verb in ("move", "step", "dismount"):
        return _read_walk(play, figure, verb, words, via)
    if len(words) > (0 if verb == "stand" else 1) or (via and verb in ("stand", "block")):
        raise misused(verb)
    if verb == "stand" or (verb in LIMITED and not words and not via):
        return Move(verb, (figure.shirt,))
    if verb == "pass" and words and not is_number(words[0]):
        target: str | int = read_square(state, words[0])
    else:
        target = (read_figure(state, words[0]) if words else _obvious(play, figure, verb)).shirt
    if verb in ("pass", "handoff") and state.ball and NAMES[state.ball] not in via:
        via.insert(0, NAMES[state.ball])
    action = eligibility.open_action(state, figure)
    if verb == "block" and action and action.kind == "blitz":
        verb = "blitz"
    return Move(verb, (figure.shirt, target, *via))


def _read_actor(play: Play, seat: SeatId, verb: str, words: list[str]) -> tuple[Figure, list[str]]:
    """The figure named first; failing that, the one that is acting."""
    state, action = play.state, play.state.turn.action
    named = state.figures.get(int(words[0])) if words and is_number(words[0]) else None
    aimed_at = named and named.side != play.side[seat] and len(words) == 1 and action
    if words and is_number(words[0]) and not aimed_at:
        return eligibility.actor(play, seat, int(words[0])), words[1:]
    if action and (words or verb in LIMITED or verb in ("block", "climb", "lift")):
        return eligibility.actor(play, seat, action.shirt), words
    raise misused(verb, "Which figure? Start with its number.")


def _read_walk(play: Play, figure: Figure, verb: str, words: list[str], via: list[str]) -> Move:
    if not words:
        raise misused(verb, f"Where should {figure} go?")
    *before, last = words
    via += [read_square(play.state, word) for word in before]
    to = way_to_goal(play, figure, via) if last == "goal" else read_square(play.state, last)
    if to is None:
        raise Illegal(f"{figure} cannot reach the end zone this turn.", NO_HINT)
    return Move("step" if verb == "step" else "move", (figure.shirt, *via, to))


def way_to_goal(play: Play, figure: Figure, via: list[str]) -> str | None:
    """The square of the end zone that a figure can reach most safely, if any."""
    waypoints = [walks.square_named(play.state, name) for name in via[: walks.MOST_WAYPOINTS]]
    goal = play.state.pitch.goal[figure.side]
    found = paths.routes(play, figure, waypoints).items()
    ways = [way for at, some in found if at % ROW == goal for way in some if way[2]]
    return NAMES[paths.safest(ways)[2][-1]] if ways else None


def _obvious(play: Play, figure: Figure, verb: str) -> Figure:
    """The target that was left out, if there is only one that could be meant."""
    if verb == "block":
        able = play.state.markers(figure.side, figure.at)
        none = f"No standing opponent is next to {figure}."
    elif verb in ("climb", "lift"):
        skill = CARRY if verb == "climb" else RIDE
        able = [mate for mate in play.state.fielded(figure.side) if skill in mate.skills]
        able = [mate for mate in able if not mate.partner and mate is not figure] or able
        none = f"You have nobody on the pitch with {skill}."
    else:
        raise misused(verb)
    if len(able) > 1:
        lines = (written(play, Move(verb, (figure.shirt, each.shirt))) for each in able)
        raise sg.Ambiguous(f"Whom should {figure} {verb}?", f"Type {sg.listing(lines, 'or')}.")
    if not able:
        raise Illegal(none, NO_HINT)
    return able[0]
