"""Dates that captains agree between themselves, within their season's limits."""

from typing import Literal

import msgspec
from msgspec import Struct, structs

from sportsgame.engine import Illegal, counted
from sportsgame.league.dates import DAY, show_date

from . import leagues, schedule
from .models import Fixture


class Proposal(Struct, frozen=True):
    """A club's wish to play `when`. It notes when it was `made`, and what the date then `was`."""

    club: int
    when: float
    made: float
    was: float | None
    answer: Literal["", "accepted", "declined", "withdrawn"] = ""

    @property
    def stamp(self) -> str:
        """What tells it from a fixture's other proposals, for a page to send back."""
        return repr(self.made)


def of(fixture: Fixture) -> Proposal | None:
    """A fixture's latest proposal, answered or not."""
    return msgspec.convert(fixture.proposal, Proposal | None)


def _save(fixture: Fixture, proposal: Proposal) -> None:
    fixture.proposal = msgspec.to_builtins(proposal)
    fixture.save(update_fields=["proposal"])


def waiting(fixture: Fixture, now: float, zone: str = "UTC") -> Proposal:
    """The proposal that awaits an answer, or a refusal that says why there is none."""
    proposal, which = of(fixture), f"fixture {fixture.number}"
    if proposal is None:
        raise Illegal(f"No date has been proposed for {which}.")
    that = f"The proposal of {show_date(proposal.when, zone)} for {which}"
    if proposal.answer:
        raise Illegal(f"{that} was {proposal.answer} already.")
    if leagues.begun(fixture):
        raise Illegal(f"{that} has lapsed, since the fixture has begun.")
    if proposal.was != fixture.when:
        raise Illegal(f"{that} has lapsed, since staff have moved the fixture.")
    if proposal.when <= now:
        raise Illegal(f"{that} has lapsed, since that time has passed.", "Propose another.")
    return proposal


def is_waiting(fixture: Fixture, now: float) -> bool:
    """It has a proposal that awaits an answer."""
    try:
        return bool(waiting(fixture, now))
    except Illegal:
        return False


def made_to(club_ids: list[int]) -> list[Fixture]:
    """Some clubs' coming fixtures whose latest proposal was their rival's, answered or not."""
    found = schedule.coming(*club_ids).filter(proposal__isnull=False)
    return [each for each in found if each.rival_of(each.proposal["club"]).id in club_ids]


def waiting_for(club_ids: list[int], now: float) -> list[Fixture]:
    """Those that await their answer."""
    return [each for each in made_to(club_ids) if is_waiting(each, now)]


def check_allowed(fixture: Fixture, when: float, zone: str) -> None:
    """Refuse a date that the season's limits, or another fixture, rule out."""
    league, season = fixture.league, leagues.season_of(fixture.league)
    if not season.arrange:
        raise Illegal(f"In {league.name}, only staff give dates.")
    # Summer time makes a day an hour longer.
    if (
        season.leeway
        and fixture.planned
        and abs(when - fixture.planned) > season.leeway * DAY + 3600
    ):
        days, planned = counted(season.leeway, "day"), show_date(fixture.planned, zone)
        raise Illegal(
            f"In {league.name}, fixture {fixture.number} must be within {days} of {planned}.",
            "Only staff can move it further.",
        )
    if other := schedule.clash(fixture, when):
        raise Illegal(
            f"That clashes with {other.home.name} v {other.away.name} in {other.league.name}, "
            f"on {show_date(other.when, zone)}."
        )


def propose(fixture: Fixture, club: int, when: float, now: float, zone: str) -> None:
    """Make a proposal, in place of any other. Refusals give dates on a zone's clock."""
    date, notice = show_date(when, zone), leagues.season_of(fixture.league).notice
    if leagues.begun(fixture):
        raise Illegal(f"Fixture {fixture.number} has begun, so it cannot be moved.")
    if when <= now:
        raise Illegal(f"{date} has passed.")
    if notice and when < now + 3600 * notice:
        hours = counted(notice, "hour")
        raise Illegal(f"In {fixture.league.name}, a date must be proposed {hours} ahead.")
    if when == fixture.when:
        raise Illegal(f"Fixture {fixture.number} is on {date} already.")
    if (last := of(fixture)) and last == Proposal(club, when, last.made, fixture.when):
        raise Illegal(f"You have proposed {date} already.")
    check_allowed(fixture, when, zone)
    _save(fixture, Proposal(club, when, now, fixture.when))


def accept(fixture: Fixture, proposal: Proposal, zone: str) -> None:
    """Move a fixture to a date that was proposed, unless that has since ceased to be possible."""
    check_allowed(fixture, proposal.when, zone)
    _save(fixture, structs.replace(proposal, answer="accepted"))
    schedule.move(Fixture.objects.filter(id=fixture.id), proposal.when, by_staff=False)


def drop(fixture: Fixture, proposal: Proposal, by_its_maker: bool) -> None:
    """Decline a proposal, or withdraw it."""
    _save(fixture, structs.replace(proposal, answer="withdrawn" if by_its_maker else "declined"))
