"""Getting a match going: opening it, practice, and kick-off."""

from copy import deepcopy
from typing import Any

from evennia.utils.create import create_script

from sportsgame.engine import AWAY, HOME, Illegal, Options, Refused, Sheet, get_sport
from sportsgame.engine.match.lobby import LAPSE, Entrant, Lobby
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Start
from sportsgame.engine.sport.registry import offered_keys
from sportsgame.engine.sport.sport import AnySport
from sportsgame.engine.text.lines import listing
from sportsgame.settings import setting, teleports
from sportsgame.store import matches
from sportsgame.store.gathering import Gathering
from sportsgame.store.models import MatchRow

from .. import CATEGORY, clock, counterparts, live, luck, rollback, signals
from ..delivery import broadcast, gmcp, output, standing, typing_aid
from ..live import HostedMatch
from ..live.runner import Runner
from ..live.saving import saving
from ..people import finding, names, rates, rights, stats
from . import (
    announcements,
    cancelling,
    closing,
    fixtures,
    notices,
    pitches,
    props,
    season,
    seating,
    travel,
)
from .reporting import Reporter

#: How many open matches one person may have made. Staff have no limit.
MOST_MADE = 3


def new_lobby(sport: AnySport, options: Options) -> Lobby:
    """An empty lobby, with a fresh secret for its dice."""
    return Lobby.open(sport, options, luck.current.seed())


def open_match(maker: Any, lobby: Lobby, **facts: Any) -> HostedMatch:
    """Store a new match on any pitch that it can have. `facts` are for its `Gathering`."""
    if lobby.sport_key not in offered_keys():
        raise Illegal(f"{lobby.sport.title} is no longer played here.", "+sport lists what is.")
    if len(live.matches) >= setting("MAX_MATCHES"):
        raise Illegal(f"The limit of {len(live.matches):,} matches at once is reached.")
    made = [s.id for s in live.matches.values() if s.gathering.maker.id == maker.id]
    if len(made) >= MOST_MADE and not lobby.practice and not rights.may(maker, rights.REFEREE):
        numbers = listing(map(str, made))
        raise Illegal(f"You have made matches {numbers}, the most at once.", "+match/cancel one.")
    rates.NEW_MATCHES.spend(maker)
    pitch = _pitch_for(maker, lobby)
    with saving(), rollback.atomic():
        gathering = Gathering(names.person(maker), pitch.id if pitch else 0, **facts)
        if not gathering.fixture:  # which, if it is private, is for its clubs
            gathering.guests = list({maker.id, *gathering.guests})
        row = matches.create(lobby, gathering)
        if not pitch and teleports():
            name = "Practice Pitch" if lobby.practice else f"Pitch {row.id}"
            gathering.pitch = pitches.make_pitch(name).id
            matches.save_gathering(row.id, gathering)
            row.refresh_from_db()
        script = script_for(row)
    if earlier := live.closing_on(pitch):
        closing.end(earlier)
    return host(row, script)


def _pitch_for(maker: Any, lobby: Lobby) -> Any:
    """The pitch for a new match. With None, it has none unless we may make one."""
    if not teleports():
        free = None if lobby.practice else pitches.free_pitch(maker)
        return None if travel.is_temporary(free) else free
    here = live.on_pitch(maker.location)
    if lobby.practice and here and here.practice and here.has_seat(maker.id):
        here.hands_on = True  # which spares making one room and deleting another
        try:
            seating.end_practice(maker)
        finally:
            here.hands_on = False
        return here.pitch
    return None if lobby.practice or lobby.options["private"] else pitches.free_pitch(maker)


def script_for(row: MatchRow) -> Any:
    """A stored match's script, made if it is missing or of a class no longer in use."""
    kind = counterparts.script_class(get_sport(row.sport))
    for found in props.scripts_of(row.id):
        if type(found) is kind:
            return found
        found.delete()
    return create_script(kind, props.label(row.id), desc=CATEGORY, autostart=False)


def host(row: MatchRow, script: Any) -> HostedMatch:
    """Take up a stored match, and set its timer."""
    hosted = script.hosted = HostedMatch(row, script)
    if hosted.lobby:
        hosted.lapse_timer = clock.current.later(LAPSE, cancelling.lapse, hosted)
    else:
        setup = matches.setup_of(row)
        _run(hosted, matches.load(row, luck.current.dice(setup.seed, setup.words)))
        runner = hosted.running()
        runner.start(played=matches.played_since(row, runner.match.n))
    live.add(hosted)
    return hosted


