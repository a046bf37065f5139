"""The field: in prose, drawn in text, and as a scene for the browser."""

from sportsgame.engine import (
    AWAY,
    HOME,
    SIDES,
    Line,
    Scene,
    SeatId,
    Shape,
    Side,
    Span,
    Target,
    Voice,
)
from sportsgame.engine.text import bold, dim, plain, series, spans

from . import moves
from .cards import band_span, effect_words, marker_words
from .field import BANDS, DEPTHS, FAR, band_name, half
from .offers import offer
from .state import BOMB, GOAL, Marker, Play

_BAND, _END, _TOP, _HEIGHT = 15, 10, 7, 62


def headline(play: Play, voice: Voice) -> Line:
    """The goalies' HP, for the score line."""
    home, away = (Span(str(play.state.hp[side]), voice.colour(side)) for side in SIDES)
    return spans("HP ", home, " to ", away)


def whereabouts(play: Play, voice: Voice) -> Line:
    """The bomb, in a sentence."""
    state, band = play.state, band_span(voice, play.state.bomb)
    if not _bomb_in_play(play):
        return spans("The bomb has gone off in the goal.")
    if state.holder:
        return spans(voice.who(state.holder), " has the bomb in ", band, ".")
    return spans(f"The bomb is {'in the air over' if state.flight else 'loose in'} ", band, ".")


def _bomb_in_play(play: Play) -> bool:
    state = play.state
    return not state.recovering and bool(
        state.holder or max(state.score.values()) < play.options.goals
    )


def _in_band(play: Play, band: int) -> tuple[list[SeatId], list[Marker]]:
    seats = [seat for seat, player in play.state.players.items() if player.band == band]
    return seats, [marker for marker in play.state.markers if marker.band == band]


def charges(play: Play) -> list[Line]:
    """What waits for the bomb's next shot, if anything does."""
    words = [effect_words(charge, brief=True) for charge in play.state.charges]
    return [spans("The bomb's next shot has ", series(words), ".")] if words else []


def _notes(play: Play, voice: Voice) -> list[Line]:
    """What a drawing cannot show: what each marker does, what is waiting, and the order."""
    state, lines = play.state, []
    for marker in state.markers:
        owner = spans(voice.who(marker.owner), "'s ") if marker.owner else ""
        where = band_span(voice, marker.band)
        lines.append(spans(owner, f"{marker.name} in ", where, f" is {marker_words(marker)}."))
    for seat, player in state.players.items():
        waiting = [f"{player.guard.name} up"] if player.guard else []
        if waiting := waiting + [effect_words(boost) for boost in player.boosts]:
            lines.append(spans(voice.who(seat), " has ", series(waiting), "."))
    lines += charges(play)
    goals = play.options.goals
    order = series(map(voice.who, state.order))
    return [*lines, spans(f"Round {state.round}, first to {goals}. Turn order: ", order, ".")]


def describe(play: Play, voice: Voice) -> list[Line]:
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


def _pieces(play: Play, voice: Voice, band: int, width: int) -> list[Line]:
    """What a band holds, each thing cut to `width` columns."""
    state, (seats, markers) = play.state, _in_band(play, band)
    pieces = []
    for seat in seats:
        bomb = [bold(" (*)")] if seat == state.holder else []
        who = voice.who(seat)
        pieces.append([Span(who.text[: width - 4 * len(bomb)], who.style), *bomb])
    if _bomb_in_play(play) and not state.holder and state.lies == band:
        pieces.append([bold("(*)")])
    for marker in markers:
        sign, style = ("!", "orange") if marker.level else ("+", "dim")
        if marker.kind == "summon" and marker.owner:
            style = voice.who(marker.owner).style
        pieces.append([Span(f"{sign}{marker.name}"[:width], style)])
    return pieces


