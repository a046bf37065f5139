"""The pitch in prose and drawn in text: column D is in play, column E out, and a row a team."""

from itertools import zip_longest

from sportsgame.engine import (
    SIDES,
    Line,
    SeatId,
    Side,
    Span,
    Voice,
    Words,
    counted,
    dim,
    plain,
    series,
    spans,
)

from . import moves
from .narration import penalty, stakes
from .rounds import for_the_trophy
from .state import BLUDGERS_EACH, Play, captain, placed

_WIDEST = 78


def headline(play: Play, voice: Voice) -> Line:
    """The round, for the score line."""
    return spans(f"round {play.state.round}") if play.state.round else []


def awaited(play: Play) -> tuple[SeatId, ...]:
    """Whose swing it is; nobody's after full time."""
    return () if play.status.result else moves.wait(play).seats


def notes(play: Play, seat: SeatId, spoken: bool = False) -> list[str]:
    """What there is to know of a player, beyond where they are."""
    player = play.state.players[seat]
    active = player.place != "eliminated"
    due = any(each.seat == seat for each in play.state.returns)
    facts = {
        "due back": due,
        f"damage {player.damage}": player.damage,
        f"{penalty(player.injuries, spoken)} to rolls": player.injuries and active,
        "rattled": player.rattled and active,
        f"broom damage {player.broom}": player.broom and active,
        "in the stands": player.in_stands,
    }
    return [words for words, true in facts.items() if true]


def _listed(play: Play, voice: Voice, seats: list[SeatId]) -> Line:
    def entry(seat: SeatId) -> Line:
        facts = ", ".join(notes(play, seat, voice.spoken))
        return spans(voice.who(seat), f" ({facts})" if facts else "")

    return series(map(entry, seats))


def _benched(play: Play, side: Side) -> list[SeatId]:
    return [seat for seat in play.state.bench if play.side[seat] == side]


def _situation(play: Play, voice: Voice) -> list[Line]:
    state, lines = play.state, []
    if awaited(play):
        order = series(map(voice.who, state.order), "and" if state.round else "or")
        turn = (
            f"Round {state.round}. Still to swing: " if state.round else "The free swing goes to "
        )
        bludgers = counted(BLUDGERS_EACH * len(play.side), "bludger")
        lines.append(spans(turn, order, f". {bludgers} are in the air."))
    if play.options.prize or for_the_trophy(play):
        lines.append(spans("The match is for ", stakes(play.options.prize, for_the_trophy(play))))
    return lines


def describe(play: Play, voice: Voice) -> list[Line]:
    """Each team's players by where they are, and who swings next."""
    lines = []
    for side in SIDES:
        groups = {
            "In play": placed(play, side),
            "Sidelined": _benched(play, side),
            "Eliminated": placed(play, side, "eliminated"),
        }
        lines.append(
            spans(
                voice.team(side), ", captained by ", voice.who(captain(play, side)), ".",
                *(spans(f" {t}: ", _listed(play, voice, s), ".") for t, s in groups.items() if s),
            )
        )  # fmt: skip
    return lines + _situation(play, voice)


def _fitted(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "~"


def _cell(play: Play, voice: Voice, seats: list[SeatId], width: int) -> list[Line]:
    """A player a line, with notes that do not fit beside the name below it."""
    rows: list[Line] = []
    for seat in seats:
        name = _fitted(play.name(seat), width - 2)
        mark = Span("> ", "bold") if seat in awaited(play) else Span("  ")
        rows.append([mark, Span(name, voice.colour(play.side[seat]))])
        facts = ["captain"] * (seat == captain(play, play.side[seat])) + notes(play, seat)
        for index, words in enumerate(facts):
            fact = ("" if index else "(") + words + ("," if facts[index + 1 :] else ")")
            if len(plain(rows[-1])) + 1 + len(fact) > width:
                rows.append([Span("  ")])
            rows[-1].append(dim(" " + _fitted(fact, width - len(plain(rows[-1])) - 1)))
    return rows


def draw(play: Play, voice: Voice) -> list[Line]:
    """The grid that Knock'M's players know, with the eliminated listed below it."""
    width = (min(voice.width, _WIDEST) - 4) // 2

    def padded(words: Words) -> Line:
        return spans(words, " " * (width - len(plain(spans(words)))))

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
        lines.append(spans("Eliminated: ", _listed(play, voice, gone), "."))
    return lines + _situation(play, voice)
