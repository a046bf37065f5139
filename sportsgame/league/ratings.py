"""Ratings, by openskill's Plackett-Luce model, worked out afresh from the results in order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from sportsgame.engine import SIDES, Side

_MODEL = PlackettLuce()
#: Everyone's rating before they have played.
START = _MODEL.mu


def rate(games: Iterable[tuple[Sequence[int], Sequence[int], Side | None]]) -> dict[int, float]:
    """Each club's or player's rating, from games given as home's ids, away's, and the winner."""
    ratings: dict[int, PlackettLuceRating] = defaultdict(_MODEL.rating)
    for home, away, winner in games:
        if home and away:
            teams = [[ratings[each] for each in team] for team in (home, away)]
            after = _MODEL.rate(teams, ranks=[int(side != winner) for side in SIDES])
            ratings.update(zip((*home, *away), (*after[0], *after[1]), strict=True))
    return {each: rating.mu for each, rating in ratings.items()}
