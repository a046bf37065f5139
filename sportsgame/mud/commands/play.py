"""Making a move: a sport's own verbs, `+play` and `+odds`."""

from functools import cache
from textwrap import fill, indent
from typing import Any

from sportsgame.engine import Illegal, Malformed, Refused, Typed, Verb, listing
from sportsgame.engine.match.typed import hinting, name_verb, read_move
from sportsgame.engine.model.inputs import Request
from sportsgame.engine.sport.sport import AnySport

from .. import live, output
from ..scripts import MatchScript
from .base import SportsCommand


def play(script: MatchScript, character: Any, line: str) -> None:
    """Make the move, or answer the question, that someone has typed."""
    script.catch_up()
    match, seats = script.underway(), script.seats_of(character)
    if not script.visible_to(character):
        raise Illegal("This match is private.", "")
    awaited = sorted(seats, key=lambda seat: seat not in match.wait.seats)
    with script.guarded():
        try:
            verb, typed = name_verb(match, Typed.read(line))
            if verb.kind == "query":
                _answer(script, character, awaited[0] if awaited else None, typed)
            elif not seats:
                raise Illegal("You are not playing in this match.", "+match/list shows others.")
            else:
                if match.status.paused == "idle" and awaited[0] not in match.wait.seats:
                    script.submit(Request(character.id, "resume"))  # else no move could resume it
                script.submit(read_move(match, seats, line))
        except Refused as refusal:
            with hinting(match, awaited[0] if awaited else None):
                raise refusal


def _answer(script: MatchScript, character: Any, seat: str | None, typed: Typed) -> None:
    match = script.underway()
    output.send(
        character,
        lambda s: match.sport.answer(match.play, seat, typed, match.voice(s.spoken, s.width)),
    )


class _VerbCommand(SportsCommand):
    verb: Verb

    def run(self) -> None:
        script = live.on_pitch(self.caller.location)
        if script is None:
            raise Illegal("The match is over.", "")
        play(script, self.caller, f"{self.verb.name}{self.args}")


@cache
def verb_command(sport: AnySport, verb: Verb) -> type[SportsCommand]:
    """The command for one of a sport's verbs, with its help."""
    fields = {
        "key": verb.name,
        "aliases": list(verb.aliases),
        "verb": verb,
        "help_category": sport.title,
        "__doc__": f"\n{fill(verb.help, 76)}\n\nUsage:\n{indent(verb.usage, '  ')}",
    }
    return type(f"Cmd{verb.name.title()}", (_VerbCommand,), fields)


class CmdPlay(SportsCommand):
    """
    Make a move in your match, wherever you are.

    Usage:
      +play <verb> ...

    On the pitch the verb alone is enough. This reaches it even where something else
    has the same name.
    """

    key = "+play"

    def run(self) -> None:
        line, self.text = self.text, ""
        script = self.which_match()
        if not line:
            verbs = listing((verb.name for verb in script.sport.verbs), "or")
            raise Malformed("Play what?", f"Type +play and then {verbs}.")
        play(script, self.caller, line)


class CmdOdds(SportsCommand):
    """
    See the exact chances of each legal move.

    Usage:
      +odds
      +odds <move>

    When no move is wanted from you, it shows the odds of whoever is awaited.
    """

    key = "+odds"

    def run(self) -> None:
        wanted, self.text = self.text, ""
        script = self.which_match()
        match, own = script.underway(), script.seats_of(self.caller)
        seats = [seat for seat in match.wait.seats if seat in own] or match.wait.seats[:1]
        if not seats:
            raise Illegal("Play is over, so there are no moves.", "")
        for seat in seats:
            if own != [seat]:
                self.tell("The odds for ", match.voice().who(seat), ":")
            self._show_odds(script, seat, wanted)

    def _show_odds(self, script: MatchScript, seat: str, wanted: str) -> None:
        match = script.underway()
        with script.guarded():
            try:
                self.show(
                    lambda s: match.sport.odds(
                        match.play, seat, wanted, match.voice(s.spoken, s.width)
                    )
                )
            except Refused as refusal:
                with hinting(match, seat):
                    raise refusal
