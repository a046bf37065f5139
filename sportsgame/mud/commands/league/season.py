"""The switches of `+league` with which staff run a season."""

import re

from django.db import transaction

from sportsgame.engine import AWAY, HOME, SIDES, Illegal, Malformed, Side, choose, leader, tidy
from sportsgame.engine.model import inputs
from sportsgame.engine.model.options import split_settings
from sportsgame.engine.text.lines import bold, counted, link, listing, spans
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.league import dates
from sportsgame.league.season import Verdict
from sportsgame.steps import Steps
from sportsgame.store import clubs, leagues
from sportsgame.store.models import Club, Fixture

from ... import live, rollback
from ...matches import conflicts, endings, fixtures, rulings
from ...people import names
from ..base import in_steps
from ..ref import read_score
from .club import LeagueCommand


class SeasonKeeping(LeagueCommand):
    """A part of `+league`."""

    def do_new(self) -> None:
        self.staff("make a league")
        name, rest = self.halves()
        sport, _, options = rest.partition(" ")
        if not sport:
            raise Malformed("A league needs a sport.", "Type +league/new <name> = <sport>.")
        league = leagues.create(name, sport, split_settings(options))
        then = bold(f"+league/enter {league.name} = <club>, <club>")
        self.tell(f"{league.name} is made. Next, type ", then, ".")

    def do_set(self) -> None:
        self.staff("change a league")
        name, options = self.halves()
        league = leagues.find(name)
        if not options:
            raise Malformed("Set what?", "+league/options shows what can be set.")
        with rollback.atomic():
            leagues.configure(league, split_settings(options))
            fixtures.advance(league)
        self.tell(f"{league.name} is changed: {options}")

    def do_enter(self) -> None:
        self.staff("enter clubs in a league")
        name, listed = self.halves()
        league = leagues.find(name)
        if listed.lower() == "all":
            entering = list(Club.objects.order_by("id"))
        else:
            whole = Club.objects.filter(key=listed.casefold()).exists()
            entering = [clubs.find(word) for word in ([listed] if whole else listed.split(","))]
        leagues.enter(league, entering)
        names = Club.objects.in_bulk(league.seeds)
        seeds = listing(names[club].name for club in league.seeds) or "no clubs"
        then = link(f"+league/start {league.name}")
        self.tell(f"{league.name} has {seeds}. To draw its fixtures, type ", then, ".")

    def do_withdraw(self) -> None:
        self.staff("withdraw a club")
        name, word = self.halves()
        league, club = leagues.find(name), clubs.find(word)
        leagues.withdraw(league, club)
        self.tell(f"{club.name} is withdrawn from {league.name}.")

    def do_delete(self) -> None:
        self.staff("delete a league")
        if not self.text:
            raise Malformed("Delete which league?", "Type its name.")
        league = leagues.find(self.text)
        if leagues.has_been_played_in(league):
            raise Illegal(f"{league.name} has been played in, so it is kept.")
        leagues.delete(league)
        self.tell(f"{league.name} is deleted.")

    @in_steps
    def do_start(self) -> Steps[None]:
        self.staff("start a league")
        name, date = self.halves()
        league = leagues.find(name)
        yield from leagues.start(league, dates.read_date(date) if date else None, self.zone)
        drawn = counted(league.fixtures.count(), "fixture")
        how = link(f"+league/fixtures {league.name}")
        fixtures.announce(
            league, [spans(f"{league.name} has started, with {drawn}. See ", how, ".")]
        )

    def do_date(self) -> None:
        self.staff("date a fixture")
        which, date = self.halves()
        if whole := re.fullmatch(r"(?i)(.*?) ?\bround ([0-9]{1,4})", which):
            league, what = leagues.find(whole[1]), f"Round {whole[2]}"
            chosen = league.fixtures.filter(round=int(whole[2]))
        else:
            fixture = self.fixture(which)
            chosen, what = Fixture.objects.filter(id=fixture.id), f"Fixture {fixture.number}"
        when = dates.moment(dates.read_date(date), self.zone)
        if not leagues.revise(chosen, when=when):
            raise Malformed(f"{what} has no fixtures.", "+league/fixtures shows them.")
        self.tell(f"{what} is on {dates.show_date(when, self.zone)}.")

    def _ruling(self, deed: str) -> tuple[Fixture, str, str]:
        """The fixture, what is ruled, and why."""
        self.staff(deed)
        which, rest = self.halves()
        fixture = self.fixture(which)
        if conflicts.club_of(self.caller, fixture):
            raise Illegal("Nobody rules on their own club's fixture.", "Ask another staffer.")
        what, _, why = rest[1:].partition("=")  # a club's name may start with an equals sign
        return fixture, (rest[:1] + what).strip(), tidy(why, "A reason", MAX_NOTE)

    def _award(self, fixture: Fixture, verdict: Verdict | None, why: str, news: str) -> None:
        hosted = live.matches.get(fixture.match_id)
        if hosted and hosted.match:
            raise Illegal(f"Match {hosted.id} is being played.", "Its referee rules on it.")
        if leagues.verdict_of(fixture) and not fixture.awarded:
            raise Illegal(
                f"Fixture {fixture.number} was played.",
                f"Correct it with +league/result, or +ref/forfeit #{fixture.match_id} <team>.",
            )
        league, pair = fixture.league, f"{fixture.home.name} v {fixture.away.name}"
        told = f"{league.name}, {pair}: {self.caller.key} {news}{f': {why}' if why else '.'}"
        with rollback.atomic():
            leagues.award(fixture, verdict, self.caller.key, why)
            transaction.on_commit(lambda: fixtures.announce(league, [spans(told)]))
            fixtures.advance(league)
        if hosted:
            endings.cancel(hosted, f"{self.caller.key} calls the match off.")

    def do_noshow(self) -> None:
        fixture, word, why = self._ruling("rule a no-show")
        clubs = {HOME: fixture.home.name, AWAY: fixture.away.name}
        choices: dict[str, tuple[Side, ...]] = {clubs[side]: (side,) for side in SIDES}
        absent = choose(word, {"both": SIDES, **choices}, "club")
        winner = next((side for side in SIDES if side not in absent), None)
        news = f"rules a no-show by {listing(clubs[side] for side in absent)}"
        self._award(fixture, Verdict(winner, absent=absent, forfeit=True), why, news)

    def do_result(self) -> None:
        fixture, text, why = self._ruling("rule on a result")
        score = read_score(text)
        if leagues.verdict_of(fixture) and not fixture.awarded:
            conflicts.refuse_interested(self.caller, fixture.match_id)
            ruling = inputs.SetScore(score, by=names.person(self.caller), why=why)
            rulings.rule(fixture.match_id, ruling)
        else:
            news = f"records the result {score[0]}-{score[1]}"
            self._award(fixture, Verdict(leader(score), score), why, news)

    def do_reopen(self) -> None:
        fixture, why, _ = self._ruling("reopen a fixture")
        if not leagues.verdict_of(fixture):
            raise Illegal(f"Fixture {fixture.number} has no result.")
        self._award(fixture, None, tidy(why, "A reason", MAX_NOTE), "reopens the fixture")
