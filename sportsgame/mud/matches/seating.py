"""Getting people into a match: who may come, their sheets, and their way to the pitch."""

from typing import Any

from sportsgame.engine import Illegal, Refused, Sheet, Side, Span, link, series
from sportsgame.engine.match.lobby import unique_name
from sportsgame.engine.model.inputs import Lapse, Substitute
from sportsgame.engine.model.seats import Person, Seat
from sportsgame.settings import teleports
from sportsgame.store.models import Appearance

from .. import counterparts, live
from ..delivery import broadcast, gmcp, output
from ..live import HostedMatch
from ..people import finding, names, rates, rights
from . import conflicts, fixtures, notices, travel


def sheet_for(hosted: HostedMatch, character: Any, nth: int = 0) -> Sheet:
    """The sheet that someone would play with, or a refusal if the sport or the host objects."""
    fixtures.check_not_banned(hosted, character)
    counterparts.of(hosted.sport).check_player(hosted.script, character)
    return fixtures.with_roster_stats(hosted, character, hosted.script.sheet_for(character, nth))


def free_to_play(character: Any, hosted: HostedMatch | None = None) -> None:
    """Refuse someone who is locked out, or has a seat in another match that is no practice."""
    rights.require_play(character)
    other = live.playing(character)
    if other and other is not hosted and not other.practice:
        raise Illegal(
            f"{names.shown(character)} is playing in match {other.id}.",
            "+match/leave gives up that seat.",
        )


def check_can_come(hosted: HostedMatch, character: Any) -> None:
    """Where we move nobody, refuse someone who is not on a match's pitch."""
    if not hosted.is_in_earshot(character):
        raise Illegal(f"Match {hosted.id} is on {hosted.pitch.key}.", "Walk there first.")


def end_practice(character: Any, but: HostedMatch | None = None) -> None:
    """End any practice of someone's, `but` the match that they are joining."""
    for hosted in list(live.matches.values()):
        if hosted.practice and hosted.match and hosted is not but and hosted.has_seat(character.id):
            hosted.submit(Lapse(f"{hosted.name_of(character)} left the practice"))


def admit(hosted: HostedMatch, character: Any) -> None:
    """Add someone to those who may see a match."""
    with hosted.changing_gathering() as gathering:
        gathering.guests = list({*gathering.guests, character.id})
        gathering.barred = [each for each in gathering.barred if each != character.id]


def bring(hosted: HostedMatch, character: Any) -> None:
    """Take someone to a match's pitch if the game lets us, and out of any practice."""
    if hosted.pitch and teleports():  # the logged out come with +match/join
        travel.bring(character, hosted.pitch)
    end_practice(character, but=hosted)
    if not hosted.is_refereed_by(character):  # who sees it as staff, and only while they are
        admit(hosted, character)


def watch(hosted: HostedMatch, character: Any, name: str = "") -> None:
    """Have someone follow a match from wherever they are, in place of any other.

    Args:
        name: The name that it knows them by, if that may not be how they look now.
    """
    if (other := live.watching(character)) and other is not hosted:
        stop_watching(other, character)
    # A description is free text, and so would be a way of being heard.
    gagged = names.is_incognito(character) and not rights.may(character, rights.PLAY)
    name = name or ("Someone" if gagged else hosted.name_of(character))
    with hosted.changing_gathering() as gathering:
        gathering.watchers = list(dict.fromkeys([*gathering.watchers, character.id]))
        gathering.watching_as[character.id] = name
    hosted.watching_since.setdefault(character.id, hosted.match.n if hosted.match else 0)
    hosted.note(character, name)
    hosted.regroup()


def keep_listening(hosted: HostedMatch, seat: Seat) -> None:
    """Someone has been taken off. If they are about to lose the pitch too, they watch instead."""
    character = finding.fetch(seat.person)
    if not character or live.playing(character) or hosted.id not in live.matches:
        return
    if character not in broadcast.audience(hosted):
        output.tell(character, f"You have been taken off in match {hosted.id}, and now watch it.")
    if not hosted.is_on_pitch(character) or travel.is_visiting(character):
        watch(hosted, character, seat.name)
        gmcp.push(character)


