"""The switches of `+league` for a club and who is in it."""

from django.db import transaction

from sportsgame.engine import Illegal, Malformed, Span, choose_word, link, listing, spans, tidy
from sportsgame.engine.text.lines import COLOURS
from sportsgame.store import clubs, leagues, news, schedule
from sportsgame.store.models import Application, Club, League

from ...people import finding, names, rates
from .base import LeagueCommand, captains

LONGEST_DESCRIPTION = 400
MOST_APPLICATIONS = 5


class ClubKeeping(LeagueCommand):
    """A part of `+league`."""

    def _own_club(self, deed: str) -> tuple[Club, str]:
        """The club before the `=`, if the caller may do something to it; and the text after."""
        name, rest = self.halves()
        club = clubs.find(name)
        self.captain_of([club], f"{deed} {club.name}")
        return club, rest

    @transaction.atomic
    def do_found(self) -> None:
        self.staff("found a club")
        name, captain = self.halves()
        first = finding.person(finding.find_character(captain)) if captain else None
        club = clubs.found(name)
        if first:
            clubs.make_captain(clubs.sign(club, first, self.now))
        led = f", with {first.name} as captain" if first else ""
        self.announce(captains(club.id), "the club", f"{club.name} is founded{led}.")

    def do_disband(self) -> None:
        self.staff("disband a club")
        club = clubs.find(self.text)
        if entered := [each.name for each in League.objects.all() if club.id in each.seeds]:
            raise Illegal(f"{club.name} is in {listing(entered)}, whose records need it.")
        club.delete()
        self.tell(f"{club.name} is disbanded.")

    @transaction.atomic
    def do_rename(self) -> None:
        club, name = self._own_club("rename")
        old = club.name
        clubs.rename(club, name)
        leagues.revise(schedule.of_clubs(club.id))
        self.announce([news.club(club.id)], "the club", f"{old} are now called {club.name}.")

    def do_colour(self) -> None:
        club, word = self._own_club("choose the colour of")
        club.colour = "" if word.lower() == "off" else choose_word(word, COLOURS, "colour")
        club.save(update_fields=["colour"])
        colour = club.colour or "the sport's own colours"
        self.tell(Span(club.name, club.colour), f" play in {colour}.")

    def do_describe(self) -> None:
        club, text = self._own_club("describe")
        if not text:
            raise Malformed("Describe it how?", "Type +league/describe <club> = <text>, or = off.")
        club.about = "" if text == "off" else tidy(text, "A description", LONGEST_DESCRIPTION)
        club.save(update_fields=["about"])
        self.tell(f"{club.name}: {club.about or 'no description.'}")

    @transaction.atomic
    def do_sign(self) -> None:
        club, player = self._own_club("sign players for")
        character = finding.find_character(player)
        rates.INVITATIONS.spend(self.caller)
        willing = character == self.caller or club.applications.filter(person=character.id).exists()
        member = self.sign(club, character, accepted=willing)
        signed = f"{names.own(character)} is signed for {club.name}."
        yes, no = (link(f"+league/{answer} {club.name}") for answer in ("accept", "decline"))
        asking = (
            [] if member.accepted else spans(" To agree, play or type ", yes, ". If not, ", no, ".")
        )
        self.say(signed)
        self.pass_on([news.person(character.id)], "a signing", signed, *asking)

    @transaction.atomic
    def do_apply(self) -> None:
        club, name = clubs.find(self.text), names.own(self.caller)
        own = Application.objects.filter(person=self.caller.id)
        if any(place.club == club for place in self.places()):
            raise Illegal(f"You are in {club.name} already.")
        if own.filter(club=club).exists():
            undo = f"+league/decline {club.name} takes that back."
            raise Illegal(f"You have applied to {club.name} already.", undo)
        if own.count() >= MOST_APPLICATIONS:
            cause = f"You have {MOST_APPLICATIONS} applications waiting, the most."
            raise Illegal(cause, "+league/decline <club> takes one back.")
        club.applications.create(person=self.caller.id)
        how = link(f"+league/accept {name}"), " or ", link(f"+league/decline {name}")
        to = captains(club.id)
        self.say(f"You apply to {club.name}. {'Its captain is' if to else 'Staff are'} told.")
        applies = f"{name} applies to join {club.name}. Type "
        self.pass_on(to or [news.STAFF], "an application", applies, *how, ".")

    @transaction.atomic
    def do_release(self) -> None:
        name, player = self.halves()
        club = clubs.find(name)
        member = clubs.member_of(club, player)
        if member not in self.places():
            self.captain_of([club], f"release other players from {club.name}")
        to = [news.person(member.person)] if member.person else []
        released = f"{member.name} is released from {club.name}."
        self.announce([*to, *captains(club.id)], f"releasing {member.name}", released)
        self.release(member)

    @transaction.atomic
    def do_captain(self) -> None:
        club, player = self._own_club("name the captain of")
        member = clubs.member_of(club, player)
        to = [] if member.captain else [news.club(club.id)]
        clubs.make_captain(member)
        self.announce(to, "the captaincy", f"{member.name} is the captain of {club.name}.")
