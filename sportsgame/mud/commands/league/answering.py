"""`+league/propose`, and `/accept` and `/decline` for all that can await someone's answer."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from django.db import transaction

from sportsgame.engine import Ambiguous, Illegal, Malformed, choose, link, listing
from sportsgame.league import dates
from sportsgame.store import clubs, news, proposals, schedule
from sportsgame.store.models import Application, Club, Fixture, Member

from ...news import post, reminders, wording
from ...people import finding, names, rights
from .base import LeagueCommand, captains


class Question(NamedTuple):
    """Something that waits for the caller. Its `name` is typed after `/accept` or `/decline`."""

    name: str
    words: news.Parts
    answer: Callable[[bool], None]

    def with_commands(self) -> news.Parts:
        """Its words, and what to type."""
        yes, no = (link(f"+league/{each} {self.name}") for each in ("accept", "decline"))
        return [*self.words, " Type ", yes, " or ", no, "."]


def _rival(fixture: Fixture, club_id: int) -> Club:
    rival: Club = fixture.away if club_id == fixture.home_id else fixture.home
    return rival


class Answering(LeagueCommand):
    """A part of `+league`."""

    @transaction.atomic
    def do_propose(self) -> None:
        which, date = self.halves()
        if not date:
            raise Malformed("Propose when?", "Type +league/propose <fixture> = <date>.")
        fixture = self.fixture(which)
        club = self.captain_of([fixture.home, fixture.away], "propose a date for this fixture")
        if club is None:
            raise Illegal("You captain neither club.", "Staff give a date with +league/date.")
        rival = _rival(fixture, club.id)
        if not (to := captains(rival.id)):
            raise Illegal(f"{rival.name} have no captain to answer.", "Ask staff for a date.")
        when = dates.read_date(date, self.zone, self.now).when
        last = proposals.of(fixture) if proposals.is_waiting(fixture, self.now) else None
        if last and (last.club, last.when) == (rival.id, when):
            self._date(fixture.id, yes=True)
            return
        proposals.propose(fixture, club.id, when, self.now, self.zone)
        self.say("You propose ", when, f" to {rival.name}, whose captain is told.")
        self.pass_on(to, f"dating {fixture.id}", *self._proposed(fixture).with_commands())

    @transaction.atomic
    def do_accept(self) -> None:
        self._chosen()(True)

    @transaction.atomic
    def do_decline(self) -> None:
        own = Application.objects.filter(person=self.caller.id, club__key=self.text.casefold())
        if application := own.first():
            self.say(f"You take back your application to {application.club.name}.")
            application.delete()
        else:
            self._chosen()(False)

    def questions(self) -> Iterator[Question]:
        """Signings, dates and applications that wait for the caller."""
        led = [place.club_id for place in self.led()]
        dated = [each for each in self._with_proposals(led) if proposals.is_waiting(each, self.now)]
        yield from map(self._proposed, dated)
        acting_for = {club for each in dated for club in (each.home_id, each.away_id)}
        for place in self.places():
            if not (place.accepted or place.club_id in acting_for):  # answering a date accepts it
                words = [f"{place.club.name} have signed you."]
                yield Question(place.club.name, words, partial(self._signing, place))
        applications = Application.objects.filter(club__in=led)
        if staff := rights.may(self.caller, rights.LEAGUE):
            applications |= Application.objects.exclude(club__members__captain=True)
        for each in applications.select_related("club").order_by("id"):
            if applicant := finding.fetch(each.person):
                who = names.own(applicant)
                name = f"{who} for {each.club.name}" if led[1:] or staff else who
                words = [f"{who} applies to join {each.club.name}."]
                yield Question(name, words, partial(self._application, each))

    def _with_proposals(self, club_ids: list[int]) -> list[Fixture]:
        """Some clubs' fixtures whose latest proposal was their rival's."""
        found = schedule.coming(*club_ids).filter(proposal__isnull=False)
        return [each for each in found if _rival(each, each.proposal["club"]).id in club_ids]

    def _proposed(self, fixture: Fixture) -> Question:
        proposal = proposals.waiting(fixture, self.now)
        maker = _rival(fixture, _rival(fixture, proposal.club).id)
        words = f"{wording.title(fixture)}: {maker.name} propose ", proposal.when, "."
        name = f"{fixture.league.name} {fixture.number}"
        return Question(name, words, partial(self._date, fixture.id))

    def _chosen(self) -> Callable[[bool], None]:
        """What answers the question that the caller has named, or their only one."""
        waiting = {each.name: each.answer for each in self.questions()}
        if not self.text and len(waiting) > 1:
            choices = listing(list(waiting)[:8], "or")
            raise Ambiguous("More than one thing waits for you.", f"Add {choices}.")
        if not self.text:
            return next(iter(waiting.values()), None) or self._nothing_waits()
        named = self.text.casefold() in map(str.casefold, waiting)
        if not named and self.text.rpartition(" ")[2].lstrip("#").isdigit():
            return partial(self._date, self.fixture(self.text).id)
        if not waiting:
            return self._nothing_waits()
        return choose(self.text, waiting, "signing, date or applicant")

    def _nothing_waits(self) -> Callable[[bool], None]:
        """Refuse, and say what became of the date that they may have meant."""
        earlier = self._with_proposals([place.club_id for place in self.led()])
        for fixture in sorted(earlier, key=lambda each: -each.proposal["made"])[:1]:
            proposals.waiting(fixture, self.now, self.zone)
        own = schedule.coming(*(place.club_id for place in self.places()))
        for fixture in own.filter(proposal__isnull=False) if not self.led() else ():
            if proposals.is_waiting(fixture, self.now):
                self.captain_of([_rival(fixture, fixture.proposal["club"])], "answer that date")
        raise Illegal("Nothing is waiting for your answer.")

    def _date(self, fixture_id: int, yes: bool) -> None:
        fixture = Fixture.objects.get(id=fixture_id)
        club = self.captain_of([fixture.home, fixture.away], "answer a date for this fixture")
        proposal = proposals.waiting(fixture, self.now, self.zone)
        asked, title = _rival(fixture, proposal.club), wording.title(fixture)
        own = club is not None and asked.id not in [place.club_id for place in self.led()]
        about = f"dating {fixture.id}"
        if yes and own:
            raise Illegal(
                f"That is your own proposal. Only the captain of {asked.name} may accept it."
            )
        if yes:
            proposals.accept(fixture, proposal, self.zone)
            agreed = f"{title}: Fixture {fixture.number} is on ", proposal.when, ", by agreement."
            self.announce(news.both_clubs(fixture), about, *agreed)
            transaction.on_commit(reminders.check)
        else:
            proposals.drop(fixture, proposal, by_its_maker=own)
            said = f"{title}: {names.own(self.caller)} {'takes back' if own else 'declines'} "
            self.announce(
                captains(fixture.home_id, fixture.away_id), about, said, proposal.when, "."
            )

    def _signing(self, place: Member, yes: bool) -> None:
        verb, club = "accept" if yes else "decline", place.club
        if yes:
            clubs.accept(place)
        else:
            self.release(place)
        self.say(f"You {verb} your signing for {club.name}.")
        said = f"{place.name} {verb}s their signing for {club.name}."
        post.send(captains(club.id) or [news.STAFF], said, known=[self.caller.id])

    def _application(self, application: Application, yes: bool) -> None:
        club, person = application.club, finding.fetch(application.person)
        self.captain_of([club], f"sign players for {club.name}")
        application.delete()
        if yes:
            self.sign(club, person)
        said = f"{club.name} decline {names.own(person)}'s application."
        said = f"{names.own(person)} is signed for {club.name}." if yes else said
        self.announce([news.person(person.id)], "a signing", said)
