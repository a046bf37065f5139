"""Who may act for a club or a league, and how others hear of it."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from sportsgame.engine import Illegal, Span, listing
from sportsgame.store import clubs, news
from sportsgame.store.models import Club, Member

from ..news import post
from ..people import finding, rates, rights

#: What to tell an actor, a line at a time.
Said: TypeAlias = list[news.Parts]


def is_staff(actor: Any) -> bool:
    """They run leagues."""
    return rights.may(actor, rights.LEAGUE)


def require_staff(actor: Any, deed: str) -> None:
    """Refuse all but those who run leagues."""
    rights.require(actor, rights.LEAGUE, deed)


def places(actor: Any) -> list[Member]:
    """Their places in clubs."""
    return clubs.memberships(finding.person(actor))


def led(actor: Any) -> list[Member]:
    """Those in which they are captain. Staff must have accepted, as it bars their rulings."""
    staff = is_staff(actor)
    return [each for each in places(actor) if each.captain and (each.accepted or not staff)]


def led_club_ids(actor: Any) -> list[int]:
    """The ids of the clubs that someone captains."""
    return [place.club_id for place in led(actor)]


def require_captain(actor: Any, among: list[Club], deed: str) -> Club | None:
    """The club that they captain; None for staff who captain none of these."""
    if place := next((each for each in led(actor) if each.club in among), None):
        clubs.accept(place)
        club: Club = place.club
        return club
    if not is_staff(actor):
        captains = Member.objects.filter(club__in=among, captain=True)
        who = [*(f"captain {each.name}" for each in captains), rights.holders(rights.LEAGUE)]
        raise Illegal(f"Only {listing(who)} may {deed}.")
    return None


def tell_others(
    actor: Any, to: Iterable[str], about: str, *parts: str | Span | float
) -> news.Parts:
    """Send some news of an actor's doing, and return it. Too much `about` one thing is refused."""
    if to := list(to):
        rates.spend_notice(actor, to, about)
        post.send(to, *parts, known=[actor.id])
    return parts
