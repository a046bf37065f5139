"""How a pitch's commands share a room with the game's.

When two commands share one word, Evennia drops the whole of the loser. We take the word alone.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from typing import Any

from django.conf import settings

from ..matches import travel
from .base import SportsCommand

#: What MUSH players type before a command's name.
MARKS = "+@"


def spellings(command: Any, yields: bool = False) -> list[Any]:
    """A command for each of its words, and for `+` or `@` before one if Evennia heeds those.

    Args:
        yields: It gives way to the game's commands of the same name.
    """
    words = [command.key, *command.aliases]
    marks = [mark for mark in MARKS if mark not in settings.CMD_IGNORE_PREFIXES]
    keys = [*words, *(mark + word for word in words if word[0] not in MARKS for mark in marks)]
    return [command(key=k, aliases=[], auto_help=k == command.key, yields=yields) for k in keys]


def _words(commands: Iterable[Any]) -> set[str]:
    return {word for command in commands for word in (command.key, *command.aliases)}


def _bare(word: str) -> str:
    return word.lstrip(settings.CMD_IGNORE_PREFIXES)


def making_room(theirs: Iterable[Any], ours: Iterable[Any]) -> Iterator[Any]:
    """Some commands, each under only those of its words that none of ours has."""
    taken = _words(ours)
    for command in theirs:
        words = [command.key, *command.aliases]
        kept = [word for word in words if word not in taken and _bare(word) not in taken]
        if kept and kept != words:
            command = copy(command)
            command.set_key(kept[0])
            command.set_aliases(kept[1:])
        if kept:
            yield command


def after_yielding(commands: list[Any]) -> list[Any]:
    """Some commands, less those of ours that yield and have met a word of the game's."""
    taken = _words(each for each in commands if not isinstance(each, SportsCommand))
    taken |= set(map(_bare, taken))
    return [each for each in commands if not (getattr(each, "yields", False) and each.key in taken)]


def leading_back(command: Any) -> Any:
    """An exit's command, changed so that it takes a visitor back to where they were."""
    if not command.is_exit:
        return command
    command = copy(command)
    command.__class__ = _leading_back(command.__class__)
    return command


@cache
def _leading_back(exit_command: Any) -> Any:
    class LeadingBack(exit_command):
        def func(self) -> Any:
            if travel.is_visiting(self.caller):
                return travel.send_back(self.caller)
            return super().func()

    return LeadingBack
