"""The live telling: each roll beside its outcome, and a run of bots' moves summed up."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from sportsgame.engine import Event, Line, Passage, SeatId, Voice, bold, plain, spans

from .. import events as ev
from .effects import band_span
from .narration import Narration

#: Two sentences share a line only if it is no longer than this.
_LONGEST = 100
#: What a roll is told with.
_OUTCOMES = (
    ev.Moved, ev.Failed, ev.PickedUp, ev.Shot, ev.Intercepted, ev.Caught, ev.Tackled, ev.Resisted,
    ev.Parried, ev.Struck, ev.MarkerPlaced, ev.MarkerRemoved,
)  # fmt: skip
#: What follows from the event before it, and so may share its line.
_SEQUELS = (
    ev.HpChanged, ev.Paid, ev.Yielded, ev.Landed, ev.Caught, ev.PickedUp, ev.Boosted, ev.ChipSet,
    ev.Struck, ev.Recovered,
)  # fmt: skip


class _Beat(NamedTuple):
    """An event, and the voice of its move."""

    event: Event
    voice: Voice


class _Sentence(NamedTuple):
    """A `sequel` may share the line before it. One that `opens_play` leads to a prompt."""

    words: Line
    sequel: bool = False
    opens_play: bool = False


class Recounting(Narration):
    """Outcomes are in the words of `narrate`. What a host has put in its own words is kept."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        beats = [_Beat(event, voice) for event in events]
        return _lines(self._sentences(beats, rolls)) or super().recount(events, voice, rolls)

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """The bomb and the blows, and then where those who only ran have got to."""
        beats = [_Beat(event, voice) for events, voice in run for event in events]
        kept: list[_Beat] = []
        places: dict[SeatId, int] = {}
        for n, beat in enumerate(beats):
            minor = _is_minor(beat, beats[n + 1 :]) and not self._is_hosts(beat)
            if not minor:
                kept.append(beat)
            match beat.event:
                case ev.Moved(seat, band) if minor:
                    places[seat] = band
                case ev.Moved(seat) | ev.PickedUp(seat) | ev.Caught(seat) | ev.Intercepted(seat):
                    places.pop(seat, None)
                case ev.Scrambled() | ev.Goal():
                    places.clear()
        sentences = list(self._sentences(kept, rolls=False))
        if places:
            # What the next player must answer comes last, beside their prompt.
            last = len(sentences) - any(sentence.opens_play for sentence in sentences[-1:])
            sentences.insert(last, _Sentence(_places(places, run[-1].voice)))
        return _lines(sentences) or super().sum_up(run[-1:])

    def _is_hosts(self, beat: _Beat) -> bool:
        """A host has reworded an event's phrase, or its subclass tells it differently."""
        event, voice = beat
        if any(voice.reworded(key) or voice.reworded(f"bare.{key}") for key in _phrases_of(event)):
            return True
        return self.narrate(event, voice) != Narration.narrate(self, event, voice)

    def _sentences(self, beats: Sequence[_Beat], rolls: bool) -> Iterator[_Sentence]:
        waiting: list[_Beat] = []  # rolls whose outcome is to come
        missed: list[ev.Rolled] = []  # interceptions that have failed, one after another
        chip = ""  # one that is told with what it does
        for n, beat in enumerate(beats):
            (event, voice), later = beat, beats[n + 1 :]
            match event:
                case ev.Rolled() if rolls and self._is_hosts(beat):
                    yield from map(_Sentence, self.narrate(event, voice))
                case ev.Rolled() if _is_miss(beats[n:]):
                    missed.append(event)
                    if not _is_miss(later):
                        yield from _beaten(missed, voice, rolls)
                        missed = []
                case ev.Rolled():
                    waiting.append(beat)
                case ev.Scrambled() if not self._is_hosts(beat):
                    yield from _scramble(event, voice, rolls)
                case ev.ChipPlayed() if _is_told_with(event, later) and not self._is_hosts(beat):
                    chip = event.chip if event.use != "guard" else ""
                case _ if isinstance(event, _OUTCOMES):
                    yield from self._outcome(beat, waiting if rolls else [], chip)
                    waiting, chip = [], ""
                case _:
                    if type(event).__module__ != ev.__name__:  # a subclass's own outcome
                        yield from self._unsettled(waiting, rolls)
                        waiting = []
                    yield from self._outcome(beat, [], chip)
                    chip = ""
        yield from self._unsettled(waiting, rolls)

    def _outcome(self, beat: _Beat, rolled: Sequence[_Beat], chip: str) -> Iterator[_Sentence]:
        """An event, with the rolls and any chip that brought it about."""
        event, voice = beat
        say, who, lines = voice.phrase, voice.who, list(filter(None, self.narrate(event, voice)))
        if not lines:
            return
        first = lines[0]
        if chip and isinstance(event, ev.Parried) and not self._is_hosts(beat):
            foe, damage = who(event.tackler), event.damage
            first = say("brief.parried", who=who(event.seat), chip=bold(chip), foe=foe, n=damage)
        elif chip:
            first = say("brief.with_chip", chip=bold(chip), outcome=first)
        first = _with_rolls(first, rolled, getattr(event, "seat", None))
        sequel = isinstance(event, _SEQUELS) and not chip
        yield _Sentence(first, sequel, opens_play=isinstance(event, ev.Handed))
        yield from map(_Sentence, lines[1:])

    def _unsettled(self, rolled: Sequence[_Beat], rolls: bool) -> Iterator[_Sentence]:
        """Rolls with no outcome of ours, such as a tackle that waits for an answer."""
        for beat in rolled:
            event, voice = beat
            if isinstance(event, ev.Rolled) and event.to == "tackle":
                line = voice.phrase("brief.tackling", who=voice.who(event.seat))
                told = _with_rolls(line, [beat] if rolls else [], event.seat)
                yield _Sentence(told, opens_play=True)
            elif rolls:
                yield from map(_Sentence, self.narrate(event, voice))


