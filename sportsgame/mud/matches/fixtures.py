"""A league's matches in the MUD: who may play in one."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from sportsgame.engine import AWAY, HOME, SIDES, Illegal, Score, Sheet, Side
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.lines import counted, listing
from sportsgame.store import bans, clubs, leagues
from sportsgame.store.models import Fixture, Member

from .. import live
from ..live import HostedMatch
from ..people import finding, names, rights, stats


def of(hosted: HostedMatch) -> Fixture | None:
    """A match's fixture, if it is a league's."""
    wanted = hosted.gathering.fixture
    found = Fixture.objects.select_related("league", "home", "away")
    return found.filter(id=wanted).first() if wanted else None


def place_of(fixture: Fixture, person: Person) -> tuple[Side, Member] | None:
    """The side that someone's club is on, and their place in it."""
    sides: dict[int, Side] = {fixture.home_id: HOME, fixture.away_id: AWAY}
    return next(
        ((sides[m.club_id], m) for m in clubs.memberships(person) if m.club_id in sides), None
    )


def people_of(fixture: Fixture) -> dict[int, Side]:
    """The side of each character, by id, who is in one of a fixture's clubs."""
    members = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id))
    by_name = finding.all_named(each.name for each in members if each.person is None)
    ids = {each: each.person or by_name.get(each.key) for each in members}
    return {id: fixture.side_of(m.club_id) for m, id in ids.items() if id}


def follow_signing(person: int | None) -> None:
    """Someone has joined or left a club, and with it the guests of its open private fixtures."""
    for hosted in live.matches.values():
        fixture = of(hosted) if hosted.private else None
        if person is None or fixture is None or person in hosted.gathering.barred:
            continue
        with hosted.changing_gathering() as gathering:
            if person in people_of(fixture):
                gathering.guests = list({*gathering.guests, person})
            elif person not in gathering.accounts and person in gathering.guests:  # never came
                gathering.guests.remove(person)


def under_way_for(character: Any, among: Iterable[HostedMatch]) -> Iterator[HostedMatch]:
    """Those of some matches that are fixtures of someone's club."""
    for hosted in among:
        fixture = of(hosted) if hosted.visible_to(character) else None
        if fixture and place_of(fixture, finding.person(character)):
            yield hosted


def side_for(hosted: HostedMatch, character: Any, wanted: Side | None) -> Side | None:
    """The side that someone may join. In a fixture it is their club's, if they are picked."""
    if (fixture := of(hosted)) is None:
        return wanted
    place = place_of(fixture, finding.person(character))
    if place is None:
        both = f"{fixture.home.name} and {fixture.away.name}"
        raise Illegal(f"Only members of {both} may play.", f"Try +match/watch {hosted.id}.")
    side, member = place
    if Member.objects.filter(club=fixture.rival_of(member.club_id), person=character.id).exists():
        raise Illegal("You are in both clubs.", "Leave one first, with +league/release.")
    if wanted not in (None, side):
        raise Illegal(f"You play for {member.club.name}.", "Type +match/join.")
    check_not_banned(hosted, character)  # which no captain can change
    if (picked := lineup(fixture, side)) and member.id not in picked:
        raise Illegal(f"The line-up is {listing(picked.values())}.", "Your captain can change it.")
    return side


def lineup(fixture: Fixture, side: Side) -> dict[int, str]:
    """The names, by id, of the members who were picked and are still in the club."""
    ids = fixture.lineups.get(side, ())
    picked = Member.objects.filter(id__in=ids).exclude(id__in=clubs.deleted_members().values("id"))
    names = dict(picked.values_list("id", "name"))
    return {each: names[each] for each in ids if each in names}


def check_not_banned(hosted: HostedMatch, character: Any) -> None:
    """Refuse a seat in a fixture to someone who has fixtures to miss."""
    fixture = of(hosted)
    if fixture and (left := bans.to_miss(fixture.league, [character.id])[character.id]):
        more = counted(left, "more fixture")
        raise Illegal(f"{names.shown(character)} is banned from {fixture.league.name} for {more}.")


def note_playing(hosted: HostedMatch, character: Any) -> None:
    """To take a seat for a club is to accept its signing."""
    fixture = of(hosted)
    if place := fixture and place_of(fixture, finding.person(character)):
        clubs.accept(place[1])


def may_run(hosted: HostedMatch, character: Any) -> bool:
    """The match is no fixture, or they could open it now: as a captain, or as league staff."""
    if (fixture := of(hosted)) is None or rights.may(character, rights.LEAGUE):
        return True
    place = place_of(fixture, finding.person(character))
    return bool(place and place[1].captain)


def captains_first(hosted: HostedMatch, lobby: Lobby) -> None:
    """Some sports give a team's first seat a special part, so that is the captain's."""
    if fixture := of(hosted):
        both = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id), captain=True)
        captains = set(both.exclude(person=None).values_list("person", flat=True))
        lobby.entrants.sort(key=lambda entrant: entrant.person not in captains)


def with_roster_stats(hosted: HostedMatch, character: Any, sheet: Sheet) -> Sheet:
    """In a fixture, the stats that a roster gives take the place of a player's own."""
    fixture = of(hosted)
    if fixture is None or (place := place_of(fixture, finding.person(character))) is None:
        return sheet
    given = stats.checked(hosted.sport, names.shown(character), place[1].stats)
    return Sheet({**sheet.stats, **given}, sheet.extras)


def allow(hosted: HostedMatch, what: Literal["bots", "auto"]) -> None:
    """Refuse bots, or `/auto`, in a season that has none."""
    fixture = of(hosted)
    if fixture and not getattr(leagues.season_of(fixture.league), what):
        name = "bots" if what == "bots" else "+match/auto"
        raise Illegal(f"{fixture.league.name} does not allow {name}.")


def walkover(hosted: HostedMatch) -> Score | None:
    """The score for a win by default, if a match is a league's."""
    fixture = of(hosted)
    return leagues.walkover_of(fixture.league) if fixture else None


def own_side(hosted: HostedMatch, character: Any) -> Side | None:
    """The only side whose seats someone may fill or empty: in a fixture, their club's."""
    if (fixture := of(hosted)) is None:
        return None
    if (place := place_of(fixture, finding.person(character))) and place[1].accepted:
        return place[0]
    if any(rights.may(character, right) for right in (rights.LEAGUE, rights.REFEREE, rights.ADMIN)):
        return None
    raise Illegal(f"You are in neither {fixture.home.name} nor {fixture.away.name}.")


def check_teams(hosted: HostedMatch, lobby: Lobby) -> None:
    """Refuse to start a fixture while a club has too few people there, or one who has left it."""
    if (fixture := of(hosted)) is None:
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
