"""The switches of `+league` for clubs and their captains."""

from django.conf import settings
from django.db import transaction

from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Illegal, Malformed, Side, Team, get_sport
from sportsgame.engine.text.lines import link, listing
from sportsgame.engine.text.reading import choose
from sportsgame.store import clubs, leagues
from sportsgame.store.models import Club, Fixture, League, Member

from ...delivery import output
from ...matches import conflicts, fixtures, hosting, seating
from ...people import finding, names, preferences, rates, rights
from ..base import SportsCommand


class LeagueCommand(SportsCommand):
    """What the parts of `+league` share."""

    @property
    def zone(self) -> str:
        """The caller's time zone, or else the game's."""
        return preferences.of(self.caller).timezone or settings.TIME_ZONE

    def halves(self) -> tuple[str, str]:
        """The text before the `=`, and after. A name that holds one goes in double quotes."""
        if self.text.startswith('"') and '"' in self.text[1:]:
            name, _, rest = self.text[1:].partition('"')
            more, _, right = rest.partition("=")
            return f"{name} {more.strip()}".strip(), right.strip()
        left, _, right = self.text.partition("=")
        return left.strip(), right.strip()

    def fixture(self, text: str) -> Fixture:
        """The fixture named as "[<league>] <number>"."""
        name, _, number = text.rpartition(" ")
        return leagues.find_fixture(leagues.find(name), number)

    def staff(self, deed: str) -> None:
        """Refuse all but the league's staff."""
        rights.require(self.caller, rights.LEAGUE, deed)


def _unplayed(fixture: Fixture) -> None:
    if leagues.verdict_of(fixture):
        raise Illegal(f"Fixture {fixture.number} has its result already.")


