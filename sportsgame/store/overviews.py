"""Reading leagues and careers out of the stored results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from django.db.models import F
from msgspec import Struct, field, structs

from sportsgame.engine import AWAY, HOME, SIDES, listing
from sportsgame.league import pairings, ratings
from sportsgame.league.overview import Meeting, Overview, Place
from sportsgame.league.standings import standings

from . import leagues, listings
from .models import Appearance, Club, Fixture, League, MatchRow


def overview(league: League) -> Overview:
    """A league's table and fixtures."""
    season = leagues.season_of(league)
    fixtures = sorted(leagues.fixtures_of(league), key=lambda each: (each.round, each.number))
    names = dict(Club.objects.filter(id__in=league.seeds).values_list("id", "name"))
    fair = [game for game in leagues.games(fixtures) if not game.verdict.forfeit]
    rated = ratings.rate(([game.home], [game.away], game.verdict.winner) for game in fair)
    counted = [f for f in fixtures if f.slot is None or season.format == "knockout"]
    lines = standings(league.seeds, leagues.games(counted), season)
    if season.format == "knockout":
        reached = {club: each.round for each in fixtures for club in (each.home_id, each.away_id)}
        lines.sort(key=lambda line: (line.club != league.champion_id, -reached.get(line.club, 0)))
    table = [
        Place(
            place,
            names[line.club],
            *structs.astuple(line)[1:],
            rating=round(rated.get(line.club, ratings.START), 1),
        )  # type: ignore[misc]
        for place, line in enumerate(lines, 1)
    ]
    return Overview(
        name=league.name,
        slug=league.slug,
        sport=listings.sport_title(league.sport),
        season=season,
        started=league.started,
        champion=names.get(league.champion_id),
        table=table,
        fixtures=list(_meetings(league, fixtures, names)),
    )


def _meetings(league: League, fixtures: list[Fixture], names: dict[int, str]) -> Iterator[Meeting]:
    before = max((each.round for each in fixtures if each.slot is None), default=0)
    for number, grouped in groupby(fixtures, lambda each: each.round):
        stage, these = number - before, list(grouped)
        title = (
            pairings.stage_name(stage, len(league.qualified)) if stage > 0 else f"Round {number}"
        )
        busy = {club for each in these for club in (each.home_id, each.away_id)}
        entered = league.seeds if stage <= 0 else league.qualified if stage == 1 else []
        yield from (Meeting(None, title, names[club]) for club in entered if club not in busy)
        for each in these:
            verdict, match = leagues.verdict_of(each), each.match
            yield Meeting(
                each.number,
                f"{title} replay" if each.replay else title,
                names[each.home_id],
                names[each.away_id],
                each.when,
                _in_words(each, names),
                verdict.score if verdict else None,
                match.id if match and not match.private else None,
            )


def _in_words(fixture: Fixture, names: dict[int, str]) -> str:
    verdict, clubs = leagues.verdict_of(fixture), {HOME: fixture.home_id, AWAY: fixture.away_id}
    if verdict is None:
        return "in play" if leagues.in_play(fixture) else ""
    words = f"{verdict.score[0]}-{verdict.score[1]}"
    ahead = verdict.winner and verdict.score[SIDES.index(verdict.winner)] > min(verdict.score)
    if verdict.absent:
        words = f"no-show by {listing(names[clubs[side]] for side in verdict.absent)}"
    elif verdict.winner and (verdict.forfeit or not ahead):
        how = " on a forfeit" if verdict.forfeit else ""
        words += f", won by {names[clubs[verdict.winner]]}{how}"
    if fixture.awarded:
        why = f": {fixture.why}" if fixture.why else ""
        words += f" (ruled by {fixture.by}{why})"
    return words


class Career(Struct):
    """A person's record over some matches. Someone with two seats plays a match once."""

    name: str = ""
    results: dict[int, str] = {}
    feats: Counter[str] = field(default_factory=Counter)
    rating: float = ratings.START

    def add(self, appearance: Appearance) -> None:
        """Count one more appearance."""
        winner = appearance.match.winner
        self.name = self.name or appearance.name
        self.results[appearance.match_id] = (
            "won" if winner == appearance.side else "lost" if winner else "drawn"
        )
        self.feats.update(appearance.feats)

    @property
    def record(self) -> list[int]:
        """Played, won, drawn and lost."""
        counts = Counter(self.results.values())
        return [len(self.results), counts["won"], counts["drawn"], counts["lost"]]


def _counted(**filters: object) -> Iterable[Appearance]:
    """Appearances in matches that count: finished, and neither practice nor abandoned."""
    found = Appearance.objects.filter(match__phase=MatchRow.OVER, match__practice=False, **filters)
    heavy = ("match__setup", "match__lobby", "match__gathering")
    kept = found.exclude(match__how="abandoned").select_related("match").defer(*heavy)
    return list(kept.order_by("match__ended", "match_id", "id"))


def careers(person: int) -> dict[str, Career]:
    """Someone's career in each sport."""
    by_sport: dict[str, Career] = defaultdict(Career)
    for appearance in _counted(person=person):
        by_sport[appearance.match.sport].add(appearance)
    return by_sport


def players(league: League) -> list[Career]:
    """Everyone's record in a league, best rated first."""
    by_person: dict[int, Career] = defaultdict(Career)
    games = []
    for match, grouped in groupby(_counted(match__fixture__league=league), lambda a: a.match):
        appearances = list(grouped)
        for appearance in appearances:
            by_person[appearance.person].add(appearance)
        home, away = (sorted({a.person for a in appearances if a.side == side}) for side in SIDES)
        if match.how != "forfeit":
            games.append((home, away, match.winner or None))
    for person, rating in ratings.rate(games).items():
        by_person[person].rating = round(rating, 1)
    return sorted(by_person.values(), key=lambda career: -career.rating)


def trophies_of(person: int) -> list[League]:
    """The leagues whose champions someone played for."""
    won = [
        League.objects.filter(
            fixtures__match__appearances__person=person,
            fixtures__match__appearances__side=side,
            **{f"fixtures__{side}": F("champion")},
        )
        for side in SIDES
    ]
    return sorted({*won[0], *won[1]}, key=lambda league: league.id)
