"""Clubs, and who is in them."""

from functools import partial
from typing import Any

from django.db import transaction

from sportsgame.engine import Illegal, Span, link, name_key, spans, tidy
from sportsgame.steps import Steps
from sportsgame.store import clubs, leagues, news, schedule
from sportsgame.store.models import Application, Club, Member

from .. import clock
from ..matches import fixtures
from ..news import post, wording
from ..people import finding, names, rates
from .acting import Said, places, require_captain, require_staff, tell_others

LONGEST_DESCRIPTION = 400
MOST_APPLICATIONS = 5


@transaction.atomic
def found(actor: Any, name: str, captain: Any = None) -> Said:
    """Make a club, perhaps with a character as its captain."""
    require_staff(actor, "found a club")
    club = clubs.found(name)
    if captain:
        clubs.make_captain(_sign(club, captain))
    led = f", with {names.own(captain)} as captain" if captain else ""
    return [tell_others(actor, news.captains(club.id), "the club", f"{club.name} is founded{led}.")]


def disband(actor: Any, club: Club) -> Said:
    """Delete a club that is in no league."""
    require_staff(actor, "disband a club")
    clubs.disband(club)
    return [[f"{club.name} is disbanded."]]


@transaction.atomic
def rename(actor: Any, club: Club, name: str) -> Said:
    """Give a club another name."""
    require_captain(actor, [club], f"rename {club.name}")
    old = club.name
    clubs.rename(club, name)
    leagues.revise(schedule.of_clubs(club.id))
    said = f"{old} are now called {club.name}."
    return [tell_others(actor, [news.club(club.id)], "the club", said)]


def set_colour(actor: Any, club: Club, colour: str) -> Said:
    """Choose a club's colour, or with "" go back to each sport's own."""
    require_captain(actor, [club], f"choose the colour of {club.name}")
    club.colour = colour
    club.save(update_fields=["colour"])
    shown = colour or "the sport's own colours"
    return [[Span(club.name, colour), f" play in {shown}."]]


def describe(actor: Any, club: Club, text: str) -> Said:
    """Give a club a description, or with "" take it away."""
    require_captain(actor, [club], f"describe {club.name}")
    club.about = tidy(text, "A description", LONGEST_DESCRIPTION)
    club.save(update_fields=["about"])
    return [[f"{club.name}: {club.about or 'no description.'}"]]


def _sign(club: Club, character: Any, accepted: bool = True) -> Member:
    member: Member = clubs.sign(club, finding.person(character), clock.current.now(), accepted)
    transaction.on_commit(partial(fixtures.follow_signing, character.id))
    return member


def _release(member: Member) -> None:
    person, club, led = member.person, member.club, member.captain
    clubs.release(member, clock.current.now())
    transaction.on_commit(partial(fixtures.follow_signing, person))
    if led:
        _tell_of_no_captain(club)


def _tell_of_no_captain(club: Club, cause: str = "") -> None:
    said = f"{cause}{club.name} have no captain now. Staff name one with +league/captain."
    post.send([news.club(club.id), news.STAFF], said)


@transaction.atomic
def sign(actor: Any, club: Club, player: Any) -> Said:
    """Give a character a place. Unless they asked for it, it waits for their answer."""
    require_captain(actor, [club], f"sign players for {club.name}")
    rates.INVITATIONS.spend(actor)
    willing = player == actor or club.applications.filter(person=player.id).exists()
    member, signed = _sign(club, player, willing), f"{names.own(player)} is signed for {club.name}."
    yes, no = (link(f"+league/{answer} {club.name}") for answer in ("accept", "decline"))
    asking = (
        [] if member.accepted else spans(" To agree, play or type ", yes, ". If not, ", no, ".")
    )
    tell_others(actor, [news.person(player.id)], "a signing", signed, *asking)
    return [[signed]]


