"""What a figure can do in a turn. A tap on a team-mate selects them, so those deeds are buttons."""

from collections.abc import Iterator

from sportsgame.engine import Button, Menu, Move, SeatId, Target, counted

from .. import moves
from ..pitch import NAMES, pass_range
from ..planning import eligibility, paths
from ..planning.eligibility import first_allowed
from ..planning.walks import Plan
from ..state import UPRIGHT, Figure, Play, State, owner
from .buttons import aimed, button_for, end_turn, host_allows, plan_button, planned, title_of


def figure_menu(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """Squares and opponents to tap, and a button for all else."""
    state, shirt = play.state, figure.shirt
    others = [each for each in state.figures.values() if each.at and each is not figure]
    mates = [each.shirt for each in others if each.side == figure.side]
    foes = [each.shirt for each in others if each.side != figure.side]
    hits = (Move(verb, (shirt, foe)) for verb in ("block", "blitz", "foul") for foe in foes)
    mounts = (Move(verb, (shirt, mate)) for verb in ("climb", "lift") for mate in mates)
    buttons = [
        *_buttons(play, seat, Move("stand", (shirt,))),
        *_partner(play, seat, figure),
        *_ways_to_give(play, seat, figure),
        *_buttons(play, seat, *mounts),
        *button_for(play, seat, Move("done", (shirt,)), "Finish action"),
    ]
    if first_allowed(play, seat, _declarations(state, figure)):
        buttons.append(Button("Declare…", pick=f"declare {shirt}", note="before any roll"))
    targets = [*_walks(play, seat, figure), *(aimed(*each) for each in planned(play, seat, hits))]
    return Menu(_title(state, figure), buttons + end_turn(play, seat), targets)


def declaring(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """The team's once-a-turn actions, for a figure that will roll dice on the way to one."""
    buttons = _buttons(play, seat, *_declarations(play.state, figure))
    return Menu(f"Declare {figure}'s action now, to keep it through any rolls.", buttons)


def passing(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """A pass to a team-mate."""
    more = []
    if first_allowed(play, seat, _throws(play.state, figure)):
        more.append(Button("To a square…", pick=f"throw {figure.shirt}"))
    return _giving(play, seat, figure, "pass", more)


def handing_off(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """A hand-off to a team-mate."""
    return _giving(play, seat, figure, "handoff", [])


def throwing(play: Play, seat: SeatId, figure: Figure) -> Menu:
    """A pass to a square where no team-mate can catch it."""
    targets = [aimed(*each) for each in planned(play, seat, _throws(play.state, figure))]
    return Menu("Tap a square. Unless your team catches it, your turn ends.", targets=targets)


def _title(state: State, figure: Figure) -> str:
    action, free = eligibility.open_action(state, figure), eligibility.movement_left(state, figure)
    who = f"{figure} ({title_of(action.kind)})" if action and action.kind != "move" else figure
    most = eligibility.reach(state, figure)
    left = counted(free, "step") if free > 0 else counted(most, "risky step")
    facts = [f"{left} left" if most else "no steps left"]
    if state.bears_ball(figure):
        facts.append(f"{state.pitch.to_go(figure.side, figure.at)} to score")
    ask = " Tap a square to dismount." if figure.stance == "riding" else " Tap a square or a foe."
    return f"{who}: {', '.join(facts)}.{ask if most else ''}"


def _buttons(play: Play, seat: SeatId, *wanted: Move) -> list[Button]:
    return [button for button, _ in planned(play, seat, wanted)]


def _declarations(state: State, figure: Figure) -> list[Move]:
    return [Move(kind, (figure.shirt,)) for kind in eligibility.declarable(state, figure)]


def _walks(play: Play, seat: SeatId, figure: Figure) -> Iterator[Target]:
    """The safest way to each square; and to a neighbour, the single step if that is another way."""
    state, shirt = play.state, figure.shirt
    for at, (_, _, path) in paths.safest_routes(state, figure, play.sport.roller).items():
        walk, step = Move("move", (shirt, NAMES[at])), Move("step", (shirt, NAMES[at]))
        if walking := bool(path) and host_allows(play, seat, walk):
            plan = Plan(figure, "move", path=path)
            yield aimed(plan_button(play, seat, walk, plan), plan)
        if at in state.pitch.zone[figure.at] and not (walking and len(path) == 1):
            yield from (aimed(*each) for each in planned(play, seat, [step]))


def _partner(play: Play, seat: SeatId, figure: Figure) -> list[Button]:
    """The other half of a pair, who shares the square."""
    if not (other := play.state.figures.get(figure.partner)):
        return []
    if other in eligibility.able_for(play, seat):
        note = "the rider" if other.stance == "riding" else "the carrier"
        return [Button(f"{other}…", pick=str(other.shirt), note=note)]
    if eligibility.has_acted(play.state, other):
        return [Button(f"{other}…", why_not="Has acted this turn.")]
    return [Button(f"{other}…", why_not=f"{play.name(owner(play, other))}'s to play.")]


def _ways_to_give(play: Play, seat: SeatId, figure: Figure) -> Iterator[Button]:
    """A pass and a hand-off, for a figure that has the ball or can fetch it."""
    state = play.state
    if state.holder != figure.shirt and state.ball not in paths.routes(play, figure):
        return
    for kind, label in (("pass", "pass"), ("handoff", "hand off")):
        if kind not in eligibility.open_to(state, figure) or moves.forbids(play, seat, kind):
            continue
        throws = _throws(state, figure) if kind == "pass" else ()
        gifts = _gifts(state, figure, kind)
        if first_allowed(play, seat, gifts) or first_allowed(play, seat, throws):
            words = f"Fetch and {label}…" if state.ball else f"{label.capitalize()}…"
            yield Button(words, pick=f"{kind} {figure.shirt}")


def _giving(play: Play, seat: SeatId, figure: Figure, kind: str, more: list[Button]) -> Menu:
    state = play.state
    found = planned(play, seat, _gifts(state, figure, kind))
    found.sort(key=lambda each: -(each[0].chance or 0))
    if not found and not more:
        return Menu()
    later = button_for(play, seat, Move(kind, (figure.shirt,)), "Declare, move first")
    fetching = "fetches the ball and " if state.ball else ""
    title = f"{figure} {fetching}{'passes' if kind == 'pass' else 'hands off'}. Tap a team-mate."
    buttons = [button for button, _ in found] + more + later
    return Menu(title, buttons, [aimed(*each) for each in found])


def _by_the_ball(state: State) -> tuple[str, ...]:
    return (NAMES[state.ball],) if state.ball else ()


def _receivers(state: State, figure: Figure) -> list[Figure]:
    mates = state.fielded(figure.side)
    return [mate for mate in mates if mate is not figure and mate.stance in UPRIGHT]


def _gifts(state: State, figure: Figure, kind: str) -> list[Move]:
    via = _by_the_ball(state)
    return [Move(kind, (figure.shirt, mate.shirt, *via)) for mate in _receivers(state, figure)]


def _throws(state: State, figure: Figure) -> Iterator[Move]:
    taken, via = {mate.at for mate in _receivers(state, figure)}, _by_the_ball(state)
    for at in state.pitch.around:
        if at not in taken and pass_range(state.ball_at, at):
            yield Move("pass", (figure.shirt, NAMES[at], *via))
