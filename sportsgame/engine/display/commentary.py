"""Words for the events that every match shares, and the telling of a whole entry."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from math import ceil

from ..model import events as ev
from ..model import inputs
from ..model.log import Entry, Setup, is_play
from ..model.moves import Result
from ..model.seats import OTHER, SIDES, Score
from ..sport.sport import AnySport
from ..sport.voice import Voice
from ..text.durations import show_duration
from ..text.lines import Line, Words, dim, link, plain
from ..text.renaming import capitalised
from .poses import pose_lines
from .remarks import remark_line


def tell(
    sport: AnySport, events: Iterable[ev.Event], voice: Voice, secrets: bool = False
) -> list[Line]:
    """Narrate events. Secrets are told only on request, which is for after full time."""
    secrets = secrets and reveals_cheats(voice.setup)
    lines: list[Line] = []
    for event in events:
        if secrets or not event.secret:
            ours = isinstance(event, ev.MatchEvent)
            lines += _narrate(sport, event, voice) if ours else sport.narrate(event, voice)
    told = [line for line in lines if line]  # a host silences a phrase by leaving it empty
    return capitalised(told, [seat.name for seat in voice.status.seats.values()])


def tell_entry(
    sport: AnySport, entry: Entry[ev.Event], voice: Voice, secrets: bool = False
) -> list[Line]:
    """All of an entry, with the commentator's remarks."""
    return with_remarks(entry, voice, lambda events: tell(sport, events, voice, secrets))


def marked_undone(lines: list[Line], voice: Voice) -> list[Line]:
    """The lines of a play that was later taken back, as a log has them."""
    return [voice.phrase("match.undone.mark", line=line) for line in lines]


def with_remarks(
    entry: Entry[ev.Event], voice: Voice, teller: Callable[[Sequence[ev.Event]], list[Line]]
) -> list[Line]:
    """What `teller` makes of an entry's events, with its remarks before any word of full time."""
    events = entry.events
    end = len(events) - any(isinstance(event, ev.MatchEnded) for event in events[-1:])
    remarks = [remark_line(remark, entry.score, voice) for remark in entry.remarks]
    return [*teller(events[:end]), *filter(None, remarks), *teller(events[end:])]


def reveals_cheats(setup: Setup) -> bool:
    """A match's unspotted cheats may be told after full time."""
    return bool(setup.options.get("reveal_cheats", True))


def voice_at(sport: AnySport, setup: Setup, entry: Entry[ev.Event], spoken: bool = False) -> Voice:
    """The voice for the moment of a stored entry."""
    return Voice(setup, entry.read_status(), entry.n, spoken, phrases=sport.phrases)


def retell(
    sport: AnySport,
    setup: Setup,
    entries: Iterable[Entry[ev.Event]],
    spoken: bool = False,
    secrets: bool = False,
    undone: Container[int] = (),
) -> Iterator[Line]:
    """All of a match's commentary from its stored entries, without running any rules.

    Args:
        undone: The numbers of the entries that an undo has taken back.
    """
    for entry in entries:
        if entry.events or entry.remarks:
            voice = voice_at(sport, setup, entry, spoken)
            lines = tell_entry(sport, entry, voice, secrets)
            yield from (
                marked_undone(lines, voice) if entry.n in undone and is_play(entry) else lines
            )


def scoreline(voice: Voice, score: Score) -> Line:
    """The score: "Red 5, Blue 3"."""
    home, away = map(voice.team, SIDES)
    return voice.phrase(
        "match.score", home=home, home_score=score[0], away=away, away_score=score[1]
    )


def _narrate(sport: AnySport, event: ev.Event, voice: Voice) -> list[Line]:
    match event:
        case ev.MatchStarted():
            return _kick_off(sport, voice)
        case ev.MatchEnded(result, why) if voice.setup.seed and not event.corrects:
            seed = voice.phrase("match.full_time.dice_seed", seed=voice.setup.seed)
            return [verdict(voice, result, why), [dim(plain(seed))]]
        case ev.MatchEnded(result, why):
            return [verdict(voice, result, why, event.corrects)]
        case ev.Posed():
            return pose_lines(event, voice.spoken)
        case ev.Ruled(inputs.Substitute() as late, about) if late.by.id == late.person:
            return [voice.phrase("match.arrives_late", who=late.name, bot=about)]
        case ev.Ruled(ruling, about):
            key = "match.referee.rules_because" if ruling.why else "match.referee.rules"
            what = _ruled(ruling, about, voice)
            return [voice.phrase(key, referee=ruling.by.name, ruling=what, why=ruling.why)]
    return [_remark(event, voice)]


