"""`+league`: its help, and the switches that anyone may use. Its other jobs are mixed in."""

from collections.abc import Iterator
from itertools import groupby

from sportsgame.engine import Line, Words, bold, link, listing, spans, table, whole_number
from sportsgame.files import documents, league_reports
from sportsgame.files.reports import feats_in_words
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Overview
from sportsgame.league.season import Season
from sportsgame.steps import Steps, batches
from sportsgame.store import careers, clubs, leagues, listings, overviews
from sportsgame.store.models import Club, League

from ...delivery import output
from ...people import finding, preferences, rights
from ..base import in_steps
from ..sport import settings_lines
from .club import ClubKeeping
from .season import SeasonKeeping

PLAYERS_A_PAGE = 100
_RECORD = ("Played", "Won", "Drawn", "Lost")


class CmdLeague(SeasonKeeping, ClubKeeping):
    """
    Follow and run leagues.

    Usage:
      +league                                   the leagues
      +league/table [<league>]                  its standings
      +league/fixtures [<league>] [<page>]      on your clock: see +sport/prefs
      +league/players [<league>] [<page>]       players' records and ratings
      +league/options [<league>]                how it is run
      +league/clubs [<club>]                    the clubs, or one's members
      +league/career [<player>]                 a record in every sport
      +league/trophies                          who has won what
      +league/accept [<club>]                   agree to your signing

    For a club's captain, and staff:
      +league/sign <club> = <player>
      +league/release <club> = <player>         anyone may release themselves
      +league/captain <club> = <player>
      +league/lineup [<league>] <fixture> = <player>, <player> ...
      +league/play [<league>] <fixture>         open its match

    For staff:
      +league/found <club> [= <captain>], +league/disband <club>
      +league/new <league> = <sport> [options]  a season's, and its matches'
      +league/set <league> = <options>
      +league/enter <league> = <club>, <club>   or all; in the order of their seeds
      +league/withdraw <league> = <club>, +league/delete <league>
      +league/start <league> [= <date>]         draw it; the date is round 1's
      +league/date [<league>] <fixture> = <date>    or: round <n> = <date>
      +league/noshow [<league>] <fixture> = <club or both> [= <why>]
      +league/result [<league>] <fixture> = <10-5> [= <why>]
      +league/reopen [<league>] <fixture>       take back a result with no match

    A date is typed like 2027-01-10 20:00. While one league is running, its name can
    be left out.
    """

    key = "+league"

    def run(self) -> None:
        if self.text:
            self.do_table()
            return
        rows: list[list[Words]] = [["League", "Sport", "State", "Command"]]
        for league in League.objects.select_related("champion").order_by("-id")[:30]:
            state = "running" if league.started else "taking entries"
            state = f"won by {league.champion.name}" if league.champion else state
            title, how = listings.sport_title(league.sport), link(f"+league/table {league.name}")
            rows.append([league.name, title, state, how])
        self._table(rows, "There are no leagues yet. help +league shows how staff make one.")

    def _table(self, rows: list[list[Words]], if_empty: str) -> None:
        self.show(lambda screen: table(rows, screen.spoken) if rows[1:] else [spans(if_empty)])

    def _league_and_page(self) -> tuple[League, str]:
        """The text, read as "[<league>] [<page>]". A league's own name may end in a number."""
        name, _, page = self.text.rpartition(" ")
        taken = League.objects.values_list("name", flat=True)
        if not page.isdigit() or self.text.casefold() in map(str.casefold, taken):
            return leagues.find(self.text), ""
        return leagues.find(name), page

    def _turn_page(self, switch: str, league: League, page: int, pages: int) -> None:
        if pages > 1:
            turn = link(f"+league/{switch} {league.name} {page % pages + 1}")
            self.tell(f"That was page {page} of {pages}. For another: ", turn)

    @in_steps
    def do_table(self) -> Steps[None]:
        league = yield from overviews.read(leagues.find(self.text), fixtures=False)
        self.show(
            lambda s: documents.as_lines(league_reports.standings(league, not s.spoken), s.spoken)
        )

    @in_steps
    def do_fixtures(self) -> Steps[None]:
        found, typed = self._league_and_page()
        league = yield from overviews.read(found, table=False)
        page = whole_number(typed, "The page", 1, league.pages) if typed else league.current_page
        self.show(list(self._fixture_lines(league, page)))
        self._turn_page("fixtures", found, page, league.pages)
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
        everyone = yield from careers.in_league(league, rights.may(self.caller, rights.REFEREE))
        pages = list(batches(everyone, PLAYERS_A_PAGE)) or [[]]
        page = whole_number(typed, "The page", 1, len(pages)) if typed else 1
        rows: list[list[Words]] = [["Player", *_RECORD, "Rating", "Feats"]]
        for career in pages[page - 1]:
            rows.append(
                [career.name, *career.record, str(career.rating), feats_in_words(career.feats)]
            )
        self._table(rows, "Nobody has played in it yet. Private matches do not count.")
        self._turn_page("players", league, page, len(pages))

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
            lines.append(spans(bold(club.name), f": {listing(names) or 'no members'}."))
            yield None
        none = [spans("There are no clubs yet. Staff make them with +league/found.")]
        yield from output.send_long(self.caller, lambda screen: lines or none)

    @in_steps
    def do_career(self) -> Steps[None]:
        player = finding.find_character(self.text) if self.text else self.caller
        private = player == self.caller or rights.may(self.caller, rights.REFEREE)
        rows: list[list[Words]] = [["Sport", *_RECORD, "Feats"]]
        for sport, career in (yield from careers.of(player.id, private)).items():
            rows.append([listings.sport_title(sport), *career.record, feats_in_words(career.feats)])
        self.tell(bold(f"{player.key}'s career"))
        self._table(rows, "No matches yet. Practice does not count.")
        if won := careers.trophies_of(player.id, private):
            self.tell(f"Trophies: {listing(league.name for league in won)}.")

    def do_trophies(self) -> None:
        rows: list[list[Words]] = [["Trophy", "Sport", "Champions"]]
        for league in (
            League.objects.exclude(champion=None).select_related("champion").order_by("id")
        ):
            rows.append([league.name, listings.sport_title(league.sport), league.champion.name])
        self._table(rows, "No trophy has been won yet.")
