"""A pitch's own talk, and how its commands share a room with the game's."""

import sys
from typing import Any

from django.conf import settings
from evennia.commands.cmdhandler import CMD_MULTIMATCH
from evennia.commands.command import Command
from evennia.utils.utils import variable_from_module

from sportsgame.engine import Illegal, Malformed, dim, spans

from .. import live, poses
from ..delivery import output
from ..people import rights
from .base import SportsCommand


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
        said = spans(dim("[OOC] "), f"{self.caller.key}: {self.text}")
        output.tell_room(self.caller.location, [said])


class CmdEmit(_Talk):
    """
    Pose on a pitch, without your name in front.

    Usage:
      @emit <text>

    It is for a match's players and for staff. The log notes who wrote it.
    """

    key = "emit"

    def run(self) -> None:
        hosted = live.on_pitch(self.caller.location)
        watching = hosted and hosted.match and not hosted.has_seat(self.caller.id)
        if watching and not rights.may(self.caller, rights.REFEREE):
            raise Illegal("During a match, only its players and staff may emit.", "Try pose.")
        if not self.text:
            raise Malformed("Emit what?", "Type @emit <text>.")
        poses.show(self.caller.location, self.caller, self.text)


def spellings(command: Any, wins: bool) -> list[Any]:
    """A command under its bare key and, where Evennia would not match them to it, `+` and `@`.

    Each is a command of its own: an alias that met a game's key would hide that whole command.

    Args:
        wins: It wins against the game's commands of the same name. If not, it yields.
    """
    names = [command.key, *command.aliases]
    marks = [mark for mark in "+@" if wins or mark not in settings.CMD_IGNORE_PREFIXES]
    keys = [*names, *(mark + name for name in names for mark in marks)]
    made = [command(key=key, aliases=[], auto_help=key == command.key) for key in keys]
    if command is CmdEmit and not wins:  # Evennia's own `emit` is locked to builders
        made.append(command(key="@emit", aliases=[]))
    for each in made:
        each.sports_rank = 1 if wins else -1
    return made


class CmdMultimatch(Command):
    """When a line fits several commands, prefers a match's verb, and otherwise the game's own."""

    key = CMD_MULTIMATCH
    locks = "cmd:all()"
    auto_help = False

    def func(self) -> None:
        best = max(getattr(match[2], "sports_rank", 0) for match in self.matches)
        matches = [m for m in self.matches if getattr(m[2], "sports_rank", 0) == best]
        name, args, command = matches[0][:3]
        if len(matches) == 1 or best:
            self.caller.execute_cmd(args, session=self.session, cmdobj=command, cmdobj_key=name)
        else:
            report = variable_from_module(*settings.SEARCH_AT_RESULT.rsplit(".", 1))
            report([match[2] for match in matches], self.caller, query=name)
