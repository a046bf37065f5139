"""Tackleball as it is told live: a check beside its outcome, and the gist of the bots' play."""

from collections.abc import Sequence

from sportsgame.engine import Event, Line, Passage, SeatId, Voice, dim, plain, spans

from .. import events as ev
from ..state import Part
from .narration import result_words

#: What a summary can do without, unless it is the latest news or concerns a person.
_IN_PASSING = (ev.Checked, ev.LetGo, ev.Unchallenged, ev.TackleMissed, ev.RuckTied, ev.Passed)
#: What starts a contest for the ball. Its winner is plain from who plays the ball next.
_CONTESTS = (ev.Passed, ev.Tackled, ev.BallLoose)


class Recounting(Part):
    """The commentator, in a hurry."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """With penalties on, a check is always shown, and first, for the referee to judge."""
        check = next((event for event in events if isinstance(event, ev.Checked)), None)
        if check is None or voice.reworded("check.made"):
            return super().recount(events, voice, rolls)
        outcomes = [event for event in events if event is not check]
        lines = [line for event in outcomes for line in self.narrate(event, voice) if line]
        if not lines:
            return [_bare_check(check, voice)]
        if voice.setup.options.get("penalties"):
            lines[0] = spans(_bare_check(check, voice), " ", lines[0])
        elif rolls:
            lines[0] = spans(lines[0], " ", _beside(check, outcomes[0], voice))
        return lines

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """Who has gained, lost or scored what; and the last thing to happen, whatever it was."""
        *earlier, last = run
        if last.voice.setup.options.get("penalties"):
            return super().sum_up(run)
        told = [(event, voice) for events, voice in earlier for event in events]
        events = [*(event for event, _ in told), *last.events]
        kept = [each for n, each in enumerate(told) if _matters(events, n, each[1])]
        lines = [line for event, voice in kept for line in self.narrate(event, voice)]
        return lines + self.recount(last.events, last.voice, rolls=False)


def _matters(events: Sequence[Event], n: int, voice: Voice) -> bool:
    """One of a run's events is worth a line, given those around it."""
    event, sequel = (
        events[n],
        next((e for e in events[n + 1 :] if not isinstance(e, _IN_PASSING)), None),
    )
    match event:
        case ev.TackleMissed(seat, runner):
            return _is_a_person(voice, seat) or _is_a_person(voice, runner)
        case ev.Ran(seat):  # what they do next says how far they got
            return not (isinstance(sequel, ev.Ran | ev.Try | ev.BallLoose) and sequel.seat == seat)
        case ev.Caught(seat) | ev.RuckWon(seat):  # unless the run opened on that contest
            began = any(isinstance(earlier, _CONTESTS) for earlier in events[:n])
            return not began or _is_a_person(voice, seat)
    return not isinstance(event, _IN_PASSING)


def _is_a_person(voice: Voice, seat: SeatId) -> bool:
    return voice.status.seats[seat].person is not None


def _bare_check(check: ev.Checked, voice: Voice) -> Line:
    return voice.phrase(
        "check.made", who=voice.who(check.seat), attributes=" + ".join(check.attributes),
        difficulty=check.difficulty, result=result_words(voice, check.successes), dice="",
    )  # fmt: skip


def _beside(check: ev.Checked, outcome: Event, voice: Voice) -> Line:
    """A check in brackets. It names its player unless the outcome is plainly theirs."""
    whose = "own" if getattr(outcome, "seat", None) == check.seat else "named"
    note = voice.phrase(
        f"check.beside.{whose}", who=voice.who(check.seat), difficulty=check.difficulty,
        attributes=" + ".join(check.attributes), result=result_words(voice, check.successes),
    )  # fmt: skip
    return note if voice.spoken else [dim(plain(note))]
