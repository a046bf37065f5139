"""The table. It is worked out afresh from the results, so nothing can be counted twice."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from sportsgame.engine import AWAY, HOME

from .season import Game, Penalties, Season

_TIE_BREAKS = {
    "head-to-head": "their points against each other, then by score difference, then by score for",
    "difference": "score difference, then by score for, then by their points against each other",
}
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


def explanation(season: Season) -> str:
    """How a table is ordered, in words."""
    if season.format == "knockout":
        return "A knockout: clubs are in order of how far they got."
    return f"Clubs level on points are parted by {_TIE_BREAKS[season.tiebreak]}, and then by seed."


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
    """The clubs in order, as the `explanation` has it. Any that have withdrawn come last."""
    gone = penalties.withdrawn
    if gone and (season.format, season.withdrawn) == ("table", "void"):
        games = [game for game in games if game.home not in gone and game.away not in gone]
    lines = _count(seeds, games, season)
    for club in lines.keys() & penalties.docked.keys():
        lines[club].points -= penalties.docked[club]

    def before_meetings(club: int) -> tuple[int, ...]:
        """Clubs that this does not part are parted by their games against each other."""
        line = lines[club]
        scores = (line.scored - line.conceded, line.scored)
        return line.points, *(scores if season.tiebreak == "difference" else ())

    level = {club: before_meetings(club) for club in lines}
    meetings = _count(seeds, [g for g in games if level[g.home] == level[g.away]], season)

    def rank(line: Standing) -> tuple[int, ...]:
        scores = line.scored - line.conceded, line.scored
        return line.club not in gone, *level[line.club], meetings[line.club].points, *scores

    return sorted(lines.values(), key=rank, reverse=True)  # a stable sort keeps the seeds' order
