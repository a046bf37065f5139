"""Opening a fixture's match."""

from typing import Any

from django.db import transaction

from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Illegal, Team, get_sport, link
from sportsgame.engine.match.lobby import LAPSE, Lobby
from sportsgame.league.dates import how_long
from sportsgame.store import leagues, news
from sportsgame.store.models import Club, Fixture

from .. import clock
from ..delivery import output
from ..matches import conflicts, fixtures, hosting, seating
from ..news import reminders, wording
from ..people import finding, names, rates, rights
from .acting import Said, require_captain, tell_others


def open_match(actor: Any, fixture: Fixture) -> Said:
    """Open its lobby; or if the season wants both captains for an early start, ask the other."""
    club = require_captain(actor, [fixture.home, fixture.away], "open this fixture's match")
    leagues.check_unplayed(fixture)
    if leagues.in_play(fixture):
        raise Illegal("Its match is open already.", f"Type +match/join {fixture.match_id}.")
    seating.free_to_play(actor)
    needs_both = leagues.season_of(fixture.league).both_captains and not is_due(fixture)
    if club and needs_both and eager_club(fixture) in (None, club):
        return _ask_to_start(actor, fixture, club)
    rates.spend_notice(actor, news.both_clubs(fixture), f"opening {fixture.id}")
    lobby = _lobby_for(fixture)
    if rights.may(actor, rights.REFEREE) and not conflicts.club_of(actor, fixture):
        lobby.referee = names.person(actor)
    sides = fixtures.people_of(fixture)
    guests = list(sides) if lobby.options["private"] else []
    hosted = hosting.open_match(actor, lobby, fixture=fixture.id, guests=guests)
    hosting.arrive(hosted, actor)
    for person in finding.online():
        if person.id in sides:
            rivals = lobby.teams[OTHER[sides[person.id]]].name
            said = f"{fixture.league.name}: the match against {rivals} is open. Type "
            output.tell(person, said, link(f"+match/join {hosted.id}"), ".")
    return []


def is_due(fixture: Fixture) -> bool:
    """To open it now would not be early."""
    return fixture.when is not None and fixture.when <= clock.current.now() + reminders.AHEAD[-1]


def eager_club(fixture: Fixture) -> Club | None:
    """The club whose captain has just asked to start early."""
    asker, asked_at = fixture.eager or (None, 0)
    return fixture.club(asker) if asker and clock.current.now() < asked_at + LAPSE else None


def request_in_words(fixture: Fixture, asker: Club) -> news.Parts:
    """What the rival captain is told of that."""
    wants = f"{wording.title(fixture)}: {asker.name} want to play now. To agree, type "
    return wants, wording.command("play", fixture), "."


def _ask_to_start(actor: Any, fixture: Fixture, club: Club) -> Said:
    fixture.eager, rival = [club.id, clock.current.now()], fixture.rival_of(club.id)
    request = request_in_words(fixture, club)
    with transaction.atomic():
        fixture.save(update_fields=["eager"])
        tell_others(actor, news.captains(rival.id), f"opening {fixture.id}", *request)
    rule = f"In {fixture.league.name}, it takes both captains to start early."
    return [[f"{rule} {rival.name} have {how_long(LAPSE)} to type the same."]]


def _lobby_for(fixture: Fixture) -> Lobby:
    """Its teams are its clubs, in their own colours. If those are alike, the visitors change."""
    league = fixture.league
    lobby = hosting.new_lobby(get_sport(league.sport), leagues.options_for(league, fixture.replay))
    usual = [lobby.teams[side].colour for side in SIDES]
    home = fixture.home.colour or next(each for each in usual if each != fixture.away.colour)
    away = next(c for c in (fixture.away.colour, *usual[::-1]) if c and c != home)
    lobby.teams = {HOME: Team(fixture.home.name, home), AWAY: Team(fixture.away.name, away)}
    return lobby