class ClubKeeping(LeagueCommand):
    """A part of `+league`."""

    def _captain_of(self, among: list[Club], deed: str) -> Club | None:
        """The club that the caller captains; None for staff who captain none of these."""
        own = clubs.memberships(finding.person(self.caller))
        staff = rights.may(self.caller, rights.LEAGUE)
        places = (each for each in own if each.captain and each.club in among)
        led = next((each for each in places if each.accepted or not staff), None)
        if led is None and not staff:
            captains = Member.objects.filter(club__in=among, captain=True)
            who = [*(f"captain {each.name}" for each in captains), rights.holders(rights.LEAGUE)]
            raise Illegal(f"Only {listing(who)} may {deed}.")
        if led is None:
            return None
        clubs.accept(led)
        club: Club = led.club
        return club

    @transaction.atomic
    def do_found(self) -> None:
        self.staff("found a club")
        name, captain = self.halves()
        first = finding.person(finding.find_character(captain)) if captain else None
        club = clubs.found(name)
        if first:
            clubs.make_captain(clubs.sign(club, first))
        self.tell(f"{club.name} is founded", f", with {first.name} as captain." if first else ".")

    def do_disband(self) -> None:
        self.staff("disband a club")
        club = clubs.find(self.text)
        if entered := [each.name for each in League.objects.all() if club.id in each.seeds]:
            raise Illegal(f"{club.name} is in {listing(entered)}, whose records need it.")
        club.delete()
        self.tell(f"{club.name} is disbanded.")

    def do_sign(self) -> None:
        name, player = self.halves()
        club = clubs.find(name)
        self._captain_of([club], f"sign players for {club.name}")
        character = finding.find_character(player)
        rates.INVITATIONS.spend(self.caller)
        member = clubs.sign(club, finding.person(character), accepted=character == self.caller)
        for listener in {self.caller, character}:
            output.tell(listener, f"{character.key} is signed for {club.name}.")
        if not member.accepted:
            yes, no = f"+league/accept {club.name}", f"+league/release {club.name} = {member.name}"
            output.tell(
                character, "To agree, play or type ", link(yes), ". If not, ", link(no), "."
            )

    def do_accept(self) -> None:
        own = clubs.memberships(finding.person(self.caller))
        waiting = {each.club.name: each for each in own if not each.accepted}
        if not waiting:
            raise Illegal("No signing is waiting for you to accept it.")
        only = next(iter(waiting)) if len(waiting) == 1 else ""
        member = choose(self.text or only, waiting, "club")
        clubs.accept(member)
        self.tell(f"You accept your signing for {member.club.name}.")

    def do_release(self) -> None:
        name, player = self.halves()
        club = clubs.find(name)
        member = clubs.member_of(club, player)
        if member not in clubs.memberships(finding.person(self.caller)):
            self._captain_of([club], f"release other players from {club.name}")
        member.delete()
        self.tell(f"{member.name} is released from {club.name}.")

    def do_captain(self) -> None:
        name, player = self.halves()
        club = clubs.find(name)
        self._captain_of([club], f"name the captain of {club.name}")
        member = clubs.member_of(club, player)
        clubs.make_captain(member)
        self.tell(f"{member.name} is the captain of {club.name}.")

    def do_lineup(self) -> None:
        which, listed = self.halves()
        fixture = self.fixture(which)
        both: dict[Side, Club] = {HOME: fixture.home, AWAY: fixture.away}
        if listed:
            self._set_lineup(fixture, both, listed)
        for side, club in both.items():
            picked = listing(fixtures.lineup(fixture, side).values()) or "any of its members"
            self.tell(f"{club.name}'s line-up for fixture {fixture.number}: {picked}.")

    def _set_lineup(self, fixture: Fixture, both: dict[Side, Club], listed: str) -> None:
        led = self._captain_of(list(both.values()), "pick a line-up")
        _unplayed(fixture)
        pool = {
            m.name: m for club in both.values() if led in (club, None) for m in club.members.all()
        }
        words = listed.split(",") if "," in listed or listed in pool else listed.split()
        picked = list(dict.fromkeys(choose(word, pool, "member") for word in words if word.strip()))
        if len({member.club_id for member in picked}) != 1:
            raise Malformed("A line-up is players of one club.", "Give each club's separately.")
        sport = get_sport(fixture.league.sport)
        most = sport.team_size(leagues.options_for(fixture.league, fixture.replay)).most
        if len(picked) > most:
            raise Illegal(f"{sport.title} has room for {most} a side.")
        side = HOME if picked[0].club_id == fixture.home_id else AWAY
        fixture.lineups[side] = [member.id for member in picked]
        fixture.save(update_fields=["lineups"])

    def do_play(self) -> None:
        fixture = self.fixture(self.halves()[0])
        self._captain_of([fixture.home, fixture.away], "open this fixture's match")
        _unplayed(fixture)
        if leagues.in_play(fixture):
            raise Illegal("Its match is open already.", f"Type +match/join {fixture.match_id}.")
        seating.free_to_play(self.caller)
        lobby = hosting.new_lobby(
            get_sport(fixture.league.sport), leagues.options_for(fixture.league, fixture.replay)
        )
        for side, club in zip(SIDES, (fixture.home, fixture.away), strict=True):
            lobby.teams[side] = Team(club.name, lobby.teams[side].colour)
        if rights.may(self.caller, rights.REFEREE) and not conflicts.club_of(self.caller, fixture):
            lobby.referee = names.person(self.caller)
        sides = _people_of(fixture)
        hosted = hosting.open_match(self.caller, lobby, fixture=fixture.id, guests=list(sides))
        hosting.arrive(hosted, self.caller)
        for person in finding.online():
            if person.id in sides:
                rivals = lobby.teams[OTHER[sides[person.id]]].name
                news = f"{fixture.league.name}: the match against {rivals} is open. Type "
                output.tell(person, news, link(f"+match/join {hosted.id}"), ".")


def _people_of(fixture: Fixture) -> dict[int, Side]:
    """The side of each character, by id, who is in one of a fixture's clubs."""
    members = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id))
    by_name = finding.all_named(each.name for each in members if each.person is None)
    ids = {each: each.person or by_name.get(each.key) for each in members}
    return {id: HOME if m.club_id == fixture.home_id else AWAY for m, id in ids.items() if id}
