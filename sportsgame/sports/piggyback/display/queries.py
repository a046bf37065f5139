"""Questions that anyone may ask. With them, the game can be played without seeing a board."""

from collections.abc import Iterator
from itertools import groupby

import sportsgame.engine as sg
from sportsgame.engine import NO_HINT, SIDES, Illegal, Line, SeatId, Span, Voice, Words, spans

from .. import odds
from ..notation import parsing
from ..pitch import NAMES, SQUARES, Square, distance, letter, xy
from ..planning import eligibility, paths, plans, walks
from ..planning.eligibility import STAND_UP, has_acted, movement_left, reach
from ..rosters import ROLES, ROSTERS, SKILLS
from ..rules.orders import ORDERS
from ..state import Figure, Part, Play, State, coach, orders_of
from . import board, prompts
from .board import named, situation
from .grid import grid

_NEARBY = 3
_STATS = ("Move", "Strength", "Agility", "Armour")
_BRIEF_STATS = ("MA", "ST", "AG", "AV")


class Queries(Part):
    """The verbs of the kind "query"."""

    def answer(self, play: Play, seat: SeatId | None, typed: sg.Typed, voice: Voice) -> list[Line]:
        state = play.state
        match typed.verb, parsing.words_of(state, typed.text, typed.verb):
            case "board", []:
                return self.describe(play, voice) if voice.spoken else self.draw(play, voice)
            case "orders", []:
                return _orders(play, seat, voice)
            case "orders", _:
                raise Illegal("orders only lists them.", "To give one, type order <name> <value>.")
            case "rosters", _:
                return _rosters(typed.text, voice)
            case "team", _:
                return _team(play, seat, typed.text, voice)
            case "near", [word]:
                return _near(play, word, voice)
            case "reach", [figure]:
                return _reach(play, _on_pitch(state, figure), voice)
            case "reach", [figure, square]:
                return _path(play, _on_pitch(state, figure), parsing.read_square(state, square))
            case "targets", []:
                return _blocks(play)
            case "targets", [figure]:
                return _targets(play, _on_pitch(state, figure))
        if typed.verb not in parsing.USAGE:
            return super().answer(play, seat, typed, voice)
        raise parsing.misused(typed.verb)


def _on_pitch(state: State, word: str) -> Figure:
    figure = parsing.read_figure(state, word)
    if not figure.at:
        raise Illegal(f"{figure} is {eligibility.condition(figure)}.", NO_HINT)
    return figure


def _orders(play: Play, seat: SeatId | None, voice: Voice) -> list[Line]:
    if seat is None:
        raise Illegal("Only those who play give orders.", NO_HINT)
    given = orders_of(play, seat)
    rows: list[list[Words]] = [["Order", "Now", "Covers", "Can be"]]
    for name, order in ORDERS.items():
        values = ", ".join(order.values) or "0 to 100"
        rows.append([name, getattr(given, name), order.covers, values])
    return [
        *sg.table(rows, voice.spoken),
        spans("To change one: order push ask, or order risk 80."),
    ]


def _headings(voice: Voice) -> tuple[str, ...]:
    return _STATS if voice.spoken else _BRIEF_STATS


def _rosters(name: str, voice: Voice) -> list[Line]:
    if not name:
        lines = [
            spans(sg.bold(key), f": {team.style}. {sg.listing(dict.fromkeys(team.shirts))}.")
            for key, team in ROSTERS.items()
        ]
        return [*lines, spans("Type rosters <name> for stats and skills.")]
    key = sg.choose_word(name, ROSTERS, "roster")
    team = ROSTERS[key]
    roles = {role: ROLES[role] for role in team.shirts}
    rows: list[list[Words]] = [["Role", *_headings(voice), "Skills"]]
    rows += [[role, *stats[:4], ", ".join(stats.skills)] for role, stats in roles.items()]
    skills = sorted({skill for stats in roles.values() for skill in stats.skills})
    return [
        spans(sg.bold(key), f": {team.style}, with {sg.counted(team.rerolls, 're-roll')} a half."),
        *sg.table(rows, voice.spoken),
        *(spans(f"{skill}: {SKILLS[skill]}.") for skill in skills),
    ]


def _team(play: Play, seat: SeatId | None, name: str, voice: Voice) -> list[Line]:
    state = play.state
    sides = [play.find_side(name)] if name else [play.side[seat]] if seat else SIDES
    figures = [figure for side in sides for figure in state.team(side)]
    if not figures:
        raise Illegal("That team has yet to choose its roster.", "Type rosters to see them.")
    rows: list[list[Words]] = [["Figure", "Where", *_headings(voice), "Skills"]]
    for figure in figures:
        where = NAMES.get(figure.at, NO_HINT)
        where += "" if figure.stance == "standing" else f" {figure.stance}"
        friend = state.owners.get(figure.shirt)
        notes = [figure.role] if figure.name else []
        if friend and figure.shirt not in state.characters:
            notes.append(play.name(friend))
        label = spans(named(figure, voice), f" ({', '.join(notes)})" if notes else "")
        rows.append([label, where.strip(), *figure.profile[:4], ", ".join(figure.skills)])
    return sg.table(rows, voice.spoken)


