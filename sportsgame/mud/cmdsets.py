"""The contrib's commands: those that every character has, those of a pitch, and a player's."""

from contextlib import suppress
from copy import copy
from typing import Any

from evennia.commands import cmdhandler
from evennia.commands.cmdset import CmdSet

from . import counterparts, live
from .commands import league, match, merging, pitch, play, ref, sport
from .live import HostedMatch
from .people import words

#: Above exits, so that an exit named `pass` does not take a pass.
DURING_A_MATCH = 102
#: Below a game's own character commands, but above Evennia's `ooc`, which would unpuppet.
BETWEEN_MATCHES = -5


class SportsCmdSet(CmdSet):
    """Add this to your `CharacterCmdSet`."""

    key = "sportsgame"

    def at_cmdset_creation(self) -> None:
        ours = [sport.CmdSport, match.CmdMatch, play.CmdOdds, play.CmdPlay]
        ours += [ref.CmdRef, league.CmdLeague]
        theirs = [command for each in counterparts.offered() for command in each.commands]
        for command in (*ours, *theirs):
            self.add(command)


class _SharingCmdSet(CmdSet):
    """Takes only its own words from the commands that it outranks."""

    duplicates = False

    def outranked(self, commands: list[Any]) -> list[Any]:
        """The commands under it, as they are to be merged."""
        return list(merging.making_room(commands, self.commands))

    def __radd__(self, lower: CmdSet) -> Any:
        """Evennia merges with `lower + higher`, and Python asks a subclass on the right first."""
        if lower.priority >= self.priority:
            return CmdSet.__add__(lower, self)
        # None of these clashes with ours, so spare Evennia from comparing each with each.
        kept, system = self.outranked(lower.commands), copy(lower)
        system.commands = [each for each in kept if each.key.startswith("__")]
        merged = CmdSet.__add__(system, self)
        merged.commands += [each for each in kept if not each.key.startswith("__")]
        return merged


class FreePitchCmdSet(_SharingCmdSet):
    """What a pitch has when no match is in play: talk, and the sports' plain rolls."""

    key = "sportsgame free pitch"
    priority = BETWEEN_MATCHES


class PitchCmdSet(_SharingCmdSet):
    """A match's verbs and talk. With or without those, it also settles the pitch's other words."""

    key = "sportsgame pitch"
    priority = DURING_A_MATCH

    def outranked(self, commands: list[Any]) -> list[Any]:
        return list(map(merging.leading_back, super().outranked(merging.after_yielding(commands))))


class PlayerCmdSet(_SharingCmdSet):
    """A match's verbs and talk, for someone off its pitch. They give way to the game's."""

    key = "sportsgame player"
    priority = BETWEEN_MATCHES + 1


def _verbs_of(hosted: HostedMatch) -> list[Any]:
    verbs = [play.verb_command(hosted.sport, verb) for verb in hosted.sport.verbs]
    return [*verbs, *hosted.script.commands]


def equip_person(character: Any) -> None:
    """Give someone the words of any match that they have a part in, unless its pitch has them."""
    if not (character.pk and character.db_sessid):
        return
    hosted, wanted = live.taking_part(character), None
    if hosted and not hosted.is_on_pitch(character):
        playing = hosted.id in live.matches and bool(hosted.match or hosted.practice)
        wanted = hosted.id, playing
    if character.ndb.sports_commands == wanted and (
        not wanted or character.cmdset.has(PlayerCmdSet.key)
    ):
        return
    character.cmdset.remove(PlayerCmdSet.key)
    del character.ndb.sports_commands, character.ndb.sports_words
    if hosted and wanted:
        kinds = [pitch.CmdOoc, pitch.CmdHuddle, *(_verbs_of(hosted) if playing else ())]
        commands = {each.key: each for kind in kinds for each in merging.spellings(kind)}
        taken = words.taken_everywhere(character, commands)
        cmdset = PlayerCmdSet(character)
        cmdset.add([each for key, each in commands.items() if key not in taken])
        character.cmdset.add(cmdset, persistent=False)
        character.ndb.sports_commands, character.ndb.sports_words = wanted, commands.keys() - taken


def equip(room: Any) -> None:
    """Give a pitch the commands that fit what is on it now."""
    hosted, logging = live.on_pitch(room), bool(live.scene_on(room))
    playing = hosted.sport if hosted and hosted.match else None
    wanted = (playing and playing.key, logging)
    if room.ndb.sports_commands == wanted and room.cmdset.has(PitchCmdSet.key):
        return
    talk = [pitch.CmdOoc, pitch.CmdEmit]
    winning: list[Any] = talk if logging else []  # a game's own `ooc` might be logged as speech
    yielding: list[Any] = [] if logging else [*talk, pitch.CmdMarkedEmit]
    if hosted and playing:
        winning = [*talk, pitch.CmdHuddle, *_verbs_of(hosted)]
    else:
        yielding += [command for each in counterparts.offered() for command in each.pitch_commands]
    for kind, commands in ((FreePitchCmdSet, yielding), (PitchCmdSet, winning)):
        cmdset = kind(room)
        for command in commands:
            cmdset.add(merging.spellings(command, yields=kind is FreePitchCmdSet))
        room.cmdset.remove(kind.key)
        room.cmdset.add(cmdset, persistent=False)
    room.ndb.sports_commands = wanted


def forget_merges(room: Any) -> None:
    """Evennia 6 keeps its last thousand merged cmdsets, and so would keep deleted pitches alive.

    It has no public way to drop one. A key that holds a deleted object can no longer be hashed, so
    the keys are read as a plain dict's, and such a merge is left to age out.
    """
    merges: Any = getattr(cmdhandler, "_CMDSET_MERGE_CACHE", None)
    for key, merged in list(dict.items(merges)) if isinstance(merges, dict) else ():
        if any(each.cmdsetobj is room for each in merged.merged_from):
            with suppress(TypeError):
                del merges[key]
