"""Going over a match for its report: its moments, its figures, and the luck of its dice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, ValidationError, json, structs

from sportsgame.engine import SIDES, Count, Event, Line, Luck, Moment, Score, Side, Voice, leader
from sportsgame.engine.display.commentary import marked_undone, reveals_cheats, tell, voice_at
from sportsgame.engine.model import inputs
from sportsgame.engine.model.events import MatchEnded, public
from sportsgame.engine.model.log import Entry, Setup, is_play, taken_back
from sportsgame.engine.sport.sport import AnySport
from sportsgame.engine.sport.telling import Telling

T = TypeVar("T")

DECIDING_MOMENTS = 3
#: What is done for the winners counts this many times over: in deciding a match, and in honours.
DECIDES, HONOURS = 3, 1.5
#: The fewest rolls that the report will judge. "Very lucky" means one run in 20, and even a clean
#: sweep of four even chances comes once in 16.
FEWEST_ROLLS = 5
#: The endings whose result comes from play.
_BY_PLAY = ("played", "ended")
#: The rulings that only keep play moving. The report lists one only if it gave a reason.
_ROUTINE = ("go", "hold", "pause", "resume", "stop_clock", "start_clock")


class Fortune(NamedTuple):
    """Some rolls: what they came to, and the exact mean and variance of that."""

    rolls: int = 0
    total: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @classmethod
    def of(cls, roll: Luck) -> "Fortune":
        """One roll."""
        odds = [(result, float(chance)) for result, chance in roll.odds.items()]
        mean = sum(result * chance for result, chance in odds)
        return cls(1, roll.result, mean, sum((r - mean) ** 2 * chance for r, chance in odds))

    @property
    def better_than(self) -> float:
        """The share of such runs of rolls that come to less, by the normal approximation."""
        spread = sqrt(self.variance)
        return NormalDist(self.expected, spread).cdf(self.total) if spread else 0.5


class Note(Struct, frozen=True, gc=False):
    """What the report keeps of an entry. `played` is the time on the match clock.

    `score` is that of play: never a walkover or a later correction. `final` is true from full
    time on.

    Notes that are alike share their parts. Otherwise a long match's would be so many that Python
    stopped the whole game to search them for garbage.
    """

    n: int
    played: float
    score: Score
    ruled: bool
    rolled: bool
    final: bool
    voids: int
    moments: Sequence[Moment]
    counts: Sequence[Count]
    luck: Sequence[tuple[Side, Fortune]]
    cheats: Sequence[Line]


class Review:
    """Takes a match's entries in order, and keeps little of each, so a long one can be paged in.

    Attributes:
        first: The first entry, and `last` the latest.
        endings: Full time, and each later correction.
        rulings: Those that changed something, in words, by entry. Undone ones are marked.
    """

    first: Entry[Event]
    last: Entry[Event]

    def __init__(self, sport: AnySport, setup: Setup) -> None:
        self.sport, self.setup = sport, setup
        self.endings: list[MatchEnded] = []
        self.rulings: dict[int, list[Line]] = {}
        self._undoable: set[int] = set()
        self._notes: list[Note] = []
        self._parts: dict[str, Any] = {}

    def add(self, entries: Iterable[Entry[Event]]) -> "Review":
        """Go over some more entries."""
        for entry in entries:
            if not self._notes:
                self.first = self.last = entry
            undone = taken_back(self.last, entry)
            while undone and self._notes[-1].n in undone:
                if (n := self._notes.pop().n) in self._undoable:
                    voice = voice_at(self.sport, self.setup, entry)
                    self.rulings[n] = marked_undone(self.rulings[n], voice)
            if not (self._notes and isinstance(entry.input, inputs.Pose | inputs.Request)):
                self._note(entry, voice_at(self.sport, self.setup, entry))
            self.endings += [event for event in entry.events if isinstance(event, MatchEnded)]
            self.last = entry
        return self

    def _note(self, entry: Entry[Event], voice: Voice) -> None:
        sport, given, everything = self.sport, entry.input, entry.events
        events = public(everything)
        if not reveals_cheats(self.setup):
            events = list(sport.without_cheats(events))
        ruled = isinstance(given, inputs.Ruling) and not isinstance(given, inputs.ActFor)
        if isinstance(given, inputs.Ruling) and not _is_routine(given):
            self._list_ruling(entry, voice)
        result = voice.status.result
        awarded = result and result.how != "played" and self._notes
        moments = list(sport.moments(events, voice)) or list(self._plain_score(entry, voice))
        luck = [(roll.side, Fortune.of(roll)) for roll in sport.luck(events, voice)]
        cheats = tell(sport, (event for event in everything if event.secret), voice, secrets=True)
        note = Note(
            n=entry.n,
            played=voice.status.clock.played,
            score=self._notes[-1].score if awarded else entry.score,
            ruled=ruled,
            rolled=bool(entry.dice),
            final=result is not None,
            voids=sport.voids(events),
            moments=self._shared(moments),
            counts=self._shared(list(sport.counts(events, voice))),
            luck=self._shared(luck),
            cheats=self._shared(cheats),
        )
        self._notes.append(note)

    def _list_ruling(self, entry: Entry[Event], voice: Voice) -> None:
        given = entry.input
        told = entry.events if isinstance(given, inputs.Call) else entry.events[:1]
        told = [event for event in told if not isinstance(event, MatchEnded)]
        self.rulings[entry.n] = tell(self.sport, told, voice)
        # An undo restores the match clock, and format 1 did not add the time again afterwards.
        lost = self.setup.format == 1 and isinstance(given, inputs.AddTime) and given.to == "match"
        if lost or is_play(entry):
            self._undoable.add(entry.n)

    def _shared(self, part: list[T]) -> Sequence[T]:
        """The first list like this one that any note has had."""
        first: list[T] = self._parts.setdefault(repr(part), part)
        return first

    def _plain_score(self, entry: Entry[Event], voice: Voice) -> Iterator[Moment]:
        """In a sport that picks out no moments, whoever adds to their side's score has scored."""
        picks_none = type(self.sport).moments is Telling.moments
        if picks_none and isinstance(entry.input, inputs.Act):
            who, side = voice.who(entry.input.seat), voice.side(entry.input.seat)
            at = SIDES.index(side)
            if (points := entry.score[at] - self.last.score[at]) > 0:
                text = voice.phrase("match.scores", who=who)
                yield Moment(side, who.text, text, 1, "scores", points)

    def standing(self) -> tuple[list[Note], list[Note]]:
        """The notes of the play that stands, and of that which penalties made void."""
        stands: list[Note] = []
        void: list[Note] = []
        for note in self._notes:
            stands.append(note)
            left = note.voids
            while left and stands:
                void.append(stands.pop())
                left -= void[-1].rolled
            if note.voids:  # the score that the penalty left does stand
                stands.append(structs.replace(note, moments=(), counts=(), cheats=()))
        return stands, sorted(void, key=lambda note: note.n)

    def fortunes(self) -> dict[Side, Fortune]:
        """Each side's rolls, void ones too, added up."""
        found = {}
        for side in SIDES:
            rolls = [roll for note in self._notes for whose, roll in note.luck if whose == side]
            if rolls:
                found[side] = Fortune(*map(sum, zip(*rolls, strict=True)))
        return found


