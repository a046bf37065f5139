"""What follows any change to a league's results: its draw, its trophy, and the news of those."""

from functools import partial

from django.db import transaction

from sportsgame.engine import bold, link, spans
from sportsgame.steps import Steps
from sportsgame.store import bans, knockouts, leagues, matches, news, seasons
from sportsgame.store.models import Fixture, League

from .. import clock, live, rollback, signals
from ..live import spread
from ..news import channel, post, reminders, wording
from . import cancelling


def at_result(match_id: int, first: bool) -> None:
    """A match has its `first` result, or a new one. If it is a fixture's, the season moves on."""
    if fixture := Fixture.objects.filter(match=match_id).first():
        leagues.revise(Fixture.objects.filter(id=fixture.id))
        if first and leagues.verdict_of(fixture):
            note_absences(fixture)
        advance(fixture.league)


def note_absences(fixture: Fixture) -> None:
    """Count a fixture that has been played against the bans of those who missed it."""
    for person in bans.note_absences(fixture):
        post.send([news.person(person)], f"{fixture.league.name}: you have served your ban.")


def call_off(match_id: int | None, why: str) -> None:
    """If a fixture's match is still being formed, drop it with the caller's transaction."""
    if match_id:
        matches.discard(match_id)
        if (hosted := live.matches.get(match_id)) and hosted.lobby:
            transaction.on_commit(partial(cancelling.cancel, hosted, why))


def advance(league: League) -> None:
    """Draw what can now be drawn, crown a champion, and say so. It is harmless to repeat."""
    holder, redrawn = league.champion, knockouts.reconcile(league, clock.current.now())
    everyone = news.everyone_in(league)
    if holder and holder.id != league.champion_id:
        post.send(everyone, f"{holder.name} no longer hold the {league.name} trophy.")
    for tie in redrawn.off:
        off = f"{wording.title(tie)}, is off, since what led to it has changed."
        post.send([*news.both_clubs(tie), news.STAFF], off)
        call_off(tie.match_id, off)
    for tie in redrawn.new:
        meet = f"{league.name}: {tie.home.name} meet {tie.away.name} in fixture {tie.number}"
        when = [", which is a walkover"] if tie.awarded else [", on ", tie.when] if tie.when else []
        post.send([*news.both_clubs(tie), news.STAFF], meet, *when, ".")
    for tie in redrawn.disputed:
        post.send([news.STAFF], *dispute(tie))
    if league.champion not in (holder, None):
        won = bold(f"{league.champion.name} win the {league.name} trophy!")
        parts = won, " See ", link(f"+league/table {league.name}"), "."
        post.send(everyone, *parts)
        channel.announce("champion", spans(*parts), league=league.name)
        signals.season_won.send(League, league=league.name, club=league.champion.name)
    if seasons.drop_carried(league):
        transaction.on_commit(carry_over)
    transaction.on_commit(reminders.check)


def dispute(tie: Fixture) -> news.Parts:
    """What staff are told of a disputed tie, and how to have it redrawn."""
    how = link(f"+ref/abandon #{tie.match_id}") if leagues.in_play(tie) else None
    said = f"{tie.league.name}: {knockouts.dispute_in_words(tie)} To redraw it, type "
    return said, how or wording.command("reopen", tie), "."


def at_kick_off(fixture_id: int) -> None:
    """A tie stands from now on, and so may be disputed."""
    spread.chore("seasons", partial(advance_all, fixtures=fixture_id, fixtures__slot__isnull=False))


def advance_all(**only: object) -> Steps[None]:
    """Bring running leagues' stored draws up to date. Each may be from an earlier release."""
    running = League.objects.filter(started=True, champion=None, **only)
    for number in list(running.values_list("id", flat=True)):
        if league := running.filter(id=number).first():
            with rollback.atomic():
                advance(league)
        yield None


def carry_over() -> None:
    """Soon, store what renewed seasons start with."""
    spread.chore("seasons", seasons.store_carried)
