"""Tackleball as it is told live: a check beside its outcome, and the gist of the bots' play."""

from collections.abc import Sequence

from sportsgame.engine import Event, Line, Passage, Voice, dim, plain, spans

from .. import events as ev
from ..state import Part
from .narration import result_words

#: What a summary can do without, unless it is the latest news or concerns a person.
_IN_PASSING = (ev.LetGo, ev.Unchallenged, ev.TackleMissed, ev.RuckTied, ev.Passed, ev.Ran)


class Recounting(Part):
    """The commentator, in a hurry."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """With penalties on, a check is always shown, as the referee must be able to judge it."""
        check = next((event for event in events if isinstance(event, ev.Checked)), None)
        if check is None or voice.reworded("check.made"):
            return super().recount(events, voice, rolls)
        outcomes = [event for event in events if event is not check]
        lines = [line for event in outcomes for line in self.narrate(event, voice) if line]
        if not lines or isinstance(outcomes[0], ev.Penalty):
            return [_bare_check(check, voice), *lines]
        if rolls or voice.setup.options.get("penalties"):
            lines[0] = spans(lines[0], " ", _beside(check, outcomes[0], voice))
        return lines

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """Who has gained, lost or scored what; and the last thing to happen, whatever it was."""
        *earlier, last = run
        if last.voice.setup.options.get("penalties"):
            return super().sum_up(run)
        told = [(event, voice) for events, voice in earlier for event in events]
        kept = [
            (event, voice)
            for n, (event, voice) in enumerate(told)
            if _matters(event, [*(later for later, _ in told[n + 1 :]), *last.events], voice)
        ]
        lines = [line for event, voice in kept for line in self.narrate(event, voice)]
        return lines + self.recount(last.events, last.voice, rolls=False)


def _matters(event: Event, later: Sequence[Event], voice: Voice) -> bool:
    if isinstance(event, ev.Ran):  # of one player's runs in a row, the last says where they got to
        after = next((e for e in later if not isinstance(e, ev.Checked) and _is_news(e)), None)
        return not (isinstance(after, ev.Ran | ev.Try) and after.seat == event.seat)
    if isinstance(event, ev.TackleMissed):
        return any(voice.status.seats[seat].person for seat in (event.seat, event.runner))
    return not isinstance(event, (ev.Checked, *_IN_PASSING))


def _is_news(event: Event) -> bool:
    return isinstance(event, ev.Ran) or not isinstance(event, _IN_PASSING)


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
