"""The page's form for each of a referee's rulings. Every one carries its own reason."""

from typing import Any

from sportsgame.engine import SIDES, Field, Illegal, Malformed, plain
from sportsgame.engine.display.commentary import tell_entry, voice_at
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.match.typed import find_verb
from sportsgame.engine.model.forms import Form
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from ... import live
from ...delivery import broadcast
from ...people import finding, names, rights

_REASON = Field("Reason", types="= {}", optional=True, help="It is announced and logged")
_MOST_POINTS, _MOST_PEOPLE = 9999, 100
#: The rulings that need no more than a reason: each one's title, and what it does.
_SIGNALS = {
    "pause": ("Pause", "Everything stops until you resume."),
    "end": ("End", "Full time now, with the score as it is."),
    "abandon": ("Abandon", "The match ends with no result."),
    "drop": ("Give up the whistle", "The match goes on with no referee."),
}


def named(character: Any, name: str, number: str) -> Form:
    """The form for a ruling on a match. `+ref` asks who holds the whistle when it is sent."""
    rights.require(character, rights.REFEREE, "referee")
    row = matches.find(number)
    if hosted := live.matches.get(row.id):
        match = hosted.underway()
    elif row.phase == MatchRow.OVER:
        match = matches.load(row)
    else:
        raise Illegal(broadcast.stranded(row.id))
    if verb := find_verb(match.sport.rulings, name):
        title, about = verb.name.capitalize(), verb.help
        fields = match.sport.ruling_fields(match.play, verb)
    elif name in _SIGNALS:
        (title, about), fields = _SIGNALS[name], []
    else:
        title, about, fields = _shared(match, character, name)
    return Form(title, f"+ref/{name} #{row.id}", [*fields, _REASON], "Rule", about)


def _shared(match: AnyMatch, referee: Any, name: str) -> tuple[str, str, list[Field]]:
    """The title, the explanation and the fields of a ruling that every sport has."""
    play = match.play
    player = Field.one_of("Player", map(play.name, play.side))
    match name:
        case "undo":
            return "Undo", _last_play(match), []
        case "score":
            home, away = (
                Field(
                    play.team_name(side),
                    "number",
                    str(points),
                    least=0,
                    most=_MOST_POINTS,
                    types=types,
                )
                for side, points, types in zip(SIDES, match.score, ("{} -", "{}"), strict=True)
            )
            return "Score", "", [home, away]
        case "time":
            change = Field("Change", value="+1m", help="Such as +2m or -30s")
            return "Match clock", "", [change]
        case "extend":
            return "Extend the turn", "", [Field("By", value="1m", help="Such as 1m or 30s")]
        case "as":
            return "Move for a player", "", [Field.one_of("Move", _moves(match))]
        case "sub":
            free = [each for each in finding.online() if each != referee and not live.playing(each)]
            heir = Field.one_of("Substitute", ["bot", *_named(free)])
            return "Substitute", "", [player, heir]
        case "sendoff":
            return "Send off", "They take no further part.", [player]
        case "forfeit":
            teams: dict[str, str] = {side: play.team_name(side) for side in SIDES}
            return "Forfeit", "That team loses.", [Field("Team", "choice", choices=teams)]
        case "give":
            staff = [each for each in finding.online() if rights.may(each, rights.REFEREE)]
            if not (heirs := _named([each for each in staff if each != referee])):
                raise Illegal("No other referee is logged in.")
            return "Hand over the whistle", "", [Field.one_of("To", heirs)]
    raise Malformed("There is no such ruling.")


def _named(people: list[Any]) -> list[str]:
    return sorted(map(names.shown, people[:_MOST_PEOPLE]))


def _last_play(match: AnyMatch) -> str:
    if match.status.undo_to is None or match.history is None:
        raise Illegal("There is nothing to undo.")
    entry = match.history(match.status.undo_to + 1)
    lines = tell_entry(match.sport, entry, voice_at(match.sport, match.setup, entry))
    return f"This takes back: {' '.join(map(plain, lines))}" if lines else ""


def _moves(match: AnyMatch) -> list[str]:
    """Each awaited player's name, with each move of their first menu."""
    play, found = match.play, []
    for seat in match.wait.seats:
        menu = match.sport.menu(play, seat, "")
        commands = [each.command for each in menu.buttons] + [t.command for t in menu.targets]
        found += [f"{play.name(seat)} {command}" for command in commands if command]
    if not found:
        raise Illegal("Nobody has a move to make.")
    return found
