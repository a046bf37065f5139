"""Nobody plays in a match and rules on it, with one character or with two of one account."""

from collections.abc import Collection
from typing import Any

from sportsgame.engine import HOME, Illegal
from sportsgame.store import matches
from sportsgame.store.gathering import Gathering
from sportsgame.store.models import Appearance, Fixture, MatchRow

from .. import live
from ..live import HostedMatch
from ..people import finding, names
from . import fixtures


def _is_among(character: Any, people: Collection[int], gathering: Gathering) -> bool:
    """They are one of some characters, or their account has or had one of those."""
    accounts = {gathering.accounts[each] for each in people if each in gathering.accounts}
    own = {each.id for each in finding.alter_egos(character)}
    return not own.isdisjoint(people) or character.db_account_id in accounts


def refuse_players(character: Any, match_id: int) -> None:
    """Refuse a referee who has a seat in a match, or has had one."""
    hosted = live.matches.get(match_id)
    players = set(Appearance.objects.filter(match=match_id).values_list("person", flat=True))
    players.update(hosted.players if hosted else ())
    gathering = (
        hosted.gathering if hosted else matches.gathering_of(MatchRow.objects.get(id=match_id))
    )
    if _is_among(character, players, gathering):
        who = names.own(character) + ("" if character.id in players else "'s account")
        raise Illegal(f"{who} plays in this match, and so cannot referee it.")


def club_of(character: Any, fixture: Fixture) -> str:
    """The name of the club in a fixture that someone, or another character of theirs, is for.

    That is one whose signing they have accepted, or that they have played for this season.
    """
    own = finding.alter_egos(character)
    for place in (fixtures.place_of(fixture, finding.person(each)) for each in own):
        if place and place[1].accepted:
            return str(place[1].club.name)
    parts = Appearance.objects.filter(
        person__in=[each.id for each in own], match__fixture__league=fixture.league_id
    )
    teams = parts.values_list("side", "match__fixture__home", "match__fixture__away")
    played_for = {home if side == HOME else away for side, home, away in teams}
    return next((str(c.name) for c in (fixture.home, fixture.away) if c.id in played_for), "")


def refuse_interested(character: Any, match_id: int) -> None:
    """Refuse a referee who plays in a match, or whose club does."""
    fixture = Fixture.objects.filter(match=match_id).first()
    if fixture and (club := club_of(character, fixture)):
        raise Illegal(f"{names.own(character)} is in {club}, and so cannot referee it.")
    refuse_players(character, match_id)


def refuse_referee(character: Any, hosted: HostedMatch) -> None:
    """Refuse a player whose account holds the whistle. The engine refuses the referee."""
    referee = finding.fetch(hosted.referee.id) if hosted.referee else None
    if referee is None or referee == character:
        return
    # Only a character who is being played has an account, and that may be either of them.
    pairs = (character, referee), (referee, character)
    if any(_is_among(one, [other.id], hosted.gathering) for one, other in pairs):
        raise Illegal("One account cannot both play in a match and referee it.")
