"""What `+league` shows of the past: players' records, clubs' histories, scorers and trophies."""

from collections.abc import Iterable, Iterator
from typing import Any

from sportsgame.engine import Illegal, Words, bold, listing, whole_number
from sportsgame.engine.sport.registry import all_sports
from sportsgame.files.summary import feats_in_words
from sportsgame.league.dates import show_day
from sportsgame.league.standings import Standing
from sportsgame.steps import Steps, batches
from sportsgame.store import careers, directory, histories, listings, seasons
from sportsgame.store.histories import Stay
from sportsgame.store.models import Club, League

from ... import counterparts
from ...delivery import output
from ...people import names, preferences, rights
from . import showing

RECORD = ("Played", "Won", "Drawn", "Lost")
PLAYERS_A_PAGE, MOST_SCORERS, MOST_MOVES = 100, 10, 10


def _sees_private(reader: Any) -> bool:
    return rights.may(reader, rights.REFEREE)


def players(reader: Any, league: League, wanted: str) -> Steps[None]:
    """A page of a season's players, best rated first."""
    everyone = yield from seasons.players(league, _sees_private(reader))
    pages = list(batches(everyone, PLAYERS_A_PAGE)) or [[]]
    page = whole_number(wanted, "The page", 1, len(pages)) if wanted else 1
    rows: list[list[Words]] = [["Player", *RECORD, "Rating", "Feats"]]
    for each in pages[page - 1]:
        rows.append([each.name, *each.record, str(each.rating), feats_in_words(each.feats)])
    showing.tabulate(reader, rows, "Nobody has played in it yet. Private matches do not count.")
    showing.turn_page(reader, "players", league.name, page, len(pages))


def career(reader: Any, player: Any) -> Steps[None]:
    """A character's record in every sport, with their trophies and clubs."""
    private, zone = player == reader or _sees_private(reader), preferences.zone_of(reader)
    rows: list[list[Words]] = [["Sport", *RECORD, "Feats"]]
    for sport, each in (yield from careers.of(player.id, private)).items():
        rows.append([listings.sport_title(sport), *each.record, feats_in_words(each.feats)])
    output.tell(reader, bold(f"{names.own(player)}'s career"))
    showing.tabulate(reader, rows, "No matches yet. Practice does not count.")
    if won := careers.trophies_of(player.id, private):
        output.tell(reader, f"Trophies: {listing(league.name for league in won)}.")
    if stays := histories.stays_of(player.id)[-MOST_MOVES:]:
        output.tell(reader, f"Clubs: {listing(_stay(each, zone) for each in stays)}.")


def _stay(stay: Stay, zone: str) -> str:
    ends = (("from", stay.joined), ("to", stay.left))
    span = " ".join(f"{word} {show_day(when, zone)}" for word, when in ends if when)
    return f"{stay.club} ({span})" if span else stay.club


def _figures(line: Standing) -> list[Words]:
    return [line.played, line.won, line.drawn, line.lost, line.scored, line.conceded]


def history(reader: Any, club: Club, rival: Club | None) -> Steps[None]:
    """A club's seasons, honours, scorers and departures; or its record against a rival."""
    if rival == club:
        raise Illegal("A head to head needs two clubs.")
    by_league, overall = histories.by_season(club, rival)
    rows: list[list[Words]] = [["Season", *RECORD, "For", "Against"]]
    rows += [[league.name, *_figures(line)] for league, line in by_league.items()]
    rows += [["In all", *_figures(overall)]] if by_league else []
    heading = f"{club.name} against {rival.name}" if rival else f"{club.name}: history"
    output.tell(reader, bold(heading))
    showing.tabulate(reader, rows, "They have never met." if rival else "They have no results yet.")
    yield None
    if not rival:
        everyone = yield from careers.for_club(club.id, _sees_private(reader))
        lines = (
            *_honours(club),
            *_club_scorers(everyone),
            *_moves(club, preferences.zone_of(reader)),
        )
        showing.say(reader, [[line] for line in lines])


def _honours(club: Club) -> Iterator[str]:
    if club.former:
        yield f"Once called {listing(club.former[-MOST_MOVES:])}."
    if won := list(club.trophies.order_by("id").values_list("name", flat=True)):
        yield f"Honours: {listing(won)}."


def _club_scorers(everyone: dict[tuple[str, int], careers.Career]) -> Iterator[str]:
    for sport in sorted({sport for sport, _ in everyone}):
        feat = listings.scoring_feat(sport)
        own = ((id, c.name, c.feats[feat]) for (key, id), c in everyone.items() if key == sport)
        if best := listing(f"{name} {count}" for _, name, count in _best(own)):
            yield f"Most {feat}: {best}."


def _moves(club: Club, zone: str) -> Iterator[str]:
    for spell, next_club in histories.departures(club, MOST_MOVES):
        where = f" for {next_club}" if next_club else ""
        yield f"{spell.name} left{where} on {show_day(spell.left, zone)}."


def _best(scorers: Iterable[tuple[int, str, int]]) -> list[tuple[int, str, int]]:
    """The top few of some ids, names and counts."""
    scored = (each for each in scorers if each[2] > 0)
    return sorted(scored, key=lambda each: (-each[2], each[1]))[:MOST_SCORERS]


def scorers(reader: Any, league: League) -> Steps[None]:
    """The top scorers of a season and those that it renews, under their present names."""
    so_far = yield from seasons.totals(league, "private" if _sees_private(reader) else "players")
    renewed = ", with the seasons before it" if league.previous_id else ""
    output.tell(reader, bold(f"{league.name}{renewed}: top scorers"))
    best = _best((id, *scored) for id, scored in so_far.scorers.items())
    now = directory.own_names([id for id, _, _ in best])
    rows: list[list[Words]] = [["Player", listings.scoring_feat(league.sport).capitalize()]]
    rows += [[now.get(id, name), count] for id, name, count in best]
    showing.tabulate(reader, rows, "Nobody has scored in it yet. Private matches do not count.")


def trophies(reader: Any) -> None:
    """Who has won each league, and each sport's own trophies."""
    rows: list[list[Words]] = [["Trophy", "Sport", "Champions"]]
    for league in League.objects.exclude(champion=None).select_related("champion").order_by("id"):
        rows.append([league.name, listings.sport_title(league.sport), league.champion.name])
    for sport in all_sports():
        for trophy, winners in counterparts.of(sport).trophies(reader):
            rows.append([trophy, sport.title, winners])
    showing.tabulate(reader, rows, "No trophy has been won yet.")
