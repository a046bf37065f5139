"""Getting a match going: opening it, seating people, practice, and taking it up after a restart."""

from typing import Any

from django.db import transaction
from evennia.utils.create import create_script

from sportsgame.engine import HOME, SIDES, Illegal, Options, Refused, Side, Span, listing, spans
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.model.inputs import Lapse, Request, Whistle
from sportsgame.engine.sport.sport import AnySport
from sportsgame.mud import luck
from sportsgame.settings import setting
from sportsgame.store import matches
from sportsgame.store.matches import Gathering
from sportsgame.store.models import MatchRow

from . import broadcast, endings, fixtures, grounds, live, output, rights, signals, sports
from .saving import saving
from .scripts import MatchScript

#: How many open matches one person may have made. Staff have no limit.
MOST_MADE = 3


def new_lobby(sport: AnySport, options: Options) -> Lobby:
    """An empty lobby, with a fresh secret for its dice."""
    return Lobby.open(sport, options, luck.current.seed())


def open_match(maker: Any, lobby: Lobby, **facts: Any) -> MatchScript:
    """Store a new match and give it a pitch. `facts` are further fields of its `Gathering`."""
    if len(live.scripts) >= setting("MAX_MATCHES"):
        raise Illegal(f"The limit of {len(live.scripts):,} matches at once is reached.", "")
    made = [s.match_id for s in live.scripts.values() if s.gathering.maker.id == maker.id]
    if len(made) >= MOST_MADE and not lobby.practice and not rights.may(maker, rights.REFEREE):
        numbers = listing(map(str, made))
        raise Illegal(f"You have made matches {numbers}, the most at once.", "+match/cancel one.")
    rights.NEW_MATCHES.spend(maker)
    pitch = None if lobby.practice or lobby.options["private"] else grounds.free_pitch(maker)
    with saving(), transaction.atomic():
        gathering = Gathering(live.person(maker), pitch.id if pitch else 0, **facts)
        gathering.guests = list({maker.id, *gathering.guests})
        row = matches.create(lobby, gathering)
        if not pitch:
            name = "Practice Pitch" if lobby.practice else f"Pitch {row.id}"
            gathering.pitch = grounds.make_pitch(name).id
            matches.save_gathering(row.id, gathering)
            row.refresh_from_db()
        script = script_for(row)
    script.attach(row)
    return script


def script_for(row: MatchRow) -> MatchScript:
    """A stored match's script, made if it is missing or of a class no longer in use."""
    key, kind = grounds.label(row.id), sports.script_class(row.sport)
    for found in endings.stored_scripts(row.id):
        if type(found) is kind:
            script: MatchScript = found
            return script
        found.delete()
    made: MatchScript = create_script(kind, key, desc=output.CATEGORY, autostart=False)
    return made


def free_to_play(character: Any, script: MatchScript | None = None) -> None:
    """Refuse someone who has a seat in another match. A practice does not hold them."""
    other = live.playing(character)
    if other and other is not script and not other.practice:
        raise Illegal(
            f"{character.key} is playing in match {other.match_id}.",
            "+match/leave gives up that seat.",
        )


def end_practice(character: Any, but: MatchScript | None = None) -> None:
    """End any practice of someone's, `but` the match that they are joining."""
    for script in list(live.scripts.values()):
        if script.practice and script.match and script is not but and script.has_seat(character.id):
            script.submit(Lapse(f"{character.key} left the practice"))


def admit(script: MatchScript, character: Any) -> None:
    """Add someone to those who may see a match."""
    with script.regathering() as gathering:
        gathering.guests = list({*gathering.guests, character.id})
        gathering.barred = [each for each in gathering.barred if each != character.id]


def bring(script: MatchScript, character: Any) -> None:
    """Take someone to a match's pitch, and out of any practice."""
    if character.location:  # one who is logged out comes when they type +match/join
        grounds.bring(character, script.pitch)
    end_practice(character, but=script)
    admit(script, character)


