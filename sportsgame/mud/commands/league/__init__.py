"""`+league`. Each switch reads its words, and hands them to a function in `mud.leagues`."""

from collections.abc import Callable
from functools import partial

from sportsgame.engine import (
    Ambiguous,
    Illegal,
    Malformed,
    choose,
    choose_word,
    listing,
    search_key,
    whole_number,
)
from sportsgame.engine.model.options import split_settings
from sportsgame.engine.text.lines import COLOURS
from sportsgame.engine.text.reading import read_score
from sportsgame.league import dates
from sportsgame.league.season import LONGEST_BAN, MOST_DEDUCTED, Season
from sportsgame.steps import Steps
from sportsgame.store import leagues
from sportsgame.store.models import Club, League

from ... import clock
from ...leagues import (
    acting,
    agenda,
    awards,
    dating,
    discipline,
    lineups,
    membership,
    opening,
    organising,
)
from ...leagues.acting import Said
from ...people import finding, preferences
from ..base import SportsCommand, in_steps
from ..sport import settings_lines
from . import following, records, showing, typed


class CmdLeague(SportsCommand):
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

      +league/propose [<league>] <fixture> = <date>    like Sat 8pm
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
      +league/reopen [<league>] <fixture> [= <why>]    void any result
      +league/warn [<league>] <player or club> = <why>
      +league/ban [<league>] <player> = <fixtures> = <why>
      +league/deduct [<league>] <club> = <points> = <why>
      +league/withdraw <league> = <club> [= <why>]
      +league/undo <number> [= <why>]        a line of +league/discipline
    """

    key = "+league"
    cast = None  # a league goes by people's own names

    def _act(self, deed: Callable[..., Said], *terms: object) -> None:
        showing.say(self.caller, deed(self.caller, *terms))

    def _fields(self, count: int = 2) -> list[str]:
        return typed.fields(self.text, count)

    def _date(self, text: str) -> dates.Dated:
        return dates.read_date(text, preferences.zone_of(self.caller), clock.current.now())

    # Following

    def run(self) -> None:
        if self.text:
            self.do_table()
        else:
            following.home(self.caller)

    @in_steps
    def do_table(self) -> Steps[None]:
        return following.table(self.caller, typed.league(self.text))

    @in_steps
    def do_fixtures(self) -> Steps[None]:
        return following.fixtures(self.caller, *typed.fixture_list(self.text))

    @in_steps
    def do_clubs(self) -> Steps[None]:
        return following.clubs(self.caller, typed.club(self.text) if self.text else None)

    def do_discipline(self) -> None:
        following.disciplinary_log(self.caller, typed.league(self.text))

    def do_news(self) -> None:
        following.own_news(self.caller, self.text)

    def do_next(self) -> None:
        self._act(agenda.coming)

    def do_overdue(self) -> None:
        self._act(agenda.overdue, typed.league(self.text) if self.text else None)

    def do_options(self) -> None:
        league = typed.league(self.text) if self.text or League.objects.exists() else None
        self.show(partial(settings_lines, leagues.season_of(league) if league else Season()))
        if league:
            self.tell(f"{league.name}'s matches: {' '.join(league.settings) or 'as standard'}.")

    # Records

    @in_steps
    def do_players(self) -> Steps[None]:
        name, page = typed.and_page(self.text, typed.is_league)
        return records.players(self.caller, typed.league(name), page)

    @in_steps
    def do_scorers(self) -> Steps[None]:
        return records.scorers(self.caller, typed.league(self.text))

    @in_steps
    def do_career(self) -> Steps[None]:
        player = finding.find_character(self.text) if self.text else self.caller
        return records.career(self.caller, player)

    @in_steps
    def do_history(self) -> Steps[None]:
        (name, rival), own = self._fields(), acting.places(self.caller)
        club = own[0].club if own and not name else typed.club(name)
        return records.history(self.caller, club, typed.club(rival) if rival else None)

    def do_trophies(self) -> None:
        records.trophies(self.caller)

    # Clubs

    def do_found(self) -> None:
        name, captain = typed.new_name(self.text)
        self._act(membership.found, name, captain and finding.find_character(captain))

    def do_disband(self) -> None:
        self._act(membership.disband, typed.club(self.text))

    def do_rename(self) -> None:
        club, name = self._fields()
        self._act(membership.rename, typed.club(club), typed.unquoted(name))

    def do_colour(self) -> None:
        name, word = self._fields()
        club = typed.club(name)
        colour = "" if word.lower() == "off" else choose_word(word, COLOURS, "colour")
        self._act(membership.set_colour, club, colour)

    def do_describe(self) -> None:
        club, text = self._fields()
        if not text:
            raise Malformed("Describe it how?", "Type +league/describe <club> = <text>, or = off.")
        self._act(membership.describe, typed.club(club), "" if text == "off" else text)

    def do_sign(self) -> None:
        club, player = self._fields()
        self._act(membership.sign, typed.club(club), finding.find_character(player))

    def do_apply(self) -> None:
        self._act(membership.apply, typed.club(self.text))

    def do_release(self) -> None:
        self._act(membership.release, typed.member(self.text))

    def do_captain(self) -> None:
        self._act(membership.name_captain, typed.member(self.text))

    # Answering

    def do_accept(self) -> None:
        self._answer(True)

    def do_decline(self) -> None:
        own = {search_key(a.club.name): a.club for a in membership.applications_of(self.caller)}
        if club := own.get(search_key(self.text)):
            self._act(membership.take_back_application, club)
        else:
            self._answer(False)

    def _answer(self, yes: bool) -> None:
        """Answer the question that the caller has named, or their only one."""
        waiting = {each.name: each.answer for each in agenda.questions(self.caller)}
        named = search_key(self.text) in map(search_key, waiting)
        if not named and self.text.rpartition(" ")[2].lstrip("#").isdigit():
            self._act(dating.answer, typed.fixture(self.text), yes)
        elif not waiting:
            agenda.refuse_answer(self.caller)
        elif not self.text and len(waiting) > 1:
            choices = listing(list(waiting)[: agenda.MOST_QUESTIONS], "or")
            raise Ambiguous("More than one thing waits for you.", f"Add {choices}.")
        else:
            answer = choose(self.text or next(iter(waiting)), waiting, "signing, date or applicant")
            showing.say(self.caller, answer(yes))

    # Fixtures

    def do_propose(self) -> None:
        which, date = self._fields()
        if not date:
            raise Malformed("Propose when?", "Type +league/propose <fixture> = <date>.")
        self._act(dating.propose, typed.fixture(which), self._date(date).when)

    def do_date(self) -> None:
        which, date = self._fields()
        if whole := typed.round_of(which):
            self._act(dating.date_round, *whole, self._date(date).when)
        else:
            self._act(dating.date_fixture, typed.fixture(which), self._date(date).when)

    def do_rsvp(self) -> None:
        which, word = self._fields()
        which, word = (which, word) if word else ("", which)
        answer = choose_word(word, lineups.REPLIES, "answer")
        if not (which or (coming := agenda.next_fixtures(self.caller))):
            raise Illegal("You have no fixture to come.")
        self._act(lineups.reply, typed.fixture(which) if which else coming[0][1], answer)

    def do_lineup(self) -> None:
        which, players = self._fields()
        fixture = typed.fixture(which)
        if players:
            among = lineups.clubs_to_pick_for(self.caller, fixture)
            self._act(lineups.pick, fixture, typed.lineup(players, among))
        else:
            self._act(lineups.show, fixture)

    def do_play(self) -> None:
        self._act(opening.open_match, typed.fixture(self._fields()[0]))

    # Seasons

    def do_new(self) -> None:
        name, rest = typed.new_name(self.text)
        sport, _, options = rest.partition(" ")
        if not sport:
            raise Malformed("A league needs a sport.", "Type +league/new <name> = <sport>.")
        self._act(organising.create, name, sport, split_settings(options))

    def do_set(self) -> None:
        name, options = self._fields()
        if not options:
            raise Malformed("Set what?", "+league/options shows what can be set.")
        self._act(organising.configure, typed.league(name), split_settings(options))

    def do_enter(self) -> None:
        name, clubs = self._fields()
        league, everyone = typed.league(name), clubs.lower() == "all"
        named = map(typed.club, typed.listed(clubs) or [""])
        self._act(
            organising.enter, league, list(Club.objects.order_by("id") if everyone else named)
        )

    @in_steps
    def do_start(self) -> Steps[None]:
        name, date = self._fields()
        league, opens = typed.league(name), self._date(date) if date else None
        showing.say(self.caller, (yield from organising.start(self.caller, league, opens)))

    def do_renew(self) -> None:
        old, name = self._fields()
        self._act(organising.renew, typed.league(old), typed.unquoted(name))

    def do_delete(self) -> None:
        if not self.text:
            raise Malformed("Delete which league?", "Type its name.")
        self._act(organising.delete, typed.league(self.text))

    # Rulings

    def do_noshow(self) -> None:
        which, who, why = self._fields(3)
        fixture = typed.fixture(which)
        self._act(awards.no_show, fixture, typed.absent(who, fixture), why)

    def do_result(self) -> None:
        which, score, why = self._fields(3)
        fixture = typed.fixture(which)
        teams = fixture.home.name, fixture.away.name
        self._act(awards.record, fixture, read_score(score, teams), why)

    def do_reopen(self) -> None:
        which, why = self._fields()
        self._act(awards.reopen, typed.fixture(which), why)

    def do_warn(self) -> None:
        whom, why = self._fields()
        self._act(discipline.warn, *typed.league_and(whom, typed.player_or_club), why)

    def do_ban(self) -> None:
        whom, number, why = self._fields(3)
        league, player = typed.league_and(whom, finding.find_character)
        self._act(
            discipline.ban, league, player, whole_number(number, "A ban", 1, LONGEST_BAN), why
        )

    def do_deduct(self) -> None:
        whom, number, why = self._fields(3)
        league, club = typed.league_and(whom, typed.club)
        points = whole_number(number, "A deduction", 1, MOST_DEDUCTED)
        self._act(discipline.deduct, league, club, points, why)

    def do_withdraw(self) -> None:
        league, club, why = self._fields(3)
        self._act(discipline.withdraw, typed.league(league), typed.club(club), why)

    def do_undo(self) -> None:
        word, why = self._fields()
        if not word:
            raise Malformed("Undo which?", "+league/discipline numbers them.")
        number = whole_number(word.removeprefix("#"), "A line of +league/discipline", 1, 10**9 - 1)
        self._act(discipline.undo, number, why)
