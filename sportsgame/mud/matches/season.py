"""What follows a fixture's result, or a sending-off: bans, the next draw, and the trophy."""

from typing import Any

from django.db import transaction

from sportsgame.engine import bold, link, spans
from sportsgame.engine.model.inputs import SendOff
from sportsgame.steps import Steps
from sportsgame.store import clubs, knockouts, leagues, news, sanctions, seasons
from sportsgame.store.models import Fixture, League, Sanction

from .. import clock, signals
from ..live import HostedMatch, spread
from ..news import channel, post, reminders, wording
from ..people import finding
from . import fixtures


def everyone_in(league: League) -> list[str]:
    """The addresses of a league's clubs, and of staff."""
    return [*map(news.club, league.seeds), news.STAFF]


def at_result(match_id: int, first: bool) -> None:
    """A match has its `first` result, or a new one. If it is a fixture's, the season moves on."""
    if fixture := Fixture.objects.filter(match=match_id).first():
        leagues.revise(Fixture.objects.filter(id=fixture.id))
        if first and leagues.verdict_of(fixture):
            serve_bans(fixture)
        advance(fixture.league)


def serve_bans(fixture: Fixture) -> None:
    """Count a fixture that has been played against the bans of those who missed it."""
    for person in sanctions.serve(fixture):
        post.send([news.person(person)], f"{fixture.league.name}: you have served your ban.")


def advance(league: League) -> None:
    """Draw what can now be drawn, crown a champion, and say so."""
    holder, redrawn = league.champion, knockouts.reconcile(league, clock.current.now())
    if holder and holder.id != league.champion_id:
        post.send(everyone_in(league), f"{holder.name} no longer hold the {league.name} trophy.")
    for tie in redrawn.off:
        off = f"{wording.title(tie)}, is off, since what led to it has changed."
        post.send([*news.both_clubs(tie), news.STAFF], off)
    for tie in redrawn.new:
        meet = f"{league.name}: {tie.home.name} meet {tie.away.name} in fixture {tie.number}"
        when = [", which is a walkover"] if tie.awarded else [", on ", tie.when] if tie.when else []
        post.send([*news.both_clubs(tie), news.STAFF], meet, *when, ".")
    if league.champion not in (holder, None):
        won = bold(f"{league.champion.name} win the {league.name} trophy!")
        parts = won, " See ", link(f"+league/table {league.name}"), "."
        post.send(everyone_in(league), *parts)
        channel.announce("champion", spans(*parts), league=league.name)
        signals.season_won.send(League, league=league.name, club=league.champion.name)
    if seasons.drop_carried(league):
        transaction.on_commit(carry_over)
    transaction.on_commit(reminders.check)


def carry_over() -> None:
    """Soon, store what renewed seasons start with."""
    spread.chore("seasons", seasons.store_carried)


def after_sending_off(hosted: HostedMatch, ruling: SendOff, person: int | None) -> None:
    """Ban a person who has been sent off, if it was from a fixture whose season says so."""
    fixture, character = fixtures.of(hosted), finding.fetch(person)
    length = fixture and leagues.season_of(fixture.league).sendoff_ban
    if not (fixture and character and length):
        return
    confidential = hosted.private or person in hosted.gathering.incognito
    why = f"sent off in fixture {fixture.number}{f', {ruling.why}' if ruling.why else ''}"

    def ban() -> Steps[None]:
        if sanctions.to_miss(fixture.league, [character.id]):  # since they took their seat
            return
        with transaction.atomic():
            given = against(character, fixture.league, Sanction.BAN)
            given.amount, given.by, given.why = length, ruling.by.name, why
            given.confidential = confidential
            given.save()
            post.send(concerned_by(given), f"{fixture.league.name}: {sanctions.in_words(given)}")
        yield None

    spread.chore("bans", ban)


def against(character: Any, league: League, kind: str) -> Sanction:
    """A sanction for a person, to be filled in and saved."""
    person = finding.person(character)
    club = next((m.club for m in clubs.memberships(person) if m.club_id in league.seeds), None)
    at = clock.current.now()
    return Sanction(
        league=league, kind=kind, person=person.id, name=person.name[:80], club=club, at=at
    )


def concerned_by(sanction: Sanction) -> list[str]:
    """The addresses of those who hear of a sanction: everyone, if it changes the table."""
    if sanction.kind in (Sanction.DEDUCTION, Sanction.WITHDRAWAL):
        return everyone_in(sanction.league)
    person = [news.person(sanction.person)] if sanction.person else []
    club = [news.club(sanction.club_id)] if sanction.club_id and not sanction.confidential else []
    return [*person, *club, news.STAFF]
