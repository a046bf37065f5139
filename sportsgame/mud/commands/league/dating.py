"""The switches of `+league` with which staff start a season and date its fixtures."""

import re
from typing import Any

from django.db import transaction

from sportsgame.engine import (
    Malformed,
    bold,
    counted,
    link,
    listing,
)
from sportsgame.league import dates
from sportsgame.steps import Steps
from sportsgame.store import draws, leagues, news, schedule
from sportsgame.store.models import Fixture, League, Member

from ...matches import season
from ...news import reminders, wording
from ..base import in_steps
from .base import LeagueCommand

MOST_OVERDUE = 30


class Dating(LeagueCommand):
    """A part of `+league`."""

    @in_steps
    def do_start(self) -> Steps[None]:
        self.staff("start a league")
        name, date = self.halves()
        league = leagues.find(name)
        opens = dates.read_date(date, self.zone, self.now) if date else None
        yield from draws.start(league, opens, self.zone, self.now)
        drawn = counted(league.fixtures.count(), "fixture")
        how = link(f"+league/fixtures {league.name}")
        with transaction.atomic():
            said = f"{league.name} has started, with {drawn}. See ", how, "."
            self.announce(season.everyone_in(league), "the season", *said)
        if opens:
            self._warn_if_past(opens.when)
            yield None
            self._warn_of_clash(league.fixtures.all(), Fixture.objects.exclude(league=league))
        reminders.check()

    def _warn_if_past(self, when: float) -> None:
        if when < self.now:
            self.say(bold("Warning:"), " that date is in the past. +league/date changes it.")

    @transaction.atomic
    def do_date(self) -> None:
        self.staff("date a fixture")
        which, date = self.halves()
        if whole := re.fullmatch(r"(?i)(.*?) ?\bround ([0-9]{1,4})", which):
            league, round = leagues.find(whole[1]), int(whole[2])
            when = dates.read_date(date, self.zone, self.now).when
            self._date_round(league, round, when)
        else:
            fixture = self.fixture(which)
            league, round = fixture.league, fixture.round
            when = dates.read_date(date, self.zone, self.now).when
            self._date_fixture(fixture, when)
        for tie in schedule.keep_order(league, round):
            said = f"{wording.title(tie)}: Fixture {tie.number} is put back to ", tie.when, "."
            self.announce(news.both_clubs(tie), "dates", *said)
        self._warn_if_past(when)
        transaction.on_commit(reminders.check)

    def _date_fixture(self, fixture: Fixture, when: float) -> None:
        moved = schedule.move(Fixture.objects.filter(id=fixture.id), when, by_staff=True)
        to = news.both_clubs(fixture) if moved and not leagues.verdict_of(fixture) else []
        said = f"Fixture {fixture.number} is on ", when, "."
        self.say(*said)
        self.pass_on(to, "dates", f"{wording.title(fixture)}: ", *said)
        if to and (other := schedule.clash(fixture, when)):
            self.say(bold("Warning:"), f" that clashes with {wording.title(other)}.")

    def _date_round(self, league: League, round: int, when: float) -> None:
        chosen = league.fixtures.filter(round=round)
        if not chosen.exists():
            raise Malformed(f"Round {round} has no fixtures.", "+league/fixtures shows them.")
        unplayed = chosen.filter(leagues.NO_RESULT)
        pairs = unplayed.exclude(when=when).values_list("home", "away")
        to = {news.club(club) for pair in pairs for club in pair}
        schedule.move(unplayed if unplayed.exists() else chosen, when, by_staff=True)
        said: news.Parts = f"Round {round} is on ", when, "."
        self.say(*said)
        self.pass_on(to, "dates", f"{league.name}: ", *said)
        if first := schedule.make_room(league, round, when):
            days = counted(leagues.season_of(league).days, "day")
            later = f"{league.name}: round {first} and all after it are put back {days}"
            said = later, ", apart from agreed dates. See ", link("+league/next"), "."
            self.announce(map(news.club, league.seeds), "dates", *said)
        self._warn_of_clash(chosen, Fixture.objects.exclude(league=league, round=round))

    def _warn_of_clash(self, ours: Any, others: Any) -> None:
        one = schedule.first_clashing(ours, others)
        if one and (other := schedule.clash(one, one.when)):
            both = f" {wording.title(one)} clashes with {wording.title(other)}, on "
            self.say(bold("Warning:"), both, one.when, ".")

    def do_overdue(self) -> None:
        self.staff("list what is overdue")
        late = schedule.overdue(self.now)
        late = late.filter(league=leagues.find(self.text)) if self.text else late
        for fixture in (listed := list(late[:MOST_OVERDUE])):
            both = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id), captain=True)
            led = listing(both.values_list("name", flat=True))
            title = f"{wording.title(fixture)} (fixture {fixture.number}): "
            ago = f", {dates.how_long(self.now - fixture.when)} ago."
            self.say(title, fixture.when, ago, f" Ask {led}." if led else "")
        if more := late.count() - len(listed):
            self.say(f"There are {more} more.")
        self.say(
            "+league/date, /noshow or /result settles one." if listed else "Nothing is overdue."
        )
