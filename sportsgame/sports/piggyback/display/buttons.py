"""A move as a button or a target: its words and its odds, as a host's subclass has them."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from sportsgame.engine import Button, Menu, Move, SeatId, Target

from .. import listing, odds
from ..moves import Moves
from ..pitch import NAMES, SQUARES, Square, xy
from ..planning import eligibility, plans
from ..planning.walks import Plan
from ..state import LIMITED, Figure, Play, State
from . import prompts
from .scene import Scenery, centre

_DEEDS = {"pass": "pass to", "handoff": "hand off to", "climb": "climb on"}


def deed_in_words(state: State, move: Move) -> str:
    """What a figure's move has it do, such as "fetch the ball" or "block Ox 21"."""
    figure, args = state.figures[int(move.args[0])], move.args[1:]
    if move.verb == "stand":
        return "stand up"
    if move.verb in LIMITED and not args:
        return f"declare a {title_of(move.verb)}"
    if move.verb in ("move", "step"):
        return _walk_in_words(state, figure, move.verb, SQUARES[str(args[-1])])
    aim = state.figures[args[0]] if isinstance(args[0], int) else args[0]
    return f"{_DEEDS.get(move.verb, move.verb)} {aim}"


def _walk_in_words(state: State, figure: Figure, verb: str, to: Square) -> str:
    riding = figure.stance == "riding"
    if verb == "step":
        return f"{'dismount' if riding else 'step'} straight to {NAMES[to]}"
    if to == state.ball:
        return "dismount for the ball" if riding else "fetch the ball"
    if state.bears_ball(figure) and not state.pitch.to_go(figure.side, to):
        return f"{'dismount and ' if riding else ''}score at {NAMES[to]}"
    return f"{'dismount' if riding else 'move'} to {NAMES[to]}"


def title_of(kind: str) -> str:
    """An action's name, as a sentence has it."""
    return "hand-off" if kind == "handoff" else kind


def profile(figure: Figure) -> str:
    """A figure's stats and skills."""
    stats = f"MA {figure.ma} ST {figure.st} AG {figure.ag} AV {figure.av}"
    return ", ".join((stats, *figure.skills))


def button_for(play: Play, seat: SeatId, move: Move, label: str) -> list[Button]:
    """A move's button, if the sport allows that move."""
    if not play.allows(seat, move):
        return []
    return [Button.of(play.sport.offer(play, seat, move), label, command=play.command(move))]


def end_turn(play: Play, seat: SeatId) -> list[Button]:
    """The button that ends the team's turn, for a seat that may."""
    found = button_for(play, seat, listing.END_TURN, "End turn")
    return [replace(each, ends=True) for each in found]


def plan_button(play: Play, seat: SeatId, move: Move, plan: Plan) -> Button:
    """The button for a figure's move. It shows the odds, so nothing is left to confirm."""
    command, forecast = play.command(move), odds.forecast(play, plan)
    if _overrides(play, prompts.Prompts.offer):
        offer = play.sport.offer(play, seat, move)
    else:  # the same, without planning each of some hundred moves again
        offer = prompts.priced(play, seat, command, plan, forecast)
    words = deed_in_words(play.state, move)
    note = ", ".join(filter(None, (_rolls(forecast), offer.note or forecast.deed)))
    return Button.of(offer, words[0].upper() + words[1:], command=command, note=note)


def _rolls(forecast: odds.Forecast) -> str:
    counts = Counter(f"{test.name} {test.target}+" for test, _ in forecast.tests)
    return ", ".join(roll if n == 1 else f"{roll} ({n} times)" for roll, n in counts.items())


def planned(play: Play, seat: SeatId, moves: Iterable[Move]) -> list[tuple[Button, Plan]]:
    """The button and the plan of each of a figure's moves that the sport allows."""
    return [
        (plan_button(play, seat, move, plan), plan)
        for move in moves
        if (plan := plans.feasible(play, seat, move)) and host_allows(play, seat, move)
    ]


def host_allows(play: Play, seat: SeatId, move: Move) -> bool:
    """A move that keeps to the rule book stands, unless a host's subclass rules it out."""
    asks = _overrides(play, Moves.check) or _overrides(play, Moves.moves)
    return not asks or play.allows(seat, move)


def on_square(button: Button, square: Square) -> Target:
    """A button's move, as a square to tap."""
    return button.at(*xy(square), 1, 1)


def aimed(button: Button, plan: Plan) -> Target:
    """A plan as a target, on the square where it ends or of whoever it is done to."""
    aim = plan.to or (plan.target.at if plan.target else 0)
    route = (plan.figure.at, *plan.path, aim) if aim else (plan.figure.at, *plan.path)
    return replace(on_square(button, route[-1]), path=tuple(map(centre, route)))


def _overrides(play: Play, method: Callable[..., object]) -> bool:
    """The sport has something else in place of one of our methods."""
    return getattr(getattr(play.sport, method.__name__), "__func__", None) is not method


def amended(play: Play, seat: SeatId, pick: str, menu: Menu, adding: bool = True) -> Menu:
    """A menu, less what a host's `targets` drops for a pick, and with what it changes or adds."""
    if not _overrides(play, Scenery.targets):
        return menu
    usual = {each.command: each for each in Scenery.targets(play.sport, play, seat, pick)}
    hosts: list[Target] = play.sport.targets(play, seat, pick)
    dropped = usual.keys() - {each.command for each in hosts}
    changed = {each.command: each for each in hosts if each != usual.get(each.command)}
    buttons = [
        _as_button(changed[each.command]) if each.command in changed else each
        for each in menu.buttons
        if each.command not in dropped
    ]
    targets = [changed.get(t.command, t) for t in menu.targets if t.command not in dropped]
    added = [each for each in hosts if adding and each.command not in usual]
    pickable = {xy(figure.at) for figure in eligibility.able(play.state)}
    buttons += [_as_button(each) for each in added if (each.x, each.y) in pickable]
    targets += [each for each in added if (each.x, each.y) not in pickable]
    return Menu(menu.title, buttons, targets)


def _as_button(target: Target) -> Button:
    terms = ("note", "chance", "detail", "risk", "risk_of", "cheat")
    return Button(target.label, target.command, **{term: getattr(target, term) for term in terms})
