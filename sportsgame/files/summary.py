"""The words of a match's report."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import pairwise

from sportsgame.engine import (
    SIDES,
    Line,
    Score,
    Side,
    Span,
    Voice,
    counted,
    dim,
    listing,
    percent,
    plain,
    spans,
    stopwatch,
)
from sportsgame.engine.display.commentary import scoreline, verdict, voice_at
from sportsgame.engine.model.log import Setup
from sportsgame.engine.sport.sport import AnySport
from sportsgame.steps import Steps

from .blocks import Document, Heading, Table
from .review import (
    FEWEST_ROLLS,
    Fortune,
    Note,
    Review,
    best_player,
    decided_by_play,
    deciding,
    explanation,
    figures,
    too_short,
    went_ahead,
)

#: A side's luck in a word, up to each share of runs of rolls that it did better than.
_VERDICTS = (
    (0.05, "very unlucky"), (0.25, "unlucky"), (0.75, "about par"), (0.95, "lucky"),
    (1.0, "very lucky"),
)  # fmt: skip


def title(sport: AnySport, setup: Setup) -> str:
    """Such as "Tackleball: Red against Blue"."""
    home, away = (setup.teams[side].name for side in SIDES)
    return f"{sport.title}: {home} against {away}"


def feats_in_words(feats: Mapping[str, int]) -> str:
    """Such as "tries 2, tackles 1"."""
    return ", ".join(f"{feat} {count}" for feat, count in feats.items() if count)


def written(review: Review) -> Steps[Document]:
    """The whole report. Until full time it has no secrets, and judges nothing but the dice."""
    voice = voice_at(review.sport, review.setup, review.last)
    stands, void = review.standing()
    result = voice.status.result
    document: Document = [Heading(title(review.sport, review.setup))]
    document += [*_results(review, stands[-1].score, voice), *_opening(review, voice)]
    moments: list[Line] = []
    yield None
    by_play = not review.endings or decided_by_play(stands, review.endings)
    scoring = _scoring(stands, review.setup)
    yield None
    if result and by_play and not too_short(stands):
        if result.winner or scoring:  # nothing turned in a draw that nobody scored in
            moments = list(_deciding(stands, result.winner, voice))
        yield None
        if best := best_player(stands, result.winner):
            team = voice.team(best[0])
            document.append(
                spans("Player of the match: ", _name(voice, *best), ", for ", team, ".")
            )
    yield None
    players = list(_players(stands, voice))
    yield None
    sections: dict[str, Sequence[Line | Table]] = {
        "What decided it" if result and result.winner else "Turning points": moments,
        "Scoring": scoring,
        "Players": players,
        "Luck": _fortunes(review, voice) if by_play else [],
        "Rulings": [line for lines in review.rulings.values() for line in lines],
        "Cheats that did not stand": _cheats(void) if result else [],
        "Hidden until full time": _cheats(stands) if result else [],
    }
    for heading, blocks in sections.items():
        if blocks:
            document += [Heading(heading, 2), *blocks]
    if review.setup.commitment:
        document.append([dim(f"Dice hash: {review.setup.commitment}")])
    return document


def _name(voice: Voice, side: Side, who: str) -> Span:
    return Span(who, voice.colour(side))


def _results(review: Review, played: Score, voice: Voice) -> Iterator[Line]:
    """The result that stands and the reason for it, then those that it replaced, latest first."""
    if not review.endings:
        yield spans("In play: ", scoreline(voice, review.last.score), ".")
        return
    verdicts = [verdict(voice, e.result, e.why, n > 0) for n, e in enumerate(review.endings)]
    yield verdicts.pop()
    result = review.endings[-1].result
    if result.how in ("forfeit", "conceded") and result.score != played:
        yield spans("That score was awarded. Play stopped at ", scoreline(voice, played), ".")
    if reason := explanation(review.sport, review.last, voice):
        yield reason
    for line in reversed(verdicts):
        yield [dim(f"(replaced) {plain(line)}")]


def _opening(review: Review, voice: Voice) -> Iterator[Line]:
    """When it was played, and by whom."""
    if began := review.first.at:
        yield spans(f"Kick-off was at {datetime.fromtimestamp(began, UTC):%Y-%m-%d %H:%M} UTC.")
    for side in SIDES:
        seats = [s for s in (*review.setup.seats, *voice.status.seats.values()) if s.side == side]
        names = dict.fromkeys(f"{s.name} (bot)" if s.person is None else s.name for s in seats)
        yield spans(voice.team(side), f": {listing(names)}.")
    if voice.status.referee:
        yield spans(f"Referee: {voice.status.referee.name}.")


def _deciding(notes: Sequence[Note], winner: Side | None, voice: Voice) -> Iterator[Line]:
    winning = went_ahead(notes, winner)
    for note, moment in deciding(notes, winner):
        line = spans(f"At {stopwatch(note.played)}: ", moment.text)
        if moment.chance < 0.5:
            line = spans(line, f" The chance was {percent(moment.chance)}.")
        if note is winning and moment.side == winner:
            line = spans(line, " That puts ", voice.team(moment.side), " ahead for good.")
        yield line


def _scoring(notes: Sequence[Note], setup: Setup) -> list[Table]:
    rows: list[list[str | int]] = [["Time", *(setup.teams[side].name for side in SIDES), "How"]]
    for before, note in pairwise(notes):
        if note.score != before.score:
            how = "A ruling." if note.ruled else " ".join(plain(m.text) for m in note.moments)
            rows.append([stopwatch(note.played), *note.score, how])
    return [Table(rows)] if len(rows) > 1 else []


def _players(notes: Sequence[Note], voice: Voice) -> Iterator[Line]:
    """The feats that the rules credited, and then the sport's other figures."""
    tally, counts = voice.status.tally, figures(notes)
    seated = [(seat.side, seat.name) for seat in (*voice.setup.seats, *voice.status.seats.values())]
    players = sorted(dict.fromkeys([*seated, *counts]), key=lambda each: SIDES.index(each[0]))
    names = {who: _name(voice, side, who) for side, who in players}
    for side, who in players:
        feats = tally.get(who, {}) if (side, who) in seated else {}
        others = sorted(
            each for each in counts.get((side, who), {}).items() if each[0] not in feats
        )
        if words := feats_in_words({**feats, **dict(others)}):
            yield spans(names[who], f": {words}.")
    for who in (who for who in tally if who not in names):  # they came on, and went off again
        if words := feats_in_words(tally[who]):
            yield spans(f"{who}: {words}.")


def _fortunes(review: Review, voice: Voice) -> list[Line]:
    fortunes = review.fortunes()
    if all(fortune.rolls < FEWEST_ROLLS for fortune in fortunes.values()):
        return []
    return [_luck(voice, *each, review.sport.luck_unit) for each in fortunes.items()]


def _luck(voice: Voice, side: Side, fortune: Fortune, unit: str) -> Line:
    if fortune.rolls < FEWEST_ROLLS:
        return spans(voice.team(side), f" had {counted(fortune.rolls, 'roll')}, too few to judge.")
    share = fortune.better_than
    word = next(word for most, word in _VERDICTS if share <= most)
    return spans(
        voice.team(side),
        f" were {word}. Their {unit} in {counted(fortune.rolls, 'roll')} came to {fortune.total}, "
        f"where the odds expect {fortune.expected:.1f}. ",
        f"That beats {percent(min(max(share, 0.001), 0.999))} of such runs.",
    )


def _cheats(notes: Sequence[Note]) -> list[Line]:
    return [line for note in notes for line in note.cheats]
