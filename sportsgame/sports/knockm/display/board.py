"""The pitch in prose and drawn in text: column D is in play, column E out, and a row a team."""

from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

import sportsgame.engine as sg
from sportsgame.engine import SIDES, Line, SeatId, Span, Voice, dim, plain, series, spans

from .. import sheets
from ..state import (
    BLUDGERS_EACH,
    Part,
    Play,
    awaited,
    captain,
    due_back,
    in_play,
    in_sets,
    placed,
    set_number,
    stakes,
)
from .narration import stakes_words

_WIDEST = 78


class Board(Part):
    """The pitch, as `look` shows it and as a screen reader says it."""

    def headline(self, play: Play, voice: Voice) -> Line:
        """The round; or where the score is in sets, the set and its head count."""
        if in_sets(play):
            return spans("set {}, {} against {}".format(set_number(play), *in_play(play)))
        return spans(f"round {play.state.round}") if play.state.round else []

    def describe(self, play: Play, voice: Voice) -> list[Line]:
        """Each team's players by where they are, and who swings next."""
        lines = []
        for side in SIDES:
            line = spans(voice.team(side), ", captained by ", voice.who(captain(play, side)), ".")
            line += _group(play, voice, " In play", placed(play, side))
            line += _group(play, voice, " Sidelined", _benched(play, side))
            line += _group(play, voice, " Eliminated", placed(play, side, "eliminated"))
            lines.append(line)
        return lines + _situation(play, voice)

    def draw(self, play: Play, voice: Voice) -> list[Line]:
        """The grid that Knock'M's players know, with the eliminated listed below it."""
        width = (min(voice.width, _WIDEST) - 4) // 2

        def padded(words: sg.Words) -> Line:
            return spans(words, " " * (width - cell_len(plain(spans(words)))))

        def rule(fill: str) -> Line:
            across = (fill * width)[:width]
            return [Span(f" +{across}+{across}+", "green")]

        wall = Span("|", "green")
        lines = [spans("  ", padded(dim(" D: in play")), " ", dim(" E: out")), rule("-")]
        for number, side in enumerate(SIDES, 1):
            team = Span(f" {_fitted(play.team_name(side), width - 1)}", voice.colour(side))
            flying = [[team], *_cell(play, voice, placed(play, side), width)]
            benched = [[], *_cell(play, voice, _benched(play, side), width)]
            for index, (left, right) in enumerate(zip_longest(flying, benched, fillvalue=spans())):
                label = dim(" " if index else str(number))
                lines.append(spans(label, wall, padded(left), wall, padded(right), wall))
            lines.append(rule("=" if number == 1 else "-"))
        if gone := [seat for side in SIDES for seat in placed(play, side, "eliminated")]:
            lines.append(_group(play, voice, "Eliminated", gone))
        return lines + _situation(play, voice)


def notes(play: Play, seat: SeatId, spoken: bool = False) -> list[str]:
    """What there is to know of a player, beyond where they are."""
    player = play.state.players[seat]
    active = player.place != "eliminated"
    minus = "minus " if spoken else "-"
    facts = {
        "due back": due_back(play, seat),
        f"damage {player.damage}": player.damage,
        f"{minus}{player.injuries} to rolls": player.injuries and active,
        "rattled": player.rattled and active,
        f"broom damage {player.broom}": player.broom and active,
        "sent off": player.sent_off,
        "in the stands": player.in_stands,
    }
    return [words for words, true in facts.items() if true]


def _group(play: Play, voice: Voice, heading: str, seats: list[SeatId]) -> Line:
    def entry(seat: SeatId) -> Line:
        facts = ", ".join(notes(play, seat, voice.spoken))
        return spans(voice.who(seat), f" ({facts})" if facts else "")

    return spans(f"{heading}: ", series(map(entry, seats)), ".") if seats else []


def _benched(play: Play, side: sg.Side) -> list[SeatId]:
    return [seat for seat in play.state.bench if play.side[seat] == side]


def _situation(play: Play, voice: Voice) -> list[Line]:
    state, lines = play.state, []
    if awaited(play):
        order = series(map(voice.who, state.order), "and" if state.round else "or")
        turn = f"Round {state.round}. Still to swing:" if state.round else "The free swing goes to"
        bludgers = sg.counted(BLUDGERS_EACH * len(play.side), "bludger")
        lines.append(spans(turn, " ", order, f". {bludgers} are in the air."))
    lines += filter(None, (_trimming(play, voice, seat) for seat in play.side))
    if staked := stakes(play):
        lines.append(spans("The match is for ", stakes_words(voice, *staked)))
    return lines


def _trimming(play: Play, voice: Voice, seat: SeatId) -> Line:
    """What `pool_cap` has left of a player's skills, if it has taken any."""
    own = play.sheet(seat).stats
    now = sheets.capped(play.sheet(seat), play.options).stats
    lowered = [
        f"{skill.title()} {now[skill]}" for skill in sheets.SKILLS if now[skill] < own[skill]
    ]
    return spans(voice.who(seat), " is capped at ", series(lowered), ".") if lowered else []


def _fitted(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "~"


def _cell(play: Play, voice: Voice, seats: list[SeatId], width: int) -> list[Line]:
    """A player a line, with notes that do not fit beside the name below it."""
    rows: list[Line] = []
    for seat in seats:
        name = _fitted(play.name(seat), width - 2)
        mark = Span("> ", "bold") if seat in awaited(play) else Span("  ")
        rows.append([mark, Span(name, voice.colour(play.side[seat]))])
        facts = notes(play, seat)
        if seat == captain(play, play.side[seat]):
            facts.insert(0, "captain")
        for index, words in enumerate(facts):
            fact = ("" if index else "(") + words + ("," if facts[index + 1 :] else ")")
            if cell_len(plain(rows[-1])) + 1 + len(fact) > width:
                rows.append([Span("  ")])
            rows[-1].append(dim(" " + _fitted(fact, width - cell_len(plain(rows[-1])) - 1)))
    return rows
