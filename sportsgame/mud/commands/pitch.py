"""A pitch's own talk: out of character, in a huddle, or with no name in front."""

import sys
from typing import Any

from sportsgame.engine import Illegal, Malformed, Span, dim, spans

from .. import live, poses
from ..delivery import output
from ..people import finding, names, rights
from .base import SportsCommand


def _talk(character: Any, text: str) -> str:
    """Words after their speaker's name. A colon before them makes them a pose, as on any MUSH."""
    is_pose = text.startswith(":") and text[1:2].isalpha() and len(text) > 2  # and no smiley
    return names.shown(character) + (f" {text[1:]}" if is_pose else f": {text}")


def say_ooc(character: Any, text: str) -> None:
    """Talk out of character to a room. No log takes it."""
    said = spans(dim("[OOC] "), _talk(character, text))
    output.tell_room(character.location, [said], kind="ooc", from_obj=character)


def huddle(character: Any, text: str) -> None:
    """Talk to the people in one's team, wherever they are, and to nobody else."""
    hosted = live.playing(character)
    if hosted is None:
        raise Illegal("You are on no team.", "+match/list shows what is on.")
    if not text:
        raise Malformed("Say what to your team?", "Type +match/huddle <text>.")
    if hosted.lobby:
        teams, places = hosted.lobby.teams, [(e.person, e.side) for e in hosted.lobby.entrants]
    else:
        seats = hosted.underway().status.seats.values()
        teams, places = (
            hosted.underway().setup.teams,
            [(s.person, s.side) for s in seats if not s.gone],
        )
    sides = dict(places)
    team = teams[sides[character.id]]
    said = spans(Span(f"[{team.name} huddle] ", team.colour), _talk(character, text))
    for person, side in sides.items():
        if side == sides[character.id] and (mate := finding.fetch(person)):
            output.send(mate, [said], kind="whisper", from_obj=character)


class _Talk(SportsCommand):
    """Takes its text as it was typed, whatever it starts with."""

    longest = sys.maxsize

    def dispatch(self) -> None:
        self.text = self.as_typed.strip()
        self.run()


class CmdOoc(_Talk):
    """
    Talk out of character on a pitch.

    Usage:
      ooc <text>

    Everyone on the pitch hears it, and it stays out of the match's log.
    """

    key = "ooc"

    def run(self) -> None:
        if not self.text:
            raise Malformed("On a pitch, ooc is for talk.", "Type ooc <text>, or leave the pitch.")
        say_ooc(self.caller, self.text)


class CmdHuddle(_Talk):
    """
    Talk to your team in private.

    Usage:
      huddle <text>

    It stays out of the match's log. Off the pitch, or before kick-off, type
    +match/huddle <text>.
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
        poses.show(self.caller.location, self.caller, self.text)


class CmdMarkedEmit(CmdEmit):
    __doc__ = CmdEmit.__doc__
    key = "@emit"  # on a free pitch, ours yields to Evennia's `emit`, which is locked to builders
