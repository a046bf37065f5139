"""What a coach can tap: the first menu of each moment, and which menu each pick opens.

A pick is a figure's shirt, a word such as "bench", or a word and a shirt, such as "pass 4".
"""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from sportsgame.engine import ORDERS, Button, Menu, Move, Offer, SeatId, Typed, counted

from .. import listing, moves
from ..notation.parsing import is_number
from ..pitch import SQUARES, Square
from ..planning import eligibility, plans
from ..rules import drives, formations
from ..rules.rolls import can_reroll
from ..state import LIMITED, Figure, Part, Play, Question, State, owner
from . import figure_menus, order_menus, prompts, setup_menus
from .board import situation
from .buttons import amended, button_for, deed_in_words, end_turn, on_square, profile, title_of
from .scene import KICK

#: An offer, and the move that its command makes, if it makes one.
Offered: TypeAlias = tuple[Offer, Move | None]

_FREE = {
    "order": order_menus.order,
    "assign": order_menus.assigning,
    "become": order_menus.becoming,
}
_OF_A_FIGURE: dict[tuple[str, str], Callable[[Play, SeatId, Figure], Menu]] = {
    ("setup", ""): setup_menus.placing,
    ("setup", "swap"): setup_menus.swapping,
    ("turn", ""): figure_menus.figure_menu,
    ("turn", "declare"): figure_menus.declaring,
    ("turn", "pass"): figure_menus.passing,
    ("turn", "throw"): figure_menus.throwing,
    ("turn", "handoff"): figure_menus.handing_off,
}
#: A question's title, by what it asks of its seat, with {} for what has led to it.
_QUESTIONS = {
    "choose a roster": "Which team will you field?",
    "kick or receive": "You won the toss. {}",
    "hand out the ball": "Touchback. {}",
    "decide on a re-roll": "{} Re-roll?",
    "pick a die": "{} Pick a die.",
    "choose an interceptor": "{} Who intercepts?",
}
_ANSWERS = {"reroll": "Re-roll", "accept": "Accept", "follow": "Follow up", "kick": "Kick off"}
#: So many offers come before "Figures…", which is then in sight on a phone.
_IN_SIGHT = 3


class Menus(Part):
    """The match by tap."""

    def menu(self, play: Play, seat: SeatId, pick: str) -> Menu:
        """The first menu, the free moves, or what a token or a button has opened."""
        state, (word, _, rest) = play.state, pick.partition(" ")
        if pick == ORDERS:
            return order_menus.free_moves(play, seat)
        if word in _FREE:
            return _FREE[word](play, seat, rest)
        if seat not in play.awaited():
            return Menu() if pick else Menu(buttons=[Button.of(o) for o, _ in _offers(play, seat)])
        if state.question:
            return Menu() if pick else _asking(play, seat, state.question)
        match state.phase, pick:
            case "turn", "":
                return _taking_turn(play, seat)
            case "setup", "":
                usual = [drives.DONE, *listing.FORMATIONS]
                extras = [Button.of(o) for o, move in _offers(play, seat) if move not in usual]
                return setup_menus.setting_up(play, seat, extras)
            case "kick", _ if pick in ("", KICK):
                return amended(play, seat, KICK, _kicking(play, seat))
            case "setup" | "turn", "figures":
                return _figures(play, seat)
            case "setup", "formations":
                return setup_menus.choosing_formation(play, seat)
            case "setup", "bench":
                return setup_menus.bench(play, seat)
        return _of_a_figure(play, seat, pick)


def _of_a_figure(play: Play, seat: SeatId, pick: str) -> Menu:
    state, (word, _, shirt) = play.state, pick.rpartition(" ")
    figure = state.figures.get(int(shirt)) if is_number(shirt) else None
    if not figure or not (menu := _OF_A_FIGURE.get((state.phase, word))):
        return Menu()
    if state.phase == "setup":
        if figure not in formations.available(state, play.side[seat]):
            return Menu()
    elif figure not in eligibility.able(state):
        return Menu()
    elif figure not in eligibility.able_for(play, seat):
        return Menu(f"{figure} is {play.name(owner(play, figure))}'s to play.")
    found = amended(play, seat, shirt, menu(play, seat, figure), adding=not word)
    return found if found.buttons or found.targets else Menu()


def _offers(play: Play, seat: SeatId) -> list[Offered]:
    """The sport's complete offers, and any move that a host has added and does not offer."""
    shown = [*play.sport.offers(play, seat), *prompts.offered(play, seat, moves.added(play, seat))]
    unique: dict[str, Offer] = {}
    for offer in shown:
        unique.setdefault(offer.command, offer)
    return [(each, _read(play, seat, each.command)) for each in unique.values() if each.complete]


