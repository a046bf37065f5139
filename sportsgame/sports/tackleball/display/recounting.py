"""Tackleball as it is told live: a check joined to its outcome, and the gist of the bots' play."""

from collections.abc import Sequence

from msgspec import structs

from sportsgame.engine import Event, Line, Passage, SeatId, Voice, plain, spans

from .. import events as ev
from .narration import Narration

_ROW = 78
#: What a summary can do without, unless it is the latest news or concerns a person.
_IN_PASSING = (ev.Checked, ev.LetGo, ev.Unchallenged, ev.TackleMissed, ev.RuckTied, ev.Passed)
#: What starts a contest for the ball. Its winner is plain from who plays the ball next.
_CONTESTS = (ev.Passed, ev.Tackled, ev.BallLoose)


class Recounting(Narration):
    """The commentator, in a hurry."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        """With penalties on, a check is always shown, since the referee has to judge it."""
        outcomes = [event for event in events if not isinstance(event, ev.Checked)]
        lines = [line for event in outcomes for line in self.narrate(event, voice) if line]
        check = next((event for event in events if isinstance(event, ev.Checked)), None)
        if check and (rolls or not lines or voice.setup.options.get("penalties")):
            told = [*self._without_faces(check, voice), *lines[:1]]
            lines[:1] = [spans(*(spans(" ", each) for each in told if each))[1:]]
        return lines

    def _without_faces(self, check: ev.Checked, voice: Voice) -> list[Line]:
        """A subclass that tells a check in its own way may need the faces, so it is left whole."""
        whole = self.narrate(check, voice)
        ours = whole == Narration.narrate(self, check, voice)
        return Narration.narrate(self, structs.replace(check, faces=[]), voice) if ours else whole

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """Who has gained, lost or scored what; and the last thing to happen, whatever it was."""
        *earlier, last = run
        if last.voice.setup.options.get("penalties"):
            return super().sum_up(run)
        told = [(event, voice) for events, voice in earlier for event in events]
        events = [*(event for event, _ in told), *last.events]
        kept = [each for n, each in enumerate(told) if _matters(events, n, each[1])]
        lines = [line for event, voice in kept for line in self.narrate(event, voice)]
        return _in_pairs(lines + self.recount(last.events, last.voice, rolls=False))


def _in_pairs(lines: Sequence[Line]) -> list[Line]:
    """Two short sentences share a line, if they fit one row of a screen."""
    paired: list[Line] = []
    room = 0
    for line in filter(None, lines):
        length = len(plain(line))
        if length < room:
            paired[-1], room = spans(paired[-1], " ", line), 0
        else:
            paired.append(line)
            room = _ROW - length
    return paired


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