def stop_watching(hosted: HostedMatch, character: Any) -> None:
    """Undo `watch`."""
    with hosted.changing_gathering() as gathering:
        gathering.watchers = [each for each in gathering.watchers if each != character.id]
        gathering.watching_as.pop(character.id, None)
    hosted.watching_since.pop(character.id, None)
    for known in hosted.announced.values():
        known.discard(character.id)
    hosted.regroup()


def leave_lobby(hosted: HostedMatch, character: Any) -> None:
    """Give up someone's places. Having once joined an open lobby lets nobody read its scene."""
    with hosted.changing_lobby() as lobby:
        lobby.leave(character.id)
    if not (hosted.private or hosted.gathering.maker.id == character.id):
        with hosted.changing_gathering() as gathering:
            gathering.guests = [each for each in gathering.guests if each != character.id]


def leave_pitch(character: Any) -> None:
    """Take someone off a pitch: back if we brought them, and otherwise on foot."""
    ways = character.location.exits if getattr(character.location, "is_pitch", False) else []
    if travel.is_visiting(character):
        travel.send_back(character)
    elif teleports() and len(ways) == 1:
        character.execute_cmd(ways[0].key, session=next(iter(character.sessions.all()), None))
    elif ways:
        output.tell(
            character, "To leave the pitch, type ", series((link(w.key) for w in ways), "or"), "."
        )


def _check_not_kicked(hosted: HostedMatch, character: Any) -> None:
    if character.id in hosted.gathering.barred:
        raise Illegal("You were kicked from this match.", "Its maker may invite you back.")


def join(hosted: HostedMatch, character: Any, side: Side | None = None) -> None:
    """Give someone a seat in a match that is being formed."""
    free_to_play(character, hosted)
    _check_not_kicked(hosted, character)
    conflicts.refuse_referee(character, hosted)
    check_can_come(hosted, character)
    rates.ARRANGEMENTS.spend(character)
    side, before = fixtures.side_for(hosted, character, side), hosted.forming().entrants
    with hosted.changing_lobby() as lobby:
        entrant = lobby.join(hosted.as_seen(character), side)
        sheet_for(hosted, character, len(lobby.of(character.id)) - 1)  # refuse a bad one now
        fixtures.captains_first(hosted, lobby)
    try:
        bring(hosted, character)
    except Refused:
        with hosted.changing_lobby() as lobby:
            lobby.entrants = before
        raise
    hosted.note(character, entrant.name)
    fixtures.note_playing(hosted, character)
    team = lobby.teams[entrant.side]
    broadcast.notify(hosted, f"{entrant.name} joins ", Span(team.name, team.colour), ".")
    notices.give(hosted, character)


def join_late(hosted: HostedMatch, character: Any) -> None:
    """Give a bot's seat to a late member of a fixture's line-up. No referee is there to do it."""
    free_to_play(character, hosted)
    _check_not_kicked(hosted, character)
    check_can_come(hosted, character)
    side, match = fixtures.side_for(hosted, character, None), hosted.underway()
    seats = match.status.seats.values()
    if Appearance.objects.filter(match=hosted.id, person=character.id).exists():
        raise Illegal("You have had a seat in this match.", "Only a referee can bring you back on.")
    bots = (each for each in seats if each.side == side and each.person is None and not each.gone)
    seat = next((each for each in bots if match.sport.replaceable(match.play, each.id)), None)
    if seat is None:
        raise Illegal("No bot of your team's is left to replace.", f"Try +match/watch {hosted.id}.")
    sheet = sheet_for(hosted, character)
    name = unique_name(hosted.as_seen(character).name, [each.name for each in seats])
    bring(hosted, character)
    hosted.note(character, name)
    hosted.submit(Substitute(seat.id, name, character.id, sheet, by=Person(character.id, name)))
    fixtures.note_playing(hosted, character)
    notices.give(hosted, character)