def _read(play: Play, seat: SeatId, command: str) -> Move | None:
    typed = Typed.read(command)
    names = (verb.name for verb in play.sport.verbs if typed.verb in verb.aliases)
    move = play.read(seat, replace(typed, verb=next(names, typed.verb)))
    return plans.proposed(move) if move and move.verb == "propose" else move


def _asking(play: Play, seat: SeatId, question: Question) -> Menu:
    """The answers, any advised choice first. Those that mean a square are on the board too."""
    state, offers = play.state, _offers(play, seat)
    if question.advice.args:  # a yes and a no keep their places
        offers.sort(key=lambda each: each[1] != question.advice)
    buttons, targets = [], []
    for offer, move in offers:
        label, square = _answer(state, move) if move and move in question.options else ("", 0)
        buttons.append(Button.of(offer, label))
        if square:
            targets.append(on_square(buttons[-1], square))
    return Menu(_QUESTIONS.get(question.to, "{}").format(question.about), buttons, targets)


def _answer(state: State, move: Move) -> tuple[str, Square]:
    """An answer's label, and the square that it means, if any."""
    match move:
        case Move("push", (str(name),)):
            return f"Push to {name}", SQUARES[name]
        case Move("touchback" | "intercept", (int(shirt),)):
            return str(state.figures[shirt]), state.figures[shirt].at
        case Move("pick" | "roster", (str(name),)):
            return name.capitalize(), 0
    return _ANSWERS.get(move.verb, ""), 0


def _kicking(play: Play, seat: SeatId) -> Menu:
    kicks = listing.kicks(play.state.pitch, play.state.kickers)
    labels: dict[Move | None, str] = {kick: f"Kick to {kick.args[0]}" for kick in kicks}
    buttons = [Button.of(offer, labels.get(move, "")) for offer, move in _offers(play, seat)]
    targets = [
        on_square(button, SQUARES[str(kick.args[0])])
        for kick in kicks
        for button in button_for(play, seat, kick, labels[kick])
    ]
    return Menu("Tap where to aim the kick-off. It strays up to 6 squares.", buttons, targets)


def _taking_turn(play: Play, seat: SeatId) -> Menu:
    """The offers, but for blocks that would more likely end the turn than floor anyone."""
    state = play.state
    buttons = [
        Button.of(offer, _offer_label(state, move))
        for offer, move in _offers(play, seat)
        if move != listing.END_TURN
        and not (move and move.verb == "block" and (offer.risk or 0) > (offer.chance or 0))
    ]
    if eligibility.able_for(play, seat):
        stock = counted(state.rerolls[state.turn.side], "team re-roll")
        note = f"{stock} left" if can_reroll(state, state.turn.side) else "no team re-roll now"
        buttons.insert(_IN_SIGHT, Button("Figures…", pick="figures", note=note))
    for friend in prompts.idle_friends(play, seat):
        label = f"Give {play.name(friend)} figures…"
        buttons.append(Button(label, pick=f"assign {friend}", note="has none"))
    if proposal := state.turn.proposed_by(seat):
        title = f"{_offer_label(state, proposal)}. Go ahead?"
    else:
        title = _what_is_left(play, seat)
    return Menu(title, buttons + end_turn(play, seat))


def _offer_label(state: State, move: Move | None) -> str:
    """Such as "Urchin 2: fetch the ball". Any other move reads as its command does."""
    match move:
        case Move("done", (int(shirt),)):
            return f"{state.figures[shirt]}: finish"
        case Move(verb, (int(shirt), *_)) if verb in plans.PLANNED:
            return f"{state.figures[shirt]}: {deed_in_words(state, move)}"
    return ""


def _what_is_left(play: Play, seat: SeatId) -> str:
    figures = eligibility.able_for(play, seat)
    if not figures:
        return "Your figures have all acted."
    kinds = [*(kind for kind in LIMITED if not moves.forbids(play, seat, kind)), "mount"]
    unused = ", ".join(title_of(kind) for kind in kinds if kind not in play.state.turn.spent)
    return f"Tap a figure ({len(figures)} to act). Unused: {unused or 'nothing'}."


def _figures(play: Play, seat: SeatId) -> Menu:
    """The tokens that can be picked, as buttons."""
    state = play.state
    figures = eligibility.able_for(play, seat) if state.phase == "turn" else eligibility.able(state)
    buttons = [
        Button(f"{each}…", pick=str(each.shirt), note=situation(state, each), detail=profile(each))
        for each in figures
    ]
    return Menu("Which figure?", buttons)
