"""`+league`: its help, and what it shows with no switch. Its switches are mixed in."""

from collections.abc import Iterator

from sportsgame.engine import Words, counted, link
from sportsgame.store import listings, news, schedule
from sportsgame.store.models import League

from ...people import rights
from .answering import Answering
from .club import ClubKeeping
from .dating import Dating
from .discipline import Discipline
from .following import Following
from .history import History
from .night import MatchNight
from .results import Results
from .season import SeasonKeeping

MOST_QUESTIONS, MOST_LEAGUES = 8, 30


class CmdLeague(
    Following,
    History,
    MatchNight,
    Answering,
    ClubKeeping,
    SeasonKeeping,
    Dating,
    Results,
    Discipline,
):
    """
    Follow a league, and play in one.

    Usage:
      +league                            what needs you now, and the leagues
      +league/next                       your next fixture, on your own clock
      +league/rsvp yes, no or maybe      whether you can come to it
      +league/news                       what you have been told
      +league/table [<league>]           its standings
      +league/fixtures [<club>]          or <league>, or <league> = <club>
      +league/clubs [<club>]             the clubs, or one's members
      +league/apply <club>               ask to join one
      +league/accept, +league/decline    answer a signing

    While one league is running, its name can be left out. +sport/prefs sets your
    time zone, and quietens news and reminders.

    # subtopics

    ## records

      +league/players [<league>] [<page>]    players' records and ratings
      +league/scorers [<league>]             over all its seasons
      +league/career [<player>]              a record in every sport
      +league/history <club> [= <rival>]     a club's seasons, or head to head
      +league/trophies                       who has won what
      +league/discipline [<league>]          warnings, bans and deductions
      +league/options [<league>]             how it is run

    ## captains

      +league/propose [<league>] <fixture> = <date>    like 2027-01-10 20:00
      +league/accept, +league/decline    answer a date, or an applicant
      +league/lineup [<league>] <fixture> = <player>, <player> ...  or off
      +league/play [<league>] <fixture>  open its match
      +league/sign <club> = <player>
      +league/release <club> = <player>  anyone may release themselves
      +league/captain <club> = <player>
      +league/rename <club> = <name>
      +league/colour <club> = <colour>, +league/describe <club> = <text>

    ## staff

      +league/found <club> [= <captain>], +league/disband <club>
      +league/new <league> = <sport> [options]    +league/options lists them
      +league/set <league> = <options>, +league/delete <league>
      +league/enter <league> = <club>, <club>     or all; top seed first
      +league/start <league> [= <date>]           the date is round 1's
      +league/date [<league>] <fixture> = <date>  or: round <n> = <date>
      +league/overdue [<league>]
      +league/renew <league> = <name>             its next season

    ## rulings

      +league/noshow [<league>] <fixture> = <club or both> [= <why>]
      +league/result [<league>] <fixture> = <10-5> [= <why>]
      +league/reopen [<league>] <fixture>    take back a result with no match
      +league/warn [<league>] <player or club> = <why>
      +league/ban [<league>] <player> = <fixtures> = <why>
      +league/deduct [<league>] <club> = <points> = <why>
      +league/withdraw <league> = <club> [= <why>]
      +league/undo <number> [= <why>]        a line of +league/discipline
    """

    key = "+league"

    def run(self) -> None:
        if self.text:
            self.do_table()
            return
        needs = [news.as_line(parts, self.zone) for parts in self._needs()]
        self.show([*needs, []] if needs else [])
        rows: list[list[Words]] = [["League", "Sport", "State", "Command"]]
        for league in League.objects.select_related("champion").order_by("-id")[:MOST_LEAGUES]:
            state = "running" if league.started else "taking entries"
            state = f"won by {league.champion.name}" if league.champion else state
            title, how = listings.sport_title(league.sport), link(f"+league/table {league.name}")
            rows.append([league.name, title, state, how])
        self.show_table(
            rows, "There are no leagues yet. help +league/staff shows how staff make one."
        )

    def _needs(self) -> Iterator[news.Parts]:
        """What the caller could answer or do now."""
        for question in list(self.questions())[:MOST_QUESTIONS]:
            yield question.with_commands()
        yield from self.requests_to_start()
        for place, fixture in self.next_fixtures():
            yield ["Next: ", *self.headline(fixture)]
            yield from (["  ", *parts] for parts in self.to_do(place, fixture))
        if rights.may(self.caller, rights.LEAGUE):
            yield from self._needs_staff()

    def _needs_staff(self) -> Iterator[news.Parts]:
        if late := schedule.overdue(self.now).count():
            yield [f"Overdue: {counted(late, 'fixture')}. See ", link("+league/overdue"), "."]
