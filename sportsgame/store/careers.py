"""People's records.

Private matches count only where the reader may know of them. For anyone else, each mask has a
record of its own too, apart from its wearer's. A character has one, whatever they were called.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from django.db.models import F
from msgspec import Struct, field

from sportsgame.engine import SIDES, Side
from sportsgame.league import ratings
from sportsgame.steps import Steps, batches

from . import directory
from .models import Appearance, League, MatchRow

_AT_A_STEP, _NAMED_AT_A_STEP = 50, 500


class _Part(NamedTuple):
    """An appearance, with its match's result."""

    match: int
    sport: str
    winner: Side
    how: str
    person: int
    name: str
    side: Side
    feats: dict[str, int]


class Career(Struct):
    """A person's record over some matches. Someone with two seats plays a match once."""

    name: str = ""
    results: dict[int, str] = {}
    feats: Counter[str] = field(default_factory=Counter)
    rating: float = ratings.START

    def add(self, part: _Part) -> None:
        """Count one more appearance."""
        self.name = self.name or part.name
        self.results[part.match] = (
            "won" if part.winner == part.side else "lost" if part.winner else "drawn"
        )
        self.feats.update(part.feats)

    @property
    def record(self) -> list[int]:
        """Played, won, drawn and lost."""
        counts = Counter(self.results.values())
        return [len(self.results), counts["won"], counts["drawn"], counts["lost"]]


def _counted(private: bool, **filters: object) -> list[int]:
    """The matches that count, in order: finished, and not practice, abandoned or replaced."""
    found = MatchRow.objects.filter(phase=MatchRow.OVER, practice=False, **filters)
    found = found.exclude(how="abandoned").filter(private__in={False, private})
    found = found.exclude(for_league=True, fixture=None)
    return list(dict.fromkeys(found.order_by("ended", "id").values_list("id", flat=True)))


def _parts(match_ids: Sequence[int], private: bool, **filters: object) -> list[_Part]:
    found = Appearance.objects.filter(match__in=match_ids, **filters)
    about = ("match_id", "match__sport", "match__winner", "match__how")
    ordered = found.order_by("match__ended", "match_id", "id")
    rows = ordered.values_list(*about, "person", "name", "side", "feats", "disguised")
    parts = ((_Part._make(row[:-1]), row[-1] and not private) for row in rows)
    return [part._replace(person=_id_of_mask(part)) if hidden else part for part, hidden in parts]


def _id_of_mask(part: _Part) -> int:
    """Below zero, so that it is no character's."""
    digest = hashlib.sha256(f"{part.person} {part.name}".encode()).digest()
    return -int.from_bytes(digest[:7])


def _name(by_person: Mapping[int, Career]) -> Steps[None]:
    """Put records under their characters' own names. The names in matches may be descriptions."""
    for some in batches(list(by_person), _NAMED_AT_A_STEP):
        for person, name in directory.own_names(some).items():
            by_person[person].name = name
        yield None


def of(person: int, private: bool) -> Steps[dict[str, Career]]:
    """Someone's career in each sport, with or without their `private` matches."""
    by_sport: dict[str, Career] = defaultdict(Career)
    for some in batches(_counted(private, appearances__person=person), _AT_A_STEP):
        for part in _parts(some, private, person=person):
            if part.person == person:
                by_sport[part.sport].add(part)
        yield None
    return by_sport


def in_league(
    league: League, private: bool
) -> Steps[tuple[dict[int, Career], list[ratings.Rated]]]:
    """Everyone's record in a season, by id; and its matches that count for ratings."""
    by_person: dict[int, Career] = defaultdict(Career)
    games: list[ratings.Rated] = []
    for some in batches(_counted(private, fixture__league=league), _AT_A_STEP):
        yield None
        for _, grouped in groupby(_parts(some, private), lambda part: part.match):
            parts = list(grouped)
            for part in parts:
                by_person[part.person].add(part)
            home, away = (sorted({p.person for p in parts if p.side == side}) for side in SIDES)
            if parts[0].how != "forfeit":
                games.append((tuple(home), tuple(away), parts[0].winner or None))
    yield from _name(by_person)
    return by_person, games


def for_club(club: int, private: bool) -> Steps[dict[tuple[str, int], Career]]:
    """Everyone's record in a club's fixtures of all seasons, by sport and id."""
    found: dict[tuple[str, int], Career] = defaultdict(Career)
    for side in SIDES:
        for some in batches(_counted(private, **{f"fixture__{side}": club}), _AT_A_STEP):
            yield None
            for part in _parts(some, private, side=side):
                found[part.sport, part.person].add(part)
    for sport in {sport for sport, _ in found}:
        yield from _name({person: each for (key, person), each in found.items() if key == sport})
    return found


def trophies_of(person: int, private: bool) -> list[League]:
    """The leagues whose champions someone played for."""
    won = [
        League.objects.filter(
            fixtures__match__appearances__person=person,
            fixtures__match__appearances__side=side,
            fixtures__match__appearances__disguised__in={False, private},
            fixtures__match__private__in={False, private},
            fixtures__match__phase=MatchRow.OVER,
            **{f"fixtures__{side}": F("champion")},
        ).distinct()
        for side in SIDES
    ]
    return sorted({*won[0], *won[1]}, key=lambda league: league.id)
