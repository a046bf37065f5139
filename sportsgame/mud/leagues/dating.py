"""When fixtures are played: the dates that captains agree, and those that staff give."""

from typing import Any

from django.db import transaction

from sportsgame.engine import Illegal, Malformed, bold, counted, link
from sportsgame.store import leagues, news, proposals, schedule
from sportsgame.store.models import Fixture, League

from .. import clock
from ..news import reminders, wording
from ..people import names, preferences
from .acting import Said, led_club_ids, require_captain, require_staff, tell_others


@transaction.atomic
def propose(actor: Any, fixture: Fixture, when: float) -> Said:
    """Propose a date to the rival captain. To propose the one that they did is to accept it."""
    club = require_captain(actor, [fixture.home, fixture.away], "propose a date for this fixture")
    if club is None:
        raise Illegal("You captain neither club.", "Staff give a date with +league/date.")
    rival, now = fixture.rival_of(club.id), clock.current.now()
    if not (to := news.captains(rival.id)):
        raise Illegal(f"{rival.name} have no captain to answer.", "Ask staff for a date.")
    last = proposals.of(fixture) if proposals.is_waiting(fixture, now) else None
    if last and (last.club, last.when) == (rival.id, when):
        accepted: Said = answer(actor, fixture, yes=True)
        return accepted
    proposals.propose(fixture, club.id, when, now, preferences.zone_of(actor))
    how = wording.accept_or_decline(wording.reference(fixture))
    tell_others(actor, to, f"dating {fixture.id}", *proposal_in_words(fixture), *how)
    return [["You propose ", when, f" to {rival.name}, whose captain is told."]]


def proposal_in_words(fixture: Fixture) -> news.Parts:
    """Who proposes what, for a fixture whose proposal awaits an answer."""
    proposal = proposals.waiting(fixture, clock.current.now())
    maker = fixture.club(proposal.club)
    return f"{wording.title(fixture)}: {maker.name} propose ", proposal.when, "."


@transaction.atomic
def answer(actor: Any, fixture: Fixture, yes: bool, stamp: str | None = None) -> Said:
    """Accept or decline a proposed date. To decline one's own is to take it back.

    Args:
        stamp: That of the proposal which they were shown, if it may have been replaced since.
    """
    club = require_captain(actor, [fixture.home, fixture.away], "answer a date for this fixture")
    zone, title, about = preferences.zone_of(actor), wording.title(fixture), f"dating {fixture.id}"
    proposal = proposals.waiting(fixture, clock.current.now(), zone)
    if stamp not in (None, proposal.stamp):
        raise Illegal("Another date has been proposed since that page was shown.")
    asked = fixture.rival_of(proposal.club)
    own = club is not None and asked.id not in led_club_ids(actor)
    if not yes:
        proposals.drop(fixture, proposal, by_its_maker=own)
        said = f"{title}: {names.own(actor)} {'takes back' if own else 'declines'} "
        to = news.captains(fixture.home_id, fixture.away_id)
        return [tell_others(actor, to, about, said, proposal.when, ".")]
    if own:
        raise Illegal(f"That is your own proposal. Only the captain of {asked.name} may accept it.")
    proposals.accept(fixture, proposal, zone)
    transaction.on_commit(reminders.check)
    agreed = f"{title}: Fixture {fixture.number} is on ", proposal.when, ", by agreement."
    return [tell_others(actor, news.both_clubs(fixture), about, *agreed)]


@transaction.atomic
def date_fixture(actor: Any, fixture: Fixture, when: float) -> Said:
    """Give one fixture any date."""
    require_staff(actor, "date a fixture")
    moved = schedule.move(Fixture.objects.filter(id=fixture.id), when, by_staff=True)
    to = news.both_clubs(fixture) if moved and not leagues.verdict_of(fixture) else []
    said: Said = [[f"Fixture {fixture.number} is on ", when, "."]]
    tell_others(actor, to, "dates", f"{wording.title(fixture)}: ", *said[0])
    if to and (other := schedule.clash(fixture, when)):
        said.append([bold("Warning:"), f" that clashes with {wording.title(other)}."])
    return said + _after_dating(actor, fixture.league, fixture.round, when)


@transaction.atomic
def date_round(actor: Any, league: League, round: int, when: float) -> Said:
    """Give a round's unplayed fixtures a date, and put back later rounds that are in its way."""
    require_staff(actor, "date a fixture")
    chosen = league.fixtures.filter(round=round)
    if not (league.started and chosen.exists()):
        raise Malformed(f"Round {round} has no fixtures.", "+league/fixtures shows them.")
    unplayed = chosen.filter(leagues.NO_RESULT)
    pairs = unplayed.exclude(when=when).values_list("home", "away")
    to = {news.club(club) for pair in pairs for club in pair}
    schedule.move(unplayed if unplayed.exists() else chosen, when, by_staff=True)
    said: Said = [[f"Round {round} is on ", when, "."]]
    tell_others(actor, to, "dates", f"{league.name}: ", *said[0])
    if first := schedule.make_room(league, round, when):
        days = counted(leagues.season_of(league).days, "day")
        later = f"{league.name}: round {first} and all after it are put back {days}"
        parts = later, ", apart from agreed dates. See ", link("+league/next"), "."
        said.append(tell_others(actor, map(news.club, league.seeds), "dates", *parts))
    said += clash_warning(chosen, Fixture.objects.exclude(league=league, round=round))
    return said + _after_dating(actor, league, round, when)


def _after_dating(actor: Any, league: League, round: int, when: float) -> Said:
    said = []
    for tie in schedule.keep_order(league, round):
        parts = f"{wording.title(tie)}: Fixture {tie.number} is put back to ", tie.when, "."
        said.append(tell_others(actor, news.both_clubs(tie), "dates", *parts))
    transaction.on_commit(reminders.check)
    return said + warning_if_past(when)


def warning_if_past(when: float) -> Said:
    """A warning, if a date has gone by."""
    warning = bold("Warning:"), " that date is in the past. +league/date changes it."
    return [warning] if when < clock.current.now() else []


def clash_warning(ours: Any, others: Any) -> Said:
    """A warning, if a club has one of some fixtures and one of the `others` at the same time."""
    one = schedule.first_clashing(ours, others)
    if one and (other := schedule.clash(one, one.when)):
        both = f" {wording.title(one)} clashes with {wording.title(other)}, on "
        return [[bold("Warning:"), both, one.when, "."]]
    return []
