"""Setting up: what is allowed, and ready-made formations."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sportsgame.engine import NO_HINT, Illegal, Side, counted

from ..pitch import NAMES, ROW, Pitch, Square, letter
from ..rosters import BLOCK, CARRY, RIDE, SURE_HANDS, Role
from ..state import Figure, State

ON_THE_LINE = 3


class Formation(NamedTuple):
    """Places as (job, columns behind the line, rows from the middle). Sevens takes seven."""

    style: str
    places: Sequence[tuple[str, int, int]]


def _formation(style: str, line: int, *others: tuple[str, int, int]) -> Formation:
    return Formation(style, [*(("line", 0, row) for row in (0, -line, line)), *others])


FORMATIONS = {
    "wedge": _formation(
        "to receive, with a pair behind the line", 1,
        ("rider", 3, 1), ("carrier", 2, 1), ("back", 4, -1), ("wing", 1, -4),
        ("wing", 1, 4), ("line", 0, 3), ("line", 0, -3), ("back", 7, 1),
    ),
    "wall": _formation(
        "to kick, covering the whole width", 2,
        ("rider", 3, 0), ("carrier", 2, 0), ("wing", 2, -4), ("wing", 2, 4),
        ("line", 2, -2), ("line", 2, 2), ("wing", 2, -6), ("wing", 2, 6),
    ),
    "spread": _formation(
        "runners up on both wings", 3,
        ("rider", 4, 0), ("carrier", 3, 0), ("wing", 0, -4), ("wing", 0, 4),
        ("wing", 0, -6), ("wing", 0, 6), ("back", 6, -2), ("line", 1, 0),
    ),
    "deep": _formation(
        "all but the line held back", 1,
        ("rider", 5, 0), ("carrier", 4, 0), ("back", 4, -3), ("wing", 4, 3),
        ("wing", 3, -5), ("wing", 3, 5), ("line", 2, -1), ("line", 2, 1),
    ),
}  # fmt: skip

# Specialists are picked first, and the line is made of whoever is left.
_APTITUDE: dict[str, Callable[[Role], int]] = {
    "rider": lambda f: 100 * (RIDE in f.skills) + f.ag,
    "carrier": lambda f: 100 * (CARRY in f.skills) + f.ma,
    "back": lambda f: 2 * f.ag + 3 * (SURE_HANDS in f.skills) - 2 * (RIDE in f.skills),
    "wing": lambda f: f.ma + f.ag + (BLOCK in f.skills),
    "line": lambda f: f.st + f.av + (BLOCK in f.skills),
}


def available(state: State, side: Side) -> list[Figure]:
    """A side's figures that are fit to play."""
    return [figure for figure in state.team(side) if figure.at or figure.stance == "reserve"]


def line_up(state: State, side: Side, formation: str) -> None:
    """Field the best figures that a side has, in a formation."""
    bench = available(state, side)
    for figure in state.fielded(side):
        state.remove(figure, "reserve")
    roles = tuple(figure.profile for figure in bench)
    for index, depth, row in _selection(roles, formation, state.pitch.players):
        state.put(bench[index], state.pitch.behind(side, depth, row))


@lru_cache(maxsize=256)
def _selection(roles: tuple[Role, ...], formation: str, players: int) -> list[tuple[int, int, int]]:
    """Which of some roles, by index, takes each place."""
    bench = dict(enumerate(roles))
    places, chosen = FORMATIONS[formation].places[: min(len(roles), players)], []
    for job, depth, row in sorted(places, key=lambda place: list(_APTITUDE).index(place[0])):
        index = max(bench, key=lambda each: _APTITUDE[job](bench[each]))
        chosen.append((index, depth, row))
        del bench[index]
    return chosen


def misplacing(state: State, figure: Figure, square: Square) -> Illegal | None:
    """Why a figure may not set up on a square, if it may not."""
    pitch, side = state.pitch, figure.side
    others = [each for each in state.fielded(side) if each is not figure]
    if pitch.depth(side, square) < 0:
        ends = sorted((pitch.line[side], pitch.length + 1 - pitch.goal[side]))
        hint = f"You set up in columns {letter(ends[0])} to {letter(ends[1])}."
        return Illegal(f"{NAMES[square]} is beyond your line.", hint)
    if other := state.occupants.get(square):
        swap = f"Swap them with place {figure.shirt} for {other.shirt}."
        hint = NO_HINT if other is figure else swap
        return Illegal(f"{other} is on {NAMES[square]} already.", hint)
    if len(others) >= pitch.players:
        hint = f"Swap with place {figure.shirt} for <figure>."
        return Illegal(f"You have {pitch.players} on the pitch already.", hint)
    wing = pitch.wing(square)
    if wing and sum(pitch.wing(each.at) == wing for each in others) >= pitch.per_wing:
        return Illegal(
            f"That wide zone is full: it takes {counted(pitch.per_wing, 'figure')}.",
            f"Rows {_centre(pitch)} have no limit.",
        )
    return None


def _centre(pitch: Pitch) -> str:
    return f"{pitch.middle - 3} to {pitch.middle + 3}"


def fault(state: State, side: Side) -> str:
    """What still keeps a side's set-up from being legal, beyond what `misplacing` finds."""
    pitch, fielded = state.pitch, state.fielded(side)
    due = min(len(available(state, side)), pitch.players)
    if len(fielded) < due:
        return f"You must field {due}, and have {len(fielded)} on the pitch."
    up = sum(f.at % ROW == pitch.line[side] and not pitch.wing(f.at) for f in fielded)
    if up < min(due, ON_THE_LINE):
        where = f"column {letter(pitch.line[side])}, rows {_centre(pitch)}"
        return f"You need {min(due, ON_THE_LINE)} on your line ({where}), and have {up}."
    return ""
