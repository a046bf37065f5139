"""The table. It is worked out afresh from the results, so nothing can be counted twice."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from sportsgame.engine import AWAY, HOME

from .season import Game, Penalties, Season

TIE_BREAKS = (
    "Clubs level on points are parted by their points against each other, then by score "
    "difference, then by score for, and then by seed."
)
_NONE = Penalties()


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
        verdict, (home_score, away_score) = game.verdict, game.verdict.score
        drawn = verdict.drawn
        for side, line, scored, conceded in (
            (HOME, lines[game.home], home_score, away_score),
            (AWAY, lines[game.away], away_score, home_score),
        ):
            line.scored += scored
            line.conceded += conceded
            if verdict.winner == side:
                line.won += 1
            elif drawn:
                line.drawn += 1
            else:
                line.lost += 1
            if side in verdict.absent:
                line.points -= season.no_show
    for line in lines.values():
        line.played = line.won + line.drawn + line.lost
        line.points += season.win * line.won + season.draw * line.drawn
    return lines


def standings(
    seeds: Sequence[int], games: Sequence[Game], season: Season, penalties: Penalties = _NONE
) -> list[Standing]:
    """The clubs in order, by points and then `TIE_BREAKS`. Any that have withdrawn come last."""
    gone = penalties.withdrawn
    if gone and (season.format, season.withdrawn) == ("table", "void"):
        games = [game for game in games if game.home not in gone and game.away not in gone]
    lines = _count(seeds, games, season)
    for club in lines.keys() & penalties.docked.keys():
        lines[club].points -= penalties.docked[club]
    between_equals = [game for game in games if lines[game.home].points == lines[game.away].points]
    head_to_head = _count(seeds, between_equals, season)

    def rank(line: Standing) -> tuple[int, ...]:
        level = head_to_head[line.club].points, line.scored - line.conceded, line.scored
        return line.club not in gone, line.points, *level

    return sorted(lines.values(), key=rank, reverse=True)  # a stable sort keeps the seeds' order
