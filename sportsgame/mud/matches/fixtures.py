"""A league's matches in the MUD: who may play in one, and what follows its result."""

from typing import Any, Literal

from django.db import transaction
from django.db.models import Q

from sportsgame.engine import AWAY, HOME, SIDES, Illegal, Sheet, Side
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.lines import Line, bold, counted, link, listing, spans
from sportsgame.store import clubs, leagues
from sportsgame.store.models import Fixture, League, Member

from .. import signals
from ..delivery import output
from ..live import HostedMatch
from ..people import finding, names, rights, stats


def _fixture(hosted: HostedMatch) -> Fixture | None:
    wanted = hosted.gathering.fixture
    found = Fixture.objects.select_related("league", "home", "away")
    return found.filter(id=wanted).first() if wanted else None


def place_of(fixture: Fixture, person: Person) -> tuple[Side, Member] | None:
    """The side that someone's club is on, and their place in it."""
    sides: dict[int, Side] = {fixture.home_id: HOME, fixture.away_id: AWAY}
    return next(
        ((sides[m.club_id], m) for m in clubs.memberships(person) if m.club_id in sides), None
    )


def side_for(hosted: HostedMatch, character: Any, wanted: Side | None) -> Side | None:
    """The side that someone may join. In a fixture it is their club's, if they are picked."""
    if (fixture := _fixture(hosted)) is None:
        return wanted
    place = place_of(fixture, finding.person(character))
    if place is None:
        both = f"{fixture.home.name} and {fixture.away.name}"
        raise Illegal(f"Only members of {both} may play.", f"Try +match/watch {hosted.id}.")
    side, member = place
    if wanted not in (None, side):
        raise Illegal(f"You play for {member.club.name}.", "Type +match/join.")
    if (picked := lineup(fixture, side)) and member.id not in picked:
        raise Illegal(f"The line-up is {listing(picked.values())}.", "Your captain can change it.")
    return side


def lineup(fixture: Fixture, side: Side) -> dict[int, str]:
    """The names, by id, of the members who were picked and are still in the club."""
    ids = fixture.lineups.get(side, ())
    names = dict(Member.objects.filter(id__in=ids).values_list("id", "name"))
    return {each: names[each] for each in ids if each in names}


def note_playing(hosted: HostedMatch, character: Any) -> None:
    """To take a seat for a club is to accept its signing."""
    fixture = _fixture(hosted)
    if place := fixture and place_of(fixture, finding.person(character)):
        clubs.accept(place[1])


def may_run(hosted: HostedMatch, character: Any) -> bool:
    """The match is no fixture, or they could open it now: as a captain, or as league staff."""
    if (fixture := _fixture(hosted)) is None or rights.may(character, rights.LEAGUE):
        return True
    place = place_of(fixture, finding.person(character))
    return bool(place and place[1].captain)


def captains_first(hosted: HostedMatch, lobby: Lobby) -> None:
    """Some sports give a team's first seat a special part, so that is the captain's."""
    if fixture := _fixture(hosted):
        both = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id), captain=True)
        captains = set(both.exclude(person=None).values_list("person", flat=True))
        lobby.entrants.sort(key=lambda entrant: entrant.person not in captains)


def with_roster_stats(hosted: HostedMatch, character: Any, sheet: Sheet) -> Sheet:
    """In a fixture, the stats that a roster gives take the place of a player's own."""
    fixture = _fixture(hosted)
    if fixture is None or (place := place_of(fixture, finding.person(character))) is None:
        return sheet
    given = stats.checked(hosted.sport, names.shown(character), place[1].stats)
    return Sheet({**sheet.stats, **given}, sheet.extras)


def allow(hosted: HostedMatch, what: Literal["bots", "auto"]) -> None:
    """Refuse bots, or `/auto`, in a season that has none."""
    fixture = _fixture(hosted)
    if fixture and not getattr(leagues.season_of(fixture.league), what):
        name = "bots" if what == "bots" else "+match/auto"
        raise Illegal(f"{fixture.league.name} does not allow {name}.")


def own_side(hosted: HostedMatch, character: Any) -> Side | None:
    """The only side whose seats someone may fill or empty: in a fixture, their club's."""
    if (fixture := _fixture(hosted)) is None:
        return None
    if (place := place_of(fixture, finding.person(character))) and place[1].accepted:
        return place[0]
    if any(rights.may(character, right) for right in (rights.LEAGUE, rights.REFEREE, rights.ADMIN)):
        return None
    raise Illegal(f"You are in neither {fixture.home.name} nor {fixture.away.name}.")


def check_teams(hosted: HostedMatch, lobby: Lobby) -> None:
    """Refuse to start a fixture while a club has too few people there, or one who has left it."""
    if (fixture := _fixture(hosted)) is None:
        return
    bots = leagues.season_of(fixture.league).bots
    needed = 1 if bots else hosted.sport.team_size(lobby.typed_options).least
    for side in SIDES:
        there = [entrant for entrant in lobby.on(side) if entrant.person is not None]
        for entrant in there:
            place = place_of(fixture, finding.person(finding.fetch(entrant.person)))
            if place is None or place[0] != side:
                raise Illegal(
                    f"{entrant.name} is no longer in {lobby.teams[side].name}.",
                    "They must +match/leave, or be signed again.",
                )
        if len(there) < needed:
            raise Illegal(
                f"{lobby.teams[side].name} need {counted(needed, 'player')}, not {len(there)}.",
                "Wait for them, or staff can rule a no-show with +league/noshow.",
            )


def at_result(match_id: int) -> None:
    """A match has its result, or a new one. If it is a fixture's, the season moves on."""
    if league := League.objects.filter(fixtures__match=match_id).first():
        leagues.revise(league.fixtures.filter(match=match_id))
        advance(league)


def advance(league: League) -> None:
    """Draw what can now be drawn and crown a champion, and say so once that is committed."""
    holder = league.champion_id
    drawn = leagues.reconcile(league)
    news: list[Line] = [
        spans(f"{league.name}: {each.home.name} meet {each.away.name} in fixture {each.number}.")
        for each in drawn
    ]
    crowned = league.champion if league.champion_id != holder else None
    if crowned:
        table = link(f"+league/table {league.name}")
        news.append(
            spans(bold(f"{crowned.name} win the {league.name} trophy!"), " See ", table, ".")
        )
        signals.season_won.send(League, league=league.name, club=crowned.name)
    if news:
        transaction.on_commit(lambda: announce(league, news))


def announce(league: League, news: list[Line]) -> None:
    """Tell a league's players, and its staff."""
    online = finding.online()
    theirs = Q(person__in=[c.id for c in online]) | Q(
        person=None, key__in=[c.key.casefold() for c in online]
    )
    members = Member.objects.filter(theirs, club__in=league.seeds).values_list("person", "key")
    known = {person or key for person, key in members}
    for character in online:
        if known & {character.id, character.key.casefold()} or rights.may(character, rights.LEAGUE):
            output.send(character, news)
