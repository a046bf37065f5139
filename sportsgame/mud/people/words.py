"""Which words the game already has a use for, where someone is. Off a pitch, ours give way."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.conf import settings
from evennia.commands.default.account import CmdOOC
from evennia.objects.objects import DefaultCharacter


def _commands_of(owner: Any) -> Iterator[Any]:
    """The game's own. Evennia's `ooc` is left out, since `ooc <text>` would only unpuppet."""
    for cmdset in owner.cmdset.all():
        for command in () if cmdset.key.startswith("sportsgame ") else cmdset.commands:
            if type(command) is not CmdOOC and not command.__module__.startswith("sportsgame."):
                yield command


def _among(words: set[str], owners: Iterable[Any], character: Any) -> set[str]:
    taken = set()
    for command in (each for owner in owners if owner for each in _commands_of(owner)):
        for word in (command.key, *command.aliases):
            bare = word.lstrip(settings.CMD_IGNORE_PREFIXES)
            if bare in words and (bare == word or command.access(character, "cmd")):
                taken.add(bare)
    return taken


def taken_everywhere(character: Any, words: Iterable[str]) -> set[str]:
    """Those of some words that are commands of someone's character or account."""
    return _among(set(words), (character, character.account), character)


def taken_here(character: Any, words: Iterable[str]) -> set[str]:
    """The same, with their nicks and channels, and the exits and things that are around them."""
    wanted, room = set(words), character.location
    around = [*character.contents, *([room, *room.contents] if room else ())]
    things = [each for each in around if not isinstance(each, DefaultCharacter)]
    taken = _among(wanted, (character, character.account, *things), character)
    for way in room.exits if room else ():  # an exit has no command until it is first looked for
        taken |= wanted & {name.lower() for name in (way.key, *way.aliases.all())}
    lines = {word: f"{word} x" for word in wanted - taken}
    nicks = character.nicks
    return taken | {w for w, line in lines.items() if nicks.nickreplace(line, "inputline") != line}
