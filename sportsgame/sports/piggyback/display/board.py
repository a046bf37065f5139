"""How play stands: in prose, and as the board with its notes."""

from sportsgame.engine import SIDES, Line, Side, Span, Voice, counted, dim, series, spans

from ..pitch import NAMES, letter
from ..planning.eligibility import able, condition, has_acted
from ..state import DOWN, Figure, Part, Play, State, in_overtime, last_turn
from .grid import KEY, grid

_HALVES = {1: "first half", 2: "second half"}


class Board(Part):
    """The match in text."""

    def headline(self, play: Play, voice: Voice) -> Line:
        """The half and the turn, for the score line."""
        state = play.state
        if in_overtime(play):
            half = "overtime"
        else:
            half = _HALVES[state.half] if play.options.halves > 1 else ""
        turn = f"turn {state.turns[state.turn.side]} of {last_turn(play)}"
        words = ", ".join(filter(None, (half, turn if state.phase == "turn" else "")))
        return spans(words) if words and state.phase != "toss" else []

    def describe(self, play: Play, voice: Voice) -> list[Line]:
        """The ball, then each team figure by figure."""
        state, lines = play.state, [whereabouts(play, voice)]
        for side in (side for side in SIDES if side in state.rosters):
            lines.append(_ends(play, side, voice))
            if fielded := state.fielded(side):
                lines.append(spans(" ".join(f"{f} {situation(state, f)}." for f in fielded)))
        return [*lines, *_off_the_pitch(play, voice), *_to_act(play, voice)]

    def draw(self, play: Play, voice: Voice) -> list[Line]:
        """The board, its key, and what a mark alone cannot say."""
        state = play.state
        riders = [figure for figure in state.figures.values() if figure.stance == "riding"]
        pairs = [
            spans(named(rider, voice), " rides ", named(state.figures[rider.partner], voice))
            for rider in riders
            if rider.shirt != state.holder
        ]
        down = series(figure.shirt for figure in state.figures.values() if figure.stance in DOWN)
        return [
            *grid(play, voice),
            [dim(KEY)],
            spans(
                whereabouts(play, voice),
                spans(" ", series(pairs), ".") if pairs else "",
                spans(" Down: ", down, ".") if down else "",
            ),
            *(_ends(play, side, voice) for side in SIDES if side in state.rosters),
            *_off_the_pitch(play, voice),
            *_to_act(play, voice),
        ]


def named(figure: Figure, voice: Voice) -> Span:
    """A figure's name, in its team's colour."""
    return Span(str(figure), voice.colour(figure.side))


def whereabouts(play: Play, voice: Voice) -> Line:
    """The ball, in a sentence."""
    state = play.state
    if state.ball:
        return spans(f"The ball is loose at {NAMES[state.ball]}.")
    if not state.holder:
        return spans("The ball is not in play.")
    holder = state.figures[state.holder]
    riding = f", riding {state.figures[holder.partner]}," if holder.stance == "riding" else ""
    to_go = state.pitch.to_go(holder.side, holder.at)
    far = f"{counted(to_go, 'square')} from" if to_go else "in"
    where = f"{riding} has the ball at {NAMES[holder.at]}, {far} the end zone."
    return spans(named(holder, voice), where)


def situation(state: State, figure: Figure) -> str:
    """Where and how a figure is: "at k7, prone" or "riding Ox 1, with the ball"."""
    if not figure.at:
        return condition(figure)
    riding = figure.stance == "riding"
    notes = [f"riding {state.figures[figure.partner]}" if riding else f"at {NAMES[figure.at]}"]
    if rider := state.rider_of(figure):
        notes.append(f"carrying {rider}")
    if figure.stance in DOWN:
        notes.append(figure.stance)
    if state.holder == figure.shirt:
        notes.append("with the ball")
    if has_acted(state, figure):
        notes.append("has acted")
    return ", ".join(notes)


def line_up(play: Play, side: Side) -> Line:
    """A side's figures and their squares, and its bench."""
    state = play.state
    fielded = [f"{figure} {NAMES[figure.at]}" for figure in state.fielded(side)]
    bench = [str(figure) for figure in state.team(side) if figure.stance == "reserve"]
    return spans(", ".join(fielded) or "Nobody", ". Bench: ", ", ".join(bench) or "empty", ".")


def _ends(play: Play, side: Side, voice: Voice) -> Line:
    state = play.state
    team, goal = state.team(side), letter(state.pitch.goal[side])
    about = f" ({state.rosters[side]}, {team[0].shirt} to {team[-1].shirt}) attack column {goal}"
    stock = counted(state.rerolls[side], "re-roll")
    return spans(voice.team(side), about, "." if state.phase == "toss" else f", with {stock}.")


def _off_the_pitch(play: Play, voice: Voice) -> list[Line]:
    out = [f for f in play.state.figures.values() if not f.at and f.stance != "reserve"]
    hurt = [spans(named(figure, voice), f" is {condition(figure)}") for figure in out]
    return [spans(series(hurt), ".")] if hurt else []


def _to_act(play: Play, voice: Voice) -> list[Line]:
    state = play.state
    if state.phase != "turn":
        return []
    shirts = series(figure.shirt for figure in able(state))
    return [spans("Still to act for ", voice.team(state.turn.side), ": ", shirts or "nobody", ".")]