def join(script: MatchScript, character: Any, side: Side | None = None) -> None:
    """Give someone a seat in a match that is being formed."""
    free_to_play(character, script)
    if character.id in script.gathering.barred:
        raise Illegal("You were kicked from this match.", "Its maker may invite you back.")
    side, before = fixtures.side_for(script, character, side), script.forming().entrants
    with script.editing() as lobby:
        entrant = lobby.join(live.person(character), side)
        script.frozen_sheet(character, len(lobby.of(character.id)) - 1)  # refuse a bad one now
        fixtures.captains_first(script, lobby)
    try:
        bring(script, character)
    except Refused:
        with script.editing() as lobby:
            lobby.entrants = before
        raise
    team = lobby.teams[entrant.side]
    broadcast.notify(script, f"{entrant.name} joins ", Span(team.name, team.colour), ".")


def practice(character: Any, sport: AnySport, options: Options) -> None:
    """Start someone against bots at once, on a pitch of their own."""
    free_to_play(character)
    lobby = new_lobby(sport, options)
    lobby.practice = True
    lobby.join(live.person(character), HOME)
    for side in SIDES:
        lobby.fill(side, sport.team_size(options).usual)
    script = open_match(character, lobby)
    try:
        script.frozen_sheet(character)
        end_practice(character, but=script)
        grounds.bring(character, script.pitch)
        output.send(character, [spans(line) for line in sport.primer])
        script.kick_off()
    finally:
        if script.match is None:
            endings.cancel(script)


def resume(row: MatchRow) -> None:
    """Take a match up after a restart, exactly where its last entry left it."""
    script = script_for(row)
    script.attach(row)
    if script.match and script.match.result:
        endings.full_time(script)
    elif script.practice and script.lobby:
        endings.cancel(script)
    else:
        signals.safely(repair, script)


def repair(script: MatchScript) -> None:
    """Carry on without whatever has been deleted: a pitch, a prop, a player or the referee."""
    if script.match_id not in live.scripts:
        return
    if not script.pitch:
        _move_pitch(script)
    referee = script.referee
    for person in [each for each in script.players if not live.fetch(each)]:
        if script.lobby:
            with script.editing() as lobby:
                lobby.leave(person)
        else:
            script.submit(
                Lapse("its player is gone") if script.practice else Request(person, "leave")
            )
    if referee and not live.fetch(referee.id):
        if script.lobby:
            with script.editing() as lobby:
                lobby.referee = None
        elif script.match_id in live.scripts:
            script.submit(Whistle(None, by=referee, why="they are no longer in the game"))
    if script.match and not script.match.result:
        grounds.stock(script)


def _move_pitch(script: MatchScript) -> None:
    lost, pitch = script.gathering.pitch, grounds.make_pitch(f"Pitch {script.match_id}")
    with script.regathering() as gathering:
        gathering.pitch = pitch.id
    live.pitches.pop(lost, None)
    live.pitches[pitch.id] = script
    broadcast.notify(script, "The pitch is gone, so the match moves to a new one.")
    for person in [*script.players, script.referee.id if script.referee else None]:
        if (character := live.fetch(person)) and character.location:
            signals.safely(grounds.bring, character, pitch)


def start(script: MatchScript, starter: Any) -> None:
    """Kick off. Everyone but the starter must be ready, unless the starter is the referee."""
    lobby = script.forming()
    if not lobby.entrants:
        raise Illegal("Nobody has joined yet.", "Type +match/join, or +match/bot.")
    waiting = [e.name for e in lobby.entrants if e.name in lobby.unready and e.person != starter.id]
    if waiting and not (lobby.referee and lobby.referee.id == starter.id):
        raise Illegal(f"Still waiting for {listing(waiting)} to type +match/ready.", "")
    fixtures.check_teams(script, lobby)
    script.kick_off()
    verbs = {name for verb in script.sport.verbs for name in (verb.name, *verb.aliases)}
    for way in script.pitch.exits:
        if hidden := verbs.intersection(name.lower() for name in (way.key, *way.aliases.all())):
            warning = f"The verb {min(hidden)} hides the exit {way.key} until full time."
            broadcast.notify(script, warning)
