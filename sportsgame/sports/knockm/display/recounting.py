"""The live commentary: a move in a few lines, and a run of bots' moves in fewer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, TypeAlias

from sportsgame.engine import Event, Line, Passage, SeatId, Voice, plain, spans

from .. import events as ev
from ..dice import FAILURE
from .narration import Narration, ability_words, as_clause, round_key, swing_keys, title_key

_Detail: TypeAlias = Literal["rolls", "results", "brief"]

#: Sentences that belong together share a line, as long as it stays within this many columns.
_ROOM = 78
_FATES = (ev.Sidelined, ev.Eliminated, ev.BroomHit, ev.Rattled)
#: What a swing is made of, if it puts nobody out.
_QUIET = (ev.Rolled, ev.Swung, ev.BroomHit, ev.ReturnEarned)
_CHEATS_IN_BRIEF = {
    "blind": "unseen", "distracted": "unseen", "unseen": "unseen",
    "fell": "bungled", "tagged": "bungled",
}  # fmt: skip


class Recounting(Narration):
    """The commentator in a hurry. Whatever a host has put into its own words is kept whole."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """Lines for a cheat, for the swing, and for who is out."""
        return self._lines(events, voice, "rolls" if rolls else "results")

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
            else:
                lines += [line for each in group for line in self._lines(*each, "brief")]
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

    def _lines(self, events: Sequence[Event], voice: Voice, detail: _Detail) -> list[Line]:
        lines: list[Line] = []
        last_topic = ""
        for event, made in _with_their_rolls(events):
            if detail != "rolls":
                made = []
            elif any(self._is_hosts(roll, voice) for roll in made):
                lines += [line for roll in made for line in self.narrate(roll, voice)]
                made, last_topic = [], ""
            topic = _topic(event, detail)
            for sentence in self._sentences(event, voice, detail):
                sentence, made = _ending_with(sentence, made, voice), []
                if topic and topic == last_topic and len(plain(lines[-1] + sentence)) < _ROOM:
                    lines[-1] = spans(lines[-1], " ", sentence)
                else:
                    lines.append(sentence)
                last_topic = topic
        return lines

    def _sentences(self, event: Event, voice: Voice, detail: _Detail) -> list[Line]:
        told = None
        if not self._is_hosts(event, voice):
            told = _in_brief(event, voice) if detail == "brief" else _live(event, voice)
        return [line for line in (self.narrate(event, voice) if told is None else told) if line]


def _live(event: Event, voice: Voice) -> list[Line] | None:
    """An event's sentences, where they are not those of the log."""
    say, who = voice.phrase, voice.who
    match event:
        case ev.Swung(seat, target, "hit") if not _is_bare(voice):
            colour = say(swing_keys(event)[1], who=who(seat), target=who(target))
            return [_result(event, voice), colour]
        case ev.Swung():
            return [_result(event, voice)]
        case ev.Returned(seat):
            return [say("return.in", who=who(seat))]
        case ev.RoundBegan(number, order):
            return [say("live.round", n=number, order=voice.series(who(s) for s, _ in order))]
    return None


def _in_brief(event: Event, voice: Voice) -> list[Line] | None:
    """As `_live`, for a bot's move. What befalls a person is not cut short."""
    say, who = voice.phrase, voice.who
    match event:
        case ev.Swung():
            return [_result(event, voice)]
        case ev.CheatTried() | ev.CheatJudged(verdict="dropped") | ev.BroomHit():
            return []
        case ev.CheatJudged(seat, verdict):
            return [say(f"brief.{_CHEATS_IN_BRIEF.get(verdict, 'caught')}", who=who(seat))]
        case _ if _concerns_a_person(event, voice):
            pass
        case ev.ReturnEarned() | ev.RoundBegan():
            return []
        case ev.Sidelined(seat, "wild"):
            return [say("brief.tagged", who=who(seat))]
        case ev.Eliminated(seat, "hit" | "wild" | "fall"):
            return [say("brief.fallen", who=who(seat))]
    return _live(event, voice)


def _result(swung: ev.Swung, voice: Voice) -> Line:
    key = "headshot" if swung.headshot and swung.flight == "hit" else swung.flight
    return voice.phrase(f"live.{key}", who=voice.who(swung.seat), target=voice.who(swung.target))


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
    if not made:
        return outcome
    rolls = (spans(", " if index else "", _roll(each, voice)) for index, each in enumerate(made))
    return voice.phrase("live.rolled", outcome=as_clause(outcome), rolls=spans(*rolls))


def _roll(rolled: ev.Rolled, voice: Voice) -> Line:
    failed = rolled.result <= FAILURE
    result = voice.phrase(title_key(rolled)) if failed else voice.count("live.hits", rolled.result)
    return voice.phrase("live.roll", ability=ability_words(voice, rolled), result=result)


def _topic(event: Event, detail: _Detail) -> str:
    """Neighbouring sentences on one topic may share a line. With none, a sentence stands alone."""
    match event:
        case ev.Swung() | ev.CheatJudged() if detail == "brief":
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
        case ev.Sidelined(cause="wild"):
            return "sidelined.wild", "sidelined.out"
        case ev.Eliminated(cause=cause):
            return f"eliminated.{cause}", "eliminated.damage"
        case ev.ReturnEarned():
            return ("return.earned",)
        case ev.Returned():
            return ("return.remark",)
        case ev.RoundBegan():
            return (round_key(event),)
    return ()


def _concerns_a_person(event: Event, voice: Voice) -> bool:
    seats: Sequence[SeatId] = ()
    match event:
        case ev.Swung(target=seat) | ev.Sidelined(seat) | ev.Eliminated(seat):
            seats = [seat]
        case ev.ReturnEarned(seat, choosers):
            seats = [seat, *choosers]
        case ev.RoundBegan(order=order):
            seats = [seat for seat, _ in order]
    return any(voice.status.seats[seat].person is not None for seat in seats)


def _is_bare(voice: Voice) -> bool:
    return voice.setup.options.get("commentary") == "bare"
