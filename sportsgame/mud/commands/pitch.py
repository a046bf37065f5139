"""Talk at a match: out of character, in a huddle, or on a pitch with no name in front."""

import sys
from typing import Any

from sportsgame.engine import Illegal, Line, Malformed, Span, dim, spans
from sportsgame.engine.text.renaming import Verbatim

from .. import live, poses
from ..delivery import broadcast, output
from ..live import HostedMatch
from ..people import finding, names, rates, rights
from ..people.cast import Cast
from .base import SportsCommand


def talk(name: str, text: str) -> Line:
    """Words after their speaker's name. A colon before them makes them a pose, as on any MUSH."""
    is_pose = text.startswith(":") and text[1:2].isalpha() and len(text) > 2  # and no smiley
    return spans(name, Verbatim(f" {text[1:]}" if is_pose else f": {text}"))


def _check_talk(character: Any, text: str) -> None:
    rights.require_play(character)
    if len(text) > poses.MAX_POSE:
        raise Malformed(f"A line of talk can be {poses.MAX_POSE:,} characters at most.")
    rates.TALK.spend(character)


def say_ooc(character: Any, text: str) -> None:
    """Talk out of character to a room. No log takes it."""
    said = spans(dim("[OOC] "), talk(names.shown(character), text))
    cast = Cast.of_people([character])
    output.tell_room(character.location, [said], cast, kind="ooc", from_obj=character)


def ooc_at(hosted: HostedMatch, character: Any, text: str) -> None:
    """Talk out of character to those in a match's scene, and to its players wherever they are."""
    if not text:
        raise Malformed("Say what?", "Type your words after it.")
    if not (hosted.is_in_scene(character) or character.id in hosted.participants):
        raise Illegal("That is for those who are in the match.", "Try +match/cheer <text>.")
    _check_talk(character, text)
    hosted.note(character, name := hosted.name_of(character))
    participants = hosted.participants
    there = (e for e in broadcast.audience(hosted) if e.id in participants or hosted.is_in_scene(e))
    said = spans(dim("[OOC] "), talk(name, text))
    listeners = dict.fromkeys([character, *there])
    output.send_to_all(listeners, [said], hosted.cast, kind="ooc", from_obj=character)


def huddle(character: Any, text: str) -> None:
    """Talk to the people in one's team, wherever they are, and to nobody else."""
    hosted = live.playing(character)
    if hosted is None:
        raise Illegal("You are on no team.", "+match/list shows what is on.")
    if not text:
        raise Malformed("Say what to your team?", "Type +match/huddle <text>.")
    _check_talk(character, text)
    players = hosted.players
    sides = {each.person: each.side for each in hosted.places if each.person in players}
    side = sides[character.id]
    team = (hosted.lobby or hosted.underway().setup).teams[side]
    said = spans(Span(f"[{team.name} huddle] ", team.colour), talk(hosted.name_of(character), text))
    mates = filter(None, (finding.fetch(each) for each in sides if sides[each] == side))
    output.send_to_all(mates, [said], hosted.cast, kind="whisper", from_obj=character)


class _Talk(SportsCommand):
    """Takes its text as it was typed, whatever it starts with."""

    longest = sys.maxsize

    def dispatch(self) -> None:
        self.text = self.as_typed.strip()
        self.run()


class CmdOoc(_Talk):
    """
    Talk out of character at a match.

    Usage:
      ooc <text>

    Everyone on the pitch hears it, or with no pitch everyone in the match. It stays
    out of the match's log.
    """

    key = "ooc"

    def run(self) -> None:
        hosted = live.taking_part(self.caller)
        if hosted and hosted.pitch and self.obj != self.caller:  # this is a pitch's own command
            hosted = None
        if not self.text:
            leave = "or unpuppet" if hosted else "or leave the pitch"
            raise Malformed("At a match, ooc is for talk.", f"Type ooc <text>, {leave}.")
        if hosted:
            ooc_at(hosted, self.caller, self.text)
        else:
            _check_talk(self.caller, self.text)
            say_ooc(self.caller, self.text)


class CmdHuddle(_Talk):
    """
    Talk to your team in private.

    Usage:
      huddle <text>

    It stays out of the match's log. +match/huddle <text> works from anywhere.
    """

    key = "huddle"

    def run(self) -> None:
        huddle(self.caller, self.text)


class CmdEmit(_Talk):
    """
    Pose on a pitch, without your name in front.

    Usage:
      @emit <text>

    It is for a match's players and for staff. Your name is shown after it.
    """

    key = "emit"

    def run(self) -> None:
        hosted = live.scene_on(self.caller.location)
        watching = hosted and not hosted.has_seat(self.caller.id)
        if watching and not rights.may(self.caller, rights.REFEREE):
            raise Illegal("During a match, only its players and staff may emit.", "Try pose.")
        if not self.text:
            raise Malformed("Emit what?", "Type @emit <text>.")
        _check_talk(self.caller, self.text)
        poses.show(self.caller.location, self.caller, self.text)


class CmdMarkedEmit(CmdEmit):
    __doc__ = CmdEmit.__doc__
    key = "@emit"  # on a free pitch, ours yields to Evennia's `emit`, which is locked to builders