def _phrases_of(event: Event) -> tuple[str, ...]:
    """The keys of the phrases that would go unheard, if an event were shortened or left out."""
    match event:
        case ev.Rolled():
            return "roll.made", "roll.shifted"
        case ev.Scrambled():
            return "scramble.first", "scramble.again", "scramble.roll", "scramble.tied"
        case ev.ChipPlayed():
            return "chip.how", "chip.played", "chip.tackle", "chip.parry"
        case ev.Parried():
            return ("tackle.parried",)
        case ev.GuardRaised():
            return "guard.raised", "guard.replaced"
        case ev.GuardSpent():
            return ("guard.effect",)
        case ev.Moved(how=how):
            return f"goes.{how}", f"carries.{how}"
        case ev.Failed(at=at):
            return (f"fails.{at}",)
        case ev.TurnEnded():
            return ("turn_ended",)
        case ev.PowerUsed():
            return "power_used", "skill.drops"
        case ev.Struck():
            return ("hazard.escaped",)
    return ()


def _is_minor(beat: _Beat, later: Sequence[_Beat]) -> bool:
    """A summary can do without it."""
    match beat.event:
        case ev.Moved(seat, _, "move" | "dash" | "warp", carrying):
            after = _next_event(later)
            goes_on = isinstance(after, ev.Moved) and after.seat == seat
            return goes_on or not carrying
        case ev.Struck(seat, _, 0):
            return not _is_persons(seat, beat.voice)
        case ev.GuardSpent(seat, guard) if guard.effect and guard.effect.kind != "heal":
            return not _is_persons(seat, beat.voice)
        case ev.ChipPlayed(use="guard", text="") | ev.GuardRaised():
            return True
        case ev.TurnEnded() | ev.PowerUsed() | ev.Failed(at="dash" | "element"):
            return True
    return False


def _is_persons(seat: SeatId, voice: Voice) -> bool:
    return voice.status.seats[seat].person is not None


def _next_event(later: Sequence[_Beat]) -> Event | None:
    """The next that is more than a roll, or the start of a turn."""
    events = (beat.event for beat in later)
    return next((e for e in events if not isinstance(e, ev.Rolled | ev.TurnBegan)), None)


