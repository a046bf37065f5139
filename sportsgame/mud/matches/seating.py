"""Getting people into a match: who may come, their sheets, and their way to the pitch."""

from typing import Any

from sportsgame.engine import Illegal, Refused, Sheet, Side, Span
from sportsgame.engine.model.inputs import Lapse

from .. import counterparts, live
from ..delivery import broadcast
from ..live import HostedMatch
from ..people import finding
from . import fixtures, pitches


def sheet_for(hosted: HostedMatch, character: Any, nth: int = 0) -> Sheet:
    """The sheet that someone would play with, or a refusal if the sport or the host objects."""
    counterparts.of(hosted.sport).check_player(hosted.script, character)
    return fixtures.with_roster_stats(hosted, character, hosted.script.sheet_for(character, nth))


def free_to_play(character: Any, hosted: HostedMatch | None = None) -> None:
    """Refuse someone who has a seat in another match. A practice does not hold them."""
    other = live.playing(character)
    if other and other is not hosted and not other.practice:
        raise Illegal(
            f"{character.key} is playing in match {other.id}.",
            "+match/leave gives up that seat.",
        )


def end_practice(character: Any, but: HostedMatch | None = None) -> None:
    """End any practice of someone's, `but` the match that they are joining."""
    for hosted in list(live.matches.values()):
        if hosted.practice and hosted.match and hosted is not but and hosted.has_seat(character.id):
            hosted.submit(Lapse(f"{character.key} left the practice"))


def admit(hosted: HostedMatch, character: Any) -> None:
    """Add someone to those who may see a match."""
    with hosted.changing_gathering() as gathering:
        gathering.guests = list({*gathering.guests, character.id})
        gathering.barred = [each for each in gathering.barred if each != character.id]


def bring(hosted: HostedMatch, character: Any) -> None:
    """Take someone to a match's pitch, and out of any practice."""
    if character.location:  # one who is logged out comes when they type +match/join
        pitches.bring(character, hosted.pitch)
    end_practice(character, but=hosted)
    admit(hosted, character)


def join(hosted: HostedMatch, character: Any, side: Side | None = None) -> None:
    """Give someone a seat in a match that is being formed."""
    free_to_play(character, hosted)
    if character.id in hosted.gathering.barred:
        raise Illegal("You were kicked from this match.", "Its maker may invite you back.")
    side, before = fixtures.side_for(hosted, character, side), hosted.forming().entrants
    with hosted.changing_lobby() as lobby:
        entrant = lobby.join(finding.person(character), side)
        sheet_for(hosted, character, len(lobby.of(character.id)) - 1)  # refuse a bad one now
        fixtures.captains_first(hosted, lobby)
    try:
        bring(hosted, character)
    except Refused:
        with hosted.changing_lobby() as lobby:
            lobby.entrants = before
        raise
    team = lobby.teams[entrant.side]
    broadcast.notify(hosted, f"{entrant.name} joins ", Span(team.name, team.colour), ".")
