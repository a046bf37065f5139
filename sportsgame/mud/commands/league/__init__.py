"""`+league`: its help, and the switches that anyone may use. Its other jobs are mixed in."""

from collections.abc import Iterator
from itertools import groupby

from sportsgame.engine import Line, Words, bold, link, listing, spans, table
from sportsgame.files import documents, league_reports
from sportsgame.files.reports import feats_in_words
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Overview
from sportsgame.league.season import Season
from sportsgame.store import clubs, leagues, listings, overviews
from sportsgame.store.models import Club, League

from ...people import finding, preferences
from ..sport import settings_lines
from .club import ClubKeeping
from .season import SeasonKeeping

_RECORD = ("Played", "Won", "Drawn", "Lost")


class CmdLeague(SeasonKeeping, ClubKeeping):
    """
    Follow and run leagues.

    Usage:
      +league                                   the leagues
      +league/table [<league>]                  its standings
      +league/fixtures [<league>]               on your clock: see +sport/prefs
      +league/players [<league>]                players' records and ratings
      +league/options [<league>]                how it is run
      +league/clubs [<club>]                    the clubs, or one's members
      +league/career [<player>]                 a record in every sport
      +league/trophies                          who has won what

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

    def do_table(self) -> None:
        league = overviews.overview(leagues.find(self.text))
        self.show(
            lambda s: documents.as_lines(league_reports.standings(league, not s.spoken), s.spoken)
        )

    def do_fixtures(self) -> None:
        league = overviews.overview(leagues.find(self.text))
        self.show(list(self._fixture_lines(league)))
        if not preferences.of(self.caller).timezone and any(m.when for m in league.fixtures):
            self.tell("For your own clock, type ", bold("+sport/prefs timezone=<city>"), ".")

    def _fixture_lines(self, league: Overview) -> Iterator[Line]:
        yield [
            bold(
                f"{league.name}: fixtures" if league.started else f"{league.name} has not started."
            )
        ]
        for title, meetings in groupby(league.fixtures, lambda meeting: meeting.round):
            yield [bold(title)]
            for each in meetings:
                number = f"Fixture {each.number}: " if each.number else ""
                notes = [each.result or show_date(each.when, self.zone)]
                notes.append(f"match {each.match}" if each.match else "")
                yield spans(
                    "  ", ", ".join(filter(None, [number + league_reports.pairing(each), *notes]))
                )

    def do_players(self) -> None:
        rows: list[list[Words]] = [["Player", *_RECORD, "Rating", "Feats"]]
        for career in overviews.players(leagues.find(self.text)):
            rows.append(
                [career.name, *career.record, str(career.rating), feats_in_words(career.feats)]
            )
        self._table(rows, "Nobody has played in it yet.")

    def do_options(self) -> None:
        league = leagues.find(self.text) if self.text or League.objects.exists() else None
        season = leagues.season_of(league) if league else Season()
        self.show(lambda screen: settings_lines(season, screen))
        if league:
            self.tell(f"{league.name}'s matches: {' '.join(league.settings) or 'as standard'}.")

    def do_clubs(self) -> None:
        shown = [clubs.find(self.text)] if self.text else Club.objects.prefetch_related("members")
        lines = []
        for club in sorted(shown, key=lambda club: club.key):
            names = [f"{m.name} (captain)" if m.captain else m.name for m in club.members.all()]
            lines.append(spans(bold(club.name), f": {listing(names) or 'no members'}."))
        self.show(lines or [spans("There are no clubs yet. Staff make them with +league/found.")])

    def do_career(self) -> None:
        player = finding.find_character(self.text) if self.text else self.caller
        rows: list[list[Words]] = [["Sport", *_RECORD, "Feats"]]
        for sport, career in overviews.careers(player.id).items():
            rows.append([listings.sport_title(sport), *career.record, feats_in_words(career.feats)])
        self.tell(bold(f"{player.key}'s career"))
        self._table(rows, "No matches yet. Practice does not count.")
        if won := overviews.trophies_of(player.id):
            self.tell(f"Trophies: {listing(league.name for league in won)}.")

    def do_trophies(self) -> None:
        rows: list[list[Words]] = [["Trophy", "Sport", "Champions"]]
        for league in (
            League.objects.exclude(champion=None).select_related("champion").order_by("id")
        ):
            rows.append([league.name, listings.sport_title(league.sport), league.champion.name])
        self._table(rows, "No trophy has been won yet.")
