"""What a player is offered: buttons, the prompt, and the table of `+odds`."""

from sportsgame.engine import (
    Line,
    Malformed,
    Move,
    Offer,
    SeatId,
    Voice,
    Words,
    bold,
    link,
    percent,
    quoted,
    series,
    spans,
    table,
)

from . import moves, odds, sheets
from .state import Play
from .verbs import command

CHEAT_NAMES = {"line": "over the line", "head": "headshot"}
#: With more opponents than this, a button for each cheat at each of them would swamp a phone.
_FEW = 3


def offer(play: Play, seat: SeatId, move: Move) -> Offer:
    """A move, with the chance that it puts its target out."""
    if move.verb != "swing":
        return Offer(command(play, move), "back next round")
    ahead, style = odds.forecast(play, seat, move), moves.aim_of(move)[1]
    note = CHEAT_NAMES.get(style, "honest")
    if opening := play.state.opening:
        note = "both cheats" if style else f"{CHEAT_NAMES[opening.cheat]} only"
    detail = (
        f"the target is out {percent(ahead.out)} of the time ({percent(ahead.knocked_off)} for "
        f"good), and you are {percent(ahead.risk)} ({percent(ahead.ruin)} for good)"
    )
    return Offer(command(play, move), note, ahead.out, detail)


def offers(play: Play, seat: SeatId) -> list[Offer]:
    """Every legal move; against a big team, each cheat once, as a pattern."""
    swings = moves.swings(play, seat)
    shown = [] if play.state.opening or len(moves.opponents(play, seat)) <= _FEW else CHEAT_NAMES
    found = [offer(play, seat, move) for move in swings if moves.aim_of(move)[1] not in shown]
    for cheat in shown if swings else ():
        found.append(Offer(f"swing/{cheat} <target>", CHEAT_NAMES[cheat], complete=False))
    return found + [offer(play, seat, move) for move in moves.recalls(play, seat)]


def _chance(play: Play, seat: SeatId, move: Move, note: str = "") -> Line:
    out = percent(odds.forecast(play, seat, move).out)
    return spans(link(command(play, move)), f" ({note}{out})")


def prompt(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    """The honest swings with their chances, and the cheats in brief."""
    if opening := play.state.opening:
        decline, both = moves.swings(play, seat)
        roll = "a second Awareness roll" if opening.watched else "no second roll"
        adding = "add a headshot" if opening.other == "head" else "go over the line too"
        take = _chance(play, seat, both, f"{adding}, with {roll}, ")
        return [
            spans("Your call: ", take, " or ", _chance(play, seat, decline, "as you are, "), ".")
        ]
    honest = (moves.swing_at(target) for target in moves.opponents(play, seat))
    lines = [
        spans("Your call: ", series((_chance(play, seat, m) for m in honest), "or"), "."),
        spans(
            "Or cheat, with ", bold("swing/line"), " or ", bold("swing/head"),
            f" ({percent(odds.unseen(play, seat))} unseen). ", link("+odds"), " has the risks.",
        ),
    ]  # fmt: skip
    if recalls := moves.recalls(play, seat):
        links = (link(command(play, move)) for move in recalls)
        lines.append(spans("To change who returns: ", series(links, "or"), "."))
    return lines


def odds_table(play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
    """The chances of every swing at the target, or with the cheat, that `text` names."""
    swings = moves.swings(play, seat)
    if not swings:
        return [spans("It is not your swing, so there is nothing to roll.")]
    chosen = _matching(play, swings, text)
    if not chosen:
        raise Malformed(
            f"None of your swings is {quoted(text)}.", "Try +odds <target>, line or head."
        )
    chosen.sort(key=lambda move: list(play.side).index(moves.aim_of(move)[0]))
    heading = ["Swing", "Target out", "for good", "You out", "for good"]
    if voice.spoken:
        heading = ["Swing", "Target out", "Target eliminated", "You out", "You eliminated"]
    rows: list[list[Words]] = [[*heading]]
    for move in chosen:
        ahead = odds.forecast(play, seat, move)
        chances = (ahead.out, ahead.knocked_off, ahead.risk, ahead.ruin)
        rows.append([link(command(play, move)), *map(percent, chances)])
    return [*table(rows, voice.spoken), _footnote(play, seat)]


def _matching(play: Play, swings: list[Move], text: str) -> list[Move]:
    """Each word narrows the swings: by the start of a name if it fits one, else by style."""
    for word in text.lower().replace("/", " ").split():
        aims = {move: moves.aim_of(move) for move in swings}
        names = {move: play.name(target).lower().split() for move, (target, _) in aims.items()}
        styles = {m: ["swing", style, CHEAT_NAMES.get(style, "")] for m, (_, style) in aims.items()}
        swings = _starting(names, word) or _starting(styles, word)
    return swings


def _starting(labels: dict[Move, list[str]], word: str) -> list[Move]:
    return [move for move, words in labels.items() if any(w.startswith(word) for w in words)]


def _footnote(play: Play, seat: SeatId) -> Line:
    if play.state.opening and not play.state.opening.watched:
        return spans("The referee gets no roll against the second cheat.")
    ours = sheets.pool_of(play, seat, sheets.hampered(play, seat, "stealth")).dice
    theirs = sheets.referee_pool(play).dice
    return spans(
        f"A cheat goes unseen {percent(odds.unseen(play, seat))} of the time: your Stealth pool is "
        f"{ours}, the referee's Awareness {theirs}. The table allows for being caught."
    )
