"""Making a move: a sport's own verbs, `+play` and `+odds`."""

from collections.abc import Callable
from functools import cache, partial
from textwrap import fill, indent
from typing import Any

from sportsgame.engine import Illegal, Line, Malformed, SeatId, Typed, Verb, Voice, listing
from sportsgame.engine.match.typed import find_verb, hinting, name_verb
from sportsgame.engine.model.inputs import Request
from sportsgame.engine.sport.sport import AnySport

from .. import live
from ..delivery import output
from ..live import HostedMatch
from ..people import rates
from .base import SportsCommand


def play(hosted: HostedMatch, character: Any, typed: Typed) -> None:
    """Make the move, or answer the question, that someone has typed."""
    runner, seats = hosted.running(), hosted.seats_of(character)
    if not hosted.visible_to(character):
        raise Illegal("This match is private.")
    match, verb = runner.match, find_verb(hosted.sport.verbs, typed.verb)
    awaited = [seat for seat in seats if seat in match.wait.seats]
    if verb and verb.kind == "query":
        seat, asked = next(iter(awaited or seats), None), name_verb(match, typed)[1]
        _ask(hosted, character, seat, lambda v: match.sport.answer(match.play, seat, asked, v))
    elif not seats:
        raise Illegal("You are not playing in this match.", "+match/list shows others.")
    else:
        status = match.status
        if (verb and verb.kind == "free") or status.with_referee or status.posing:
            rates.ASIDES.spend(character)
        if verb and status.paused == "idle" and not awaited:
            runner.submit(Request(character.id, "resume"))  # else no move could resume it
        runner.submit_typed(seats, typed)


def _ask(
    hosted: HostedMatch, asker: Any, seat: SeatId | None, answer: Callable[[Voice], list[Line]]
) -> None:
    """Show someone the sport's answer to a question, on each of their screens."""
    match = hosted.underway()
    with hosted.running().guarded(), hinting(match, seat):
        output.send(asker, lambda screen: answer(match.voice(screen.spoken, screen.width)))


class _VerbCommand(SportsCommand):
    verb: Verb

    def run(self) -> None:
        hosted = live.on_pitch(self.caller.location)
        if hosted is None:
            raise Illegal("The match is over.")
        play(hosted, self.caller, Typed(self.verb.name, tuple(self.switches), self.text))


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
        hosted = self.which_match()
        if not line:
            verbs = listing((verb.name for verb in hosted.sport.verbs), "or")
            raise Malformed("Play what?", f"Type +play and then {verbs}.")
        play(hosted, self.caller, Typed.read(line))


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
        hosted = self.which_match()
        match, own = hosted.underway(), hosted.seats_of(self.caller)
        seats = [seat for seat in match.wait.seats if seat in own] or match.wait.seats[:1]
        if not seats:
            raise Illegal("Play is over, so there are no moves.")
        for seat in seats:
            if own != [seat]:
                self.tell("The odds for ", match.voice().who(seat), ":")
            _ask(hosted, self.caller, seat, partial(match.sport.odds, match.play, seat, wanted))
