"""Who may act, in what way, and how far."""

from collections.abc import Iterable
from functools import cache

from sportsgame.engine import NO_HINT, Illegal, Move, SeatId, listing

from ..state import LIMITED, UPRIGHT, Action, Figure, Play, Shirt, State, coach, owner

#: The actions and the mounting attempt, as sentences name them.
TITLES = {"handoff": "hand-off", "mount": "mounting attempt"}
STAND_UP = 3
MOST_RUSHES = 2
_ABSENT = {"reserve": "in the reserves", "casualty": "a casualty"}


def first_allowed(play: Play, seat: SeatId, moves: Iterable[Move]) -> Move | None:
    """The first of some moves that the sport accepts."""
    return next((move for move in moves if play.allows(seat, move)), None)


def condition(figure: Figure) -> str:
    """A figure's stance, to follow "is"."""
    return _ABSENT.get(figure.stance, figure.stance)


def open_action(state: State, figure: Figure) -> Action | None:
    """The figure's action, if it is the one that is open."""
    action = state.turn.action
    return action if action and action.shirt == figure.shirt else None


def has_acted(state: State, figure: Figure) -> bool:
    """A figure of the active team has finished its action."""
    return figure.shirt in state.turn.acted and not open_action(state, figure)


def movement_left(state: State, figure: Figure) -> int:
    """What a figure can spend, once up, before it must go for it. Each try makes it 1 less."""
    action = state.turn.action
    if figure.stance == "prone":
        return max(figure.ma - STAND_UP, 0)
    return figure.ma - action.moved if action and action.shirt == figure.shirt else figure.ma


def reach(state: State, figure: Figure) -> int:
    """All the movement that a figure could still spend, going for it included."""
    return movement_left(state, figure) + MOST_RUSHES


def lift_cost(play: Play, rider: Figure) -> int:
    """A lift costs more for each tackle zone that the rider stands in."""
    return play.options.mount_cost + len(play.state.markers(rider.side, rider.at))


def able(state: State) -> list[Figure]:
    """The active team's figures that have yet to act, or are acting."""
    turn = state.turn
    acted, acting = turn.acted, turn.action.shirt if turn.action else 0
    return [
        figure
        for figure in state.team(turn.side)
        if figure.at
        and (figure.shirt not in acted or figure.shirt == acting)
        and figure.stance != "stunned"
    ]


def able_for(play: Play, seat: SeatId) -> list[Figure]:
    """Those of `able` that a seat may play: a coach any, and a friend their own."""
    state = play.state
    if state.phase != "turn" or play.side[seat] != state.turn.side:
        return []
    if seat == coach(play, state.turn.side):
        return able(state)
    return [figure for figure in able(state) if state.owners.get(figure.shirt) == seat]


@cache
def unspent(*spent: str) -> tuple[str, ...]:
    """The once-a-turn actions that are left after these."""
    return tuple(kind for kind in LIMITED if kind not in spent)


def declarable(state: State, figure: Figure) -> tuple[str, ...]:
    """The once-a-turn actions that a figure could declare. A Move can change until it rolls."""
    action = open_action(state, figure)
    if action and (action.kind != "move" or action.rolled):
        return ()
    return unspent(*state.turn.spent)


def open_to(state: State, figure: Figure) -> tuple[str, ...]:
    """The once-a-turn actions that a figure could still carry out, declared or not."""
    action = open_action(state, figure)
    if action and action.kind in LIMITED:
        return () if action.blocked else (action.kind,)
    return declarable(state, figure)


def find(state: State, shirt: Shirt | str) -> Figure:
    """The figure that wears a number."""
    if not isinstance(shirt, int) or shirt not in state.figures:
        raise Illegal(f"Nobody wears {shirt}.", "Type team for the numbers.")
    return state.figures[shirt]


def own(play: Play, seat: SeatId, shirt: Shirt | str) -> Figure:
    """One of the figures of a seat's team."""
    figure = find(play.state, shirt)
    if figure.side != play.side[seat]:
        team = play.state.team(play.side[seat])
        raise Illegal(
            f"{figure} plays for {play.team_name(figure.side)}.",
            f"Your figures wear {team[0].shirt} to {team[-1].shirt}.",
        )
    return figure


def actor(play: Play, seat: SeatId, shirt: Shirt | str) -> Figure:
    """A figure that a seat may play now."""
    state, figure = play.state, own(play, seat, shirt)
    if not figure.at or figure.stance == "stunned":
        cause = f"{figure} is {condition(figure)}."
    elif figure.shirt in state.turn.acted and not open_action(state, figure):
        cause = f"{figure} has acted this turn."
    elif seat != coach(play, figure.side) and seat != owner(play, figure):
        cause = f"{figure} is {play.name(owner(play, figure))}'s to play."
    else:
        return figure
    others = listing(str(each.shirt) for each in able_for(play, seat))
    raise Illegal(cause, f"Still to act: {others}." if others else None)


def check_action(state: State, figure: Figure, kind: str) -> None:
    """Refuse a once-a-turn action that a figure can neither declare nor go on with."""
    if kind in open_to(state, figure):
        return
    action, title = open_action(state, figure), TITLES.get(kind, kind)
    if action and action.kind == kind:
        raise Illegal(f"{figure} has thrown this blitz's block.", "The move may go on.")
    if kind in state.turn.spent:
        raise Illegal(f"Your team has had its {title} this turn.", "There is one a turn.")
    if action and action.kind != "move":
        raise Illegal(f"{figure} has declared a {TITLES.get(action.kind, action.kind)}.", NO_HINT)
    raise Illegal(
        f"{figure} has rolled a die, so the move cannot become a {title}.",
        f"Another time, declare it first: {kind} {figure.shirt}.",
    )


def check_upright(figure: Figure, to: str) -> None:
    """Refuse a team-mate who is down or off the pitch."""
    if figure.stance not in UPRIGHT:
        raise Illegal(f"{figure} is {condition(figure)}, and cannot {to}.", NO_HINT)
