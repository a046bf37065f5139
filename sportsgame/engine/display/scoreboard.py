"""The score line and the prompt: whose move it is, what to type, and how long is left."""

from ..match import flow, pose_order
from ..match.match import AnyMatch
from ..match.schedule import clock_after
from ..model.seats import SeatId
from ..model.status import Clock
from ..sport.voice import Voice
from ..text.lines import Line, Words, bold, link, spans, stopwatch
from .commentary import scoreline, verdict

#: Prompts mention `+match/defer` until this entry. It would be tiresome for a whole match.
DEFER_OFFERED_UNTIL = 10


def status_line(match: AnyMatch, voice: Voice, elapsed: float = 0.0) -> Line:
    """Such as "Red 5, Blue 3 | 41:10 left | Blue to tackle (2:00)"."""
    if match.result:
        return verdict(voice, match.result)
    clock = clock_after(match, elapsed)
    parts: list[Words] = [scoreline(voice, match.score), match.sport.headline(match.play, voice)]
    if clock.left is not None:
        left = f"{stopwatch(clock.left, voice.spoken)} left" if clock.left else "last play"
        parts.append(f"{left}, clock stopped" if clock.stopped else left)
    parts.append(awaited(match, voice, clock))
    if voice.spoken:
        parts[1:] = map(_capitalised, map(spans, filter(None, parts[1:])))
    gap = ". " if voice.spoken else " | "
    line = spans(*(spans(gap, part) for part in parts if part))[1:]
    return spans(line, ".") if voice.spoken else line


def _capitalised(line: Line) -> Line:
    """A name has a style, and is left as it is."""
    first = line[0]
    return line if first.style else spans(first.text[:1].upper() + first.text[1:], line[1:])


def awaited(match: AnyMatch, voice: Voice, clock: Clock | None = None) -> Line:
    """Who or what play is waiting for; with a clock, also for how long."""
    status = match.status

    def timer(seconds: float) -> str:
        time = stopwatch(seconds, voice.spoken)
        return "" if clock is None else f", within {time}" if voice.spoken else f" ({time})"

    timers = clock or status.clock
    players = spans(voice.group(match.wait.seats), f" to {match.wait.to}")
    if status.paused:
        return spans("paused", spans(", then ", players) if match.wait.seats else "")
    if status.with_referee:
        then = spans(", then ", players if match.wait.seats else "full time")
        return spans("referee's call", "" if status.held else timer(timers.call), then)
    if order := list(dict.fromkeys(map(voice.who, pose_order.waiting(match)))):
        later = (spans(", then ", who, " to pose") for who in order[1:])
        return spans(order[0], " to pose", timer(timers.pose), *later, ", then ", players)
    return spans(players, timer(timers.timer) if flow.timer_runs(match) else "")


def waits_for_people(match: AnyMatch) -> bool:
    """Play is held up, or somebody could type its next move."""
    status = match.status
    if status.paused or status.with_referee or status.posing:
        return True
    return any(wants_move(match, seat) for seat in match.wait.seats)


def waiting_line(match: AnyMatch, voice: Voice) -> Line:
    """The end of the score line alone, such as "Blue to tackle (2:00)."."""
    return spans(_capitalised(awaited(match, voice, match.status.clock)), ".")


def wants_move(match: AnyMatch, seat: SeatId) -> bool:
    """The match is waiting for this seat's person, who has not answered yet."""
    status = match.status
    if seat not in match.wait.seats or seat in status.deferred or match.is_automatic(seat):
        return False
    if pose_order.holds_moves(match):
        return False
    return status.paused in (None, "idle") and not any(q.seat == seat for q in status.queue)


def may_defer(match: AnyMatch, seat: SeatId) -> bool:
    """A bot on this seat's team could answer in its place."""
    seats = match.status.seats
    bots = (seats[s] for s in match.wait.seats if seats[s].bot)
    return wants_move(match, seat) and any(bot.side == seats[seat].side for bot in bots)


def prompt(match: AnyMatch, seat: SeatId, voice: Voice) -> list[Line]:
    """What to tell a seat's person, if the match is waiting for them."""
    status = match.status
    if seat == status.posing and not (status.paused or status.with_referee):
        return [spans("Your pose: ", bold(":<text>"), ", or ", link("+match/skip"), ".")]
    if not wants_move(match, seat):
        return []
    me = status.seats[seat]
    lines = match.sport.prompt(match.play, seat, voice)
    if me.person is not None and len(status.seats_of(me.person)) > 1:
        lines[0] = spans("As ", voice.who(seat), ". ", lines[0])
    if match.n < DEFER_OFFERED_UNTIL and may_defer(match, seat):
        lines[-1] = spans(lines[-1], " Or ", link("+match/defer"), " to a bot.")
    return lines
