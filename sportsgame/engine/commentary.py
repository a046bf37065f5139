"""Words for the events that every match shares, and the telling of a whole entry."""

from collections.abc import Iterable, Iterator

from . import events as ev
from . import inputs
from .log import Entry, Setup
from .moves import Result
from .reading import show_duration
from .seats import AWAY, HOME, OTHER, SIDES, Score
from .sport import AnySport
from .text import Line, Words, bold, dim, fill, link, series, spans, stopwatch
from .voice import Voice

_SIGNALS = {
    "pause": "pauses the match",
    "resume": "resumes the match",
    "hold": "holds play",
    "go": "waves play on",
    "stop_clock": "stops the clock",
    "start_clock": "restarts the clock",
    "undo": "undoes the last play",
    "end": "ends the match",
    "abandon": "abandons the match",
}
_GRANTED = {
    "auto": "{who} lets a bot play for now.",
    "defer": "{who} leaves this one to the team.",
    "leave": "{who} leaves the match, and a bot takes the seat.",
    "concede": "{who} concedes for {team}.",
    "pause": "{who} pauses the match by agreement. +match/resume restarts it.",
    "resume": "{who} resumes the match.",
}


def tell(
    sport: AnySport, events: Iterable[ev.Event], voice: Voice, secrets: bool = False
) -> list[Line]:
    """Narrate events. Secrets are told only on request, which is for after full time."""
    lines: list[Line] = []
    for event in events:
        if secrets or not event.secret:
            ours = type(event).__module__ == ev.__name__
            lines += _narrate(sport, event, voice) if ours else sport.narrate(event, voice)
    return lines


def retell(
    sport: AnySport,
    setup: Setup,
    entries: Iterable[Entry[ev.Event]],
    spoken: bool = False,
    secrets: bool = False,
) -> Iterator[Line]:
    """A match's story from its stored entries, without running any rules."""
    for entry in entries:
        if entry.events:
            voice = Voice(setup, entry.read_status(), entry.n, spoken)
            yield from tell(sport, entry.events, voice, secrets)


def scoreline(voice: Voice, score: Score) -> Line:
    """The score: "Red 5, Blue 3"."""
    return spans(voice.team(HOME), f" {score[0]}, ", voice.team(AWAY), f" {score[1]}")


def _narrate(sport: AnySport, event: ev.Event, voice: Voice) -> list[Line]:
    match event:
        case ev.MatchStarted():
            return _kick_off(sport, voice)
        case ev.MatchEnded(result, why):
            seed = voice.setup.seed if result.how != "corrected" else ""
            return [verdict(voice, result, why), *[[dim(f"Dice seed: {seed}")]] * bool(seed)]
        case ev.Ruled(ruling, about):
            why = f": {ruling.why}" if ruling.why else "."
            return [
                spans(bold(f"Referee {ruling.by.name}"), " ", _ruled(ruling, about, voice), why)
            ]
    return [_remark(event, voice)]


def _kick_off(sport: AnySport, voice: Voice) -> list[Line]:
    seats = voice.setup.seats
    home, away = (
        spans(voice.team(side), " (", series(s.name for s in seats if s.side == side), ")")
        for side in SIDES
    )
    lines = [spans(bold("Kick-off!"), f" {sport.title}: ", home, " against ", away, ".")]
    if voice.setup.referee:
        lines.append(spans(f"{voice.setup.referee.name} is the referee."))
    elif voice.setup.options.get("pace") == "stepped":
        lines.append(spans("Until a referee comes to call each play, the pace is timed."))
    if voice.setup.commitment:
        lines.append([dim(f"Dice hash: {voice.setup.commitment}")])
    return lines


def verdict(voice: Voice, result: Result, why: str = "") -> Line:
    """The line that ends a match."""
    score = scoreline(voice, result.score)
    if result.how == "abandoned":
        return spans(bold("Full time:"), " abandoned at ", score, f", as {why}." if why else ".")
    ending: Words = "A draw."
    if result.winner:
        winner, loser = voice.team(result.winner), voice.team(OTHER[result.winner])
        template = {"conceded": "{l} conceded, so {w} win.", "forfeit": "{w} win by forfeit."}
        ending = fill(template.get(result.how, "{w} win."), w=winner, l=loser)
    opening = "Corrected result:" if result.how == "corrected" else "Full time:"
    return spans(bold(opening), " ", score, ". ", ending)


def _remark(event: ev.Event, voice: Voice) -> Line:
    match event:
        case ev.BellRang():
            return [bold("The bell sounds: time is up.")]
        case ev.Warned(seats, seconds):
            return spans(f"{stopwatch(seconds, spoken=True)} left for ", voice.group(seats), ".")
        case ev.TimedOut(seats):
            return spans("Time runs out for ", voice.group(seats), ".")
        case ev.MoveQueued(seat, replaces=True):
            return spans(voice.who(seat), " has queued another move in place of the first.")
        case ev.MoveQueued(seat):
            return spans(voice.who(seat), "'s move is queued until the referee is done.")
        case ev.MoveDropped(seat):
            return spans(voice.who(seat), "'s queued move is dropped: play has changed.")
        case ev.Posed(name, text):
            return spans(text) if text.startswith(name) else spans(text, dim(f" ({name})"))
        case ev.SeatReclaimed(seat):
            return spans(voice.who(seat), " takes over from the bot.")
        case ev.Asked(seat, what, granted):
            template = (
                _GRANTED[what] if granted else "{who} asks to {what}. To agree, type {agree}."
            )
            who, team = voice.who(seat), voice.team(voice.side(seat))
            return fill(template, who=who, team=team, what=what, agree=link(f"+match/{what}"))
        case ev.Halted("idle"):
            return spans(
                "Nobody seems to be there, so the match pauses until a move or ",
                link("+match/resume"),
                ".",
            )
        case ev.Halted():
            return spans("A fault in the rules has paused the match. Staff have been told.")
    raise TypeError(f"No words for {event!r}")


def _ruled(ruling: inputs.AnyRuling, about: str, voice: Voice) -> Words:
    match ruling:
        case inputs.Whistle(to=None):
            return "gives up the whistle"
        case inputs.Whistle(to=to) if to:
            return "takes the whistle" if to == ruling.by else f"hands the whistle to {to.name}"
        case inputs.Signal(what=what):
            return _SIGNALS[what]
        case inputs.AddTime(seconds=seconds, to=timer):
            verb, way = ("adds", "to") if seconds > 0 else ("takes", "off")
            return f"{verb} {show_duration(abs(seconds))} {way} the {timer}"
        case inputs.ActFor():
            return f"moves for {about}"
        case inputs.Substitute(name=name):
            return f"brings on {name} for {about}"
        case inputs.SendOff():
            return f"sends {about} off"
        case inputs.SetScore(score=score):
            return spans("corrects the score to ", scoreline(voice, score))
        case inputs.Forfeit(side=side):
            return spans("awards a forfeit against ", voice.team(side))
    return "blows the whistle"