def _near(play: Play, word: str, voice: Voice) -> list[Line]:
    state = play.state
    if parsing.is_number(word):
        figure: Figure | None = _on_pitch(state, word)
        square = figure.at if figure else 0
    else:
        square = SQUARES[parsing.read_square(state, word)]
        figure = state.occupants.get(square)
    if figure:
        skills = f" {', '.join(figure.skills)}." if figure.skills else ""
        stats = f"Move {figure.ma}, strength {figure.st}, agility {figure.ag}, armour {figure.av}."
        lines = [spans(named(figure, voice), f" is {situation(state, figure)}. {stats}{skills}")]
    else:
        lines = [spans(f"Nobody is on {NAMES[square]}.")]
    for steps in range(1, _NEARBY + 1):
        ring = [f for at, f in sorted(state.occupants.items()) if distance(at, square) == steps]
        told = [spans(named(each, voice), f" ({situation(state, each)})") for each in ring]
        if told or steps == 1:
            label = "Next to it: " if steps == 1 else f"{steps} squares away: "
            lines.append(spans(label, sg.series(told) or "nobody", "."))
    away = distance(square, state.ball_at)
    far = f" That is {sg.counted(away, 'square')} away." if state.ball_at and away else ""
    return [*lines, spans(board.whereabouts(play, voice), far)]


def _reach(play: Play, figure: Figure, voice: Voice) -> list[Line]:
    state = play.state
    free, most = max(movement_left(state, figure), 0), reach(state, figure)
    if figure.stance == "stunned" or not most:
        return [spans(named(figure, voice), " cannot move now.")]
    routes = paths.safest_routes(state, figure, play.sport.roller)
    chances = {at: chance for at, (chance, _, path) in routes.items() if path}
    acted = " has acted. Next turn it" if has_acted(state, figure) else ""
    opening = f"{acted} can move {free}, and go for {most - free} more."
    if figure.stance == "prone" and figure.ma < STAND_UP:
        opening += " It must first roll 4+ to stand."
    lines = [spans(named(figure, voice), f" at {NAMES[figure.at]}", opening)]
    if state.ball in chances:
        fetching = sg.percent(chances[state.ball])
        lines[0] += spans(f" Fetching the ball at {NAMES[state.ball]}: {fetching}.")
    if voice.spoken:
        return lines + list(_reach_in_words(chances))
    marks = {
        at: Span("o", "green") if chance == 1 else Span(f"~{int(chance * 10)}", "gold")
        for at, chance in chances.items()
    }
    key = sg.dim("o needs no roll; ~8 is a chance of 80 to 89%, and so on.")
    return [*grid(play, voice, marks), [key], *lines]


def _reach_in_words(chances: dict[Square, float]) -> Iterator[Line]:
    bands = {"With no roll": 1.0, "At 80% or more": 0.8, "At 50% or more": 0.5, "At less": 0.0}
    left = dict(chances)
    for label, least in bands.items():
        squares = [at for at, chance in left.items() if chance >= least]
        if squares:
            yield spans(f"{label}: {_runs(squares)}.")
        for square in squares:
            del left[square]


def _runs(squares: list[Square]) -> str:
    """Squares column by column: "k3 to k7, l4"."""
    ordered, runs = sorted(map(xy, squares)), []
    for _, run in groupby(enumerate(ordered), lambda each: (each[1][0], each[1][1] - each[0])):
        names = [f"{letter(x)}{y}" for _, (x, y) in run]
        runs.append(names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}")
    return ", ".join(runs)


def _path(play: Play, figure: Figure, name: str) -> list[Line]:
    way = paths.safest_routes(play.state, figure, play.sport.roller).get(SQUARES[name])
    if way is None or figure.stance == "stunned":
        return [spans(f"{figure} cannot reach {name}.")]
    plan = walks.Plan(figure, "move", path=way[2])
    return [spans(f"{figure} to {name}. ", prompts.explain(plan, odds.forecast(play, plan)))]


def _active_coach(play: Play) -> SeatId:
    if play.state.phase != "turn" or play.state.question:
        raise Illegal("Nobody can act just now.", "Type near <figure> to see who is close.")
    return coach(play, play.state.turn.side)


def _blocks(play: Play) -> list[Line]:
    lines = [prompts.in_full(each) for each in prompts.best_blocks(play, _active_coach(play))]
    more = "Type targets <figure> for its blitzes, fouls, passes and mounts."
    return [*lines, spans("" if lines else "No block can be thrown now. ", more)]


def _targets(play: Play, figure: Figure) -> list[Line]:
    seat = _active_coach(play)
    if figure.side != play.state.turn.side:
        hint = f"Type near {figure.shirt} to see who is close."
        raise Illegal(f"It is not {figure}'s turn.", hint)
    eligibility.actor(play, seat, figure.shirt)
    found = (play.sport.offer(play, seat, move) for move in plans.deeds(play, seat, figure))
    return [prompts.in_full(each) for each in found] or [spans(f"{figure} has nobody in reach.")]
