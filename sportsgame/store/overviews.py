"""Reading a league's table and fixtures out of the stored results."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from sportsgame.engine import AWAY, HOME, leader, listing
from sportsgame.league import pairings, ratings
from sportsgame.league.overview import Meeting, Overview, Place
from sportsgame.league.season import Season
from sportsgame.league.standings import standings
from sportsgame.steps import Steps, finish

from . import knockouts, leagues, listings, results, sanctions, seasons
from .models import Club, League
from .results import Outcome


def overview(league: League) -> Overview:
    """A league's table and fixtures, all at once."""
    return finish(read(league))


def club_names(league: League) -> dict[int, str]:
    """The names of a league's clubs, by id."""
    return dict(Club.objects.filter(id__in=league.seeds).values_list("id", "name"))


def read(league: League, table: bool = True, fixtures: bool = True) -> Steps[Overview]:
    """A league's table, its fixtures, or both."""
    season, outcomes = leagues.season_of(league), (yield from results.of(league))
    names, disputed = club_names(league), [each.number for each in outcomes if each.disputed]
    return Overview(
        name=league.name,
        slug=league.slug,
        sport=listings.sport_title(league.sport),
        season=season,
        started=league.started,
        champion=names.get(league.champion_id),
        table=(yield from _table(league, season, outcomes, names)) if table else [],
        fixtures=(yield from meetings(league, outcomes, names)) if fixtures else [],
        notes=[
            *map(sanctions.in_words, sanctions.in_table(league)),
            *(knockouts.dispute_in_words(league.fixtures.get(number=n)) for n in disputed),
        ],
    )


def _table(
    league: League, season: Season, fixtures: list[Outcome], names: dict[int, str]
) -> Steps[list[Place]]:
    skills = yield from seasons.club_skills(league, fixtures)
    counted = [f for f in fixtures if f.slot is None or season.format == "knockout"]
    lines = standings(league.seeds, results.games(counted), season, sanctions.penalties(league))
    if season.format == "knockout":
        reached = {club: each.round for each in fixtures for club in (each.home, each.away)}
        lines.sort(key=lambda line: (line.club != league.champion_id, -reached.get(line.club, 0)))
    yield None
    return [
        Place(
            place,
            names[line.club],
            *structs.astuple(line)[1:],
            rating=ratings.shown(skills, line.club),
        )  # type: ignore[misc]
        for place, line in enumerate(lines, 1)
    ]


def meetings(
    league: League, fixtures: list[Outcome], names: dict[int, str]
) -> Steps[list[Meeting]]:
    """Fixtures in words, with each round's byes."""
    before = max((each.round for each in fixtures if each.slot is None), default=0)
    found: list[Meeting] = []
    for number, grouped in groupby(fixtures, lambda each: each.round):
        found += _round(league, number - before, list(grouped), names)
        yield None
    return found


def _round(
    league: League, stage: int, fixtures: list[Outcome], names: dict[int, str]
) -> Iterator[Meeting]:
    """A round's byes and fixtures. The knockout's `stage` is counted from 1."""
    title = f"Round {fixtures[0].round}"
    if stage > 0:
        title = pairings.stage_name(stage, len(league.qualified))
    busy = {club for each in fixtures for club in (each.home, each.away)}
    byes = pairings.bracket(league.qualified).count(None) if stage == 1 else 0
    resting = league.seeds if stage <= 0 else league.qualified[:byes]
    yield from (Meeting(None, title, names[club]) for club in resting if club not in busy)
    for each in fixtures:
        result, note = _in_words(each, names)
        yield Meeting(
            each.number,
            f"{title} replay" if each.replay else title,
            names[each.home],
            names[each.away],
            each.when,
            result,
            each.verdict.score if each.verdict else None,
            each.match,
            note,
        )


def _in_words(fixture: Outcome, names: dict[int, str]) -> tuple[str, str]:
    """Its result, and the same without the score."""
    verdict, clubs = fixture.verdict, {HOME: fixture.home, AWAY: fixture.away}
    if verdict is None:
        return ("in play", "in play") if fixture.in_play else ("", "")
    score, cause, ruled = f"{verdict.score[0]}-{verdict.score[1]}", "", ""
    if verdict.called_off:
        missing = listing(names[clubs[side]] for side in verdict.absent or verdict.withdrawn)
        cause = f"no-show by {missing}" if verdict.absent else f"{missing} withdrew"
    elif verdict.winner and (verdict.forfeit or verdict.winner != leader(verdict.score)):
        cause = f"won by {names[clubs[verdict.winner]]}{' on a forfeit' * verdict.forfeit}"
    if fixture.awarded and not verdict.withdrawn:
        ruled = f" (ruled by {fixture.by}{f': {fixture.why}' if fixture.why else ''})"
    parts = (cause, score if any(verdict.score) else "") if verdict.called_off else (score, cause)
    return ", ".join(filter(None, parts)) + ruled, (cause + ruled).strip()