def _is_routine(ruling: inputs.Ruling) -> bool:
    signal = isinstance(ruling, inputs.Signal) and ruling.what in _ROUTINE
    return signal and not ruling.why


def explanation(sport: AnySport, entry: Entry[Event], voice: Voice) -> Line:
    """The sport's reason for the result as of an entry, if the score does not show it."""
    result = voice.status.result
    if result is None or result.how not in _BY_PLAY:
        return []
    try:
        state = json.decode(entry.state, type=sport.state_type)
    except ValidationError:  # the sport has changed since, and the rest can still be told
        return Telling.explain_result(sport, result, None, voice)
    return sport.explain_result(result, state, voice)


def decided_by_play(notes: Sequence[Note], endings: Sequence[MatchEnded]) -> bool:
    """Whether a finished match owes its result to play, and not to a ruling or a concession.

    A correction or a change of score decides it only if that changes the winner or ends the match.
    """
    first, last = endings[0].result, endings[-1].result
    confirmed = last.how in (*_BY_PLAY, "corrected") and last.winner == first.winner
    if first.how not in _BY_PLAY or not confirmed:
        return False
    changes = [(old, new) for old, new in pairwise(notes) if new.score != old.score]
    ruled = [(old.score, new.score) for old, new in changes if new.ruled]
    home, away = (notes[-1].score[at] - sum(n[at] - o[at] for o, n in ruled) for at in (0, 1))
    ended_it = any(new.ruled and new.final for _, new in changes[-1:])
    return leader((home, away)) == leader(notes[-1].score) and not ended_it


def too_short(notes: Sequence[Note]) -> bool:
    """Too few moves rolled dice to pick out the best. A sport without dice is never too short."""
    rolled = [note.rolled for note in notes]
    return any(rolled) and sum(rolled[1:]) < FEWEST_ROLLS  # the first is the kick-off


def went_ahead(notes: Sequence[Note], winner: Side | None) -> Note | None:
    """The note of the move that put the winners ahead for good."""
    found = None
    for note in reversed(notes):
        if winner is None or leader(note.score) != winner:
            break
        found = note
    return found


def deciding(notes: Sequence[Note], winner: Side | None) -> list[tuple[Note, Moment]]:
    """The weightiest moments, in order. Later ones count more, and the winning one double."""
    winning, length = went_ahead(notes, winner), notes[-1].n or 1

    def worth(found: tuple[Note, Moment]) -> float:
        note, moment = found
        bonus = (DECIDES if moment.side == winner else 1) * (2 if note is winning else 1)
        return moment.weight * bonus * (1 + note.n / length / 4)

    best = [max(((note, m) for m in note.moments), key=worth) for note in notes if note.moments]
    chosen = sorted(best, key=worth)[-DECIDING_MOMENTS:]
    return sorted(chosen, key=lambda found: found[0].n)


def best_player(notes: Sequence[Note], winner: Side | None) -> tuple[Side, str] | None:
    """Whose moments weigh the most."""
    weights: dict[tuple[Side, str], float] = {}
    for moment in (moment for note in notes for moment in note.moments if moment.who):
        player, bonus = (moment.side, moment.who), HONOURS if moment.side == winner else 1
        weights[player] = weights.get(player, 0) + moment.weight * bonus
    return max(weights, key=weights.__getitem__, default=None)


def figures(notes: Sequence[Note]) -> dict[tuple[Side, str], Counter[str]]:
    """What the sport has counted for each player, by side and name."""
    found: dict[tuple[Side, str], Counter[str]] = {}
    for count in (count for note in notes for count in note.counts):
        found.setdefault((count.side, count.who), Counter())[count.what] += count.amount
    return found
