"""What the parts of `+league` share: reading their words, rights, and telling people."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import transaction

from sportsgame.engine import Illegal, Span, Words, listing, spans, table
from sportsgame.store import clubs, leagues, news
from sportsgame.store.models import Club, Fixture, Member

from ... import clock
from ...matches import fixtures
from ...news import post
from ...people import finding, preferences, rates, rights
from ..base import SportsCommand


class LeagueCommand(SportsCommand):
    """The base of each part of `+league`."""

    cast = None  # a league goes by people's own names

    @property
    def zone(self) -> str:
        """The caller's time zone, or else the game's."""
        return preferences.zone_of(self.caller)

    @property
    def now(self) -> float:
        """Unix time."""
        return clock.current.now()

    def halves(self) -> tuple[str, str]:
        """The text before the `=`, and after. A name that holds one goes in double quotes."""
        if self.text.startswith('"') and '"' in self.text[1:]:
            name, _, rest = self.text[1:].partition('"')
            more, _, right = rest.partition("=")
            return f"{name} {more.strip()}".strip(), right.strip()
        left, _, right = self.text.partition("=")
        return left.strip(), right.strip()

    def fixture(self, text: str) -> Fixture:
        """The fixture named as "[<league>] <number>"."""
        name, _, number = text.rpartition(" ")
        return leagues.find_fixture(leagues.find(name), number)

    def staff(self, deed: str) -> None:
        """Refuse all but the league's staff."""
        rights.require(self.caller, rights.LEAGUE, deed)

    def places(self) -> list[Member]:
        """The caller's places in clubs."""
        return clubs.memberships(finding.person(self.caller))

    def led(self) -> list[Member]:
        """Those in which they are captain. Staff must have accepted, as it bars their rulings."""
        staff = rights.may(self.caller, rights.LEAGUE)
        return [each for each in self.places() if each.captain and (each.accepted or not staff)]

    def captain_of(self, among: list[Club], deed: str) -> Club | None:
        """The club that the caller captains; None for staff who captain none of these."""
        place = next((each for each in self.led() if each.club in among), None)
        if place:
            clubs.accept(place)
            club: Club = place.club
            return club
        if not rights.may(self.caller, rights.LEAGUE):
            captains = Member.objects.filter(club__in=among, captain=True)
            who = [*(f"captain {each.name}" for each in captains), rights.holders(rights.LEAGUE)]
            raise Illegal(f"Only {listing(who)} may {deed}.")
        return None

    def sign(self, club: Club, character: Any, accepted: bool = True) -> Member:
        """Give someone a place in a club."""
        member: Member = clubs.sign(club, finding.person(character), self.now, accepted=accepted)
        transaction.on_commit(partial(fixtures.follow_signing, character.id))
        return member

    def release(self, member: Member) -> None:
        """Take someone's place away. If it is the captain's, their club and staff are told."""
        person, club, led = member.person, member.club, member.captain
        clubs.release(member, self.now)
        transaction.on_commit(partial(fixtures.follow_signing, person))
        if led:
            said = f"{club.name} have no captain now. Staff name one with +league/captain."
            post.send([news.club(club.id), news.STAFF], said)

    def say(self, *parts: str | Span | float) -> None:
        """Show the caller a line, with dates on their clock, once any change is committed."""
        transaction.on_commit(partial(self.tell, news.as_line(parts, self.zone)))

    def pass_on(self, to: Iterable[str], about: str, *parts: str | Span | float) -> None:
        """Send others some news of the caller's doing. Too much `about` one thing is refused."""
        if to := list(to):
            rates.spend_notice(self.caller, to, about)
            post.send(to, *parts, known=[self.caller.id])

    def announce(self, to: Iterable[str], about: str, *parts: str | Span | float) -> None:
        """Tell the caller and others the same. Do it in the transaction that makes the change."""
        self.say(*parts)
        self.pass_on(to, about, *parts)

    def show_table(self, rows: list[list[Words]], if_empty: str) -> None:
        """Show rows under their heading."""
        self.show(lambda screen: table(rows, screen.spoken) if rows[1:] else [spans(if_empty)])


def captains(*club_ids: int) -> list[str]:
    """The addresses of the captains that some clubs have."""
    found = Member.objects.filter(club__in=club_ids, captain=True)
    return [news.member(each) for each in found.values_list("id", flat=True)]


def check_unplayed(fixture: Fixture) -> None:
    """Refuse a fixture that has its result."""
    if leagues.verdict_of(fixture):
        raise Illegal(f"Fixture {fixture.number} has its result already.")