def _is_miss(beats: Sequence[_Beat]) -> bool:
    """The first of these is a roll to intercept, and it failed."""
    match [beat.event for beat in beats[:2]]:
        case [ev.Rolled(to="intercept"), *after]:
            return not any(isinstance(event, ev.Intercepted) for event in after)
    return False


def _is_told_with(chip: ev.ChipPlayed, later: Sequence[_Beat]) -> bool:
    """What a chip does comes next and names its user, so the chip needs no sentence of its own."""
    after = _next_event(later)
    if chip.text or chip.proxy:
        return False
    if chip.use == "parry":
        return isinstance(after, ev.Parried)
    if isinstance(after, ev.Boosted):
        return after.aim == chip.seat
    told = isinstance(after, ev.Shot | ev.Tackled | ev.Moved | ev.GuardRaised)
    return told and chip.use != "prose" and getattr(after, "seat", None) == chip.seat


def _beaten(tries: Sequence[ev.Rolled], voice: Voice, rolls: bool) -> Iterator[_Sentence]:
    """An interception that fails has no event but its roll. A person always hears of theirs."""
    if told := [roll for roll in tries if rolls or _is_persons(roll.seat, voice)]:
        line = voice.phrase("brief.beaten", who=voice.series(voice.who(r.seat) for r in told))
        rolled = [_Beat(roll, voice) for roll in told] if rolls else []
        yield _Sentence(_with_rolls(line, rolled, told[0].seat), sequel=True)


def _scramble(event: ev.Scrambled, voice: Voice, rolls: bool) -> Iterator[_Sentence]:
    """Only the round that settles it."""
    if winner := event.winner:
        won = voice.phrase("scramble.won", who=voice.who(winner))
        skill, hits = event.rolls[winner]
        roll = _Beat(ev.Rolled(winner, skill, "scramble", [], hits), voice)
        line = voice.phrase("brief.scramble", result=won)
        yield _Sentence(_with_rolls(line, [roll] if rolls else [], winner))


def _with_rolls(outcome: Line, rolled: Sequence[_Beat], actor: SeatId | None) -> Line:
    """A sentence, with the rolls behind it before its last stop. Only others' rolls are named."""
    if not (rolled and outcome):
        return outcome
    voice = rolled[-1].voice
    way = "spoken" if voice.spoken else "written"
    rolls = [
        voice.phrase(
            f"brief.{'roll' if actor in (None, roll.seat) else 'their_roll'}.{way}",
            who=voice.who(roll.seat).text,
            skill=roll.skill.title(),
            hits=voice.count("roll.hits", roll.hits),
        )
        for roll, _ in rolled
        if isinstance(roll, ev.Rolled)
    ]
    *start, last = outcome
    text = last.text.rstrip(".!")
    return voice.phrase(
        f"brief.rolled.{way}",
        outcome=[*start, structs.replace(last, text=text)],
        rolls=voice.series(rolls),
        stop=last.text[len(text) :],
    )


def _places(places: dict[SeatId, int], voice: Voice) -> Line:
    parts = []
    for band in dict.fromkeys(places.values()):
        there = [voice.who(seat) for seat in places if places[seat] == band]
        key = f"brief.place.{'one' if len(there) == 1 else 'many'}"
        parts.append(voice.phrase(key, who=voice.series(there), band=band_span(voice, band)))
    return voice.phrase("brief.places", places=spans(*(spans("; ", part) for part in parts))[1:])


def _lines(sentences: Iterable[_Sentence]) -> list[Line]:
    """A line is one event, and its sequel if there is room."""
    lines: list[Line] = []
    has_room = False
    for words, sequel, _ in sentences:
        if not words:  # a host has silenced it
            continue
        if sequel and has_room and len(plain(lines[-1] + words)) < _LONGEST:
            lines[-1], has_room = spans(lines[-1], " ", words), False
        else:
            lines.append(words)
            has_room = True
    return lines