def _centred(line: Line, width: int) -> Line:
    gap = width - len(plain(line))
    return spans(" " * (gap // 2), line, " " * (gap - gap // 2))


def _gauge(play: Play, voice: Voice, side: Side) -> Line:
    """Such as "Red [#####-----] 9 HP"."""
    hp, team = play.state.hp[side], voice.team(side)
    filled = min(10, -(-10 * hp // play.state.full[side]))
    bar = spans("[", Span("#" * filled, team.style), dim("-" * (10 - filled)), "]")
    return spans(Span(team.text[:10], team.style), " goalie ", bar, f" {hp} HP")


def draw(play: Play, voice: Voice) -> list[Line]:
    """The six bands side by side, or on a narrow screen one above another."""
    picture = _across(play, voice) if voice.width >= 78 else _down(play, voice)
    return [*picture, whereabouts(play, voice), *_notes(play, voice)]


def _across(play: Play, voice: Voice) -> list[Line]:
    width = 11
    columns = [_pieces(play, voice, band, width) for band in BANDS]
    home, away = (Span("#", voice.colour(side)) for side in SIDES)
    left, right = (_gauge(play, voice, side) for side in SIDES)
    whole = 6 * width + 7
    gap = " " * max(2, whole + 2 - len(plain(left)) - len(plain(right)))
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


def scene(play: Play, voice: Voice) -> Scene:
    """The six bands between the goals, each goal filled as high as its goalie's HP."""
    state, width = play.state, 2 * _END + len(BANDS) * _BAND
    shapes = [Shape("rect", 0, 0, width, _HEIGHT, "shade")]
    for band in BANDS:
        x, name = _END + band * _BAND, band_name(voice.setup.teams, band)
        turf = "rough" if band % 2 else "grass"
        shapes += [
            Shape("rect", x, _TOP, _BAND, _HEIGHT - _TOP, turf, title=name),
            Shape("rect", x + 0.3, 0, _BAND - 0.6, _TOP - 0.6, half(band), title=name),
            Shape("text", x + _BAND / 2, _TOP / 2, h=4, label=DEPTHS[band].title()),
        ]
        if any(marker.level for marker in _in_band(play, band)[1]):
            shapes.append(Shape("rect", x, _TOP, _BAND, _HEIGHT - _TOP, "danger", faint=True))
    shapes.append(Shape("line", width / 2, _TOP, 0, _HEIGHT - _TOP))
    for side, x in zip(SIDES, (1, width - _END + 1), strict=True):
        top, tall = _TOP + 8, _HEIGHT - _TOP - 12
        level = tall * min(1, state.hp[side] / state.full[side])
        title = f"{play.team_name(side)}'s goalie: {state.hp[side]} of {state.full[side]} HP"
        shapes += [
            Shape("rect", x, top, _END - 2, tall, side, title=title, faint=True),
            Shape("rect", x, top + tall - level, _END - 2, level, side, title=title),
            Shape("text", x + _END / 2 - 1, _TOP / 2, h=4, label="HP"),
            Shape("text", x + _END / 2 - 1, _TOP + 3.5, h=6, label=str(state.hp[side])),
        ]
    return Scene(width, _HEIGHT, shapes + _tokens(play, voice))


def _tokens(play: Play, voice: Voice) -> list[Shape]:
    """Each Navi keeps to a lane of its own, and the markers line the foot of their band."""
    state, shapes = play.state, []
    awaited = () if play.status.result else moves.wait(play).seats
    lanes = {
        seat: _TOP + 6.5 + 10.5 * lane
        for lane, seat in enumerate(sorted(play.side, key=lambda s: s[::-1]))
    }
    for band in BANDS:
        markers = _in_band(play, band)[1]
        for index, marker in enumerate(markers):
            x = _END + _BAND * (band + (index + 1) / (len(markers) + 1))
            ally = play.side[marker.owner] if marker.kind == "summon" and marker.owner else "shade"
            title, label = (
                f"{marker.name}: {marker_words(marker)}",
                "!" if marker.level else marker.name[0],
            )
            paint = "danger" if marker.level else ally
            shapes.append(Shape("token", x, _HEIGHT - 4.2, 6.4, 6.4, paint, label, title))
    for seat, player in state.players.items():
        name, x = play.name(seat), _END + _BAND * (player.band + 0.5)
        label = name[0] + name[-1] if name[-1].isdigit() else name[:2]
        title = f"{name}, in {band_name(play.setup.teams, player.band)}"
        ring = seat in awaited
        shapes.append(
            Shape(
                "token",
                x,
                lanes[seat],
                9,
                9,
                play.side[seat],
                label,
                title,
                seat,
                False,
                ring,
                seat,
            )
        )
    if _bomb_in_play(play):
        x, y = _END + _BAND * (state.bomb + 0.5), _HEIGHT - 11.0
        if state.holder:
            x, y = x + (4.6 if play.side[state.holder] == HOME else -4.6), lanes[state.holder] + 2.6
        title = plain(whereabouts(play, voice))
        shapes.append(Shape("token", x, y, 5, 5, "ball", title=title, id=BOMB, pick=BOMB))
    return shapes


def targets(play: Play, seat: SeatId, pick: str) -> list[Target]:
    """Selecting your Navi offers its moves and dashes; selecting the bomb, its shots."""
    if play.state.question or play.state.recovering or seat != play.state.active:
        return []
    found: dict[float, Target] = {}
    verbs = {seat: ("move", "dash"), BOMB: ("shoot",)}.get(pick, ())
    for move in moves.footwork(play, seat):
        if move.verb in verbs:
            goal = _END + len(BANDS) * _BAND if play.side[seat] == HOME else 0
            x, wide = (
                (goal, _END) if move.args[0] == GOAL else (_END + int(move.args[0]) * _BAND, _BAND)
            )
            terms = offer(play, seat, move)
            chance = 1.0 if terms.chance is None else float(terms.chance)
            target = Target(x, _TOP, wide, _HEIGHT - _TOP, terms.command, terms.command, chance)
            found.setdefault(x, target)
    return list(found.values())