def _run(hosted: HostedMatch, match: AnyMatch) -> None:
    hosted.stop_timers()
    hosted.lobby = None
    hosted.runner = Runner(
        hosted.id, match, Reporter(hosted, match), clock.current, luck.current.bots
    )
    hosted.runner.start()


def kick_off(hosted: HostedMatch) -> None:
    """Freeze the options and sheets, and save the first entry."""
    lobby = deepcopy(hosted.forming())
    for character in filter(None, map(finding.fetch, hosted.players)):
        lobby.rename(hosted.as_seen(character))
        for entrant in lobby.of(character.id):
            hosted.note(character, entrant.name)

    def sheet_of(entrant: Entrant, index: int) -> Sheet | None:
        if entrant.person is None:
            return None
        nth = lobby.of(entrant.person).index(entrant)
        return seating.sheet_for(hosted, finding.fetch(entrant.person), nth)

    referee = finding.fetch(lobby.referee.id) if lobby.referee else None
    setup = lobby.setup(sheet_of, stats.referee_sheet(referee, hosted.sport) if referee else None)
    match = matches.build(hosted.id, setup, luck.current.dice(setup.seed, setup.words))
    match.submit(Start(), at=clock.current.now())
    # A practice's player is told if they speak, so as not to crowd its opening.
    if not hosted.practice or hosted.is_published:
        notices.give_to_scene(hosted)
    notices.note_witnesses(hosted)
    with saving():
        matches.append(hosted.id, match)
    _run(hosted, match)
    hosted.regroup()
    if not hosted.practice:
        signals.safely(announcements.kicked_off, hosted)
    if hosted.gathering.fixture:
        season.at_kick_off(hosted.gathering.fixture)
    hosted.running().listener.saved(match, match.score)


def practice(character: Any, sport: AnySport, options: Options) -> None:
    """Start someone against bots at once: where they are, or on a pitch of their own."""
    seating.free_to_play(character)
    lobby = new_lobby(sport, options)
    lobby.practice = True
    lobby.join(names.person(character), HOME)
    size = sport.team_size(options).usual
    lobby.fill(HOME, size)
    lobby.fill(AWAY, size, options.opposition if options.opposition in sport.bots else "smart")
    hosted = open_match(character, lobby)
    try:
        seating.sheet_for(hosted, character)
        seating.end_practice(character, but=hosted)
        if hosted.pitch:
            travel.bring(character, hosted.pitch)
        output.unless_pictured(character, typing_aid.primer(hosted, character))
        kick_off(hosted)
    finally:
        if hosted.match is None:
            cancelling.cancel(hosted)


def start(hosted: HostedMatch, starter: Any) -> None:
    """Kick off. Everyone but the starter must be ready, unless the starter is the referee."""
    lobby = hosted.forming()
    if not lobby.entrants:
        raise Illegal("Nobody has joined yet.", "Type +match/join, or +match/bot.")
    waiting = [e.name for e in lobby.entrants if e.name in lobby.unready and e.person != starter.id]
    if waiting and not hosted.is_refereed_by(starter):
        raise Illegal(f"Still waiting for {listing(waiting)} to type +match/ready.")
    fixtures.check_teams(hosted, lobby)
    kick_off(hosted)
    verbs = {name for verb in hosted.sport.verbs for name in (verb.name, *verb.aliases)}
    for way in hosted.pitch.exits if hosted.pitch else ():
        if hidden := verbs.intersection(name.lower() for name in (way.key, *way.aliases.all())):
            warning = f"The verb {min(hidden)} hides the exit {way.key} until full time."
            broadcast.notify(hosted, warning)


def arrive(hosted: HostedMatch, maker: Any, playing: bool = False) -> None:
    """Take someone to the match that they have just opened, and show it to its pitch."""
    there = list(filter(hosted.is_on_pitch, broadcast.audience(hosted)))
    try:
        if playing:
            seating.check_can_come(hosted, maker)
            seating.sheet_for(hosted, maker)  # a sport may keep them out
        seating.bring(hosted, maker)
        hosted.note(maker)
        if not hosted.pitch:  # a room would have shown them their lobby
            there = [maker]
            seating.watch(hosted, maker)
    except Refused:
        cancelling.cancel(hosted)
        raise
    signals.safely(announcements.opened, hosted)
    for character in there:
        lines = standing.lobby_lines(hosted, hosted.forming(), character)
        output.unless_pictured(character, lines, hosted.cast)
        gmcp.push(character, hosted)
