"""The live commentary: a move in a few lines, and a run of bots' moves in fewer."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import structs

from sportsgame.engine import Event, Line, Passage, SeatId, Voice, plain, spans

from .. import events as ev
from ..dice import FAILURE
from .narration import Narration, ability_words, round_key, swing_keys, title_key

#: Sentences that belong together share a line, as long as it stays within this many columns.
_ROOM = 78
_FATES = (ev.Sidelined, ev.Eliminated, ev.BroomHit, ev.Rattled)
#: What a swing is made of, if it puts nobody out.
_QUIET = (ev.Rolled, ev.Swung, ev.BroomHit, ev.ReturnEarned)
_CHEATS_IN_BRIEF = {
    "blind": "unseen", "distracted": "unseen", "unseen": "unseen", "dropped": "dropped",
    "fell": "bungled", "tagged": "bungled",
}  # fmt: skip


class Recounting(Narration):
    """The commentator in a hurry. Whatever a host has put into its own words is kept whole."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """A line for a cheat, one for the swing, and one for who is out."""
        if any(isinstance(event, ev.ShowRoll) for event in events):  # the roll is all there is
            return super().recount(events, voice, rolls)
        return self._lines(events, voice, rolls, brief=False)

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """A line for each swing that matters, and one for several in a row that do not."""
        lines = []
        for quiet, passages in groupby(run, self._is_quiet):
            group = list(passages)
            if quiet and len(group) > 1:
                voice = group[-1].voice
                swings = (e for events, _ in group for e in events if isinstance(e, ev.Swung))
                beaters = voice.series(voice.who(swing.seat) for swing in swings)
                lines.append(voice.phrase("brief.quiet", beaters=beaters))
                continue
            for events, voice in group:
                if _needs_telling(events, voice):
                    lines += self.recount(events, voice, rolls=False)
                else:
                    lines += self._lines(events, voice, rolls=False, brief=True)
        return lines

    def _is_quiet(self, passage: Passage) -> bool:
        """One bot has swung at another, and no person has anything to learn from it."""
        events, voice = passage
        return (
            any(isinstance(event, ev.Swung) for event in events)
            and all(isinstance(e, _QUIET) and not self._is_hosts(e, voice) for e in events)
            and not any(_concerns_a_person(event, voice) for event in events)
        )

    def _is_hosts(self, event: Event, voice: Voice) -> bool:
        """A subclass tells this event in its own way, or the host has reworded it."""
        if type(event).__module__ != ev.__name__:
            return True
        parts = ("", "bare.") if _is_bare(voice) else ("",)
        if any(voice.reworded(part + key) for key in _droppable_keys(event) for part in parts):
            return True
        overridden = type(self).narrate is not Narration.narrate
        return overridden and self.narrate(event, voice) != Narration.narrate(self, event, voice)

    def _lines(self, events: Sequence[Event], voice: Voice, rolls: bool, brief: bool) -> list[Line]:
        lines: list[Line] = []
        last_topic = ""
        for event, made in _with_their_rolls(events):
            if rolls and any(self._is_hosts(roll, voice) for roll in made):
                lines += [line for roll in made for line in self.narrate(roll, voice)]
                made, last_topic = [], ""
            if self._is_hosts(event, voice):
                told = self.narrate(event, voice)
                sentences = (
                    [_ending_with(told[0], made, voice), *told[1:]] if told and rolls else told
                )
            else:
                sentences = self._sentences(event, made if rolls else [], voice, brief)
            topic = _topic(event, brief)
            for sentence in filter(None, sentences):
                if topic == last_topic != "" and len(plain(lines[-1] + sentence)) < _ROOM:
                    lines[-1] = spans(lines[-1], " ", sentence)
                else:
                    lines.append(sentence)
                last_topic = topic
        return lines

    def _sentences(
        self, event: Event, made: list[ev.Rolled], voice: Voice, brief: bool
    ) -> list[Line]:
        say, who = voice.phrase, voice.who
        match event:
            case ev.Swung(seat, target, flight, _, headshot):
                key = "headshot" if headshot and flight == "hit" else flight
                names = {"who": who(seat), "target": who(target)}
                result = _ending_with(say(f"live.{key}", **names), made, voice)
                colourful = flight == "hit" and not brief and not _is_bare(voice)
                return [result, say(swing_keys(event)[1], **names) if colourful else []]
            case ev.CheatJudged(seat, verdict) if brief:
                return [say(f"brief.{_CHEATS_IN_BRIEF.get(verdict, 'caught')}", who=who(seat))]
            case ev.CheatJudged():
                return [_ending_with(line, made, voice) for line in self.narrate(event, voice)]
            case ev.CheatTried() | ev.BroomHit() | ev.ReturnEarned() if brief:
                return self.narrate(event, voice) if _concerns_a_person(event, voice) else []
            case ev.Returned(seat):
                return [say("return.in", who=who(seat))]
            case ev.RoundBegan(number, order):
                swingers = voice.series(who(seat) for seat, _ in order)
                return [say("live.round", n=number, order=swingers)]
        return self.narrate(event, voice)


def _with_their_rolls(events: Sequence[Event]) -> Iterator[tuple[Event, list[ev.Rolled]]]:
    """Each event; a swing or a cheat with the two rolls that decided it. Others stand alone."""
    made: list[ev.Rolled] = []
    for event in events:
        if isinstance(event, ev.Rolled):
            made.append(event)
            continue
        own = made[-2:] if isinstance(event, ev.Swung | ev.CheatJudged) else []
        yield from ((roll, []) for roll in made[: len(made) - len(own)])
        yield event, own
        made = []
    yield from ((roll, []) for roll in made)


def _ending_with(outcome: Line, made: list[ev.Rolled], voice: Voice) -> Line:
    """A sentence, with its rolls before the full stop."""
    if not (made and outcome):
        return outcome
    *start, last = outcome
    outcome = [*start, structs.replace(last, text=last.text.removesuffix("."))]
    rolls = (spans(", " if index else "", _roll(each, voice)) for index, each in enumerate(made))
    return voice.phrase("live.rolled", outcome=outcome, rolls=spans(*rolls))


def _roll(rolled: ev.Rolled, voice: Voice) -> Line:
    failed = rolled.result <= FAILURE
    result = voice.phrase(title_key(rolled)) if failed else voice.count("live.hits", rolled.result)
    return voice.phrase("live.roll", ability=ability_words(voice, rolled), result=result)


def _topic(event: Event, brief: bool) -> str:
    """Neighbouring sentences on one topic may share a line. With none, a sentence stands alone."""
    match event:
        case ev.Swung() | ev.CheatJudged() if brief:
            return "fates"
        case ev.Swung():
            return "swing"
        case ev.Decided() | ev.SetEnded():
            return "end"
        case ev.SetBegan() | ev.Returned() | ev.RoundBegan():
            return "start"
    return "fates" if isinstance(event, (*_FATES, ev.ReturnEarned)) else ""


def _droppable_keys(event: Event) -> tuple[str, ...]:
    """The phrases of an event's full telling that a shorter one may leave out."""
    match event:
        case ev.Rolled():
            return "roll.made", "roll.tag", "roll.faces", title_key(event)
        case ev.Swung():
            return swing_keys(event)
        case ev.CheatTried(cheat=cheat):
            return (f"cheat.{cheat}",)
        case ev.CheatJudged(verdict=verdict):
            return f"judged.{verdict}", "judged.second_dropped", "judged.second_unseen"
        case ev.BroomHit():
            return ("swing.broom_hit",)
        case ev.ReturnEarned():
            return ("return.earned",)
        case ev.Returned():
            return ("return.remark",)
        case ev.RoundBegan():
            return (round_key(event),)
    return ()


def _needs_telling(events: Sequence[Event], voice: Voice) -> bool:
    """A roll for show, or a swing at a person, who hears of it as they would from another."""
    return any(
        isinstance(event, ev.ShowRoll)
        or (isinstance(event, ev.Swung) and _is_person(event.target, voice))
        for event in events
    )


def _concerns_a_person(event: Event, voice: Voice) -> bool:
    match event:
        case ev.Swung(target=seat) | ev.CheatTried(target=seat):
            return _is_person(seat, voice)
        case ev.ReturnEarned(seat, choosers):
            return bool(choosers) or _is_person(seat, voice)
    return False


def _is_person(seat: SeatId, voice: Voice) -> bool:
    return voice.status.seats[seat].person is not None


def _is_bare(voice: Voice) -> bool:
    return voice.setup.options.get("commentary") == "bare"
