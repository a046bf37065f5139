"""Ratings, by openskill's Plackett-Luce model, worked out afresh from the results in order."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from openskill.models import PlackettLuce

from sportsgame.engine import SIDES, Side
from sportsgame.steps import Steps, batches

_MODEL = PlackettLuce()
#: Everyone's rating before they have played.
START = _MODEL.mu
_AT_A_STEP = 20

#: Home's ids, away's, and the winner.
Rated: TypeAlias = tuple[tuple[int, ...], tuple[int, ...], Side | None]
#: A mean, which is the rating, and a deviation.
Skill: TypeAlias = tuple[float, float]
_Skills: TypeAlias = tuple[tuple[int, Skill], ...]


@lru_cache(maxsize=1024)
def _after(before: _Skills, games: tuple[Rated, ...]) -> _Skills:
    """Remembered, since a new result leaves all the earlier steps of a season as they were."""
    ratings = {each: _MODEL.rating(*skill) for each, skill in before}
    for home, away, winner in games:
        teams = [[ratings[each] for each in team] for team in (home, away)]
        after = _MODEL.rate(teams, ranks=[int(side != winner) for side in SIDES])
        ratings.update(zip((*home, *away), (*after[0], *after[1]), strict=True))
    return tuple((each, (rating.mu, rating.sigma)) for each, rating in ratings.items())


def rate(games: Sequence[Rated], before: Mapping[int, Skill]) -> Steps[dict[int, Skill]]:
    """Each club's or player's skill after some games, given those of any who had one `before`."""
    skills = dict(before)
    for some in batches([game for game in games if game[0] and game[1]], _AT_A_STEP):
        playing = sorted({each for home, away, _ in some for each in (*home, *away)})
        start = tuple((each, skills.get(each, (START, _MODEL.sigma))) for each in playing)
        skills.update(_after(start, tuple(some)))
        yield None
    return skills


def shown(skills: Mapping[int, Skill], whose: int) -> float:
    """A rating, as tables give it."""
    return round(skills[whose][0] if whose in skills else START, 1)