def _kick_off(sport: AnySport, voice: Voice) -> list[Line]:
    setup, teams = voice.setup, dict[str, Words]()
    for side in SIDES:
        teams[side] = voice.team(side)
        teams[f"{side}_players"] = voice.series(s.name for s in setup.seats if s.side == side)
    lines = [voice.phrase("match.kick_off.teams", sport=sport.title, **teams)]
    if setup.referee:
        lines.append(voice.phrase("match.kick_off.referee", referee=setup.referee.name))
    elif setup.options.get("pace") == "stepped":
        lines.append(voice.phrase("match.kick_off.no_referee"))
    if setup.commitment:
        lines.append([dim(plain(voice.phrase("match.kick_off.dice_hash", hash=setup.commitment)))])
    return lines


def verdict(voice: Voice, result: Result, why: str = "", corrects: bool = False) -> Line:
    """The line that ends a match, or that `corrects` its result."""
    score = scoreline(voice, result.score)
    if result.how == "abandoned" and corrects:
        return voice.phrase("match.full_time.void", score=score)
    if result.how == "abandoned":
        key = "abandoned_because" if why else "abandoned"
        return voice.phrase(f"match.full_time.{key}", score=score, why=why)
    ending = voice.phrase("match.ending.draw")
    if result.winner:
        winner, loser = voice.team(result.winner), voice.team(OTHER[result.winner])
        key = result.how if result.how in ("conceded", "forfeit") else "win"
        ending = voice.phrase(f"match.ending.{key}", winner=winner, loser=loser)
    if why:
        return voice.phrase("match.full_time.result_because", score=score, why=why, ending=ending)
    key = "corrected" if corrects or result.how == "corrected" else "result"
    return voice.phrase(f"match.full_time.{key}", score=score, ending=ending)


def _remark(event: ev.Event, voice: Voice) -> Line:
    say, who = voice.phrase, voice.who
    match event:
        case ev.BellRang():
            return say("match.bell")
        case ev.Warned(seats, seconds):
            time = voice.count("match.seconds", ceil(seconds))
            return say("match.warning", time=time, who=voice.group(seats))
        case ev.TimedOut(seats):
            return say("match.timed_out", who=voice.group(seats))
        case ev.MoveQueued(seat, replaces=False, for_poses=True):
            return say("match.queued_for_poses", who=who(seat))
        case ev.MoveQueued(seat, replaces):
            return say("match.queued_again" if replaces else "match.queued", who=who(seat))
        case ev.MoveDropped(seat):
            return say("match.dropped", who=who(seat))
        case ev.SeatReclaimed(seat):
            return say("match.takes_over", who=who(seat))
        case ev.Asked(seat, what, granted=True):
            return say(f"match.request.{what}", who=who(seat), team=voice.team(voice.side(seat)))
        case ev.Asked(seat, what):
            return say(f"match.vote.{what}", who=who(seat), agree=link(f"+match/{what}"))
        case ev.VoteDropped(seat, what, lapsed):
            return say(
                f"match.{'vote_lapses' if lapsed else 'vote_withdrawn'}.{what}", who=who(seat)
            )
        case ev.NoticeGiven(seconds):
            return say("match.notice", time=voice.count("match.minutes", ceil(seconds / 60)))
        case ev.StaffCalled(why):
            return say(f"match.staff_called.{why}")
        case ev.OrderDropped(seat):
            return say("match.order_dropped", who=who(seat))
        case ev.Halted(why):
            return say(f"match.{why}", resume=link("+match/resume"))
    raise TypeError(f"No words for {event!r}")


def _ruled(ruling: inputs.AnyRuling, player: str, voice: Voice) -> Line:
    say = voice.phrase
    match ruling:
        case inputs.Whistle(to=None):
            return say("match.ruling.drops_whistle")
        case inputs.Whistle(to=to) if to:
            key = "takes_whistle" if to == ruling.by else "hands_over"
            return say(f"match.ruling.{key}", heir=to.name)
        case inputs.Signal(what=what):
            return say(f"match.ruling.{what}")
        case inputs.AddTime(seconds=seconds, to=timer):
            key = "adds" if seconds > 0 else "takes"
            return say(f"match.ruling.{key}.{timer}", time=show_duration(abs(seconds)))
        case inputs.ActFor():
            return say("match.ruling.moves_for", player=player)
        case inputs.Substitute(name=name):
            return say("match.ruling.substitute", substitute=name, player=player)
        case inputs.SendOff():
            return say("match.ruling.send_off", player=player)
        case inputs.SetScore(score=score):
            return say("match.ruling.score", score=scoreline(voice, score))
        case inputs.Forfeit(side=side):
            return say("match.ruling.forfeit", team=voice.team(side))
    return say("match.ruling.call")
