"""How a match stands, as `look` and `+match` show it to one person."""

from collections.abc import Iterable
from typing import Any

from sportsgame.engine import SIDES, Line, Span, bold, dim, link, listing, series, spans
from sportsgame.engine.display import scoreboard
from sportsgame.engine.match.lobby import Entrant, Lobby
from sportsgame.engine.model.options import changed
from sportsgame.engine.model.seats import Person
from sportsgame.settings import setting
from sportsgame.store.matches import Gathering

from ..live import HostedMatch
from ..people import finding, names, rights
from .markup import Screen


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
        if status.paused:
            return [spans("To restart play, type ", link("+ref/resume"), ".")]
        if status.with_referee:
            calls = [link("+ref/go")] if status.held else [link("+ref/go"), link("+ref/hold")]
            calls += [Span(f"+ref/{verb.name}", "bold") for verb in hosted.sport.rulings[:1]]
            return [spans("Your call: ", series(calls, "or"), ".")]
    seats = hosted.seats_of(character)
    lines = [line for seat in seats for line in scoreboard.prompt(match, seat, voice)]
    if lines and character.location != hosted.pitch:
        lines.append(spans("You are off the pitch. ", way_there(hosted)))
    return lines


def way_there(hosted: HostedMatch) -> Line:
    """How a player gets to a match's pitch."""
    if setting("TRAVEL") == "walk" and hosted.pitch:
        return spans(f"Walk to {hosted.pitch.key}.")
    return spans(link("+match/join"), " takes you back.")


def behind_the_names(gathering: Gathering, people: Iterable[Person], looker: Any) -> list[Line]:
    """For staff alone, who is playing in disguise."""
    known = [
        (each.name, finding.fetch(each.id)) for each in people if each.id in gathering.disguised
    ]
    real = [(name, names.own(who)) for name, who in known if who]
    pairs = [f"{name} is {own}" for name, own in real if own != name]
    if not pairs or not rights.may(looker, rights.REFEREE):
        return []
    return [[dim(f"For staff: {listing(pairs)}.")]]


def picture(hosted: HostedMatch, looker: Any, screen: Screen, drawn: bool) -> list[Line]:
    """The whole picture: the pitch, drawn or in prose, the score line and any prompt."""
    if screen.pictured:
        return [title(hosted)]
    if hosted.lobby:
        return lobby_lines(hosted, hosted.lobby, looker)
    match, sport = hosted.underway(), hosted.sport
    voice = match.voice(screen.spoken, screen.width)
    show = sport.draw if drawn and not screen.spoken else sport.describe
    lines = [] if drawn else [title(hosted), *_terms(hosted, match.options, looker)]
    lines += [*show(match.play, voice), scoreboard.status_line(match, voice, hosted.elapsed)]
    if any(match.status.seats[seat].bot for seat in hosted.seats_of(looker)):
        lines.append(spans("A bot is playing for you. Make a move to take over."))
    # A sport's prompt may draw the pitch too.
    return lines + [line for line in prompts(hosted, looker, screen) if line not in lines]


def _terms(hosted: HostedMatch, options: Any, looker: Any) -> list[Line]:
    facts = [f"Referee: {hosted.referee.name}."] if hosted.referee else []
    if settings := changed(options):
        facts.append(f"Options: {' '.join(settings)}")
    places = hosted.lobby.entrants if hosted.lobby else hosted.underway().status.seats.values()
    people = [Person(each.person, each.name) for each in places if each.person]
    staff_only = behind_the_names(hosted.gathering, people, looker)
    return [spans(" ".join(facts)), *staff_only] if facts else staff_only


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
