"""The switches of `+league` for reading about a season: its table, fixtures, clubs and news."""

from collections.abc import Iterator
from itertools import groupby

from sportsgame.engine import (
    Line,
    Malformed,
    Span,
    Words,
    bold,
    dim,
    link,
    listing,
    spans,
    whole_number,
)
from sportsgame.files import documents, league_reports
from sportsgame.files.summary import feats_in_words
from sportsgame.league.dates import show_date, show_day
from sportsgame.league.overview import Overview
from sportsgame.league.season import Season
from sportsgame.steps import Steps, batches
from sportsgame.store import clubs, leagues, news, overviews, schedule, seasons
from sportsgame.store.models import Club, League

from ...delivery import output
from ...news import post
from ...people import preferences, rights
from ..base import in_steps
from ..sport import settings_lines
from .base import LeagueCommand
from .history import RECORD

PLAYERS_A_PAGE = 100
NEWS_A_PAGE, NEWS_PAGES = 20, 50


def _is_league(name: str) -> bool:
    return name.casefold() in map(str.casefold, League.objects.values_list("name", flat=True))


def _is_club(name: str) -> bool:
    return bool(Club.objects.filter(key=name.casefold()).exists())


def _could_be_club(text: str) -> bool:
    """Its first word is in a club's name."""
    return bool(text and Club.objects.filter(key__contains=text.casefold().split()[0]).exists())


def _league_of(club: Club) -> League:
    """That of its next fixture, or else the latest that it entered."""
    coming = schedule.coming(club.id).first()
    entered = (each for each in League.objects.order_by("-id") if club.id in each.seeds)
    found: League | None = coming.league if coming else next(entered, None)
    if found is None:
        raise Malformed(f"{club.name} is in no league.")
    return found


class Following(LeagueCommand):
    """A part of `+league`."""

    def _league_and_page(self) -> tuple[League, str]:
        """The text, read as "[<league>] [<page>]". A league's own name may end in a number."""
        name, _, page = self.text.rpartition(" ")
        if not page.isdigit() or _is_league(self.text):
            return leagues.find(self.text), ""
        return leagues.find(name), page

    def _league_club_and_page(self) -> tuple[League, Club | None, str]:
        """The same; failing that, "[<league> =] <club> [<page>]"."""
        try:
            if not _is_club(self.text) or _is_league(self.text):
                league, page = self._league_and_page()
                return league, None, page
        except Malformed:
            if "=" not in self.text and not _could_be_club(self.text):
                raise
        name, rest = (
            ("", self.text) if _is_club(self.text) or "=" not in self.text else self.halves()
        )
        word, _, page = rest.rpartition(" ")
        word, page = (word, page) if page.isdigit() and not _is_club(rest) else (rest, "")
        club = clubs.find(word)
        league = leagues.find(name) if name else _league_of(club)
        leagues.check_entered(league, club)
        return league, club, page

    def _turn_page(self, switch: str, page: int, pages: int) -> None:
        if pages > 1:
            turn = link(f"+league/{switch} {page % pages + 1}")
            self.tell(f"That was page {page} of {pages}. For another: ", turn)

    @in_steps
    def do_table(self) -> Steps[None]:
        league = yield from overviews.read(leagues.find(self.text), fixtures=False)
        self.show(
            lambda s: documents.as_lines(league_reports.standings(league, not s.spoken), s.spoken)
        )

    @in_steps
    def do_fixtures(self) -> Steps[None]:
        found, club, typed = self._league_club_and_page()
        league = yield from overviews.read(found, table=False)
        if club:
            league.fixtures = [
                each for each in league.fixtures if club.name in (each.home, each.away)
            ]
        page = whole_number(typed, "The page", 1, league.pages) if typed else league.current_page
        self.show(list(self._fixture_lines(league, page)))
        whose = f" = {club.name}" if club else ""
        self._turn_page(f"fixtures {found.name}{whose}", page, league.pages)
        if not preferences.of(self.caller).timezone and any(m.when for m in league.fixtures):
            self.tell("For your own clock, type ", bold("+sport/prefs timezone=<city>"), ".")

    def _fixture_lines(self, league: Overview, page: int) -> Iterator[Line]:
        yield [
            bold(
                f"{league.name}: fixtures" if league.started else f"{league.name} has not started."
            )
        ]
        zone = self.zone
        for title, meetings in groupby(league.page(page), lambda meeting: meeting.round):
            yield [bold(title)]
            for each in meetings:
                number = f"Fixture {each.number}: " if each.number else ""
                notes = [each.result or show_date(each.when, zone)]
                notes.append(f"match {each.match}" if each.match else "")
                yield spans(
                    "  ", ", ".join(filter(None, [number + league_reports.pairing(each), *notes]))
                )

    @in_steps
    def do_players(self) -> Steps[None]:
        league, typed = self._league_and_page()
        everyone = yield from seasons.players(league, rights.may(self.caller, rights.REFEREE))
        pages = list(batches(everyone, PLAYERS_A_PAGE)) or [[]]
        page = whole_number(typed, "The page", 1, len(pages)) if typed else 1
        rows: list[list[Words]] = [["Player", *RECORD, "Rating", "Feats"]]
        for career in pages[page - 1]:
            rows.append(
                [career.name, *career.record, str(career.rating), feats_in_words(career.feats)]
            )
        self.show_table(rows, "Nobody has played in it yet. Private matches do not count.")
        self._turn_page(f"players {league.name}", page, len(pages))

    def do_options(self) -> None:
        league = leagues.find(self.text) if self.text or League.objects.exists() else None
        season = leagues.season_of(league) if league else Season()
        self.show(lambda screen: settings_lines(season, screen))
        if league:
            self.tell(f"{league.name}'s matches: {' '.join(league.settings) or 'as standard'}.")

    @in_steps
    def do_clubs(self) -> Steps[None]:
        lines = []
        for club in [clubs.find(self.text)] if self.text else Club.objects.order_by("key"):
            members = club.members.values_list("name", "captain")
            names = [f"{name} (captain)" if captain else name for name, captain in members]
            lines.append(
                spans(
                    Span(club.name, club.colour or "bold"), f": {listing(names) or 'no members'}."
                )
            )
            lines += [spans(club.about)] if self.text and club.about else []
            yield None
        none = [spans("There are no clubs yet. Staff make them with +league/found.")]
        yield from output.send_long(self.caller, lambda screen: lines or none)

    def do_news(self) -> None:
        page = whole_number(self.text, "The page", 1, NEWS_PAGES) if self.text else 1
        post.catch_up([self.caller], quietly=True)
        theirs, end = post.addresses([self.caller])[self.caller], page * NEWS_A_PAGE
        items = news.feed(theirs, 0, 2 * end + 1, self.now)[0][::-1]
        lines = [
            spans(
                dim(f"{show_day(each.at, self.zone)}: "),
                news.as_line(news.parts_of(each), self.zone),
            )
            for each in reversed(items[end - NEWS_A_PAGE : end])
        ]
        self.show(lines or [spans("You have no earlier news." if items else "You have no news.")])
        if items[end:] and page < NEWS_PAGES:
            self.tell("For earlier news, type ", link(f"+league/news {page + 1}"), ".")
