"""What a player can tap: the likeliest moves first, and each token's own."""

from sportsgame.engine import ORDERS, Button, Menu, Move, SeatId

from ..arguments import ENDTURN, OWN_VERBS
from ..field import FORWARD, path
from ..rules import chip_rules, ground
from ..state import BOMB, GOAL, Part, Play, rivals
from . import labels, submenus, terms
from .choices import Choices, aim_of
from .prompts import last_lessons

_MORE = "more"
#: With "Chips…" and "More…", this many moves fill a phone's dock.
_LIKELIEST = 4
_STEPS = ("move", "dash")


class Menus(Part):
    """The browser's buttons and targets."""

    def menu(self, play: Play, seat: SeatId, pick: str) -> Menu:
        """A pick is a token's, "more", or the steps to a submenu, such as "chips,Popgun"."""
        choices, steps = Choices(play, seat), submenus.steps_of(pick)
        if play.status.result:
            return Menu()
        if steps[0] == ORDERS:
            return submenus.orders(choices, steps[1:])
        if seat not in play.awaited():
            return Menu() if pick else Menu(buttons=choices.buttons(choices.listed))
        if not pick:
            return _first(choices)
        if pick == _MORE:
            return _more(choices)
        if pick in (BOMB, *play.side, *(m.target for m in play.state.markers if m.owner)):
            return _token(choices, pick)
        if steps[0] == submenus.CHOOSE:
            return submenus.recovery(choices, steps[1:])
        menu = submenus.branch(choices, steps)
        return menu if menu.buttons else Menu(targets=choices.targets_of(pick))


def _first(choices: Choices) -> Menu:
    play, seat = choices.play, choices.seat
    if play.state.question or play.state.recovering:
        offered = choices.buttons(choices.offered)
        rest = submenus.buttons_under(choices, (), without=choices.offered)
        return Menu(
            labels.title(play, seat), [*offered, *submenus.recovery_openers(choices), *rest]
        )
    likeliest = _likeliest(choices)
    buttons = choices.buttons(likeliest)
    if any(choices.allows(move) for move in choices.listed if move.verb == "chip"):
        buttons.append(Button("Chips…", pick=submenus.CHIPS))
    if any(map(choices.allows, _others(choices, likeliest))):
        buttons.append(Button("More…", pick=_MORE))
    on_the_field = [m for m in choices.listed if m.verb in _STEPS or m == Move("shoot", (GOAL,))]
    on_the_field += [move for move in likeliest if move.verb == "chip" and aim_of(move) == GOAL]
    title = labels.lesson_title if last_lessons(play, seat, likeliest) else labels.title
    buttons += _end_turn(choices)
    return Menu(title(play, seat), buttons, choices.targets(on_the_field))


def _end_turn(choices: Choices) -> list[Button]:
    return choices.buttons([ENDTURN] if ENDTURN in choices.listed else [])


def _others(choices: Choices, likeliest: list[Move]) -> list[Move]:
    """The moves that only "More…" leads to."""
    moves = submenus.every_move(choices)
    return [move for move in moves if move.verb != "chip" and move not in (*likeliest, ENDTURN)]


def _more(choices: Choices) -> Menu:
    shown = [*_likeliest(choices), ENDTURN, *(m for m in choices.listed if m.verb == "chip")]
    return Menu("What else would you like to do?", submenus.buttons_under(choices, (), shown))


def _likeliest(choices: Choices) -> list[Move]:
    """The best of the `offers`. But for a lesson, only one is a chip, and it is an attack."""
    offered = [move for move in choices.offered if move != ENDTURN]
    offered.sort(key=lambda move: _rank(choices, move))
    if not last_lessons(choices.play, choices.seat, offered):
        chips = [move for move in offered if move.verb in ("chip", "goalie")]
        attacks = (move for move in chips if choices.offered[move].chance)
        best = next(filter(choices.allows, attacks), None)
        offered = [move for move in offered if move not in chips or move == best]
    likeliest: list[Move] = []
    for move in offered:
        if len(likeliest) < _LIKELIEST and choices.allows(move):
            likeliest.append(move)
    return likeliest


def _rank(choices: Choices, move: Move) -> tuple[int, float]:
    """Where a move comes for a newcomer: get the bomb, go forward, attack, and then the rest."""
    chance, aim = choices.offered[move].chance, aim_of(move)
    onward = aim == _onward(choices.play, choices.seat)
    order = [
        move.verb == "grab",
        move.verb == "move" and onward,
        terms.can_score(choices.offered[move]),
        bool(chance) and aim == GOAL,
        bool(chance) and move.verb in ("tackle", "chip", "goalie"),
        move.verb not in OWN_VERBS,
        move.verb == "dash" and onward,
        bool(chance),
        True,
    ]
    return order.index(True), -float(chance or 0)


def _onward(play: Play, seat: SeatId) -> int | None:
    """The band to go to: towards the bomb, or forward if the team has it. None: stay."""
    state, at = play.state, ground.acts_from(play, seat)
    if state.holder and state.holder not in rivals(play, seat):
        return at + FORWARD[play.side[seat]]
    return next(iter(path(at, state.bomb)), None)


def _token(choices: Choices, pick: str) -> Menu:
    """What can be done with or to a token. If nothing can, the first menu's choices stay."""
    play, seat = choices.play, choices.seat
    if play.state.question or play.state.recovering:
        return _first(choices)
    moves = [move for move in choices.listed if _concerns(play, seat, move, pick)]
    moves.sort(key=lambda move: move.verb not in _STEPS or aim_of(move) != _onward(play, seat))
    buttons, targets = choices.buttons(moves), choices.targets_of(pick)
    name = labels.aim_name(play, pick)
    name = name.capitalize() if pick == BOMB else name
    if not (buttons or targets):
        first = _first(choices)
        return Menu(
            f"{name}: nothing to do there now. Your other moves:", first.buttons, first.targets
        )
    title = labels.title(play, seat) if pick == seat else f"{name}: what will you do?"
    return Menu(title, [*buttons, *_end_turn(choices)], targets)


def _concerns(play: Play, seat: SeatId, move: Move, pick: str) -> bool:
    aim = aim_of(move)
    if move.verb == "goalie":
        return aim == pick and pick in chip_rules.foes(play, seat)
    if move.verb in (*_STEPS, "power") and isinstance(aim, int):
        chasing = pick == BOMB and play.state.loose and aim == _onward(play, seat)
        return pick == seat or chasing
    return aim == pick or (pick == BOMB and (aim == GOAL or move.verb == "pass"))
