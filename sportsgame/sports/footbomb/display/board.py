"""The field: in prose, and drawn in text."""

from math import ceil

from rich.cells import cell_len, set_cell_size

import sportsgame.engine as sg
from sportsgame.engine import AWAY, HOME, SIDES, Line, Span, Voice, bold, dim, plain, series, spans

from ..field import BANDS, FAR, band_name, half
from ..rules.warm_up import goals_to_win
from ..state import Marker, Part, Play
from .effects import BOOK, band_span, effect_words, marker_words
from .personas import portraits


class Board(Part):
    """What `look` shows."""

    def headline(self, play: Play, voice: Voice) -> Line:
        """The goalies' HP, for the score line."""
        home, away = (Span(str(play.state.hp[side]), voice.colour(side)) for side in SIDES)
        return spans("HP ", home, " to ", away)

    def describe(self, play: Play, voice: Voice) -> list[Line]:
        """The bomb, each team's goalie and Navis, and whatever else is on the field."""
        state, lines = play.state, [whereabouts(play, voice)]
        for side in SIDES:
            navis = (
                spans(voice.who(seat), " is in ", band_span(voice, state.players[seat].band))
                for seat in play.seats[side]
            )
            goalie = f"'s goalie has {state.hp[side]} of {state.full[side]} HP, behind "
            far = band_span(voice, FAR[side])
            lines.append(spans(voice.team(side), goalie, far, ". ", series(navis), "."))
        bands = series(band_span(voice, band) for band in BANDS)
        return [*lines, spans("The bands run ", bands, "."), *_notes(play, voice)]

    def draw(self, play: Play, voice: Voice) -> list[Line]:
        """The six bands side by side, or on a narrow screen one above another."""
        picture = _across(play, voice) if voice.width >= 78 else _down(play, voice)
        return [*picture, whereabouts(play, voice), *_notes(play, voice)]


def whereabouts(play: Play, voice: Voice) -> Line:
    """The bomb, in a sentence."""
    state, band = play.state, band_span(voice, play.state.bomb)
    if not bomb_in_play(play):
        return spans("The bomb has gone off in the goal.")
    if state.holder:
        return spans(voice.who(state.holder), " has the bomb in ", band, ".")
    return spans(f"The bomb is {'in the air over' if state.flight else 'loose in'} ", band, ".")


def bomb_in_play(play: Play) -> bool:
    """There is a bomb: it has not just gone off in a goal."""
    state = play.state
    won_by_goal = play.sport.outcome(play) and not (state.holder or state.over)
    return not (state.recovering or won_by_goal)


def markers_in(play: Play, band: int) -> list[Marker]:
    """What stands in a band."""
    return [marker for marker in play.state.markers if marker.band == band]


def charges(play: Play) -> list[Line]:
    """What waits for the bomb's next shot, if anything does."""
    words = [effect_words(BOOK, charge, "brief") for charge in play.state.charges]
    return [spans("The bomb's next shot has ", series(words), ".")] if words else []


def _notes(play: Play, voice: Voice) -> list[Line]:
    """What a drawing cannot show: the Navis' looks, the markers, what waits, and the order."""
    state, lines = play.state, portraits(voice)
    for marker in state.markers:
        owner = spans(voice.who(marker.owner), "'s ") if marker.owner else ""
        where, what = band_span(voice, marker.band), marker_words(voice, marker)
        lines.append(spans(owner, f"{marker.name} in ", where, f" is {what}."))
    for seat, player in state.players.items():
        waiting = [f"{player.guard.name} up"] if player.guard else []
        if waiting := waiting + [effect_words(voice, boost) for boost in player.boosts]:
            lines.append(spans(voice.who(seat), " has ", series(waiting), "."))
    lines += charges(play)
    goals = goals_to_win(play)
    order = series(map(voice.who, state.order))
    return [*lines, spans(f"Round {state.round}, first to {goals}. Turn order: ", order, ".")]


def _pieces(play: Play, voice: Voice, band: int, width: int) -> list[Line]:
    """What a band holds, each thing cut to `width` columns."""
    state, pieces = play.state, []
    for seat in (seat for seat, player in state.players.items() if player.band == band):
        who, bomb = voice.who(seat), [bold(" (*)")] if seat == state.holder else []
        pieces.append([Span(_cut(who.text, width - len(plain(bomb))), who.style), *bomb])
    if bomb_in_play(play) and not state.holder and state.lies == band:
        pieces.append([bold("(*)")])
    for marker in markers_in(play, band):
        sign, style = ("!", "orange") if marker.level else ("+", "dim")
        if marker.kind == "summon" and marker.owner:
            style = voice.who(marker.owner).style
        pieces.append([Span(_cut(f"{sign}{marker.name}", width), style)])
    return pieces


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width)


def _centred(line: Line, width: int) -> Line:
    gap = width - cell_len(plain(line))
    return spans(" " * (gap // 2), line, " " * (gap - gap // 2))


def _gauge(play: Play, voice: Voice, side: sg.Side) -> Line:
    """Such as "Red [#####-----] 9 HP"."""
    hp, team = play.state.hp[side], voice.team(side)
    filled = min(10, ceil(10 * hp / play.state.full[side]))
    bar = spans("[", Span("#" * filled, team.style), dim("-" * (10 - filled)), "]")
    return spans(Span(_cut(team.text, 10), team.style), " goalie ", bar, f" {hp} HP")


def _across(play: Play, voice: Voice) -> list[Line]:
    width = 11
    columns = [_pieces(play, voice, band, width) for band in BANDS]
    home, away = (Span("#", voice.colour(side)) for side in SIDES)
    left, right = (_gauge(play, voice, side) for side in SIDES)
    whole = 6 * width + 7
    gap = " " * max(2, whole + 2 - cell_len(plain(left + right)))
    edge = [Span(f" +{'-' * (whole - 2)}+", "green")]
    names = [
        Span(band_name(voice.setup.teams, band).center(width + 1), voice.colour(half(band)))
        for band in BANDS
    ]
    rows = []
    for row in range(max(3, *map(len, columns))):
        cells = [_centred(column[row] if row < len(column) else [], width) for column in columns]
        walls = [Span("!", "green"), dim("."), dim("."), Span(":"), dim("."), dim(".")]
        inside = (spans(wall, cell) for wall, cell in zip(walls, cells, strict=True))
        rows.append(spans(home, *inside, walls[0], away))
    return [spans(left, gap, right), spans("  ", names), edge, *rows, edge]


def _down(play: Play, voice: Voice) -> list[Line]:
    label = max(len(band_name(voice.setup.teams, band)) for band in BANDS) + 2
    rows = []
    for band in BANDS:
        name = band_span(voice, band)
        heading: Line = [Span(f" {name.text}".ljust(label), name.style)]
        for piece in _pieces(play, voice, band, voice.width - label - 2) or [[]]:
            rows.append(spans(heading, dim(": "), piece))
            heading = [Span(" " * label)]
    return [_gauge(play, voice, HOME), *rows, _gauge(play, voice, AWAY)]
