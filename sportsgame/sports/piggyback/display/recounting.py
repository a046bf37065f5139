"""Live commentary: a move in a line or two, and a bot's whole turn in a few."""

from collections.abc import Iterable, Iterator, Sequence

from sportsgame.engine import Event, Line, Passage, Voice, Words, plain, spans

from .. import events as ev
from ..rosters import ROLES
from ..state import Part, Who, side_of
from .narration import name_of
from .sentences import Sentence, Sentences

#: Two sentences share a line if they come to no more characters than this.
_LONGEST = 100
#: What starts a line of its own.
_HEADLINES = (ev.TurnEnded, ev.Touchdown, ev.HalfTime, ev.OvertimeBegan, ev.TieBroken)
#: What nothing follows on its line.
_LAST_WORDS = (ev.TurnBegan, ev.Touchdown, ev.HalfTime, ev.OvertimeBegan)


class Recounting(Part):
    """The commentator, when nobody has asked for every die."""

    def recount(self, events: Sequence[Event], voice: Voice, rolls: bool) -> list[Line]:
        return _lines(Sentences(self, events, voice, rolls))

    def sum_up(self, run: Sequence[Passage]) -> list[Line]:
        """Walks that do not concern the ball are listed together, where the first of them came."""
        told: list[Sentence] = []
        idle: list[Sentence] = []
        place = 0
        for events, voice in _whole_moves(run):
            for sentence in Sentences(self, events, voice, rolls=False):
                if sentence.idle:
                    place = place if idle else len(told)
                    idle.append(sentence)
                    continue
                if isinstance(sentence.event, (*_HEADLINES, ev.TurnBegan)):
                    told[place:place], idle = _together(idle, voice), []
                told.append(sentence)
        if idle:
            told[place:place] = _together(idle, run[-1].voice)
        return _lines(told)


def _whole_moves(run: Sequence[Passage]) -> Iterator[Passage]:
    """A run's moves, with any that stopped for a re-roll joined to the answer."""
    held: list[Event] = []
    for n, (events, voice) in enumerate(run, 1):
        held += events
        last = held[-1] if held else None
        failed = isinstance(last, ev.Rolled) and last.face < last.target
        if n == len(run) or not (failed or isinstance(last, ev.Blocked)):
            yield Passage(held, voice)
            held = []


def _together(idle: list[Sentence], voice: Voice) -> list[Sentence]:
    """Such as "Blue move 24 to k7 and 26 to j5." and "Ox 21 and Herder 28 stand up."."""
    walks = [each.event for each in idle if isinstance(each.event, ev.Moved)]
    rises = [each.event for each in idle if isinstance(each.event, ev.StoodUp)]
    if len(walks) > 1:
        moves = voice.series(
            voice.phrase("brief.move", who=_briefly(walk.who, voice), to=walk.path[-1])
            for walk in walks
        )
        moved = voice.phrase("brief.moved", team=voice.team(side_of(walks[0].who)), moves=moves)
        idle = [Sentence(moved, walks[0]), *(each for each in idle if each.event not in walks)]
    if len(rises) > 1:
        figures = voice.series(name_of(rise.who, voice) for rise in rises)
        stood = voice.phrase("brief.stood", figures=figures)
        idle = [Sentence(stood, rises[0]), *(each for each in idle if each.event not in rises)]
    return idle


def _briefly(who: Who, voice: Voice) -> Words:
    """A figure's number will do, unless it has a name of its own."""
    return who[1] if who[0] in ROLES else name_of(who, voice)


def _lines(sentences: Iterable[Sentence]) -> list[Line]:
    lines: list[Line] = []
    room = 0
    for text, event, _, alone in sentences:
        if not (length := len(plain(text))):  # a host has silenced it
            continue
        if length < room and not alone and not isinstance(event, _HEADLINES):
            lines[-1], room = spans(lines[-1], " ", text), 0
        else:
            lines.append(text)
            room = 0 if alone or isinstance(event, _LAST_WORDS) else _LONGEST - length
    return lines
