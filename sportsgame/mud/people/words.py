"""Which words the game already has a use for, where someone is. Off a pitch, ours give way."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from evennia.commands.default.account import CmdOOC
from evennia.objects.objects import DefaultCharacter


def _is_the_games(command: Any) -> bool:
    """Evennia's `ooc` does not count, since `ooc <text>` would only unpuppet."""
    return type(command) is not CmdOOC and not command.__module__.startswith("sportsgame.")


def _among(words: set[str], owners: Iterable[Any], character: Any) -> set[str]:
    bare = {mark + word: word for word in words for mark in ("", *settings.CMD_IGNORE_PREFIXES)}
    cmdsets = (each for owner in owners if owner for each in owner.cmdset.all())
    return {
        bare[word]
        for cmdset in cmdsets
        if not cmdset.key.startswith("sportsgame ")
        for command in cmdset.commands
        for word in (command.key, *command.aliases)
        if word in bare and _is_the_games(command)
        # A locked command still takes its own word, but not that word without its mark.
        if word in words or command.access(character, "cmd")
    }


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
