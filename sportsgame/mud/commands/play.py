"""Making a move: a sport's own verbs, `+play` and `+odds`."""

from collections.abc import Callable
from functools import cache, partial
from textwrap import fill, indent
from typing import Any

from msgspec.structs import replace

from sportsgame.engine import Illegal, Line, Malformed, Refused, SeatId, Typed, Verb, Voice, listing
from sportsgame.engine.match.typed import find_verb, hinting, name_verb
from sportsgame.engine.model.inputs import Request
from sportsgame.engine.sport.sport import AnySport

from .. import live
from ..delivery import output, typing_aid
from ..delivery.markup import Screen
from ..live import HostedMatch
from ..people import rates, rights
from .base import SportsCommand


def play(hosted: HostedMatch, character: Any, typed: Typed) -> None:
    """Make the move, or answer the question, that someone has typed."""
    try:
        _play(hosted, character, replace(typed, text=hosted.cast.typed_by(character, typed.text)))
    except Refused as refusal:
        if refusal.hint and (advice := typing_aid.advice(refusal.hint, hosted, character)):
            refusal.hint = f"{refusal.hint} {advice}"
        raise


def _play(hosted: HostedMatch, character: Any, typed: Typed) -> None:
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
        rights.require_play(character)
        status = match.status
        aside = (verb and verb.kind == "free") or status.with_referee or status.posing
        rate = rates.ASIDES if aside else rates.MOVES
        if verb and status.paused == "idle" and not awaited:
            runner.submit(Request(character.id, "resume"))  # else no move could resume it
        if hosted.mover != character.id:
            rates.MOVES.forget(character)
        rate.check(character)
        runner.submit_typed(seats, typed)
        rate.count(character)


def _ask(
    hosted: HostedMatch, asker: Any, seat: SeatId | None, answer: Callable[[Voice], list[Line]]
) -> None:
    """Show someone the sport's answer to a question, on each of their screens."""
    match = hosted.underway()

    def lines(screen: Screen) -> list[Line]:
        answered = answer(match.voice(screen.spoken, screen.width))
        return typing_aid.with_commands_that_work(answered, hosted, asker)

    with hosted.running().guarded(), hinting(match, seat):
        output.send(asker, lines, hosted.cast)


class _VerbCommand(SportsCommand):
    verb: Verb

    def run(self) -> None:
        # A player may be standing on the pitch of another match, which has the same word.
        matches = (
            live.playing(self.caller),
            live.on_pitch(self.caller.location),
            live.concerning(self.caller),
        )
        having = (
            each
            for each in matches
            if each and each.match and find_verb(each.sport.verbs, self.verb.name)
        )
        if (hosted := next(having, None)) is None:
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

    The verb alone is usually enough. This reaches it even where the game has its own
    use for that word.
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
        wanted = hosted.cast.typed_by(self.caller, wanted)
        match, own = hosted.underway(), hosted.seats_of(self.caller)
        seats = [seat for seat in match.wait.seats if seat in own] or match.wait.seats[:1]
        if not seats:
            raise Illegal("Play is over, so there are no moves.")
        for seat in seats:
            if own != [seat]:
                self.tell("The odds for ", match.voice().who(seat), ":")
            _ask(hosted, self.caller, seat, partial(match.sport.odds, match.play, seat, wanted))
