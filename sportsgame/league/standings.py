"""The table. It is worked out afresh from the results, so nothing can be counted twice."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from sportsgame.engine import SIDES

from .season import Game, Season

TIE_BREAKS = (
    "Clubs level on points are parted by their points against each other, then by score "
    "difference, then by score for, and then by seed."
)


class Standing(Struct):
    """A club's line in the table."""

    club: int
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0


def _count(clubs: Iterable[int], games: Iterable[Game], season: Season) -> dict[int, Standing]:
    lines = {club: Standing(club) for club in clubs}
    for game in games:
        verdict = game.verdict
        for index, (side, club) in enumerate(zip(SIDES, (game.home, game.away), strict=True)):
            line, won = lines[club], verdict.winner == side
            line.played += 1
            line.won += won
            line.drawn += verdict.drawn
            line.lost += not (won or verdict.drawn)
            line.scored += verdict.score[index]
            line.conceded += verdict.score[1 - index]
            line.points += season.win * won + season.draw * verdict.drawn
            line.points -= season.no_show * (side in verdict.absent)
    return lines


def standings(seeds: Sequence[int], games: Sequence[Game], season: Season) -> list[Standing]:
    """The clubs in order, by points and then `TIE_BREAKS`."""
    lines = _count(seeds, games, season)
    level = [game for game in games if lines[game.home].points == lines[game.away].points]
    head_to_head = _count(seeds, level, season)

    def rank(line: Standing) -> tuple[int, ...]:
        return line.points, head_to_head[line.club].points, line.scored - line.conceded, line.scored

    return sorted(lines.values(), key=rank, reverse=True)  # a stable sort keeps the seeds' order
