"""How a match stands, as `look` and `+match` show it to one person."""

from collections.abc import Iterable
from typing import Any

from sportsgame.engine import SIDES, Line, Span, bold, counted, dim, link, listing, series, spans
from sportsgame.engine.display import scoreboard
from sportsgame.engine.match.lobby import Entrant, Lobby
from sportsgame.engine.model.options import changed
from sportsgame.engine.model.seats import Person
from sportsgame.settings import teleports
from sportsgame.store.gathering import Gathering

from ..live import HostedMatch
from ..live.log_limit import HOW_TO_SETTLE
from ..people import finding, names, rights
from ..people.cast import Cast
from . import typing_aid
from .markup import Screen

#: A bigger crowd of watchers is only counted.
MOST_NAMED = 20


def title(hosted: HostedMatch) -> Line:
    """Such as "Tackleball, match 12 (private)"."""
    kinds = [kind for kind in ("practice", "private") if getattr(hosted, kind)]
    kind = f" ({', '.join(kinds)})" if kinds else ""
    return spans(bold(f"{hosted.sport.title}, match {hosted.id}"), kind)


def prompts(hosted: HostedMatch, character: Any, screen: Screen) -> list[Line]:
    """What is wanted from someone, as a player or as the referee."""
    if screen.pictured:
        return []
    match = hosted.underway()
    voice, status = match.voice(screen.spoken, screen.width), match.status
    if status.referee and status.referee.id == character.id:
        if status.paused == "limit":
            return [spans(f"To settle it, type {HOW_TO_SETTLE}.")]
        if status.paused:
            return [spans("To restart play, type ", link("+ref/resume"), ".")]
        if status.with_referee:
            calls = [link("+ref/go")] if status.held else [link("+ref/go"), link("+ref/hold")]
            calls += [Span(f"+ref/{verb.name}", "bold") for verb in hosted.sport.rulings[:1]]
            return [spans("Your call: ", series(calls, "or"), ".")]
    seats = hosted.seats_of(character)
    lines = [line for seat in seats for line in scoreboard.prompt(match, seat, voice)]
    if not lines or hosted.is_on_pitch(character):
        return lines
    if status.posing in seats:  # the game's own pose would stay in their room
        how = spans(bold("+match/pose <text>"), ", or ") if hosted.is_in_scene(character) else []
        lines = [spans("Your pose: ", how, link("+match/skip"), ".")]
    lines = typing_aid.with_commands_that_work(lines, hosted, character)
    return [*lines, spans("You are off the pitch. ", way_there(hosted))] if hosted.pitch else lines


def way_there(hosted: HostedMatch) -> Line:
    """How a player gets to a match's pitch."""
    if not teleports():
        return spans(f"Walk to {hosted.pitch.key}.")
    return spans(link("+match/join"), " takes you back.")


def behind_the_names(gathering: Gathering, people: Iterable[Person], looker: Any) -> list[Line]:
    """For staff alone, who is playing under another name."""
    known = [
        (each.name, finding.fetch(each.id)) for each in people if each.id in gathering.incognito
    ]
    real = [(name, names.own(who)) for name, who in known if who]
    pairs = [f"{name} is {own}" for name, own in real if own != name]
    if not pairs or not rights.may(looker, rights.REFEREE):
        return []
    return [[dim(f"For staff: {listing(pairs)}.")]]


def watchers(hosted: HostedMatch) -> list[int]:
    """The ids of those who follow a match from elsewhere, and have no part in it."""
    participants = hosted.participants
    return [each for each in hosted.gathering.watchers if each not in participants]


def cast(hosted: HostedMatch) -> Cast:
    """A match's cast, with the watchers whom its picture names."""
    return hosted.cast_with(watchers(hosted)[: MOST_NAMED + 1])


def watching_line(hosted: HostedMatch, people: Iterable[int]) -> Line:
    """Such as "Ana and Bo are watching."; or nothing, if nobody is."""
    there = list(filter(None, map(finding.fetch, people)))
    named = [hosted.name_of(each) for each in there[:MOST_NAMED]]
    rest = [counted(len(there) - MOST_NAMED, "other")] if there[MOST_NAMED:] else []
    are = "are" if there[1:] else "is"
    return spans(f"{listing([*named, *rest])} {are} watching.") if there else []


def picture(hosted: HostedMatch, looker: Any, screen: Screen, looking: bool = False) -> list[Line]:
    """The whole picture: the pitch, the score line and any prompt.

    Args:
        looking: It is a pitch's description, which has the drawing and no title. A match with no
            pitch has nowhere else to be drawn, and so gets both.
    """
    if screen.pictured:
        return [title(hosted)]
    if hosted.lobby:
        return lobby_lines(hosted, hosted.lobby, looker)
    match, sport = hosted.underway(), hosted.sport
    voice = match.voice(screen.spoken, screen.width)
    drawn = (looking or not hosted.gathering.pitch) and not screen.spoken
    show = sport.draw if drawn else sport.describe
    lines = [] if looking else [title(hosted), *_terms(hosted, match.options, looker)]
    lines += [*show(match.play, voice), scoreboard.status_line(match, voice, hosted.elapsed)]
    if any(match.status.seats[seat].bot for seat in hosted.seats_of(looker)):
        lines.append(spans("A bot is playing for you. Make a move to take over."))
    # A sport's prompt may draw the pitch too.
    return lines + [line for line in prompts(hosted, looker, screen) if line not in lines]


def _terms(hosted: HostedMatch, options: Any, looker: Any) -> list[Line]:
    facts = [f"Referee: {hosted.referee.name}."] if hosted.referee else []
    if settings := changed(options):
        facts.append(f"Options: {' '.join(settings)}")
    people = [Person(each.person, each.name) for each in hosted.places if each.person]
    others = [each for each in watchers(hosted) if each != looker.id]
    lines = [spans(" ".join(facts)) if facts else [], watching_line(hosted, others)]
    return [*filter(None, lines), *behind_the_names(hosted.gathering, people, looker)]


def lobby_lines(hosted: HostedMatch, lobby: Lobby, looker: Any) -> list[Line]:
    """A match before kick-off, and what to type next."""
    if hosted.practice:
        return []

    def entrant(each: Entrant) -> str:
        note = f"{each.bot} bot" if each.bot else "" if each.word is None else "ready"
        return f"{each.name} ({note})" if note else each.name

    size = hosted.sport.team_size(lobby.typed_options)
    lines = [spans(title(hosted), ", is forming."), *_terms(hosted, lobby.typed_options, looker)]
    for side in SIDES:
        team, names = lobby.teams[side], listing(map(entrant, lobby.on(side))) or "nobody yet"
        count = f" ({side}, {len(lobby.on(side))} of {size.most}): "
        lines.append(spans(Span(team.name, team.colour), count, names, "."))
    return [*lines, [dim(f"Dice hash: {lobby.dice_hash}")], next_step(lobby, looker)]


def next_step(lobby: Lobby, looker: Any) -> Line:
    """What someone can do to bring kick-off nearer."""
    own = lobby.of(looker.id)
    if lobby.referee and lobby.referee.id == looker.id:
        return spans(link("+match/start"), " kicks off, ready or not.")
    if not own:
        sides = series((link(f"+match/join {side}") for side in SIDES), "or")
        return spans("To play, type ", sides, ".")
    if own[0].word is None:
        return spans("Type ", link("+match/ready"), ", with a word for the dice if you like.")
    if lobby.unready:
        return spans(f"Waiting for {listing(lobby.unready)} to be ready.")
    return spans("Everyone is ready. ", link("+match/start"), " kicks off.")
