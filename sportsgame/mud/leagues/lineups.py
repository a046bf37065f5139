"""Who can come to a fixture, and who is picked for it."""

from typing import Any

from django.db import transaction

from sportsgame.engine import SIDES, Illegal, Malformed, Side, counted, get_sport, listing
from sportsgame.store import bans, clubs, leagues, news, schedule
from sportsgame.store.models import Appearance, Club, Fixture, Member

from ..matches import fixtures
from ..news import wording
from ..people import finding, names
from .acting import Said, is_staff, require_captain, tell_others

REPLIES = {"yes": "can come", "maybe": "may come", "no": "cannot come"}


@transaction.atomic
def reply(actor: Any, fixture: Fixture, answer: str) -> Said:
    """Say whether one can come, with one of the `REPLIES`."""
    leagues.check_unplayed(fixture)
    if (found := fixtures.place_of(fixture, finding.person(actor))) is None:
        raise Illegal(f"Only members of {fixture.home.name} and {fixture.away.name} may answer.")
    place = found[1]
    if answer != "no" and (left := _banned(fixture, [place]).get(place.name)):
        raise Illegal(f"You are banned for {counted(left, 'more fixture')}.")
    to = [] if fixture.replies.get(str(place.id)) == answer else news.captains(place.club_id)
    fixture.replies[str(place.id)] = answer
    fixture.save(update_fields=["replies"])
    if answer == "yes":
        clubs.accept(place)
    said = f"{wording.title(fixture)}: {place.name} {REPLIES[answer]}."
    return [tell_others(actor, to, f"coming to {fixture.id}", said)]


def clubs_to_pick_for(actor: Any, fixture: Fixture) -> list[Club]:
    """A captain's own club, or for staff both. Anyone else is refused."""
    both = [fixture.home, fixture.away]
    own = require_captain(actor, both, "pick a line-up")
    leagues.check_unplayed(fixture)
    return [own] if own else both


@transaction.atomic
def pick(actor: Any, fixture: Fixture, picked: list[Member]) -> Said:
    """Set a club's line-up. With nobody picked, any member may play."""
    own = clubs_to_pick_for(actor, fixture)
    if picked:
        own = [club for club in own if all(each.club_id == club.id for each in picked)]
        if not own:
            raise Malformed("A line-up is players of one club.", "Give each club's separately.")
        _check_can_play(fixture, picked)
    ids = [each.id for each in picked]
    changed = [club for club in own if fixture.lineups.get(fixture.side_of(club.id), []) != ids]
    fixture.lineups.update({fixture.side_of(club.id): ids for club in changed})
    fixture.save(update_fields=["lineups"])
    lineup = listing(each.name for each in picked) or "off, so any of you may play"
    said = f"{wording.title(fixture)}: your line-up is {lineup}."
    tell_others(actor, [news.club(club.id) for club in changed], f"picking for {fixture.id}", said)
    return show(actor, fixture)


def _check_can_play(fixture: Fixture, picked: list[Member]) -> None:
    sport = get_sport(fixture.league.sport)
    most = sport.team_size(leagues.options_for(fixture.league, fixture.replay)).most
    if len(picked) > most:
        raise Illegal(f"{sport.title} has room for {most} a side.")
    if deleted := clubs.deleted_members().filter(id__in=[each.id for each in picked]).first():
        raise Illegal(f"{deleted.name}'s character has been deleted.")
    for name, left in _banned(fixture, picked).items():
        raise Illegal(f"{name} is banned for {counted(left, 'more fixture')}.")


def show(reader: Any, fixture: Fixture) -> Said:
    """Both line-ups, as far as someone may know them."""
    own, staff = fixtures.place_of(fixture, finding.person(reader)), is_staff(reader)
    if leagues.options_for(fixture.league, fixture.replay).private and not (own or staff):
        raise Illegal(f"Fixture {fixture.number} is private, and so are its line-ups.")
    said: Said = []
    for side, club in zip(SIDES, (fixture.home, fixture.away), strict=True):
        picked = in_words(fixture, side) or "any of its members"
        if not (staff or (own and own[0] == side)) and _would_unmask(fixture, side):
            picked = "known to the club alone"
        said.append([f"{club.name}'s line-up for fixture {fixture.number}: {picked}."])
    return said


def _would_unmask(fixture: Fixture, side: Side) -> bool:
    """A line-up has real names, and its match will show some of those people under others."""
    picked = Member.objects.filter(id__in=fixtures.lineup(fixture, side))
    people = list(picked.values_list("person", flat=True))
    parts = Appearance.objects.filter(match=fixture.match_id, person__in=people)
    characters = filter(None, map(finding.fetch, people))
    return parts.exclude(described=False).exists() or any(map(names.is_incognito, characters))


def in_words(fixture: Fixture, side: Side) -> str:
    """A side's line-up, if it has one."""
    picked = fixtures.lineup(fixture, side)
    banned = _banned(fixture, list(Member.objects.filter(id__in=picked)), confidential=False)
    return listing(f"{name} (banned)" if name in banned else name for name in picked.values())


def _banned(fixture: Fixture, members: list[Member], confidential: bool = True) -> dict[str, int]:
    """Those of a club who will still be banned for a fixture, with how many they must miss."""
    left = bans.to_miss(fixture.league, [each.person for each in members], confidential)
    if not left:
        return {}
    coming = schedule.coming(members[0].club_id).filter(league=fixture.league_id)
    first = list(coming.values_list("id", flat=True)[: max(left.values())])
    return {m.name: left[m.person] for m in members if fixture.id in first[: left[m.person]]}
