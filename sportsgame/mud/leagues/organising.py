"""Setting a season up: making it, entering clubs, starting it, and renewing it."""

from typing import Any

from django.db import transaction

from sportsgame.engine import Illegal, bold, counted, link, listing
from sportsgame.league.dates import Dated
from sportsgame.steps import Steps
from sportsgame.store import draws, leagues, news, sanctions, seasons
from sportsgame.store.models import Club, Fixture, League

from .. import clock, rollback
from ..matches import season
from ..news import reminders
from ..people import preferences
from . import dating
from .acting import Said, require_staff, tell_others


def create(actor: Any, name: str, sport: str, settings: list[str]) -> Said:
    """Make a league, with options of its season and of its matches."""
    require_staff(actor, "make a league")
    league = leagues.create(name, sport, settings)
    then = bold(f"+league/enter {league.name} = <club>, <club>")
    return [[f"{league.name} is made. Next, type ", then, "."]]


@rollback.atomic()
def configure(actor: Any, league: League, settings: list[str]) -> Said:
    """Change some of those options."""
    require_staff(actor, "change a league")
    leagues.configure(league, settings)
    season.advance(league)
    return [[f"{league.name} is changed: {' '.join(settings)}"]]


def enter(actor: Any, league: League, entering: list[Club]) -> Said:
    """Add clubs, top seed first."""
    require_staff(actor, "enter clubs in a league")
    leagues.enter(league, entering)
    entered = Club.objects.in_bulk(league.seeds)
    seeds = listing(entered[club].name for club in league.seeds) or "no clubs"
    then = link(f"+league/start {league.name}")
    return [[f"{league.name} has {seeds}. To draw its fixtures, type ", then, "."]]


def start(actor: Any, league: League, opens: Dated | None) -> Steps[Said]:
    """Draw the fixtures, dated from round 1's date if there is one."""
    require_staff(actor, "start a league")
    yield from draws.start(league, opens, preferences.zone_of(actor), clock.current.now())
    started = f"{league.name} has started, with {counted(league.fixtures.count(), 'fixture')}. See "
    how = link(f"+league/fixtures {league.name}")
    with transaction.atomic():
        said = [tell_others(actor, news.everyone_in(league), "the season", started, how, ".")]
    reminders.check()
    if opens:
        yield None
        said += dating.warning_if_past(opens.when)
        said += dating.clash_warning(league.fixtures.all(), Fixture.objects.exclude(league=league))
    return said


@rollback.atomic()
def renew(actor: Any, old: League, name: str) -> Said:
    """Open the next season."""
    require_staff(actor, "renew a league")
    new = seasons.renew(old, name)
    transaction.on_commit(season.carry_over)
    follows = f"{new.name} follows {old.name}, with {counted(len(new.seeds), 'club')}"
    said = [tell_others(actor, news.everyone_in(new), "the season", follows, " and their ratings.")]
    for club in Club.objects.filter(id__in=sanctions.penalties(old).withdrawn):
        if club.id in new.seeds:
            how = link(f"+league/withdraw {new.name} = {club.name}")
            said.append([f"{club.name} withdrew last season. To leave them out, type ", how, "."])
        else:
            said.append([f"{club.name} withdrew and are left out, since they share a player."])
    return [*said, ["To draw its fixtures, type ", link(f"+league/start {new.name}"), "."]]


@transaction.atomic
def delete(actor: Any, league: League) -> Said:
    """Delete a league that has not been played in."""
    require_staff(actor, "delete a league")
    if leagues.has_been_played_in(league):
        raise Illegal(f"{league.name} has been played in, so it is kept.")
    leagues.delete(league)
    told = news.everyone_in(league) if league.started else []
    return [tell_others(actor, told, "the season", f"{league.name} is deleted.")]