@transaction.atomic
def answer_signing(actor: Any, club: Club, yes: bool) -> Said:
    """Accept or decline one's own signing."""
    place = next((each for each in places(actor) if each.club == club), None)
    if place is None:
        raise Illegal(f"{club.name} have not signed you.")
    (clubs.accept if yes else _release)(place)
    verb = "accept" if yes else "decline"
    said = f"{place.name} {verb}s their signing for {club.name}."
    post.send(news.captains(club.id) or [news.STAFF], said, known=[actor.id])
    return [[f"You {verb} your signing for {club.name}."]]


def applications_of(actor: Any) -> Any:
    """Their applications that await an answer, as a query."""
    return Application.objects.filter(person=actor.id)


@transaction.atomic
def apply(actor: Any, club: Club) -> Said:
    """Ask to join a club."""
    own, name = applications_of(actor), names.own(actor)
    if any(place.club == club for place in places(actor)):
        raise Illegal(f"You are in {club.name} already.")
    if own.filter(club=club).exists():
        undo = f"+league/decline {club.name} takes that back."
        raise Illegal(f"You have applied to {club.name} already.", undo)
    if own.count() >= MOST_APPLICATIONS:
        cause = f"You have {MOST_APPLICATIONS} applications waiting, the most."
        raise Illegal(cause, "+league/decline <club> takes one back.")
    club.applications.create(person=actor.id)
    to, how = news.captains(club.id), wording.accept_or_decline(name)
    applies = f"{name} applies to join {club.name}."
    tell_others(actor, to or [news.STAFF], "an application", applies, *how)
    return [[f"You apply to {club.name}. {'Its captain is' if to else 'Staff are'} told."]]


def take_back_application(actor: Any, club: Club) -> Said:
    """Stop asking to join a club."""
    applications_of(actor).filter(club=club).delete()
    return [[f"You take back your application to {club.name}."]]


@transaction.atomic
def answer_application(actor: Any, club: Club, applicant: Any, yes: bool) -> Said:
    """Sign an applicant, or turn them down."""
    require_captain(actor, [club], f"sign players for {club.name}")
    name = names.own(applicant)
    if not applications_of(applicant).filter(club=club).delete()[0]:
        raise Illegal(f"{name} has not applied to {club.name}.")
    said = f"{club.name} decline {name}'s application."
    if yes:
        _sign(club, applicant)
        said = f"{name} is signed for {club.name}."
    return [tell_others(actor, [news.person(applicant.id)], "a signing", said)]


@transaction.atomic
def release(actor: Any, member: Member) -> Said:
    """Take someone's place away. Anyone may release themselves."""
    club = member.club
    if member not in places(actor):
        require_captain(actor, [club], f"release other players from {club.name}")
    to = [*([news.person(member.person)] if member.person else []), *news.captains(club.id)]
    released = f"{member.name} is released from {club.name}."
    said = tell_others(actor, to, f"releasing {member.name}", released)
    _release(member)
    return [said]


@transaction.atomic
def name_captain(actor: Any, member: Member) -> Said:
    """Give a member the captaincy."""
    club = member.club
    require_captain(actor, [club], f"name the captain of {club.name}")
    to = [] if member.captain else [news.club(club.id)]
    clubs.make_captain(member)
    said = f"{member.name} is the captain of {club.name}."
    return [tell_others(actor, to, "the captaincy", said)]


def depose_deleted_captains(name: str = "") -> Steps[None]:
    """Their places stay, so that no new character of the same name inherits one from a roster.

    Args:
        name: That of a character who has just been deleted, and may have had a place by name alone.
    """
    gone = clubs.deleted_members().filter(captain=True)
    unclaimed = Member.objects.filter(person=None, key=name_key(name), captain=True)
    while member := gone.first() or (name and not finding.named(name) and unclaimed.first()):
        with transaction.atomic():
            member.captain = False
            member.save(update_fields=["captain"])
            _tell_of_no_captain(member.club, f"{member.name}'s character has been deleted, so ")
        yield None
