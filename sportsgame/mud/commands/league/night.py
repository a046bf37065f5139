"""The switches of `+league` for a coming fixture: who can come, who is picked, and opening it."""

from collections.abc import Iterator

from django.db import transaction

from sportsgame.engine import (
    AWAY,
    HOME,
    OTHER,
    SIDES,
    Illegal,
    Malformed,
    Side,
    Team,
    bold,
    choose,
    choose_word,
    counted,
    get_sport,
    link,
    listing,
)
from sportsgame.engine.match.lobby import LAPSE, Lobby
from sportsgame.league.dates import how_long
from sportsgame.store import clubs, leagues, news, proposals, sanctions, schedule
from sportsgame.store.models import Appearance, Club, Fixture, Member

from ...delivery import output
from ...matches import conflicts, fixtures, hosting, seating
from ...news import reminders, wording
from ...people import finding, names, rates, rights
from .base import LeagueCommand, captains, check_unplayed

_REPLIES = {"yes": "can come", "maybe": "may come", "no": "cannot come"}


class MatchNight(LeagueCommand):
    """A part of `+league`."""

    def next_fixtures(self) -> list[tuple[Member, Fixture]]:
        """The next fixture of each of the caller's clubs, soonest first."""
        found = [(p, f) for p in self.places() if (f := schedule.coming(p.club_id).first())]
        return sorted(found, key=lambda each: each[1].when or float("inf"))

    def headline(self, fixture: Fixture) -> news.Parts:
        """A fixture, and when it is."""
        title = bold(f"{wording.title(fixture)} (fixture {fixture.number})")
        if leagues.in_play(fixture):
            return [
                title,
                ": its match is open. Type ",
                link(f"+match/join {fixture.match_id}"),
                ".",
            ]
        if fixture.when is None:
            return [title, ": no date yet."]
        ahead = fixture.when - self.now
        distance = f"in {how_long(ahead)}" if ahead > 0 else f"{how_long(-ahead)} ago"
        return [title, ": ", fixture.when, f", {distance}."]

    def to_do(self, place: Member, fixture: Fixture) -> Iterator[news.Parts]:
        """What the caller could do about their next fixture."""
        due = fixture.when is not None and fixture.when <= self.now + reminders.AHEAD[-1]
        if left := sanctions.to_miss(fixture.league, [self.caller.id])[self.caller.id]:
            yield [f"You are banned for {counted(left, 'more fixture')}."]
        elif fixture.when and not due and str(place.id) not in fixture.replies:
            yield wording.can_you_come(fixture)
        if not place.captain or leagues.in_play(fixture):
            return
        if due:
            yield ["To open its match, type ", wording.command("play", fixture), "."]
        undated = fixture.when is None or fixture.when < self.now - leagues.SHORTEST
        may_arrange = leagues.season_of(fixture.league).arrange
        if undated and may_arrange and not proposals.is_waiting(fixture, self.now):
            how = wording.command("propose", fixture, "= <date>").text
            yield ["To agree a date, type ", bold(how), "."]

    def requests_to_start(self) -> Iterator[news.Parts]:
        """Rival captains' wishes to play now, which wait for the caller."""
        led = [place.club_id for place in self.led()]
        for fixture in schedule.coming(*led).filter(leagues.NOT_BEGUN, eager__isnull=False):
            asker, asked_at = fixture.eager
            if asker not in led and self.now < asked_at + LAPSE:
                yield _request(fixture)

    def do_next(self) -> None:
        if not (coming := self.next_fixtures()):
            hint = (
                "" if self.places() else "+league/clubs lists them, and +league/apply asks to join."
            )
            raise Illegal(
                "You have no fixture to come." if self.places() else "You are in no club.", hint
            )
        for place, fixture in coming:
            self.say(*self.headline(fixture))
            for parts in (*self._details(place, fixture), *self.to_do(place, fixture)):
                self.say("  ", *parts)

    def _details(self, place: Member, fixture: Fixture) -> Iterator[news.Parts]:
        if proposals.is_waiting(fixture, self.now):
            proposal = proposals.waiting(fixture, self.now)
            maker = fixture.home if proposal.club == fixture.home_id else fixture.away
            yield [f"{maker.name} have proposed ", proposal.when, "."]
        if picked := _picked(fixture, HOME if place.club_id == fixture.home_id else AWAY):
            yield [f"Line-up: {picked}."]
        mates = list(place.club.members.values_list("id", "name"))
        for reply, words in _REPLIES.items():
            if who := [name for id, name in mates if fixture.replies.get(str(id)) == reply]:
                yield [f"{words.capitalize()}: {listing(who)}."]

    @transaction.atomic
    def do_rsvp(self) -> None:
        which, word = self.halves()
        which, word = (which, word) if word else ("", which)
        reply = choose_word(word, _REPLIES, "answer")
        coming = [fixture for _, fixture in self.next_fixtures()]
        if not (which or coming):
            raise Illegal("You have no fixture to come.")
        fixture = self.fixture(which) if which else coming[0]
        check_unplayed(fixture)
        if (found := fixtures.place_of(fixture, finding.person(self.caller))) is None:
            raise Illegal(
                f"Only members of {fixture.home.name} and {fixture.away.name} may answer."
            )
        place = found[1]
        if reply != "no" and (left := _banned(fixture, [place]).get(place.name)):
            raise Illegal(f"You are banned for {counted(left, 'more fixture')}.")
        to = [] if fixture.replies.get(str(place.id)) == reply else captains(place.club_id)
        fixture.replies[str(place.id)] = reply
        fixture.save(update_fields=["replies"])
        if reply == "yes":
            clubs.accept(place)
        said = f"{wording.title(fixture)}: {place.name} {_REPLIES[reply]}."
        self.announce(to, f"coming to {fixture.id}", said)

    def do_lineup(self) -> None:
        which, listed = self.halves()
        fixture = self.fixture(which)
        if listed:
            self._set_lineup(fixture, listed)
        elif leagues.options_for(fixture.league, fixture.replay).private:
            member = fixtures.place_of(fixture, finding.person(self.caller))
            if not (member or rights.may(self.caller, rights.LEAGUE)):
                raise Illegal(f"Fixture {fixture.number} is private, and so are its line-ups.")
        for side, club in zip(SIDES, (fixture.home, fixture.away), strict=True):
            picked = _picked(fixture, side) or "any of its members"
            if self._would_unmask(fixture, side):
                picked = "known to the club alone"
            self.say(f"{club.name}'s line-up for fixture {fixture.number}: {picked}.")

    def _would_unmask(self, fixture: Fixture, side: Side) -> bool:
        """A line-up has real names, and its match will show some of those people under others."""
        own = fixtures.place_of(fixture, finding.person(self.caller))
        if (own and own[0] == side) or rights.may(self.caller, rights.LEAGUE):
            return False
        picked = Member.objects.filter(id__in=fixtures.lineup(fixture, side))
        people = list(picked.values_list("person", flat=True))
        played_so = Appearance.objects.filter(match=fixture.match_id, person__in=people)
        characters = filter(None, map(finding.fetch, people))
        return played_so.exclude(described=False).exists() or any(
            map(names.is_incognito, characters)
        )

    @transaction.atomic
    def _set_lineup(self, fixture: Fixture, listed: str) -> None:
        both = [fixture.home, fixture.away]
        led = self.captain_of(both, "pick a line-up")
        check_unplayed(fixture)
        pool = {m.name: m for club in both if led in (club, None) for m in club.members.all()}
        if listed.lower() == "off" and listed not in pool:
            self._clear_lineups(fixture, [led] if led else both)
            return
        words = listed.split(",") if "," in listed or listed in pool else listed.split()
        picked = list(dict.fromkeys(choose(word, pool, "member") for word in words if word.strip()))
        if len({member.club_id for member in picked}) != 1:
            raise Malformed("A line-up is players of one club.", "Give each club's separately.")
        sport = get_sport(fixture.league.sport)
        most = sport.team_size(leagues.options_for(fixture.league, fixture.replay)).most
        if len(picked) > most:
            raise Illegal(f"{sport.title} has room for {most} a side.")
        club = picked[0].club
        for name, left in _banned(fixture, picked).items():
            raise Illegal(f"{name} is banned for {counted(left, 'more fixture')}.")
        side, ids = HOME if club.id == fixture.home_id else AWAY, [each.id for each in picked]
        to = [] if fixture.lineups.get(side) == ids else [news.club(club.id)]
        fixture.lineups[side] = ids
        fixture.save(update_fields=["lineups"])
        said = f"{wording.title(fixture)}: your line-up is {listing(m.name for m in picked)}."
        self.pass_on(to, f"picking for {fixture.id}", said)

    def _clear_lineups(self, fixture: Fixture, of: list[Club]) -> None:
        sides = {club: HOME if club.id == fixture.home_id else AWAY for club in of}
        to = [news.club(club.id) for club in of if fixture.lineups.pop(sides[club], None)]
        fixture.save(update_fields=["lineups"])
        said = f"{wording.title(fixture)}: your line-up is off, so any of you may play."
        self.pass_on(to, f"picking for {fixture.id}", said)

    def do_play(self) -> None:
        fixture = self.fixture(self.halves()[0])
        club = self.captain_of([fixture.home, fixture.away], "open this fixture's match")
        check_unplayed(fixture)
        if leagues.in_play(fixture):
            raise Illegal("Its match is open already.", f"Type +match/join {fixture.match_id}.")
        seating.free_to_play(self.caller)
        if club and self._must_ask(fixture, club):
            self._ask_to_start(fixture, club)
            return
        rates.spend_notice(self.caller, news.both_clubs(fixture), f"opening {fixture.id}")
        lobby = _lobby_for(fixture)
        if rights.may(self.caller, rights.REFEREE) and not conflicts.club_of(self.caller, fixture):
            lobby.referee = names.person(self.caller)
        sides = fixtures.people_of(fixture)
        guests = list(sides) if lobby.options["private"] else []
        hosted = hosting.open_match(self.caller, lobby, fixture=fixture.id, guests=guests)
        hosting.arrive(hosted, self.caller)
        for person in finding.online():
            if person.id in sides:
                rivals = lobby.teams[OTHER[sides[person.id]]].name
                said = f"{fixture.league.name}: the match against {rivals} is open. Type "
                output.tell(person, said, link(f"+match/join {hosted.id}"), ".")

    def _must_ask(self, fixture: Fixture, club: Club) -> bool:
        """The season wants both captains for an early start, and the other has not just asked."""
        early = fixture.when is None or fixture.when > self.now + reminders.AHEAD[-1]
        asker, asked_at = fixture.eager or (club.id, 0)
        agreed = asker != club.id and self.now < asked_at + LAPSE
        return early and leagues.season_of(fixture.league).both_captains and not agreed

    @transaction.atomic
    def _ask_to_start(self, fixture: Fixture, club: Club) -> None:
        rival = fixture.away if club == fixture.home else fixture.home
        fixture.eager = [club.id, self.now]
        fixture.save(update_fields=["eager"])
        self.say(
            f"In {fixture.league.name}, it takes both captains to start early. {rival.name} have "
            f"{how_long(LAPSE)} to type the same."
        )
        self.pass_on(captains(rival.id), f"opening {fixture.id}", *_request(fixture))


def _request(fixture: Fixture) -> news.Parts:
    asker = fixture.home if fixture.eager[0] == fixture.home_id else fixture.away
    wants = f"{wording.title(fixture)}: {asker.name} want to play now. To agree, type "
    return wants, wording.command("play", fixture), "."


def _banned(fixture: Fixture, members: list[Member], confidential: bool = True) -> dict[str, int]:
    """Those of a club who will still be banned for a fixture, with how many they must miss."""
    left = sanctions.to_miss(fixture.league, [each.person for each in members], confidential)
    if not left:
        return {}
    coming = schedule.coming(members[0].club_id).filter(league=fixture.league_id)
    first = list(coming.values_list("id", flat=True)[: max(left.values())])
    return {m.name: left[m.person] for m in members if fixture.id in first[: left[m.person]]}


def _picked(fixture: Fixture, side: Side) -> str:
    """A side's line-up in words, if it has one."""
    picked = fixtures.lineup(fixture, side)
    banned = _banned(fixture, list(Member.objects.filter(id__in=picked)), confidential=False)
    return listing(f"{name} (banned)" if name in banned else name for name in picked.values())


def _lobby_for(fixture: Fixture) -> Lobby:
    """Its teams are its clubs, in their own colours. If those are alike, the visitors change."""
    league = fixture.league
    lobby = hosting.new_lobby(get_sport(league.sport), leagues.options_for(league, fixture.replay))
    usual = [lobby.teams[side].colour for side in SIDES]
    home = fixture.home.colour or next(each for each in usual if each != fixture.away.colour)
    away = next(c for c in (fixture.away.colour, *usual[::-1]) if c and c != home)
    lobby.teams = {HOME: Team(fixture.home.name, home), AWAY: Team(fixture.away.name, away)}
    return lobby
